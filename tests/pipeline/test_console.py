import os
import signal
import subprocess
import sys
import tomllib

import psutil
import pytest

from reglecture.pipeline.pool import workers

CTRL_C_WHILE_IMPORTING = """
import signal, sys

def press_ctrl_c(event, arguments):
    if event == "import" and arguments[0] == sys.argv[-1]:
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(press_ctrl_c)
from reglecture.cli import main
main()
"""


@pytest.mark.parametrize("library", ["typer", "pydantic", "filelock"])
def test_ctrl_c_at_start_up_is_quiet(tmp_path, library):
    command = [sys.executable, "-c", CTRL_C_WHILE_IMPORTING, "-o", library]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode in (-signal.SIGINT, 128 + signal.SIGINT)
    assert "Traceback" not in run.stderr


def test_the_version_is_printed_and_nothing_is_rendered(tmp_path, pytestconfig):
    project = tomllib.loads(pytestconfig.inipath.read_text("utf-8"))["project"]
    command = [sys.executable, "-m", "reglecture", "--version"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert printed == f"reglecture {project['version']}\n"
    assert not list(tmp_path.iterdir())


def print_script_in_ascii(project, stdout):
    project.write_chapter("first", "example", "Now [go]β₁ shrinks.")
    command = [sys.executable, "-m", "reglecture", "script", "first"]
    settings = os.environ | {"PYTHONIOENCODING": "ascii"}
    return subprocess.run(command, cwd=project.folder, env=settings, stdout=stdout, check=True)


def test_a_pipe_gets_utf_8_whatever_the_locale(project):
    assert "β₁ shrinks".encode() in print_script_in_ascii(project, subprocess.PIPE).stdout


def test_a_console_gets_escapes_for_what_it_cannot_show(project):
    screen, console = pytest.importorskip("pty", exc_type=ImportError).openpty()
    with os.fdopen(screen, "rb", buffering=0) as shown, os.fdopen(console, "wb") as terminal:
        print_script_in_ascii(project, terminal)
        assert rb"\u03b2\u2081 shrinks" in shown.read(4096)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_workers_that_are_still_starting_outlive_ctrl_c():
    others = set(psutil.Process().children())
    with workers(1, 1) as executor:
        for child in set(psutil.Process().children()) - others:
            child.send_signal(signal.SIGINT)
        assert executor.submit(abs, -1).result(timeout=120) == 1

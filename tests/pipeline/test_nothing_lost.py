import errno
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from reglecture.errors import InputError, LectureError
from reglecture.pipeline import open_files
from reglecture.pipeline.outputs import OutputFolder

CHANGE = ("--set", "example.radius=3")
STALL_IN_A_WORKER = """
        import multiprocessing, os, time
        while multiprocessing.parent_process() and os.getenv("STALL"):
            time.sleep(1)
"""


def alive(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            found += [process] * (process.status() != psutil.STATUS_ZOMBIE)
    return found


def kill_the_run(process, children):
    process.kill()


def press_ctrl_c(process, children):
    os.killpg(process.pid, signal.SIGINT)


def kill_the_workers(process, children):
    for child in children:
        if "LokyProcess" in " ".join(child.cmdline()):
            child.kill()


@pytest.mark.parametrize("interrupt", [kill_the_run, press_ctrl_c, kill_the_workers])
def test_an_interrupted_run_loses_nothing_and_resumes(project, interrupt):
    if interrupt is press_ctrl_c and sys.platform == "win32":
        pytest.skip("needs process groups")
    project.run()
    before, second = project.outputs(), (project.folder / "second.py").read_text()
    project.write("second.py", second + STALL_IN_A_WORKER)
    process = project.start("-j", "2", *CHANGE, env=os.environ | {"STALL": "yes"})
    assert process.stderr.readline() == "Rendered first.\n"
    children = psutil.Process(process.pid).children(recursive=True)
    interrupt(process, children)
    _, reported = process.communicate(timeout=60)
    assert process.returncode != 0
    assert "Traceback" not in reported
    project.wait_for(lambda: not alive(children), seconds=20)
    assert project.outputs() == before
    reported = project.run(*CHANGE)
    assert "Reused first." in reported
    assert "Rendered second." in reported


def test_a_full_disk_is_reported_and_leaves_the_previous_outputs(project):
    resource = pytest.importorskip("resource")
    project.run()
    before = project.outputs()

    def allow_only_small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6_000, 6_000))

    reported = project.run(*CHANGE, code=1, preexec_fn=allow_only_small_files)
    assert "File too large" in reported
    assert project.outputs() == before
    assert "Reused second." in project.run(*CHANGE)


def test_two_runs_at_once_leave_one_whole_lecture(project):
    runs = [project.start("--set", f"example.radius={radius}") for radius in (3, 4)]
    assert [run.wait(timeout=240) for run in runs] == [0, 0]
    radius = project.manifest["lecture"]["clips"][0]["facts"]["radius"]
    found = project.outputs()
    assert f"is {radius:g}.".encode() in found["lecture.vtt"]
    assert "Rendered" not in project.run("--set", f"example.radius={radius}")
    assert project.outputs() == found


def test_a_file_of_the_users_is_never_overwritten(project):
    project.out.mkdir(parents=True)
    (project.out / "index.html").write_text("my own page")
    assert "index.html was not written by reglecture" in project.run(code=2)
    assert project.outputs() == {"index.html": b"my own page"}


def test_an_output_that_the_user_edited_is_kept_aside(tmp_path):
    def publish(text):
        output = OutputFolder(tmp_path / "out", tmp_path, reports.append)
        output.stage_text("lecture.vtt", lambda: text)
        output.commit()

    reports = []
    publish("ours")
    publish("ours again")
    (tmp_path / "out/lecture.vtt").write_text("corrected by hand")
    publish("newer")
    kept = {file.name: file.read_text() for file in (tmp_path / "out").glob("*.vtt")}
    assert kept == {"lecture.vtt": "newer", "lecture.edited-1.vtt": "corrected by hand"}
    assert len(reports) == 1


def test_a_link_in_an_outputs_place_is_refused(tmp_path):
    (tmp_path / "lecture.mp4").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(InputError, match="left alone"):
        OutputFolder(tmp_path, tmp_path, print).claim(["lecture.mp4"])


def publish_two_files(folder, text):
    output = OutputFolder(folder / "out", folder, print)
    for name in ("lecture.mp4", "clips/first.mp4"):
        output.stage_text(name, lambda: text)
    output.stage_meanwhile("manifest.json", "nothing")
    output.stage_text("manifest.json", lambda: text)
    output.commit()


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("room", range(5))
def test_another_file_system_that_fills_up_keeps_every_output(tmp_path, monkeypatch, room):
    def copy_while_there_is_room(source, target):
        if len(copied) == room:
            Path(target).write_text("ha")
            raise OSError(errno.ENOSPC, "No space left on device")
        copied.append(shutil.copy2(source, target))

    copied = []
    publish_two_files(tmp_path, "old")
    before = contents(tmp_path / "out")
    monkeypatch.setattr(shutil, "move", copy_while_there_is_room)
    with pytest.raises(OSError, match="No space"):
        publish_two_files(tmp_path, "newer")
    assert contents(tmp_path / "out") == before


def test_an_output_that_a_player_holds_stops_every_change(tmp_path, monkeypatch):
    publish_two_files(tmp_path, "old")
    before = contents(tmp_path / "out")
    monkeypatch.setattr(open_files, "_is_held", lambda file: file.name == "first.mp4")
    with pytest.raises(LectureError, match=r"Another program has .*first\.mp4 open"):
        publish_two_files(tmp_path, "newer")
    assert contents(tmp_path / "out") == before


KILLED_WHILE_RENAMING = """
import os, pathlib, sys
from tests.pipeline.test_nothing_lost import publish_two_files

replace = pathlib.Path.replace
pathlib.Path.replace = lambda it, to: os._exit(9) if to.name == "first.mp4" else replace(it, to)
publish_two_files(pathlib.Path(sys.argv[1]), "newer")
"""


def test_the_run_after_a_kill_finds_whole_files_and_leaves_no_strays(tmp_path):
    publish_two_files(tmp_path, "old")
    names = contents(tmp_path / "out").keys()
    command = [sys.executable, "-c", KILLED_WHILE_RENAMING, tmp_path]
    assert subprocess.run(command, cwd=Path(__file__).parents[2]).returncode == 9
    outputs = ("manifest.json", "lecture.mp4", "clips/first.mp4")
    assert [(tmp_path / "out" / it).read_text() for it in outputs] == ["nothing", "newer", "old"]
    OutputFolder(tmp_path / "out", tmp_path, print)
    assert contents(tmp_path / "out").keys() == names
    publish_two_files(tmp_path, "newest")
    assert contents(tmp_path / "out").keys() == names

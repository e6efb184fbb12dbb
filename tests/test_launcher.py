"""./run on other systems, which stand-ins for `uname`, `uv` and the like make it believe in."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="tests/wine tries run.cmd")

INSTALL = r"""
[ "$1" = sync ] || exit 0
mkdir -p "$UV_PROJECT_ENVIRONMENT/bin" && cd "$UV_PROJECT_ENVIRONMENT/bin"
printf '#!/bin/sh\nprintf "<%%s>" "$@"; exit 3\n' >reglecture && chmod +x reglecture
"""


@pytest.fixture
def launch(tmp_path):
    def launch(system, version, *arguments, **replaced):
        programs = {
            "uname": f'[ "$1" = -s ] && echo {system.split()[0]} || echo {system}',
            "sw_vers": f"echo {version}",
            "getconf": f"echo {version}",
            "xcode-select": "true",
            "pkg-config": '[ "$2" = cairo ]',
            "uv": INSTALL,
        } | replaced
        for name, script in programs.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        command = ["bash", shutil.copy(Path(__file__).parents[1] / "run", folder), *arguments]
        return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True)

    (folder := tmp_path / "my lecture").mkdir()
    # No package manager is among them, so nothing is ever installed.
    for name in ("bash", "chmod", "dirname", "mkdir", "tee"):
        (folder / name).symlink_to(shutil.which(name))
    return launch


@pytest.mark.parametrize("system", [("Darwin arm64", "14.0"), ("Darwin x86_64", "13.7.8")])
@pytest.mark.parametrize("arguments", [(), ("--set", "example.center=[3, 2.5]")])
def test_a_mac_with_cairo_and_uv_needs_nothing_more(launch, system, arguments):
    run = launch(*system, *arguments)
    assert (run.returncode, run.stdout) == (3, f"<{'><'.join(arguments)}>")


@pytest.mark.parametrize(
    ("system", "version", "reason"),
    [
        ("Darwin arm64", "13.7", "needs macOS 14 or later. This is 13.7"),
        ("Darwin x86_64", "12.7.6", "needs macOS 13 or later. This is 12.7.6"),
        ("Linux x86_64", "glibc 2.17", "needs glibc 2.28"),
        ("Linux x86_64", "", "needs glibc 2.28"),
        ("Linux armv7l", "glibc 2.36", "not built for Linux armv7l"),
        ("MINGW64_NT-10.0 x86_64", "", "use run.cmd"),
    ],
)
def test_a_system_without_wheels_is_refused_before_anything_is_installed(
    launch, system, version, reason
):
    run = launch(system, version)
    assert run.returncode == 1
    (message,) = run.stderr.splitlines()
    assert reason in message


def test_a_mac_without_a_compiler_is_told_how_to_get_one(launch):
    assert (
        "xcode-select --install"
        in launch("Darwin arm64", "26.1", **{"xcode-select": "false"}).stderr
    )

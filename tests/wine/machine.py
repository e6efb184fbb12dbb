"""A stand-in for a Windows laptop: Wine, with Python, uv and a clone of this repository's HEAD.

It needs Debian's wine, wine64 and binutils-mingw-w64-x86-64, and micromamba. All that it installs
is kept in ~/.cache/reglecture-wine, since Wine's link to / would lead the linters astray.
"""

import os
import shutil
import subprocess
from pathlib import Path

from huggingface_hub.constants import HF_HUB_CACHE

ROOT = Path(__file__).parents[2]
HOME = (Path.home() / ".cache" / "reglecture-wine").resolve()
DRIVE = HOME / "prefix" / "drive_c"
CHECKOUT = DRIVE / "José" / "my lecture"
PYTHON = CHECKOUT / ".venv" / "Scripts" / "python.exe"
# Programs written in Rust import this function, which Wine 8 has only under another name.
MISSING_LIBRARY = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"
# Wine 8 aborts in these two, and Python can do without them.
START_UP = "import sys, _winapi\ndel _winapi.CopyFile2\nsys.modules['_wmi'] = None\n"


def windows_name(path):
    name = f"C:/{path.relative_to(DRIVE)}" if path.is_relative_to(DRIVE) else f"Z:{path}"
    return name.replace("/", "\\")


SETTINGS = os.environ | {
    "LC_ALL": "C.UTF-8",
    "WINEPREFIX": str(DRIVE.parent),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe=",
    "WINEPATH": ";".join(map(windows_name, (CHECKOUT, HOME / "py", HOME / "uv" / "bin"))),
    "HF_HUB_CACHE": windows_name(Path(HF_HUB_CACHE)),
    "PYTHONPATH": "",
    "UV_PYTHON_DOWNLOADS": "never",
}


def set_up():
    def call(*command):
        subprocess.run(command, env=SETTINGS, cwd=HOME, check=True)

    HOME.mkdir(parents=True, exist_ok=True)
    if not (HOME / "py").exists():
        source = ("--platform", "win-64", "--channel", "conda-forge")
        call("micromamba", "create", "--yes", "--prefix", HOME / "py", *source, "python=3.13")
    (HOME / "py" / "Lib" / "sitecustomize.py").write_text(START_UP)
    if not (HOME / "uv").exists():
        uv = shutil.which("uv") or ROOT / ".tools" / "bin" / "uv"
        call(uv, "pip", "install", "--python-platform", "windows", "--target", "uv", "uv")
    # Kept running, or else Wine's services would start in each test and hold its pipes open.
    DRIVE.parent.mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], env=SETTINGS)
    call("wine", "winecfg", "-v", "win10")
    (HOME / "missing.def").write_text(MISSING_LIBRARY)
    library = DRIVE / "windows" / "system32" / "bcryptprimitives.dll"
    call("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, "missing.def")
    if not CHECKOUT.exists():
        call("git", "clone", "--quiet", "--config", "core.autocrlf=true", ROOT, CHECKOUT)
    call("git", "-C", CHECKOUT, "fetch", "--quiet", ROOT, "HEAD")
    call("git", "-C", CHECKOUT, "checkout", "--quiet", "--force", "FETCH_HEAD")


def shut_down():
    subprocess.run(["wineserver", "--kill"], env=SETTINGS, check=True)


def start(folder, *command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(["wine", *command], cwd=folder, env=SETTINGS, **pipes)


def start_run_cmd(folder, *arguments):
    return start(folder, "cmd", "/c", "run.cmd", *arguments)


def finish(process, code=0):
    """Returns what it printed and what it reported, read as UTF-8."""
    printed, reported = (it.decode(errors="replace") for it in process.communicate(timeout=900))
    assert process.returncode == code, reported
    assert "Traceback" not in reported
    return printed, reported

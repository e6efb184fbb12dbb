"""`test` and `check`, for ./run and run.cmd, which call this once the environment is installed."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[1]
WEB = ROOT / "tests" / "course"
CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("biome", "check", "--error-on-warnings"),
    ("tsc",),
    ("lint-imports",),
    ("python", ".ci/platforms.py"),
)


def run(name: str, *arguments: str) -> None:
    """Exits as the program does, if it fails."""
    folders = [
        sysconfig.get_path("scripts"),
        str(WEB / "node_modules" / ".bin"),
        *os.get_exec_path(),
    ]
    if not (program := shutil.which(name, path=os.pathsep.join(folders))):
        sys.exit(f"run: missing: {name}. Put it on PATH, then run this again.")
    if code := subprocess.call([program, *arguments], cwd=ROOT):
        sys.exit(code)


def install_node_packages() -> None:
    stamp, lock = WEB / "node_modules" / ".package-lock.json", WEB / "package-lock.json"
    if not stamp.exists() or stamp.stat().st_mtime < lock.stat().st_mtime:
        print("run: installing the packages that check the web pages", file=sys.stderr)
        run("npm", "ci", "--prefix", "tests/course", "--no-audit", "--no-fund")


def main(task: str, *arguments: str) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # the program that is running answers Ctrl-C
    install_node_packages()
    for command in CHECKS if task == "check" else [("pytest", "-n", "auto", *arguments)]:
        run(*command)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Asks uv whether the lock installs on each supported system and Python. Nothing is downloaded."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

PYTHONS = ("3.11", "3.12", "3.13")
NEED_NO_COMPILER = ("docopt", "srt")


class System(NamedTuple):
    platform: str
    compiles: tuple[str, ...] = ()
    oldest_macos: str = ""


# `require_supported_system` in ./run refuses anything older.
SYSTEMS = (
    System("x86_64-pc-windows-msvc"),
    System("x86_64-manylinux_2_28", ("pycairo", "manimpango")),
    System("aarch64-manylinux_2_28", ("pycairo", "manimpango", "moderngl")),
    System("x86_64-apple-darwin", ("pycairo",), oldest_macos="13.0"),
    System("aarch64-apple-darwin", ("pycairo",), oldest_macos="14.0"),
)


def obstacle(lock: Path, system: System, python: str) -> str:
    """What uv says if it would fail, or would build a package that is expected as a wheel."""
    from_source = ",".join((*NEED_NO_COMPILER, *system.compiles))
    command = [
        *("uv", "pip", "install", "--dry-run", "--offline", "--quiet", "--requirements", str(lock)),
        *("--python", sys.executable, "--target", str(lock.with_name("empty"))),
        *("--python-platform", system.platform, "--python-version", python),
        *("--only-binary", ":all:", "--no-binary", from_source),
    ]
    settings = os.environ | {"MACOSX_DEPLOYMENT_TARGET": system.oldest_macos}
    result = subprocess.run(command, env=settings, capture_output=True, encoding="utf-8")
    return f"{system.platform}, Python {python}: {result.stderr}" if result.returncode else ""


def main() -> None:
    with TemporaryDirectory() as folder:
        # `uv sync --dry-run` would need each Python to be installed.
        lock = Path(folder, "pylock.toml")
        export = ["uv", "export", "--frozen", "--no-emit-project", "--format", "pylock.toml"]
        lock.write_bytes(subprocess.check_output(export, cwd=Path(__file__).parents[1]))
        obstacles = [obstacle(lock, *target) for target in product(SYSTEMS, PYTHONS)]
    if any(obstacles):
        sys.exit("".join(obstacles))
    print(f"The lock installs on {len(SYSTEMS)} systems, with Python {', '.join(PYTHONS)}.")


if __name__ == "__main__":
    main()

"""Runs the command again after each save, in a new process: it sees new code, and may fail."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from reglecture.chapters.selection import select
from reglecture.cli.options import parameters_from
from reglecture.cli.output import report
from reglecture.content import ASSETS, SCENES
from reglecture.errors import LectureError
from reglecture.parameters.load import USUAL_FILE
from reglecture.pipeline.reads import WATCH_LOG, Kind, Read, told_to_watcher


def watch_and_rerun(file: Path | None, overrides: list[str] | None) -> NoReturn:
    command = [sys.executable, "-m", "reglecture", *(it for it in sys.argv[1:] if it != "--watch")]
    watched = {ASSETS, SCENES, file or USUAL_FILE}
    read: dict[Read, str] = {}
    while True:
        with suppress(LectureError):  # The run below says what is wrong.
            watched |= _named_in_parameters(file, overrides)
        before = _versions(watched)
        # A run that fails early reads less, so what earlier runs read is still followed.
        read = {it: it.stamp() for it in read} | _run(command)
        report("Watching for changes. Press Ctrl-C to stop.")
        # Polled, as that also sees a save made during the run, and a file that is yet to be made.
        while _versions(watched) == before and all(it.stamp() == was for it, was in read.items()):
            time.sleep(0.2)
        time.sleep(0.1)


def _run(command: list[str]) -> dict[Read, str]:
    """Returns what the user's scenes read, short of packages, which are too large to poll."""
    with TemporaryDirectory() as log:
        subprocess.run(command, check=False, env=os.environ | {WATCH_LOG: log})
        told = told_to_watcher(Path(log))
    return {read: stamp for read, stamp in told.items() if read.kind != Kind.PACKAGE}


def _named_in_parameters(file: Path | None, overrides: list[str] | None) -> set[Path]:
    parameters = parameters_from(file, overrides, lambda note: None)  # The run gives the notes.
    scenes = [file for it in select(parameters) if it.is_users for file in it.main_files]
    tables = [dict(parameters), *(dict(it) for _, it in parameters if hasattr(it, "model_dump"))]
    named = {value for table in tables for value in table.values() if isinstance(value, Path)}
    return {*named, *scenes}


def _versions(watched: set[Path]) -> dict[Path, int]:
    versions = {}
    for path in (it for root in watched for it in (root, *root.rglob("*.*"))):
        with suppress(FileNotFoundError):
            if path.is_file() and path.suffix != ".pyc":
                versions[path] = path.stat().st_mtime_ns
    return versions

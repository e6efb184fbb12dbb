"""Brings the voice's timings to the workers, so that a scene can run while it is being spoken."""

import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from reglecture.narration import Timing

_POLL_SECONDS = 0.01


class ArrivingTimings(Mapping[str, Timing]):
    """By the names of beats. Reading one waits until it has been delivered, by any process."""

    def __init__(self, beats: Sequence[str], folder: Path) -> None:
        self._files = {beat: folder / f"timing-{number}.json" for number, beat in enumerate(beats)}

    def deliver(self, beat: str, timing: Timing) -> None:
        # Not by renaming: for a moment after that, Windows refuses to open the file.
        self._files[beat].write_text(timing.model_dump_json(), encoding="utf-8")
        self._files[beat].with_suffix(".done").touch()

    def __getitem__(self, beat: str) -> Timing:
        while not self._files[beat].with_suffix(".done").exists():
            time.sleep(_POLL_SECONDS)
        return Timing.model_validate_json(self._files[beat].read_bytes())

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

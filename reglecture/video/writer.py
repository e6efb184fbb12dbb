"""Writes frames to a video-only MP4, encoding on a second thread while the caller draws."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from reglecture.video.colour import Box, Converter, Patch, Picture, Pixels
from reglecture.video.files import create_mp4
from reglecture.video.h264 import Encoder

MAX_WAITING_PICTURES = 6


class VideoWriter:
    """A context manager. An error on the encoder's thread is raised by a later call, or on exit."""

    def __init__(self, path: Path, width: int, height: int, fps: int) -> None:
        self._width, self._height = width, height
        self._converter = Converter(width, height)
        self._picture = Picture(width, height)
        # The newest picture is kept back until the next shows how many frames it lasts.
        self._newest: Patch | None = None
        self._newest_frames = 0
        self._waiting: deque[Future[None]] = deque()
        with ExitStack() as resources:
            self._encoder = Encoder(resources.enter_context(create_mp4(path)), width, height, fps)
            self._thread = resources.enter_context(ThreadPoolExecutor(max_workers=1))
            self._resources = resources.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        with self._resources:
            if error_type is None:
                self._hand_over(leave_waiting=0)

    def write(self, pixels: Pixels, changed: Sequence[Box] | None = None, repeat: int = 1) -> None:
        """Shows RGBA `pixels` for `repeat` frames; the caller may overwrite them afterwards.

        `changed` covers all that differs from the previous call: None is everything.
        """
        if pixels.shape != (self._height, self._width, 4):
            raise ValueError(f"Expected {self._width}×{self._height} RGBA, not {pixels.shape}.")
        is_first = not self._waiting
        if changed is None or is_first:
            changed = [(0, 0, self._width, self._height)]
        if patch := self._converter.patch(pixels, changed):
            self._hand_over(leave_waiting=MAX_WAITING_PICTURES)
            self._newest, self._newest_frames = patch, 0
        self._newest_frames += repeat

    def _hand_over(self, leave_waiting: int) -> None:
        self._waiting.append(self._thread.submit(self._encode, self._newest, self._newest_frames))
        while len(self._waiting) > leave_waiting:
            self._waiting.popleft().result()

    def _encode(self, patch: Patch | None, frames: int) -> None:
        if patch:
            self._picture.paste(patch)
        self._encoder.add(self._picture.frame, frames)

"""Draws captions into the band that scenes leave empty, for players that cannot show any."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from reglecture.captions import Cue
from reglecture.stage import SAFE, Text
from reglecture.stage.adapter.camera import PanelCamera
from reglecture.stage.adapter.mobjects import MarkMobject
from reglecture.stage.adapter.outlines import PixelBox
from reglecture.stage.adapter.renderer import FrameSink
from reglecture.stage.layout import FRAME

_BAND = FRAME._replace(top=SAFE.bottom + 6)


class CaptionBurner:
    def __init__(self, sink: FrameSink, cues: Sequence[Cue]) -> None:
        self._sink, self._cues = sink, cues
        self._camera = PanelCamera()
        self._band = self._camera.to_pixels(_BAND)
        self._frames = 0
        self._showing: tuple[str, ...] = ()

    def write(
        self, pixels: np.ndarray, changed: Sequence[PixelBox] | None = None, repeat: int = 1
    ) -> None:
        rows = slice(self._band[1], None)
        under = pixels[rows].copy()
        for lines, frames in groupby(range(self._frames, self._frames + repeat), self._lines_at):
            if lines != self._showing:
                self._draw(lines)
                changed = None if changed is None else [*changed, self._band]
            pixels[rows] = self._camera.pixel_array[rows] if lines else under
            self._sink.write(pixels, changed, len(list(frames)))
            changed = []
        pixels[rows] = under
        self._frames += repeat

    def _lines_at(self, frame: int) -> tuple[str, ...]:
        time = frame / self._camera.frame_rate
        return next((cue.lines for cue in self._cues if cue.start <= time < cue.end), ())

    def _draw(self, lines: tuple[str, ...]) -> None:
        text = Text("\n".join(lines), _BAND.at(0.5, 0.46), size=40)
        text.opacity.set(1.0)
        mobject = MarkMobject(text)
        mobject.refresh()
        self._camera.reset().capture_mobjects([mobject])
        self._showing = lines

"""Runs a chapter without speech or video, to take stills and to look for faults."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from reglecture.chapters.source import ChapterSource
from reglecture.manifest import PlayedBeat
from reglecture.pipeline.performance import Performance, staged
from reglecture.pipeline.quality import QUALITIES, Quality
from reglecture.preparation import Prepared
from reglecture.stage.adapter.mobject_obstacles import as_seen, mobject_obstacles
from reglecture.stage.audit import layout_faults

LONGEST_LULL = 6.0


@dataclass
class Rehearsal:
    seconds: float = 0.0
    beats: list[PlayedBeat] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    lulls: list[str] = field(default_factory=list)
    """Where the picture stands still for long. Not faults: the words are the user's to choose."""


def rehearse(
    source: ChapterSource,
    prepared: Prepared,
    quality: Quality = QUALITIES["1080p"],
    on_still: Callable[[str, Image.Image], None] | None = None,
    *,
    check_layout: bool = True,
) -> Rehearsal:
    """Layout is checked wherever a motion ends. `on_still` gets the last frame of each beat."""
    faults: dict[str, None] = {}
    with staged(source, prepared, prepared.reading_timings, quality) as show:
        chapter, stage = show.chapter, show.scene.backstage

        def look_for_faults() -> None:
            where = f"{source.name}.{chapter.current_beat}" if chapter else source.name
            stage.settle()
            marks, mobjects = as_seen(show.scene.camera, stage.marks, stage.mobjects)
            found = layout_faults(marks, mobject_obstacles(show.scene, mobjects))
            faults.update({f"{where}: {it}": None for it in found})

        if check_layout:
            show.scene.after_motion = look_for_faults
        if on_still and chapter:
            chapter.after_beat = lambda: on_still(chapter.current_beat, show.still())
        show.run()
        if check_layout:
            look_for_faults()
        if on_still and not (chapter and show.beats):
            on_still("end", show.still())
        return Rehearsal(
            show.renderer.time,
            show.beats,
            [*faults, *_missed_cues(source, show)],
            _lulls(source, show),
        )


def _lulls(source: ChapterSource, show: Performance) -> list[str]:
    return [
        f"{source.name}.{beat}: nothing moves for {seconds:.1f} s"
        for beat, seconds in (show.chapter.stillness if show.chapter else [])
        if seconds > LONGEST_LULL
    ]


def _missed_cues(source: ChapterSource, show: Performance) -> list[str]:
    missed = show.chapter.missed_cues if show.chapter else []
    return [f"{source.name}.{beat}: its words have no cue [{cue}]" for beat, cue in missed]


def film_strip(
    source: ChapterSource, prepared: Prepared, quality: Quality, every: float
) -> list[tuple[float, Image.Image]]:
    """A frame every so many seconds, in mid-motion too."""
    stride = max(round(every * quality.fps), 1)
    frames: list[Image.Image] = []

    class Collector:
        def write(
            self, pixels: np.ndarray, changed: Sequence[object] | None = None, repeat: int = 1
        ) -> None:
            frames.extend([Image.fromarray(pixels[..., :3].copy())] * repeat)

    with staged(source, prepared, prepared.reading_timings, quality, Collector(), stride) as show:
        show.run()
    return [(index * stride / quality.fps, frame) for index, frame in enumerate(frames)]


def key_frame(source: ChapterSource, prepared: Prepared, quality: Quality) -> Image.Image:
    with staged(source, prepared, prepared.reading_timings, quality) as show:
        return show.run_for_poster()

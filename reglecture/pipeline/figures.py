"""Runs a chapter without speech or video, and takes beats' last frames as vector figures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from io import BytesIO

import manim
import typst
from PIL import Image

from reglecture.chapters.source import ChapterSource
from reglecture.errors import InputError, suggestion
from reglecture.parameters.theme import PAPER
from reglecture.pipeline.performance import Performance, staged
from reglecture.pipeline.quality import QUALITIES
from reglecture.preparation import Prepared
from reglecture.script.chapter_script import OPENING
from reglecture.stage.layout import FRAME, Box
from reglecture.stage.vector.print_colors import for_print
from reglecture.stage.vector.svg import POINTS_PER_PIXEL, svg_content, svg_document
from reglecture.stage.vector.tracing import Coat, Photo, traced

END = "end"
"""Names the last frame of all."""
_MARGIN = 8
_PAGE = b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set document(date: none)
#image(bytes(sys.inputs.svg), format: "svg")"""


def figures(
    source: ChapterSource, prepared: Prepared, beats: Sequence[str | None]
) -> dict[str, bytes]:
    """SVGs by beat. None asks for the key frame, which comes under the name of its beat."""
    script = prepared.script
    known = [*script.beats, END]
    if unknown := [beat for beat in beats if beat is not None and beat not in known]:
        advice = suggestion(unknown[0], known)
        raise InputError(f"{source.name}.{unknown[0]}: there is no such beat. {advice}")
    frames: dict[str, list[Coat | Photo]] = {}
    printed = replace(prepared, theme=prepared.theme.for_print())
    with staged(source, printed, prepared.reading_timings, QUALITIES["1080p"]) as show:
        chapter = show.chapter

        def take(beat: str) -> None:
            # A scene that does not play the poster's beat has its last for the key frame.
            may_be_key = script.poster not in frames or not chapter
            if beat in beats or (None in beats and may_be_key):
                frames[beat] = _frame(show, prepared.theme.background)

        _run(show, take)
        played = [it.name for it in chapter.played if it.name != OPENING] if chapter else []
    last = played[-1] if played else END
    key = script.poster if script.poster in played else last
    wanted = [beat or key for beat in beats]
    if unplayed := [beat for beat in wanted if beat not in frames]:
        raise InputError(f"{source.name}.{unplayed[0]}: these parameters leave that beat out.")
    return {beat: _cropped(svg_content(frames[beat])) for beat in wanted}


def converted(svg: bytes, kind: str, pixels_per_inch: float | None = None) -> bytes:
    """As "pdf", which stays vector, or "png"."""
    inputs = {"svg": svg.decode()}
    return typst.compile(  # type: ignore
        _PAGE, format=kind, ppi=pixels_per_inch, sys_inputs=inputs, ignore_system_fonts=True
    )


def _run(show: Performance, after_beat: Callable[[str], None]) -> None:
    unsaid = list(show.voice_over)

    def after_those_said() -> None:
        """A plain scene does not wait for its words, so its motion is left to finish."""
        while unsaid and unsaid[0].end <= show.renderer.time:
            after_beat(unsaid.pop(0).name)

    if chapter := show.chapter:
        chapter.after_beat = lambda: after_beat(chapter.current_beat)
    else:
        show.scene.after_motion = after_those_said
    show.run()
    if not (chapter and any(beat.name == END for beat in chapter.played)):
        after_beat(END)


def _frame(show: Performance, themes_background: str) -> list[Coat | Photo]:
    scene, stage = show.scene, show.scene.backstage
    stage.settle()
    stage.refresh()
    titles = [mark.mirror for mark in show.chapter.titles] if show.chapter else []
    mobjects = [
        it
        for it in (*scene.mobjects, *scene.foreground_mobjects)
        if it not in titles and not isinstance(it, manim.Title)
    ]
    scenes_own = stage.camera.background_color.to_hex()
    screen = themes_background if scenes_own == PAPER else scenes_own
    return for_print(traced(stage.camera, mobjects), screen)


def _cropped(content: str) -> bytes:
    """Measured on a small picture of it, since clips and veils hide much of what is drawn."""
    coarseness = 4
    png = converted(svg_document(content, FRAME), "png", 72 / POINTS_PER_PIXEL / coarseness)
    inked = Image.open(BytesIO(png)).getchannel("A").getbbox()
    view = Box(*(coarseness * edge for edge in inked)).grown(_MARGIN) if inked else FRAME
    return svg_document(content, view)

"""A still for each beat, and a contact sheet of them with the narration."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PIL import Image

from reglecture.chapters.source import ChapterSource
from reglecture.manifest import PlayedBeat
from reglecture.pipeline.cache import Cache
from reglecture.pipeline.contact_sheet import Cell, contact_sheet
from reglecture.pipeline.outputs import OutputFolder
from reglecture.pipeline.plan import notes_on
from reglecture.pipeline.quality import Quality
from reglecture.pipeline.reads import Reads
from reglecture.pipeline.recorder import recording
from reglecture.pipeline.rehearsal import film_strip, rehearse
from reglecture.pipeline.request import Request
from reglecture.preparation import Prepared, prepare

_STRIP_QUALITY = Quality(640, 360, 30)
_CELLS_PER_STRIP = 12


def storyboard(request: Request, every: float | None = None) -> list[str]:
    """Returns the faults found. With `every`, adds sheets of a frame every so many seconds."""
    # Recorded so that `--watch` can follow what the scenes read.
    with recording(Reads(), ignoring=[Cache(request.out).root, request.out / "storyboard"]):
        return _storyboard(request, every)


def _storyboard(request: Request, every: float | None) -> list[str]:
    prepared = {source: prepare(source, request.parameters) for source in request.chapters}
    request.report_each(map(notes_on, prepared.values()))
    faults: list[str] = []
    with Cache(request.out).held(request.report) as cache:
        output = OutputFolder(request.out / "storyboard", cache.new_scratch(), request.report)
        for source, chapter in prepared.items():
            faults += _board(request, source, chapter, every, output)
    return faults


def _board(
    request: Request,
    source: ChapterSource,
    prepared: Prepared,
    every: float | None,
    output: OutputFolder,
) -> list[str]:
    names: list[str] = []
    stills: dict[str, Image.Image] = {}

    def stage(name: str, image: Image.Image) -> None:
        names.append(name)
        output.stage(name, partial(_save, image))

    rehearsal = rehearse(source, prepared, request.quality, stills.__setitem__)
    said = {beat.name: beat.text for beat in rehearsal.beats}
    for number, (beat, still) in enumerate(stills.items(), 1):
        stage(f"{source.name}/{number:02}-{Path(beat).name}.png", still)
    cells = [Cell(still, beat, said.get(beat, "")) for beat, still in stills.items()]
    stage(f"{source.name}.png", contact_sheet(cells, prepared.theme))
    if every:
        strip = [
            Cell(frame, f"{time:.1f} s", _heard(rehearsal.beats, time - every, time))
            for time, frame in film_strip(source, prepared, _STRIP_QUALITY, every)
        ]
        for number, first in enumerate(range(0, len(strip), _CELLS_PER_STRIP), 1):
            sheet = contact_sheet(strip[first : first + _CELLS_PER_STRIP], prepared.theme)
            stage(f"{source.name}/strip-{number}.png", sheet)
    output.commit()
    output.remove_others(names, within=f"{source.name}/")
    request.report(f"{output.folder / source.name}.png ({rehearsal.seconds:.0f} s)")
    for lull in rehearsal.lulls:
        request.report(f"note: {lull}")
    return rehearsal.faults


def _save(image: Image.Image, path: Path) -> None:
    image.save(path, compress_level=1)


def _heard(beats: Sequence[PlayedBeat], start: float, end: float) -> str:
    return " ".join(it.text for beat in beats for it in beat.words if start < it.start <= end)

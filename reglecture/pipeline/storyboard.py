"""A still for each beat, and a contact sheet of them with the narration."""

import pickle
from collections.abc import Iterable, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from reglecture.chapters.source import ChapterSource
from reglecture.manifest import PlayedBeat
from reglecture.pipeline.cache import Cache
from reglecture.pipeline.contact_sheet import Cell, contact_sheet
from reglecture.pipeline.outputs import OutputFolder, for_a_file_name
from reglecture.pipeline.plan import notes_on
from reglecture.pipeline.pool import core_count, workers
from reglecture.pipeline.quality import Quality
from reglecture.pipeline.reads import Reads
from reglecture.pipeline.recorder import recording
from reglecture.pipeline.rehearsal import Rehearsal, film_strip, rehearse
from reglecture.pipeline.request import Request
from reglecture.preparation import Prepared, prepare

_STRIP_QUALITY = Quality(640, 360, 30)
_CELLS_PER_STRIP = 12


class _Board(NamedTuple):
    chapter: str
    pictures: dict[str, bytes]
    """PNG files, by name."""
    rehearsal: Rehearsal


def storyboard(request: Request, every: float | None = None) -> list[str]:
    """Returns the faults found. With `every`, adds sheets of a frame every so many seconds."""
    sources = request.chapters
    if min(core_count(request.jobs), len(sources)) == 1 or any(it.is_users for it in sources):
        # Drawn here, and recorded, so that `--watch` can follow what a user's scene reads.
        with recording(Reads(), ignoring=[Cache(request.out).root, request.out / "storyboard"]):
            draw = partial(_board, request.quality, every)
            return _deliver(request, map(draw, sources, _prepared(request)))
    with workers(request.jobs, len(sources)) as executor:
        draw_there = partial(_board_in_worker, request.quality, every)
        pickled = map(pickle.dumps, _prepared(request))
        return _deliver(request, executor.map(draw_there, sources, pickled))


def _prepared(request: Request) -> list[Prepared]:
    prepared = [prepare(source, request.parameters) for source in request.chapters]
    request.report_each(map(notes_on, prepared))
    return prepared


def _deliver(request: Request, boards: Iterable[_Board]) -> list[str]:
    faults: list[str] = []
    with Cache(request.out).held(request.report) as cache:
        output = OutputFolder(request.out / "storyboard", cache.new_scratch(), request.report)
        for chapter, pictures, rehearsal in boards:
            for name, png in pictures.items():
                output.stage(name, partial(Path.write_bytes, data=png))
            output.commit()
            output.remove_others(pictures, within=f"{chapter}/")
            request.report(f"{output.folder / chapter}.png (plays for {rehearsal.seconds:.0f} s)")
            for lull in rehearsal.lulls:
                request.report(f"note: {lull}")
            faults += rehearsal.faults
    return faults


def _board_in_worker(
    quality: Quality, every: float | None, source: ChapterSource, prepared: bytes
) -> _Board:
    source.load_facts()  # or else their classes could not be found
    return _board(quality, every, source, pickle.loads(prepared))


def _board(
    quality: Quality, every: float | None, source: ChapterSource, prepared: Prepared
) -> _Board:
    stills: dict[str, Image.Image] = {}
    rehearsal = rehearse(source, prepared, quality, stills.__setitem__)
    pictures = {
        f"{source.name}/{number:02}-{for_a_file_name(beat)}.png": _png(still)
        for number, (beat, still) in enumerate(stills.items(), 1)
    }
    said = {beat.name: beat.text for beat in rehearsal.beats}
    cells = [Cell(still, beat, said.get(beat, "")) for beat, still in stills.items()]
    pictures[f"{source.name}.png"] = _png(contact_sheet(cells, prepared.theme))
    if every:
        strip = [
            Cell(frame, f"{time:.1f} s", _heard(rehearsal.beats, time - every, time))
            for time, frame in film_strip(source, prepared, _STRIP_QUALITY, every)
        ]
        for number, first in enumerate(range(0, len(strip), _CELLS_PER_STRIP), 1):
            sheet = contact_sheet(strip[first : first + _CELLS_PER_STRIP], prepared.theme)
            pictures[f"{source.name}/strip-{number}.png"] = _png(sheet)
    return _Board(source.name, pictures, rehearsal)


def _png(image: Image.Image) -> bytes:
    image.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _heard(beats: Sequence[PlayedBeat], start: float, end: float) -> str:
    return " ".join(it.text for beat in beats for it in beat.words if start < it.start <= end)

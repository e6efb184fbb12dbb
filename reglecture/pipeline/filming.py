"""The steps of a job that run its scene."""

import pickle
import sys
from collections.abc import Container, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import numpy as np

from reglecture.captions import cues
from reglecture.manifest import Clip, PlayedBeat
from reglecture.pipeline.burned_captions import CaptionBurner
from reglecture.pipeline.cache import Entry
from reglecture.pipeline.keys import digest, published_key
from reglecture.pipeline.performance import Performance, staged
from reglecture.pipeline.piece_renderer import PastTheLastPiece, PieceRenderer
from reglecture.pipeline.pieces import Piece
from reglecture.pipeline.plan import Job, RunThrough, Timings, observed
from reglecture.preparation import Prepared, as_json
from reglecture.stage.adapter.outlines import PixelBox
from reglecture.stage.adapter.renderer import FrameSink
from reglecture.video import VideoWriter

_EVERY_PIECE = range(sys.maxsize)


def run_through(job: Job, timings: Timings, *, alone: bool) -> RunThrough:
    """A worker that is `alone` on the job, and has nothing to copy, draws as it goes."""
    with observed(job.source, job.reads, job.cache_root):
        prepared = _unpack(job)
        if job.is_in_pieces:
            wanted = _EVERY_PIECE if alone and not job.earlier else ()
            with _in_pieces(job, prepared, timings, wanted, draws=True) as (show, pieces):
                _run_for_poster(job, show)
        else:
            show, pieces = _in_one_piece(job, prepared, timings)
        clip = _describe(job, prepared, show)
    reads = job.reads.settled()
    key = published_key(job.key, job.scratch.name if reads is None else reads)
    found = [piece.found_among(job.earlier) for piece in pieces]
    return RunThrough(clip.model_copy(update={"key": key}), found, reads)


def complete(job: Job, timings: Timings, share: Sequence[Piece]) -> list[Piece]:
    """Gives each piece a video: an earlier one whose every frame proves the same, or a new one."""
    prepared = _unpack(job)

    def go_through(numbers: set[int], *, draws: bool) -> list[Piece]:
        if not numbers:
            return []
        run = _in_pieces(job, prepared, timings, numbers, draws=draws, last=max(numbers))
        with run as (show, pieces):
            show.run_for_poster()
        return [piece for piece in pieces if piece.number in numbers]

    examined = go_through({it.number for it in share if it.lookalikes(job.earlier)}, draws=False)
    copied = [found for it in examined if (found := it.found_among(job.earlier)).video]
    new = {it.number for it in share} - {it.number for it in copied}
    return copied + go_through(new, draws=True)


def _unpack(job: Job) -> Prepared:
    job.source.load_facts()
    return pickle.loads(job.prepared)


@contextmanager
def _in_pieces(
    job: Job,
    prepared: Prepared,
    timings: Timings,
    wanted: Container[int],
    *,
    draws: bool,
    last: int | None = None,
) -> Iterator[tuple[Performance, list[Piece]]]:
    script = prepared.script
    recipe = digest(job.wordless_key, list(filter(script.plays, script.beats)), list(timings))
    with staged(job.source, prepared, timings, job.quality) as show:
        open_video = partial(_video, job) if draws else None
        renderer = PieceRenderer(show.scene, recipe, wanted, last, job.scratch, open_video)
        with closing(renderer), suppress(PastTheLastPiece):
            yield Performance(show.scene, renderer, []), renderer.pieces


def _in_one_piece(
    job: Job, prepared: Prepared, timings: Timings
) -> tuple[Performance, list[Piece]]:
    with _video(job, video := job.scratch / "picture.mp4") as sink:
        if job.burn_captions:
            # The captions' times are known only once the scene has run.
            with staged(job.source, prepared, timings, job.quality) as show:
                show.run()
                sink = CaptionBurner(sink, cues(show.beats, show.renderer.time))
        with staged(job.source, prepared, timings, job.quality, sink) as show:
            _run_for_poster(job, show)
    return show, [Piece(number=0, frames=show.renderer.frames, video=video)]


def _run_for_poster(job: Job, show: Performance) -> None:
    show.run_for_poster().save(Entry(job.scratch).poster, compress_level=3)


@contextmanager
def _video(job: Job, file: Path) -> Iterator[FrameSink]:
    with VideoWriter(file, *job.quality) as writer:
        yield _Metered(writer, job)


def _describe(job: Job, prepared: Prepared, show: Performance) -> Clip:
    script, seconds = prepared.script, show.renderer.time
    beats = {beat.name: beat for beat in show.beats}
    whole = PlayedBeat(name="", start=0, end=seconds, shows="", words=())
    poster = beats.get(script.poster, show.beats[-1] if beats else whole)
    key_motion = beats.get(script.key_motion, poster)
    return Clip(
        name=job.source.name,
        title=script.title,
        key=job.key,
        frames=show.renderer.frames,
        fps=job.quality.fps,
        beats=tuple(show.beats),
        captions=tuple(cues(show.beats, seconds)),
        poster_beat=poster.name,
        key_motion=(key_motion.start, key_motion.end),
        questions=tuple(question for question in script.questions if question.before in beats),
        facts=as_json(prepared.facts),
        table_paths=as_json(getattr(prepared.facts, "table_paths", None)),
    )


class _Metered:
    """Passes frames on, and tells the progress bar how far they have come."""

    def __init__(self, sink: FrameSink, job: Job) -> None:
        self._sink, self._job, self._frames = sink, job, 0

    def write(
        self, pixels: np.ndarray, changed: Sequence[PixelBox] | None = None, repeat: int = 1
    ) -> None:
        self._sink.write(pixels, changed, repeat)
        seconds, self._frames = divmod(self._frames + repeat, self._job.quality.fps)
        if seconds:
            with self._job.progress_file.open("ab") as stream:
                stream.write(bytes(seconds))

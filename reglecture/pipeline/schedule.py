"""Takes each job through its steps, handing them to whichever workers are free."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from math import ceil
from pathlib import Path

from reglecture.pipeline.cache import Entry
from reglecture.pipeline.memory import give_back_memory
from reglecture.pipeline.pieces import PieceList, shared_out
from reglecture.pipeline.plan import Job, RunThrough
from reglecture.pipeline.pool import ThisThread, take_step
from reglecture.pipeline.progress import ProgressBar
from reglecture.pipeline.sound import Sound
from reglecture.video import Excerpt, write_clip
from reglecture.voice.narrator import Narrator

_SHARES_AT_THE_END = 4


def run_jobs(
    executor: Executor,
    workers: int,
    jobs: Sequence[Job],
    narrator: Narrator | None,
    *,
    show_progress: bool,
) -> Iterator[tuple[Job, Entry]]:
    """Longest first, so that no core is left with a long chapter at the end."""
    ordered = sorted(jobs, key=lambda job: -job.expected_seconds)
    sounds = [Sound(job, narrator) if narrator else None for job in ordered]
    shares = share_counts(len(jobs), workers)
    with ExitStack() as stack:
        # More threads than workers, so that no worker stands idle while a clip is put together.
        waiters = executor if isinstance(executor, ThisThread) else ThreadPoolExecutor(2 * workers)
        # After an error, these threads end when the workers that they wait for do.
        stack.callback(waiters.shutdown, wait=False, cancel_futures=True)
        bar = stack.enter_context(ProgressBar(jobs, shown=show_progress))
        running = {
            waiters.submit(_run, executor, job, sound, count): job
            for job, sound, count in zip(ordered, sounds, shares, strict=True)
        }
        for future in as_completed(running):
            bar.unfinished.remove(running[future])
            yield running[future], future.result()
            if bar.unfinished:
                give_back_memory()


def share_counts(jobs: int, workers: int) -> list[int]:
    """How many shares each job is drawn in. Each share costs another run through the scene."""
    if jobs <= workers:
        return [ceil(workers / jobs)] * jobs
    # The last are cut small, so that workers that come free one by one all end together.
    last = workers - 1
    return [1] * (jobs - last) + [_SHARES_AT_THE_END] * last


def _run(executor: Executor, job: Job, sound: Sound | None, shares: int) -> Entry:
    timings = sound.timings if sound else job.reading_timings
    first_step = executor.submit(take_step, "run_through", job, timings, alone=shares == 1)
    if sound:
        for beat in timings:
            if first_step.done():
                first_step.result()  # a fault in the scene need not wait until all has been spoken
            sound.deliver_timing(beat)
    run = first_step.result()
    undrawn = [piece for piece in run.pieces if not piece.video]
    drawings = [
        executor.submit(take_step, "complete", job, timings, share)
        for share in shared_out(undrawn, shares)
    ]
    track = sound.write_track(run.clip) if sound else None
    for drawing in drawings:
        for piece in drawing.result():
            run.pieces[piece.number] = piece
    return _finish(job, run, track)


def _finish(job: Job, run: RunThrough, sound: Path | None) -> Entry:
    entry, clip = Entry(job.scratch), run.clip
    excerpts = [Excerpt(it.video, it.start, it.frames) for it in run.pieces if it.video]
    assert sum(it.frames for it in run.pieces if it.video) == clip.frames
    write_clip(entry.video, excerpts, sound, clip.captions, clip.title)
    for file in {*job.scratch.iterdir()} - {entry.video, entry.poster}:
        file.unlink()
    pieces = PieceList(family=job.family, wordless_key=job.wordless_key, pieces=tuple(run.pieces))
    entry.list_pieces(pieces)
    entry.seal(clip, job.notes, run.reads)
    return entry

"""Takes each job through its steps, handing them to whichever workers are free."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from math import ceil
from typing import Any

from loky import cpu_count

from reglecture.captions import cues
from reglecture.pipeline.cache import Entry
from reglecture.pipeline.pieces import PieceList, shared_out
from reglecture.pipeline.plan import Draft, Job
from reglecture.pipeline.pool import ThisThread, take_step
from reglecture.pipeline.progress import ProgressBar
from reglecture.video import Excerpt, write_clip

_MOST_SPEAKING_THREADS = 2
"""Each takes about 50 MB."""


def run_jobs(
    executor: Executor, workers: int, jobs: Sequence[Job], *, show_progress: bool
) -> Iterator[tuple[Job, Entry]]:
    """Longest first, so that no core is left with a long chapter at the end."""
    ordered = sorted(jobs, key=lambda job: -job.expected_seconds)
    threads = min(max(cpu_count() // len(jobs), 1), _MOST_SPEAKING_THREADS)
    workers_each = ceil(workers / len(jobs))
    with ExitStack() as stack:
        # After an error, these threads end when the workers that they wait for do.
        waiters = executor if isinstance(executor, ThisThread) else ThreadPoolExecutor(workers)
        stack.callback(waiters.shutdown, wait=False, cancel_futures=True)
        bar = stack.enter_context(ProgressBar(jobs, shown=show_progress))
        running = {waiters.submit(_run, executor, it, workers_each, threads): it for it in ordered}
        for future in as_completed(running):
            bar.unfinished.remove(running[future])
            yield running[future], future.result()


def _run(executor: Executor, job: Job, workers: int, speaking_threads: int) -> Entry:
    def start(step: str, *arguments: Any, **options: Any) -> Future[Any]:
        return executor.submit(take_step, step, job, *arguments, **options)

    timings = job.reading_timings if job.silent else start("sound:speak", speaking_threads).result()
    draft = start("filming:draft", timings, alone=workers == 1).result()
    soundtrack = None if job.silent else start("sound:make_soundtrack", draft.clip)
    shares = shared_out([piece for piece in draft.pieces if not piece.video], workers)
    for drawing in [start("filming:complete", timings, share) for share in shares]:
        for piece in drawing.result():
            draft.pieces[piece.number] = piece
    if soundtrack:
        soundtrack.result()
    return _finish(job, draft)


def _finish(job: Job, draft: Draft) -> Entry:
    entry, clip = Entry(job.scratch), draft.clip
    excerpts = [Excerpt(it.video, it.start, it.frames) for it in draft.pieces if it.video]
    assert sum(it.frames for it in draft.pieces if it.video) == clip.frames
    sound = None if job.silent else job.sound_file
    write_clip(entry.video, excerpts, sound, cues(clip.beats, clip.duration), clip.title)
    for file in {*job.scratch.iterdir()} - {entry.video, entry.poster}:
        file.unlink()
    entry.list_pieces(PieceList(family=job.family, pieces=tuple(draft.pieces)))
    entry.seal(clip, job.notes, draft.reads)
    return entry

"""Runs jobs in worker processes that never outlive the run."""

import os
import signal
import threading
import time
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, wait
from contextlib import ExitStack, contextmanager

from loky import ProcessPoolExecutor, cpu_count
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from reglecture.errors import LectureError
from reglecture.pipeline.cache import Entry
from reglecture.pipeline.plan import Job

_MOST_SPEAKING_THREADS = 2
"""Each takes about 50 MB."""
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}


@contextmanager
def workers(wanted: int | None, chapters: int) -> Iterator[Executor]:
    """They start at once, and load Manim while the caller prepares their jobs."""
    # Loky replaces a worker that has grown, as one does by loading the voice, and warns of it.
    warnings.filterwarnings("ignore", "A worker was restarted")
    count = min(wanted or cpu_count(), chapters)
    executor = ProcessPoolExecutor(
        count, initializer=_start_worker, initargs=(os.getpid(),), env=_ONE_THREAD
    )
    try:
        with _ctrl_c_ignored():
            executor.submit(int)
        yield executor
    except BrokenExecutor as error:
        raise LectureError(
            "A worker process died, perhaps for want of memory. Run this again, with --jobs 1 if "
            "it recurs: finished chapters are kept."
        ) from error
    finally:
        executor.shutdown(kill_workers=True)


def run_jobs(
    executor: Executor, jobs: Sequence[Job], *, show_progress: bool
) -> Iterator[tuple[Job, Entry]]:
    """Longest first, so that no core is left with a long chapter at the end."""
    ordered = sorted(jobs, key=lambda job: -job.expected_seconds)
    cores_each = min(max(cpu_count() // len(jobs), 1), _MOST_SPEAKING_THREADS)
    running = {executor.submit(_render, job, cores_each): job for job in ordered}
    total = sum(job.expected_seconds for job in jobs)
    columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("left")
    with Progress(
        "Rendering",
        *columns,
        console=Console(stderr=True),
        disable=not show_progress,
        transient=True,
        auto_refresh=False,
        speed_estimate_period=120,
    ) as progress:
        bar = progress.add_task("", total=total)
        while running:
            for future in wait(running, timeout=0.5, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
            left = sum(map(_seconds_left, running.values()))
            progress.update(bar, completed=total - left, refresh=True)


def _seconds_left(job: Job) -> float:
    done = job.progress_file.stat().st_size if job.progress_file.exists() else 0
    return max(job.expected_seconds - done, 1)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """A process started meanwhile ignores it from its first instruction."""
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)
            restore.callback(signal.signal, signal.SIGINT, before)
        yield


def _start_worker(parent: int) -> None:
    def leave_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    # Ctrl-C reaches the whole group; the parent decides what happens.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    import reglecture.pipeline.worker  # noqa: F401


def _render(job: Job, cores: int) -> Entry:
    from reglecture.pipeline.worker import render_clip

    return render_clip(job, cores)

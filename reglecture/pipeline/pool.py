"""Runs jobs in worker processes that never outlive the run."""

import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from loky import ProcessPoolExecutor, cpu_count

from reglecture.errors import LectureError
from reglecture.pipeline.memory import give_back_memory, never_collected

_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}


def core_count(wanted: int | None) -> int:
    return wanted or cpu_count()


@contextmanager
def workers(wanted: int | None, tasks: int) -> Iterator[Executor]:
    """They start at once, and load Manim while the caller prepares."""
    # Loky replaces a worker that has grown, as one may at 4k, and warns of it.
    warnings.filterwarnings("ignore", "A worker was restarted")
    count = min(core_count(wanted), tasks)
    executor = ProcessPoolExecutor(
        count, initializer=_start_worker, initargs=(os.getpid(),), env=_ONE_THREAD
    )
    try:
        with _ctrl_c_ignored():
            for _ in range(count):
                executor.submit(_load_manim)
        yield executor
    except BrokenExecutor as error:
        raise LectureError(
            "A worker process died, perhaps for want of memory. Run this again, with --jobs 1 if "
            "it recurs: finished chapters are kept."
        ) from error
    finally:
        executor.shutdown(kill_workers=True)


class ThisThread(Executor):
    """For a job with nothing to share out, which is spared a worker's start."""

    def __init__(self) -> None:
        _load_manim()

    def submit(self, step: Callable[..., Any], /, *arguments: Any, **options: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(step(*arguments, **options))
        return future


def take_step(step: str, *arguments: Any, **options: Any) -> Any:
    """Calls a function of `filming` by its name, so that the caller need not import Manim."""
    from reglecture.pipeline import filming

    result = getattr(filming, step)(*arguments, **options)
    give_back_memory()
    return result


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
        _wait_for_end_of(parent)
        os._exit(1)

    # Ctrl-C reaches the whole group; the parent decides what happens.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def _wait_for_end_of(parent: int) -> None:
    if sys.platform == "win32":  # where an orphan still reports its parent's number
        import psutil

        with suppress(psutil.NoSuchProcess):
            psutil.Process(parent).wait()
    else:
        while os.getppid() == parent:
            time.sleep(0.2)


def _load_manim() -> None:
    with never_collected():
        import reglecture.pipeline.filming  # noqa: F401

"""The bar that shows how much of a run is left."""

from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from reglecture.pipeline.plan import Job


class ProgressBar(Progress):
    """It follows the `unfinished` jobs on a thread of its own."""

    def __init__(self, jobs: Sequence[Job], *, shown: bool) -> None:
        self.unfinished = list(jobs)
        self._seconds = sum(job.expected_seconds for job in jobs)
        columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("left")
        super().__init__(
            "Rendering",
            *columns,
            console=Console(stderr=True),
            disable=not shown,
            transient=True,
            refresh_per_second=2,
            speed_estimate_period=120,
        )
        self.add_task("", total=self._seconds)

    def get_renderables(self) -> Iterable[RenderableType]:
        for task in self.task_ids:
            self.update(task, completed=self._seconds - sum(map(_seconds_left, self.unfinished)))
        return super().get_renderables()


def _seconds_left(job: Job) -> float:
    done = job.progress_file.stat().st_size if job.progress_file.exists() else 0
    return max(job.expected_seconds - done, 1)

"""Proximal descent in the plane of the example: a gradient step, then a shrink."""

from collections.abc import Sequence

import numpy as np

from reglecture.stage import (
    Arrow,
    Box,
    Derived,
    DotStyle,
    Group,
    Ink,
    Labels,
    Layer,
    Motion,
    Value,
    View,
    by_ratio,
    jump,
    linear,
    together,
)
from reglecture.stage.exhibits.named_model import NamedPlane
from regmath import Quadratic
from regmath.loss_runs import LossRuns

from .working import BOARD

_BOX = Box(96, BOARD.bottom, 1824, 950)
STEPPED, FIRST_SHRUNK = 0.4, 0.7
"""When, within a round, the gradient step ends; and then the held coefficient's threshold."""


class Floor(NamedPlane):
    """Its views: `whole_bowl`, `first_round` close up, `with_budget`, and `both_runs`."""

    def __init__(
        self, labels: Labels, names: Sequence[str], loss: Quadratic, fits: LossRuns
    ) -> None:
        runs = fits.l1.run, fits.plain_l2.run
        self.whole_bowl = View.of(runs[0].points[0], loss.center, (0, 0))
        upright = (0, 0), (0, fits.budget or 0)
        first_round = runs[0].points[:2], runs[0].after_gradient[0]
        self.first_round = View.of(*first_round, margin=0.3)
        self.with_budget = View.of(*first_round, upright)
        super().__init__(labels, _BOX, self.whole_bowl, names)
        seen = [points for run in runs for points in (run.points, run.after_gradient)]
        on_axis = np.where(np.arange(2) == fits.held, 0, fits.l1.end)
        self.both_runs, self.fits = View.of(*seen, on_axis), fits
        levels = Quadratic.levels(float(loss(runs[0].points[0])), 6)
        self.rings = self.bands(loss, levels)
        self.bowl = Group(self.rings, self.best_fit(loss.center))

    def name_axes(self, first: str, second: str) -> None:
        self.room = lambda: _BOX
        super().name_axes(first, second)

    def put_origin_at(self, pixel: np.ndarray) -> None:
        x, y = (self.to_screen((0, 0)) - pixel) / self.scale()
        view = self.view()
        self.view.set(view._replace(x=view.x + x, y=view.y - y))

    def dead_zone(self) -> Group:
        """A gradient step that ends in this strip has the held coefficient set to zero."""
        is_held = np.arange(2) == self.fits.held
        half = np.where(is_held, self.fits.round(0).threshold, 20 * self.fits.size)
        corners = half * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        edges = (corners[[1, 2]], corners[[3, 0]], corners[[0, 1]], corners[[2, 3]])
        return Group(
            self.area(corners, Ink.ZERO, fill=0.13),
            [self.curve(it, Ink.ZERO, width=2, dashed=True, layer=Layer.FAINT) for it in edges],
        )

    def close_to(self, step: int) -> View:
        """On one round of L1's run."""
        run = self.fits.l1.run
        return View.of(run.points[step : step + 2], run.after_gradient[step], margin=0.6)


class Rounds(Group):
    """The lasso's run as far as `time`, in rounds. The held coefficient shrinks first."""

    def __init__(self, floor: Floor) -> None:
        run, ink = floor.fits.l1.run, Ink.L1
        self.time, self._last = Value(0.0), float(len(run.after_gradient))
        self._whole_arrows = Value(0.0)
        """At 1 the arrows no longer grow, which would flicker at speed."""
        half_shrunk = np.where(np.arange(2) == floor.fits.held, run.points[1:], run.after_gradient)
        stops = [run.points[:-1], run.after_gradient, half_shrunk, run.points[1:]]
        times = [0, STEPPED, FIRST_SHRUNK, 1]
        self.step = step = Derived(lambda: max(int(np.ceil(self.time())) - 1, 0))

        def along(share: float) -> np.ndarray:
            corners = np.array([stop[step()] for stop in stops])
            return np.array([np.interp(share, times, it) for it in corners.T])

        def arrow(start: float, end: float, ink: Ink) -> Arrow:
            def tip() -> np.ndarray:
                share = max(self.time() - step(), self._whole_arrows())
                return along(np.clip(share, start, end))

            return floor.arrow(lambda: along(start), tip, ink, width=8)

        self.gradient_arrow = arrow(0, STEPPED, Ink.LOSS)
        shrinks = arrow(STEPPED, FIRST_SHRUNK, ink), arrow(FIRST_SHRUNK, 1, ink)
        self.arrows = Group(self.gradient_arrow, shrinks)
        done = Derived(lambda: run.points[: int(self.time()) + 1])
        self.point = Derived(lambda: done()[-1])
        on_an_axis = Derived(lambda: ~done().all(axis=1))
        dots = [
            floor.cloud(lambda: done()[~on_an_axis()], DotStyle(ink, 8), layer=Layer.FAINT),
            floor.cloud(lambda: done()[on_an_axis()], DotStyle(Ink.ZERO, 8), layer=Layer.FAINT),
        ]
        self.trail = Group(floor.curve(done, ink, width=3, layer=Layer.FAINT), dots)
        self.head = floor.solution(self.point, ink, radius=14)
        super().__init__(self.trail, self.arrows, self.head)

    def run_to_the_end(self) -> Motion:
        """Ever faster, as the steps get smaller."""
        return together(self.time.to(self._last, linear, by_ratio), jump(self._whole_arrows, 1.0))

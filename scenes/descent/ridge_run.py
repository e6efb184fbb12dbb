"""Ridge's run in the plane, with its pull on the held coefficient beside the lasso's."""

import numpy as np

from reglecture.stage import (
    Arrow,
    Derived,
    DotStyle,
    Group,
    Ink,
    Label,
    Layer,
    Live,
    Motion,
    Value,
    by_ratio,
    linear,
    read,
)
from reglecture.stage.panels.norm_panel import Labels
from regmath.one_coefficient import Objective

from .rounds import Floor
from .working import WORDS

_LONGEST_PULL = 340


class RidgeRun(Group):
    def __init__(self, labels: Labels, floor: Floor) -> None:
        fits, held = floor.fits, floor.fits.held
        points = fits.plain_l2.run.points
        self._count, self._steps = Value(1.0), np.arange(1, len(points) + 1)
        point = Derived(
            lambda: np.array([np.interp(self._count(), self._steps, it) for it in points.T])
        )
        done = Derived(lambda: np.vstack([points[: int(self._count())], point()]))
        dots = floor.cloud(done, DotStyle(Ink.L2, 8))
        dots.layer = Layer.FAINT
        trail = floor.curve(done, Ink.L2, width=5, layer=Layer.FAINT)
        self.head = floor.dot(point, Ink.L2, radius=14, glow=True)

        square = Objective(0, fits.plain_l2.strength, kink=0)
        kink = Objective(0, fits.l1.strength, kink=1)
        strongest = max(abs(it.pulls(points[0, held])[1]) for it in (square, kink))
        per_pull = _LONGEST_PULL / strongest * np.array([(1, 0), (0, -1)])[held]

        def pull(penalty: Objective, at: Live[np.ndarray], ink: Ink, name: str, side: int) -> Group:
            tail = floor.pixel(at)
            tip = Derived(lambda: tail() + per_pull * penalty.pulls(read(at)[held])[1])
            words = Label(labels(name), tip, ink, angle=side, gap=26, size=WORDS)
            return Group(Arrow(tail, tip, ink, width=10), words)

        self.fading_pull = pull(square, point, Ink.L2, "pull_name", 90)
        self.fixed_pull = pull(kink, points[0], Ink.L1, "fixed_pull", 205)
        name = labels("ridge_run", name=labels("l2_name"))
        on_path = floor.label(name, points[:2].mean(axis=0), Ink.L2, angle=45, gap=40, size=WORDS)
        value = labels("held_is", value=points[-1, held])
        self.end = floor.label(value, points[-1], Ink.L2, angle=30, gap=40, size=WORDS)
        super().__init__(trail, dots, self.head, self.fixed_pull, self.fading_pull, on_path)

    def go(self) -> Motion:
        """Ever faster, as the steps get smaller."""
        return self._count.to(float(self._steps[-1]), linear, by_ratio)

"""Ridge's run in the plane, with the two pulls on the held coefficient."""

import numpy as np

from reglecture.stage import (
    Arrow,
    Derived,
    DotStyle,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Live,
    Motion,
    Value,
    by_ratio,
    linear,
    read,
)
from regmath import Quadratic
from regmath.one_coefficient import Objective

from .rounds import Floor
from .working import WORDS

_LONGEST_PULL = 560


class RidgeRun(Group):
    def __init__(self, labels: Labels, floor: Floor, loss: Quadratic) -> None:
        fits, held = floor.fits, floor.fits.held
        points = fits.plain_l2.run.points
        self._count, self._steps = Value(1.0), np.arange(1, len(points) + 1)
        point = Derived(
            lambda: np.array([np.interp(self._count(), self._steps, it) for it in points.T])
        )
        done = Derived(lambda: np.vstack([points[: int(self._count())], point()]))
        dots = floor.cloud(done, DotStyle(Ink.L2, 8), layer=Layer.FAINT)
        trail = floor.curve(done, Ink.L2, width=5, layer=Layer.FAINT)
        self.head = floor.dot(point, Ink.L2, radius=14, glow=True)

        square = Objective(0, fits.plain_l2.strength, kink=0)
        fading = Derived(lambda: float(square.pulls(point()[held])[1]))
        opposing = float(-loss.gradient(points[-1])[held])
        strongest = max(abs(square.pulls(np.abs(points[:, held]).max())[1]), abs(opposing))
        per_pull = _LONGEST_PULL / strongest * np.array([(1, 0), (0, -1)])[held]

        def pull(force: Live[float], ink: Ink, name: str, side: float) -> Group:
            tail = floor.pixel(point)
            tip = Derived(lambda: tail() + per_pull * read(force))
            words = Label(labels(name), tip, ink, angle=side, gap=26, size=WORDS)
            return Group(Arrow(tail, tip, ink, width=10), words)

        self.fading_pull = pull(fading, Ink.L2, "pull_name", 90)
        self.loss_pull = pull(opposing, Ink.LOSS, "loss_pull", 10)
        words = labels("ridge_end", name=labels("l2_name"), value=points[-1, held])
        self.end = floor.label(words, points[-1], Ink.L2, angle=60, gap=110, size=WORDS)
        super().__init__(trail, dots, self.head, self.fading_pull)

    def go(self) -> Motion:
        """Ever faster, as the steps get smaller."""
        return self._count.to(float(self._steps[-1]), linear, by_ratio)

"""One solution under a rising penalty, and the size of the square that passes through it."""

import numpy as np

from reglecture.stage import CoefficientPlane, Derived, Group, Ink, Labels, Value
from regmath import MaxNorm, Quadratic, penalized

from .legs import Legs


class PulledFit(Group):
    def __init__(self, labels: Labels, plane: CoefficientPlane, loss: Quadratic) -> None:
        self.strength = strength = Value(0.0)
        path = Derived(lambda: penalized(loss, MaxNorm(), np.linspace(0, strength(), 80)).point)
        point = Derived(lambda: path()[-1])
        self.legs = Legs(labels, plane, point, angles=(90, 0))
        self.size = Derived(lambda: float(MaxNorm().size(point())))
        super().__init__(
            self.legs,
            plane.curve(path, Ink.QUIET, width=4),
            plane.best_fit(loss.center),
            plane.dot(point, radius=14, glow=True),
        )

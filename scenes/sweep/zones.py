"""What is pointed out at the right-hand corner, and the names of the wedges and strips."""

import numpy as np

from reglecture.stage import Ink, Label, Labels, Size
from reglecture.stage.exhibits.orbit import Follower
from regmath import L1, constrained
from regmath.orbit import ROUND, polar

RIGHT, LEFT, BOTTOM = 0, 2, 3
"""Corners. β̂ explores the wedge of the first."""


class Zones:
    def __init__(self, labels: Labels, follower: Follower) -> None:
        plane, orbit = follower.plane, follower.orbit
        corner = L1().corners(orbit.radius)[RIGHT]

        def zero(index: int, point: np.ndarray, angle: float) -> Label:
            words = labels("coefficient_is", index=index, value=0)
            return plane.label(words, point, Ink.ZERO, angle=angle, size=Size.TITLE)

        def strength() -> str:
            solution = constrained(ROUND.moved_to(orbit.center()), L1(), orbit.radius)
            return labels("matching", value=solution.strength)

        def along_the_pull(share: float) -> np.ndarray:
            return np.asarray(corner + share * (orbit.center() - corner))

        words = labels("coefficient_is", index=1, value=0)
        self.reading = plane.label(words, corner, Ink.ZERO, angle=157.5, gap=100, size=50)
        arc = polar(orbit.lap, follower.within_arc(RIGHT, 0.12))
        self.arc_name = plane.label(
            labels("gives_zero"), arc, Ink.ZERO, angle=0, gap=40, size=Size.TITLE
        )
        self.pull = plane.arrow(corner, lambda: along_the_pull(0.92), Ink.LOSS, width=9)
        self.strength = plane.label(
            strength, lambda: along_the_pull(0.8) * (1, 0), angle=270, gap=24, size=Size.TITLE
        )
        right, top, left, bottom = L1().corners(orbit.lap) * (1.65, 0.97)
        self.zeros = [zero(1, right, 45), zero(0, top, 0), zero(1, left, 135), zero(0, bottom, 0)]
        self.kept = [
            plane.label(labels("no_zero"), polar(orbit.lap, angle), angle=turn, size=50)
            for angle, turn in ((0.75 * np.pi, 270), (-0.25 * np.pi, 90))
        ]

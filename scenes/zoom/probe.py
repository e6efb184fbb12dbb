"""A point that tries the boundary of a region, against the contour through where it started."""

import numpy as np

from reglecture.stage import (
    Derived,
    Group,
    Ink,
    Label,
    Labels,
    Motion,
    Plane,
    Size,
    Value,
    angle_of,
    fade_in,
    short_way,
    together,
    zero_or,
)
from regmath import Norm

from .facts import TipLanding

_RISE = 70
"""Pixels by which a footprint's label clears the axis."""


class Probe:
    """It starts on the tip, and carries its own contour and its loss along with it."""

    def __init__(self, labels: Labels, plane: Plane, bowl: TipLanding, norm: Norm) -> None:
        self._labels, self._plane, self._bowl, self._norm = labels, plane, bowl, norm
        self._home = float(norm.turn_of(bowl.tip.point))
        self._turn = Value(self._home)
        self.point = Derived(lambda: norm.boundary(bowl.tip.radius, self._turn()))
        self.loss = Derived(lambda: float(bowl.loss(self.point())))
        self.dot = plane.dot(self.point, lambda: zero_or(Ink.TEXT, self.point()), radius=14)
        self.contour = plane.contour(bowl.loss, self.loss, dashed=True)
        self.reading = plane.label(
            lambda: labels("loss_is", value=self.loss()),
            self.point,
            Ink.LOSS,
            angle=inwards(bowl) - 22.5,
            gap=100,
            size=Size.TITLE,
        )

    def slide_to(self, point: np.ndarray) -> Motion:
        turn = short_way(float(self._norm.turn_of(point)) - self._home, whole=1)
        return self._turn.to(self._home + turn)

    def leave_for(self, point: np.ndarray, footprints: Group, gap: float = 100) -> Motion:
        """It leaves a footprint where it stood, with the loss that it found written `gap` away."""
        footprint = footprints.include(self._footprint(gap))
        return together(self.slide_to(point), fade_in(footprint).during(0.5, 0.9))

    def _footprint(self, gap: float) -> Group:
        point, found = self.point(), self._labels("loss_is", value=self.loss())
        angle = inwards(self._bowl) - np.degrees(np.arcsin(min(_RISE / gap, 0.38)))
        name = self._plane.label(found, point, Ink.LOSS, angle=angle, gap=gap, size=Size.TITLE)
        return Group(self._plane.dot(point, zero_or(Ink.TEXT, point), radius=11), name)


def inwards(bowl: TipLanding) -> float:
    """The direction from the tip to the origin, in degrees."""
    return angle_of(-bowl.tip.point)


def lower_loss(labels: Labels, plane: Plane, bowl: TipLanding) -> Label:
    towards = bowl.center - bowl.tip.point
    within = bowl.tip.point + towards * min(0.18 * bowl.tip.radius / np.hypot(*towards), 0.5)
    return plane.label(labels("lower"), within, Ink.LOSS, angle=0, size=Size.TITLE)


def ends_of_slopes(bowl: TipLanding) -> np.ndarray:
    """Where one contour lies from the best fit, along each coefficient."""
    reaches = np.sqrt(bowl.tip_loss / np.diag(bowl.loss.matrix)) * 5 / 6
    reaches *= min(1, 1.5 * bowl.tip.radius / reaches.max())
    outwards = np.where(np.arange(2) == bowl.steeper, 1, -1)
    return np.asarray(bowl.center + np.diag(outwards * np.copysign(reaches, bowl.center)))


def steepness(labels: Labels, plane: Plane, bowl: TipLanding, index: int) -> Group:
    steep, end = index == bowl.steeper, ends_of_slopes(bowl)[index]
    tick = 0.04 * bowl.tip.radius * np.eye(2)[1 - index]
    name = labels("steep" if steep else "shallow")
    return Group(
        plane.curve([bowl.center, end], width=4),
        plane.curve([end - tick, end + tick], width=4),
        plane.label(name, end, angle=0 if steep else 25, gap=30, size=Size.TITLE),
    )

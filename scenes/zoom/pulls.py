"""The forces at the tip, as arrows that keep their size at any magnification."""

import numpy as np

from reglecture.stage import (
    Arrow,
    Derived,
    Group,
    Ink,
    Label,
    Labels,
    Live,
    Plane,
    Size,
    Value,
    angle_of,
    read,
)
from reglecture.stage.exhibits.markers import shaded_wedge
from regmath import L1, L2, Quadratic, constrained
from regmath.orbit import ROUND

from .facts import TipLanding
from .probe import inwards

FAN_EDGE = np.pi / 4


class Pulls:
    """The loss's pull on a point that starts at the tip, with its forward and sideways parts.

    Forces are in units of λ.
    """

    unit = 370
    """The length of a pull of λ, in pixels."""

    def __init__(self, plane: Plane, bowl: TipLanding, loss: Derived[Quadratic]) -> None:
        self._plane, self._bowl, self._loss = plane, bowl, loss
        self.slid = Value(0.0)
        """How far off the axis the point has gone, along the circle."""
        self.point = Derived(lambda: bowl.tip.beside(L2(), self.slid()))
        self.pull, self.forward = Derived(self._pull), Derived(self._forward)
        self.sideways = Derived(lambda: self.pull() - self.forward())
        self.arrow = self._arrow(self.pull, Ink.LOSS, 10)
        self.forward_part = self._arrow(self.forward, Ink.TEXT, 6)
        self.sideways_part = plane.arrow(self._end(self.forward), self._end(self.pull), width=6)

    def foot(self) -> np.ndarray:
        """Where the arrows start."""
        return self.point()

    def reach(self, force: Live[np.ndarray]) -> np.ndarray:
        """Where the arrow of a force ends."""
        return self.foot() + self._span(force)

    def _span(self, force: Live[np.ndarray]) -> np.ndarray:
        return np.asarray(read(force) * self.unit / self._plane.scale())

    def _beside_sideways(self, words: str) -> Label:
        return self._name(words, lambda: self.forward() + self.sideways() / 2, Ink.TEXT, 0)

    def _pull(self) -> np.ndarray:
        pull = -self._loss().gradient(self.point()) / self._bowl.l1.strength
        # Beside the tip, a narrow bowl can pull so much harder that the arrow would not fit.
        return np.asarray(pull / max(1, np.abs(pull).max()))

    def _forward(self) -> np.ndarray:
        normal = self.point() / L2().size(self.point())
        return np.asarray(normal * (self.pull() @ normal))

    def _end(self, force: Live[np.ndarray]) -> Derived[np.ndarray]:
        return Derived(lambda: self.reach(force))

    def _arrow(self, force: Live[np.ndarray], ink: Ink, width: float) -> Arrow:
        return self._plane.arrow(self.foot, self._end(force), ink, width=width)

    def _name(self, words: Live[str], force: Live[np.ndarray], ink: Ink, angle: float) -> Label:
        return self._plane.label(words, self._end(force), ink, angle=angle, gap=26, size=Size.TITLE)


class CirclePulls(Pulls):
    """The circle answers only the forward part."""

    def __init__(
        self, labels: Labels, plane: Plane, bowl: TipLanding, loss: Derived[Quadratic]
    ) -> None:
        if bowl.tip.axis == 0:
            self.unit = 520  # the frame is wider than it is tall
        super().__init__(plane, bowl, loss)
        point, across = self.point, bowl.tip.across
        self.dot = plane.solution(point, Ink.L2, radius=14)
        self.right_angle = plane.curve(self._end(self._square), Ink.LOSS, width=4)
        self.push = self._arrow(lambda: -self.forward(), Ink.L2, 10)
        self.push_name = self._name(labels("push"), lambda: -0.62 * self.forward(), Ink.L2, 90)
        self.name = self._name(labels("downhill"), lambda: 0.65 * self.pull(), Ink.LOSS, 110)
        self.forward_name = self._name(
            labels("forward_on"), lambda: 0.62 * self.forward(), Ink.TEXT, 270
        )
        self.sideways_name = self._beside_sideways(labels("sideways_on"))
        self.reading = plane.label(
            lambda: labels("coefficient_is", index=across, value=point()[across]),
            point,
            Ink.L2,
            angle=-30,
            gap=90,
            size=Size.TITLE,
        )

    def _square(self) -> np.ndarray:
        """Between the pull and the contour, on the side away from the forward part."""
        downhill = 0.11 * self.pull()
        level = downhill[::-1] * (1, -1)
        level *= np.copysign(1, level @ self.sideways())
        return np.array([downhill, downhill + level, level])


class CornerPulls(Pulls):
    """The corner holds until the sideways part is longer than the forward one."""

    def __init__(
        self, labels: Labels, plane: Plane, bowl: TipLanding, loss: Derived[Quadratic]
    ) -> None:
        super().__init__(plane, bowl, loss)
        upper, lower = limits = (bowl.tip.fan(1)[::2] - bowl.tip.point).round()
        out, self.held = limits.mean(axis=0), Derived(self._held)
        self.dot = plane.solution(self.held, Ink.L1, radius=14)
        self.sideways_name = self._beside_sideways(labels("sideways"))
        # They are shown only while the pull is on the other side of the arrow.
        away = angle_of(lower - out)
        self.forward_name = self._name(
            labels("forward"), lambda: 0.8 * self.forward(), Ink.TEXT, away
        )
        self.strength = plane.label(
            labels("forward_is"), self._end(0.6 * out), angle=away, gap=14, size=48
        )
        self.push = self._arrow(-out, Ink.L1, 8)
        self.push_name = self._name(
            labels("penalty_slope"), -1.05 * out, Ink.L1, 270 if out[1] > 0 else 90
        )
        gate = 0.09 * np.array([-out, out])
        self.limits = [
            Group(
                plane.curve(self._end(it + gate), Ink.L1, width=10),
                self._name(
                    labels("limit_of_pull", sign=sign), it + gate[1], Ink.L1, inwards(bowl) + 180
                ),
            )
            for sign, it in ((1, upper), (-1, lower))
        ]
        self.swept = Value(FAN_EDGE)
        """The tilt that the fan has opened to from its upper edge."""

        def fan() -> np.ndarray:
            moving = out + np.tan(self.swept()) * (upper - out)
            return self.reach(np.array([upper, (0, 0), moving]))

        self.fan = shaded_wedge(plane, fan)

    def foot(self) -> np.ndarray:
        return self.held()

    def _held(self) -> np.ndarray:
        """Where a round bowl with this pull would leave the solution."""
        bowl = ROUND.moved_to(self.point() + self._span(self.pull))
        return constrained(bowl, L1(), self._bowl.tip.radius).point

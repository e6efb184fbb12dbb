"""The forces at the tip, as arrows that keep their size at any magnification."""

import numpy as np

from reglecture.stage import (
    Arrow,
    Derived,
    Dot,
    Group,
    Ink,
    Label,
    Layer,
    Live,
    Plane,
    Size,
    Value,
    read,
    zero_or,
)
from reglecture.stage.panels.norm_panel import Labels
from regmath import L2, Quadratic

from .facts import TipLanding

FULL_PULL = 320
"""The length of a pull of λ, in pixels."""


class Pulls:
    """The loss's pull on a point that starts at the tip, with its outward and sideways parts.

    Forces are in units of λ.
    """

    def __init__(self, plane: Plane, bowl: TipLanding, loss: Derived[Quadratic]) -> None:
        self._plane, self._bowl, self._loss = plane, bowl, loss
        self.point = Value(bowl.tip.point)
        self.pull, self.outward = Derived(self._pull), Derived(self._outward)
        self.sideways = Derived(lambda: self.pull() - self.outward())
        self.arrow = self._arrow(self.pull, Ink.LOSS, 9)
        self.outward_part = self._arrow(self.outward, Ink.LOSS, 6)
        self.sideways_part = plane.arrow(self._end(self.outward), self._end(self.pull), width=6)

    def reach(self, force: Live[np.ndarray]) -> np.ndarray:
        """Where the arrow of a force ends."""
        return np.asarray(self.point() + read(force) * FULL_PULL / self._plane.scale())

    def _pull(self) -> np.ndarray:
        pull = -self._loss().gradient(self.point()) / self._bowl.l1.strength
        # Beside the tip, a narrow bowl can pull so much harder that the arrow would not fit.
        return np.asarray(pull / max(1, np.abs(pull).max()))

    def _outward(self) -> np.ndarray:
        normal = self.point() / L2().size(self.point())
        return np.asarray(normal * (self.pull() @ normal))

    def _end(self, force: Live[np.ndarray]) -> Derived[np.ndarray]:
        return Derived(lambda: self.reach(force))

    def _arrow(self, force: Live[np.ndarray], ink: Ink, width: float) -> Arrow:
        return self._plane.arrow(self.point, self._end(force), ink, width=width)

    def _name(self, words: Live[str], force: Live[np.ndarray], ink: Ink, angle: float) -> Label:
        return self._plane.label(words, self._end(force), ink, angle=angle, gap=26, size=Size.TITLE)


class CirclePulls(Pulls):
    """The circle answers only the outward part."""

    def __init__(
        self, labels: Labels, plane: Plane, bowl: TipLanding, loss: Derived[Quadratic]
    ) -> None:
        super().__init__(plane, bowl, loss)
        point, across = self.point, bowl.tip.across
        self.dot = plane.dot(point, lambda: zero_or(Ink.L2, point()), radius=14, glow=True)
        self.name = self._name(labels("downhill"), self.pull, Ink.LOSS, 60)
        self.push = Group(
            self._arrow(lambda: -self.outward(), Ink.L2, 9),
            self._name(labels("push"), lambda: -0.6 * self.outward(), Ink.L2, 90),
        )
        self.sideways_name = self._name(
            labels("sideways"), lambda: self.outward() + self.sideways() / 2, Ink.TEXT, 0
        )
        self.reading = plane.label(
            lambda: labels("coefficient_is", index=across, value=point()[across]),
            point,
            Ink.L2,
            angle=-45,
            gap=60,
            size=Size.TITLE,
        )


class CornerPulls(Pulls):
    """The corner answers with λ along the axis, and up to λ across it."""

    def __init__(
        self, labels: Labels, plane: Plane, bowl: TipLanding, loss: Derived[Quadratic]
    ) -> None:
        super().__init__(plane, bowl, loss)
        upper, lower = limits = (bowl.tip.fan(1)[::2] - bowl.tip.point).round()
        out = limits.mean(axis=0)
        self.resisted = Value(0.0)
        """How much of the sideways pull the penalty's arrow is shown to take, from 0 to 1."""
        self.answer = self._arrow(lambda: -out - self.resisted() * self.sideways(), Ink.L1, 9)
        self.strength = self._name(labels("strength"), -0.85 * out, Ink.L1, 270)
        self.balance = self._name(labels("balance"), 0.65 * out, Ink.LOSS, 270)
        self.gate = Group(
            plane.curve(self._end(limits), Ink.L1, width=2.5, layer=Layer.FAINT),
            [plane.dot(self._end(it), Ink.L1, radius=7) for it in limits],
        )
        self.limit_names = {
            sign: self._name(labels("limit_of_pull", sign=sign), it, Ink.L1, 60 * sign)
            for sign, it in ((1, upper), (-1, lower))
        }
        self.swept, self.length = Value(np.pi / 4), Value(1.0)
        """The tilt that the fan has opened to from its upper edge, and its length."""

        def fan() -> np.ndarray:
            moving = out + np.tan(self.swept()) * (upper - out)
            return self.reach(self.length() * np.array([upper, (0, 0), moving]))

        self.fan = Group(
            plane.area(fan, Ink.ZERO, fill=0.2),
            plane.curve(fan, Ink.ZERO, width=2.5, layer=Layer.FAINT),
        )
        self.held = [self._arrow(it, Ink.ZERO, 4) for it in np.linspace(lower, upper, 8)]
        self._away = away = float(np.degrees(np.arctan2(out[1], out[0])))
        self.whole_fan = self._name(labels("whole_fan"), 0.4 * out + 0.6 * upper, Ink.ZERO, away)
        self.one_direction = Group(
            self._arrow(out, Ink.L2, 9),
            self._name(labels("one_direction"), out, Ink.L2, away - 22.5),
        )

    def ridge_under(self, tilt: Value[float], name: str) -> tuple[Dot, Label]:
        point = Derived(lambda: self._bowl.solution_at(tilt(), L2()))
        dot = self._plane.dot(point, lambda: zero_or(Ink.L2, point()), radius=14)
        return dot, self._plane.label(name, point, Ink.L2, angle=self._away, gap=24, size=Size.BODY)

"""Each method's shape, with where it leaves two near copies, and when to choose it."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Derived,
    Group,
    Ink,
    Labels,
    Motion,
    Plane,
    Text,
    Value,
    View,
    fade_in,
    fade_out,
    in_turn,
    ink_of,
    swap,
    together,
)
from regmath import L1, L2, ElasticNet, Norm, Quadratic, constrained

from .kink import RADIUS

NORMS: dict[str, Norm] = {"l1": L1(), "l2": L2(), "net": ElasticNet(RADIUS / (1 + RADIUS))}
PLOTS = SAFE._replace(top=140, bottom=600)
VIEW = View(0, 0, 1.2 * RADIUS, 1.2 * RADIUS)
_CLOSE_UP = Box(900, 300, 1540, 940)
_NEAR_COPIES = Quadratic([[1, 0.94], [0.94, 1]], [0.9 * RADIUS, 0.9 * RADIUS])
_NOISE = np.array([0.56, -0.56]) * RADIUS
_CORNERS = L1().corners(RADIUS)


class Choice(Group):
    """As a group, it is the shape, large. `touch` is its solution for `loss`."""

    def __init__(self, label: Labels, key: str, loss: Derived[Quadratic]) -> None:
        norm, self._key, self._label = NORMS[key], key, label
        self._ink = ink = ink_of(norm)
        self.plane = plane = Plane(_CLOSE_UP, VIEW, bleed=True)
        best = Derived(lambda: constrained(loss(), norm, RADIUS))
        self.region = plane.region(norm, RADIUS)
        self.contour = plane.contour(loss, lambda: best().loss)
        self.solution = plane.solution(lambda: best().point, ink)
        bands = plane.bands(loss, lambda: best().loss * np.array([0.1, 0.45, 1]))
        valley = Text(label("valley"), plane.pixel(lambda: loss().center), Ink.LOSS, size=52)
        self.touch = Group(bands, self.contour, self.solution, valley)

        def line(name: str, y: float, ink: Ink, size: float) -> Text:
            words = label(f"{key}_{name}")
            return Text(words, (SAFE.left, y), ink, size=size, align="left", max_width=740)

        self.name, self.use = line("name", 330, ink, 96), line("use", 530, Ink.TEXT, 68)
        self.price = line("price", 720, Ink.QUIET, 58)
        axes = [plane.curve([1.15 * it, -1.15 * it], Ink.QUIET, width=2) for it in _CORNERS[:2]]
        self.corners = [plane.dot(it, Ink.ZERO, radius=8) for it in _CORNERS if key != "l2"]
        super().__init__(axes, self.region)

    @property
    def details(self) -> Group:
        return Group(self.name, self.use, self.price, self.touch)

    def summary(self, box: Box) -> Group:
        """Its name above the box, and its use and its price below."""
        name, use, price = (self._label(f"{self._key}_{it}") for it in ("name", "use", "price"))
        x = box.center[0]
        return Group(
            Text(name, (x, 90), self._ink, size=62),
            Text(use, (x, 680), size=48, max_width=540),
            Text(price, (x, 785), Ink.QUIET, size=42, max_width=540),
        )


class Choices:
    """The methods take the frame in turn, with a valley that noise tips towards either copy."""

    def __init__(self, label: Labels, *, with_near_copies: bool) -> None:
        self._noise, self._is_noisy = Value(1.0), with_near_copies
        self.advice = Text(label("always"), (SAFE.center[0], 905), size=66)
        loss = Derived(lambda: _NEAR_COPIES.moved_to(_NEAR_COPIES.center + self._noise() * _NOISE))
        self.l1, self.l2, self.net = self.all = [Choice(label, key, loss) for key in NORMS]
        self._taught = self.all if with_near_copies else self.all[:2]

    def turn_to(self, choice: Choice) -> Motion:
        old = self.all[self.all.index(choice) - 1]
        words = swap(old.details, Group(choice.name, choice.use, choice.touch))
        return together(fade_out(old), fade_in(choice, choice.corners), words)

    def resample(self, choice: Choice, times: int = 1) -> Motion:
        """With that method's price written under its use."""
        turns = range(1, times + 1) if self._is_noisy else ()
        tipping = in_turn(*(self._noise.to(self._noise() * (-1) ** turn) for turn in turns))
        return together(fade_in(choice.price).during(0, 0.3), tipping)

    def line_up(self) -> Motion:
        places = list(zip(self._taught, PLOTS.columns(*[1] * len(self._taught)), strict=True))
        return together(
            fade_out(self._taught[-1].details).during(0, 0.3),
            fade_in([(it, it.corners) for it in self._taught]).during(0.2, 0.6),
            *(it.plane.box.to(box).during(0.2, 1) for it, box in places),
            fade_in([it.summary(box) for it, box in places]).during(0.8, 1),
        )

"""Each method's shape, with where it leaves two near copies, and when to choose it."""

from collections.abc import Callable, Iterator

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Derived,
    Figure,
    Group,
    Ink,
    Motion,
    Plane,
    Text,
    Value,
    View,
    draw,
    fade_in,
    in_turn,
    ink_of,
    paths,
    together,
)
from regmath import L1, L2, ElasticNet, Norm, Quadratic, constrained

from .kink import RADIUS

NORMS: dict[str, Norm] = {"l1": L1(), "l2": L2(), "net": ElasticNet(RADIUS / (1 + RADIUS))}
PLOTS = SAFE._replace(top=140, bottom=650)
VIEW = View(0, 0, 1.2 * RADIUS, 1.2 * RADIUS)
_NEAR_COPIES = Quadratic([[1, 0.97], [0.97, 1]], [RADIUS, RADIUS])
_NOISE = np.array([0.6, -0.6]) * RADIUS
_WIDTH = 540


def _places(count: int) -> list[Box]:
    """For so many shapes in a row, about the middle."""
    margin = (PLOTS.width - count * _WIDTH) / (count + 1) * (count < len(NORMS))
    row = PLOTS.inset(left=margin, right=margin)
    return row.columns(*[1] * count, gap=(row.width - count * _WIDTH) / max(count - 1, 1))


class Choice(Group):
    """As a group, it is the shape and its name. `touch` is its solution for `loss`."""

    def __init__(
        self, label: Callable[..., str], key: str, box: Box, loss: Derived[Quadratic]
    ) -> None:
        norm, ink = NORMS[key], ink_of(NORMS[key])
        self.plane = plane = Plane(box, VIEW)
        best = Derived(lambda: constrained(loss(), norm, RADIUS))
        self.region = plane.region(norm, RADIUS)
        self.contour = plane.contour(loss, lambda: best().loss)
        self.solution = plane.solution(lambda: best().point, ink)
        self.touch = Group(self.contour, self.solution)

        def line(name: str, y: float, ink: Ink, size: float) -> Text:
            at = Derived(lambda: (plane.box().center[0], y))
            return Text(label(f"{key}_{name}"), at, ink, size=size, max_width=_WIDTH, lines=2)

        self.use, self.price = line("use", 718, Ink.TEXT, 46), line("price", 814, Ink.QUIET, 42)
        super().__init__(plane.axes, self.region, line("name", 90, ink, 62))


class Choices:
    """The methods arrive one by one, and share a valley that noise tips towards either copy."""

    def __init__(self, label: Callable[..., str], *, with_near_copies: bool) -> None:
        self._label, self._noise, self._tips = label, Value(1.0), with_near_copies
        loss = Derived(lambda: _NEAR_COPIES.moved_to(_NEAR_COPIES.center + self._noise() * _NOISE))
        self.l1, self.l2, self.net = self.all = [
            Choice(label, key, _places(count)[-1], loss) for count, key in enumerate(NORMS, 1)
        ]

    def make_room_for(self, choice: Choice) -> Motion:
        boxes = _places(self.all.index(choice) + 1)
        moves = (it.plane.box.to(box) for it, box in zip(self.all, boxes, strict=False))
        arrival = draw(choice).during(0.4, 1), fade_in(choice.use, choice.touch).during(0.7, 1)
        return together(together(*moves).during(0, 0.6), *arrival)

    def resample(self, choice: Choice, times: int = 1) -> Motion:
        """With that method's price written under it."""
        turns = range(1, times * self._tips + 1)
        tipping = in_turn(*(self._noise.to(self._noise() * (-1) ** turn) for turn in turns))
        return together(fade_in(choice.price).during(0, 0.3), tipping)

    def advice(self, **taught: bool) -> Iterator[tuple[str, Group]]:
        """For all three, under a rule; each comes with its name."""
        names = [name for name in taught if taught[name]]
        for index, name in enumerate(names):
            box = SAFE._replace(top=866).columns(*[1] * len(names), gap=0)[index]
            rule = Figure(paths.segments(box.at(0, 0), box.at(1, 0)), Ink.QUIET, width=2)
            yield name, Group(rule, Text(self._label(name), box.at(0.5, 0.62), size=52))

"""The diamond between a lower power and a higher, each of which lacks something."""

import numpy as np

from reglecture.stage import (
    THIN,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Motion,
    Text,
    Value,
    fade_out,
    paths,
    quickening,
    together,
)
from regmath import L1
from regmath.power_ball import PowerBall

from .spikes import ink_for

_LEFT, _MIDDLE, _RIGHT = 380, 960, 1540
_LEVEL, _REACH = 390, 205


class Neighbor(Group):
    """A diamond in the middle of the frame, which can `move_out` to another power."""

    def __init__(self, labels: Labels, power: float, x: float) -> None:
        self._out, self._fallen = Value(0.0), Value(0.0)
        now = Derived(lambda: 1 + (power - 1) * self._out())
        center = Derived(lambda: np.array([_MIDDLE + (x - _MIDDLE) * self._out(), _LEVEL]))
        cross = 1.14 * _REACH * np.eye(2)
        self.shape = Figure(
            lambda: paths.polyline(center() + _REACH * PowerBall(now()).outline()),
            lambda: ink_for(now()),
            width=7,
            fill=0.2,
        )
        axes = Figure(
            lambda: paths.segments(center() - cross, center() + cross),
            Ink.QUIET,
            width=THIN,
            layer=Layer.AXES,
        )

        def tip(way: np.ndarray) -> Dot:
            return Dot(lambda: center() + _REACH * way + (0, self._fallen()), Ink.ZERO, radius=13)

        self._tips = [tip(way) for way in L1().corners(1)]
        super().__init__(axes, self.shape, self._tips)
        self.name = Text(labels("power_set", value=power), (x, 672), ink_for(power), size=60)

    def move_out(self) -> Motion:
        return self._out.to(1.0)

    def drop_tips(self) -> Motion:
        return together(self._fallen.to(110, quickening), fade_out(self._tips).during(0.4, 1))


class Family:
    """Three powers in a row, over two brackets that share only the middle one."""

    def __init__(self, labels: Labels, low: float) -> None:
        places = ((low, _LEFT), (1.0, _MIDDLE), (2.0, _RIGHT))
        self.below, self.lasso, self.above = (Neighbor(labels, *it) for it in places)
        ends = (_LEFT, _LEVEL) + _REACH * np.array([(1, 0), (0, -1)])
        self.chord = Figure(paths.polyline(ends), width=6)
        self.no_corners = Text(labels("no_corners"), (_RIGHT, 765), size=54)
        self.not_convex = Text(labels("not_convex"), (_LEFT, 765), size=54)

        def bracket(name: str, outer: float, y: float, ink: Ink) -> Group:
            left, right = min(outer, _MIDDLE) - _REACH, max(outer, _MIDDLE) + _REACH
            line = paths.polyline([(left, y - 30), (left, y), (right, y), (right, y - 30)])
            return Group(
                Figure(line, ink, width=7), Text(labels(name), (outer + 40, y + 55), ink, size=54)
            )

        self.corners = bracket("corners", _LEFT, 760, Ink.ZERO)
        self.convex = bracket("convex", _RIGHT, 825, Ink.TEXT)
        self.lasso_name = Text(
            labels("only_power", name=labels("l1_name")),
            (_MIDDLE, 672),
            Ink.L1,
            size=60,
            max_width=700,
        )

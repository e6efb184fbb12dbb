"""A network as it trains: each connection is as thick as its weight, and dark at zero."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from reglecture.stage import (
    Box,
    Derived,
    Dots,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Motion,
    Shape,
    Text,
    Value,
    fade_in,
    linear,
    paths,
    quickening,
    together,
)
from regmath.network import Training

_BOX = Box(170, 310, 1750, 920)
_UNIT_RADIUS = 27
_FULL_WEIGHT, _LEAST_WIDTH, _FULL_WIDTH = 1.5, 2.5, 9


class Wiring:
    def __init__(self, labels: Labels, widths: Sequence[int], training: Training) -> None:
        pitch = _BOX.height / (max(widths) - 1)
        layers = [
            [(x, _BOX.center[1] + pitch * (unit - (width - 1) / 2)) for unit in range(width)]
            for x, width in zip(
                np.linspace(_BOX.left, _BOX.right, len(widths)), widths, strict=True
            )
        ]
        self._units = np.concatenate(layers)
        self.ends = np.array(
            [(a, b) for one, other in pairwise(layers) for a in one for b in other]
        )
        self._history = training.history
        self.step, self.signal = Value(0.0), Value(0.0)
        self.weights = Derived(lambda: self._history[int(self.step())])
        self.lines = Mark(self._lines, layer=Layer.FAINT)
        self.units = Mark(self._circles, layer=Layer.MARKER)
        self.sparks = Mark(self._sparks, layer=Layer.CURVE)
        self.rule = Text(labels("two_moves"), (96, 195), size=52, align="left")
        self.names = Group(
            Text(labels("inputs"), (96, 295), Ink.QUIET, size=44, align="left"),
            Text(labels("output"), (1824, 500), Ink.QUIET, size=44, align="right"),
        )
        zeros = Derived(lambda: int(np.count_nonzero(self.weights() == 0)))
        self.count = Group(
            Text(
                lambda: labels("zero_count", count=zeros()),
                (1824, 835),
                Ink.ZERO,
                size=76,
                align="right",
            ),
            Text(labels("zero_count_name"), (1824, 915), Ink.ZERO, size=48, align="right"),
        )

    def train(self) -> Motion:
        return self.step.to(len(self._history) - 1.0, quickening)

    def send_a_signal(self) -> Motion:
        return together(fade_in(self.sparks).during(0, 0), self.signal.to(1.0, linear))

    def _lines(self) -> Iterator[Shape]:
        sizes = np.abs(self.weights()) / _FULL_WEIGHT
        yield Shape(paths.segments(*self.ends[sizes == 0].swapaxes(0, 1)), Ink.GRID, 2)
        for ends, size in zip(self.ends[sizes > 0], sizes[sizes > 0].clip(max=1), strict=True):
            width = _LEAST_WIDTH + (_FULL_WIDTH - _LEAST_WIDTH) * size
            yield Shape(paths.segments(*ends), Ink.L1, width)

    def _circles(self) -> Iterator[Shape]:
        """A unit goes dark with the last of its connections."""
        wired = self.ends[self.weights() != 0].reshape(-1, 2)
        for unit in self._units:
            ink = Ink.TEXT if (wired == unit).all(axis=1).any() else Ink.GRID
            yield Shape(paths.circle(unit, _UNIT_RADIUS), Ink.BACKGROUND, fill=1)
            yield Shape(paths.circle(unit, _UNIT_RADIUS), ink, 5)

    def _sparks(self) -> Iterator[Dots]:
        """They cross the network from left to right, along the connections that are left."""
        x = _BOX.left + self.signal() * _BOX.width
        starts, ends = self.ends[self.weights() != 0].swapaxes(0, 1)
        shares = (x - starts[:, :1]) / (ends - starts)[:, :1]
        crossing = (shares[:, 0] > 0) & (shares[:, 0] < 1)
        yield Dots((starts + shares * (ends - starts))[crossing], Ink.TEXT, 13)

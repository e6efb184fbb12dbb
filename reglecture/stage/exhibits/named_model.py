"""The running example under its own names: its plane, and its model written out."""

from collections.abc import Sequence
from functools import partial
from math import isclose
from typing import Any

from reglecture.data.labels import cut
from reglecture.parameters.sections.example import LONGEST_NAME
from reglecture.stage.exhibits.names import distinct_names
from reglecture.stage.ink import Ink, Paint, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Labels, Text, text_width
from reglecture.stage.marks import Group
from reglecture.stage.panels.norm_panel import CoefficientPlane
from reglecture.stage.panels.plane import zero_or
from reglecture.stage.panels.view import View
from reglecture.stage.values import Derived, Live, read, read_array

SIZE = 64
_LINE = 90
_FACTOR_WIDTH = 190
_TIMES_WIDTH = 56
_AXIS_NAME_WIDTH = 220
_AXIS_NAME_LETTERS = 18


class NamedPlane(CoefficientPlane):
    """It bleeds to the frame's edges, and each axis carries its feature's name."""

    def __init__(self, labels: Labels, box: Box, view: View, names: Sequence[str]) -> None:
        short = short_names(names, _AXIS_NAME_WIDTH, _AXIS_NAME_LETTERS)
        self._names = [labels("named_axis", index=i, name=name) for i, name in enumerate(short)]
        widest = max(text_width(name, Size.BODY) for name in self._names)
        self.axis_name_size = Size.BODY if widest < 270 else Size.SMALL
        super().__init__(labels, box, view, bleed=True)

    def _axis_name(self, index: int) -> str:
        return self._names[index]


class ModelFormula(Group):
    """Three lines, as in "score = / 0 × video / + 2 × practice", that follow `coefficients`.

    They start at the top left of `box`, and fit its width. A feature goes dark at zero.
    `symbols` are no part of the group: show them in place of `numbers`.
    A `caption` stands over the first line, and comes and goes with it.
    """

    def __init__(
        self,
        labels: Labels,
        box: Live[Box],
        target: str,
        names: Sequence[str],
        coefficients: Live[Any],
        *,
        size: float = SIZE,
        caption: str | None = None,
    ) -> None:
        self._labels, self._box, self._size = labels, box, size
        self._indent = _FACTOR_WIDTH * size / SIZE
        first_line = Text(
            labels("model_target", target=cut(target, LONGEST_NAME)),
            lambda: self._at(0, 0),
            size=size,
            align="left",
            max_width=lambda: read(box).width,
        )
        self.target: Text | Group = (
            Group(first_line, model_caption(caption, box)) if caption else first_line
        )
        self._values = [Derived(partial(_coordinate, coefficients, index)) for index in range(2)]
        self.numbers = [self._number(index) for index in range(2)]
        self.symbols = [self._factor(i, labels("model_symbol", index=i)) for i in range(2)]
        short = short_names(names, read(box).width - self._indent - _TIMES_WIDTH)
        self.features = [self._feature(index, name) for index, name in enumerate(short)]
        self.terms = [Group(*pair) for pair in zip(self.numbers, self.features, strict=True)]
        self.in_symbols = Group(self.target, self.symbols, self.features)
        super().__init__(self.target, *self.terms)

    def _number(self, index: int) -> Text:
        value = self._values[index]
        return self._factor(
            index,
            lambda: self._labels("model_factor", index=index, value=whole_if_exact(value())),
            lambda: zero_or(Ink.TEXT, value()),
        )

    def _factor(self, index: int, content: Live[str], ink: Live[Paint] = Ink.TEXT) -> Text:
        return Text(
            content,
            lambda: self._at(self._indent, index + 1),
            ink,
            size=self._size,
            align="right",
            max_width=self._indent + 10,
        )

    def _feature(self, index: int, name: str) -> Text:
        start = self._indent + self._size / 4
        return Text(
            self._labels("model_feature", name=name),
            lambda: self._at(start, index + 1),
            lambda: Ink.TEXT if self._values[index]() else Ink.QUIET,
            size=self._size,
            align="left",
            max_width=lambda: read(self._box).width - start,
        )

    def _at(self, across: float, line: int) -> tuple[float, float]:
        box = read(self._box)
        return box.left + across, box.top + (line + 0.5) * _LINE * self._size / SIZE


def short_names(names: Sequence[str], width: float, letters: int = LONGEST_NAME) -> list[str]:
    """A table's may be of any length, and `Text` never cuts a line that holds a formula."""
    return [cut(name, letters) for name in distinct_names(names, width)]


def model_caption(words: str, box: Live[Box]) -> Text:
    left, top, right, _ = read(box)
    return Text(words, (left, top - 30), Ink.QUIET, size=44, align="left", max_width=right - left)


def _coordinate(point: Live[Any], index: int) -> float:
    return float(read_array(point)[index])


def whole_if_exact(value: float) -> float:
    """So that 2 is written 2, while a number on the move keeps its decimals and its width."""
    return round(value) if isclose(value, round(value), rel_tol=1e-12) else value

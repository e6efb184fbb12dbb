"""A row for each feature: its name, the pull on it between two gates, and its coefficient."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    FULL_FRAME,
    SAFE,
    THIN,
    Arrow,
    Axis,
    Box,
    Chart,
    Derived,
    Dot,
    Figure,
    Ink,
    Labels,
    Layer,
    Mark,
    Mix,
    Motion,
    Shape,
    Size,
    Text,
    Value,
    paths,
    text_width,
)
from reglecture.stage.exhibits.names import distinct_names

from .table_pulls import TablePulls

PLOT = Box(530, 152, 1470, 896)
HEADINGS = 96
NAME_WIDTH = 410
_WIDEST_PITCH = 170
_CROWD_ROWS = 1.6
_AT_THE_GATE = 1 - 1e-5


class PullBoard:
    """It follows `strength`. `span` is the pulls at the plot's two ends.

    As `rawness` goes to 1, the pulls become those in raw units, scaled to the same strongest.
    """

    def __init__(self, label: Labels, facts: TablePulls) -> None:
        self.label, self.facts = label, facts
        self.named = named = len(facts.labels)
        self.start = facts.course.at(facts.strongest)
        self.others = len(self.start) - named
        self.strength, self.rawness = Value(facts.widest), Value(0.0)
        self.whole_span = 1.04 * facts.widest * np.array([-1.0, 1.0])
        self.span = Value(self.whole_span)
        across = Derived(lambda: Axis(self.span()[0], self.span()[1], steps=5))
        unmarked = Axis.unmarked(0, 1)
        self.scale = Chart(PLOT, across, unmarked, gutter=0, foot=0, style=FULL_FRAME)
        self.plot = self.scale.box
        self.light, self.lit_width = Value(np.zeros(named)), Value(SAFE.right)
        self.pitch = min(PLOT.height / (named + _CROWD_ROWS * bool(self.others)), _WIDEST_PITCH)
        height = self.pitch * (named + _CROWD_ROWS * bool(self.others))
        self._top = PLOT.center[1] - height / 2
        self.pulls = Derived(self._pulls)
        self.coefficients = Derived(lambda: facts.coefficients.at(self.strength()))
        self._add_rows()

    def x(self, pull: float | np.ndarray) -> np.ndarray:
        low, high = self.span()
        return np.asarray(self.plot().left + (pull - low) / (high - low) * self.plot().width)

    def y(self, row: int) -> float:
        """Row `named` is the crowd of the others."""
        middle = _CROWD_ROWS / 2 if row == self.named else 0.5
        return self._top + (row + middle) * self.pitch

    def frame(self, low: float, high: float) -> Motion:
        return self.span.to(np.array([low, high]))

    def focus(self, *rows: int) -> Motion:
        """Lays the `highlight` behind these rows."""
        return self.light.to(np.isin(np.arange(self.named), rows).astype(float))

    def contact_in(self, row: int) -> list[Dot]:
        """None for a row in the crowd."""
        return self.contacts[row : row + 1]

    def is_pressed(self, row: int) -> bool:
        return bool(abs(self.pulls()[row]) >= _AT_THE_GATE * self.strength())

    def _pulls(self) -> np.ndarray:
        pulls = self.facts.course.at(self.strength())
        raw = pulls * self.facts.raw.spreads
        raw *= np.abs(pulls).max() / np.abs(raw).max()
        return np.asarray(pulls + self.rawness() * (raw - pulls))

    def canvas(self) -> Box:
        return self.plot().grown(10)

    def _add_rows(self) -> None:
        names = distinct_names(self.facts.labels, NAME_WIDTH)
        crowd = [self.label("more", more=self.others)] if self.others else []
        rows = range(self.named)
        self.darkness = Value(0.0)
        widest = max(text_width(name, Size.BODY) for name in [*names, *crowd])
        left = SAFE.left + max(NAME_WIDTH - 30 - widest, 0)
        self.names = [self._name(row, name, left) for row, name in enumerate([*names, *crowd])]
        self.arrows = [self._arrow(row) for row in rows]
        self.crowd = Mark(self._crowd, clip=self.canvas)
        self.contacts = [self._contact(row) for row in rows]
        self.highlight = Mark(self._highlights, layer=Layer.GRID)
        self.values = [self._value(row) for row in rows]
        self.axis = Figure(lambda: self.upright(0), Ink.QUIET, width=THIN, layer=Layer.AXES)
        self.heading = Text(
            self.label("pull"), lambda: (self.x(0), HEADINGS), Ink.LOSS, size=52, max_width=400
        )
        self.zoom = Text(
            lambda: self.label("magnified", times=np.ptp(self.whole_span) / np.ptp(self.span())),
            (SAFE.left, PLOT.bottom + 28),
            Ink.QUIET,
            align="left",
            max_width=340,
        )
        self.value_heading = Text(
            self.label("values"), (SAFE.right, HEADINGS), size=48, align="right", max_width=250
        )

    def _dark(self, row: int) -> float:
        """Once `darkness` is up, a row is dark until its pull reaches a gate or it is lit."""
        if row == self.named:
            return self.darkness()
        return 0.0 if self.is_pressed(row) else self.darkness() * float(1 - self.light()[row])

    def _name(self, row: int, name: str, left: float) -> Text:
        return Text(
            name,
            lambda: (left, self.y(row)),
            lambda: Mix(Ink.TEXT, Ink.QUIET, self._dark(row)),
            align="left",
            max_width=NAME_WIDTH + 1,
        )

    def _arrow(self, row: int) -> Arrow:
        return Arrow(
            lambda: (self.x(0), self.y(row)),
            lambda: (self.x(self.pulls()[row]), self.y(row)),
            lambda: Mix(Ink.LOSS, Ink.BACKGROUND, 0.25 * self._dark(row)),
            width=10,
            clip=self.canvas,
        )

    def _contact(self, row: int) -> Dot:
        return Dot(
            lambda: (self.x(self.pulls()[row]), self.y(row)),
            lambda: Ink.L1 if self.is_pressed(row) else Ink.BACKGROUND,
            radius=lambda: 14 if self.is_pressed(row) else -2,  # so that its rim goes too
            clip=lambda: self.canvas().grown(16),
        )

    def _highlights(self) -> Iterator[Shape]:
        half = min(self.pitch / 2 - 3, 44)
        for row in np.flatnonzero(self.light()).tolist():
            band = Box(SAFE.left - 20, self.y(row) - half, self.lit_width(), self.y(row) + half)
            yield Shape(paths.rectangle(band), Ink.TEXT, fill=0.1 * self.light()[row])

    def _value(self, row: int) -> Text:
        value = Derived(lambda: float(self.coefficients()[row]))
        return Text(
            lambda: self.label("value", value=value()),
            lambda: (SAFE.right - 40, self.y(row)),
            lambda: Ink.TEXT if value() else Ink.ZERO,
            size=Size.BODY + 4,
            align="right",
            max_width=230,
        )

    def _crowd(self) -> Iterator[Shape]:
        reach = 0.42 * _CROWD_ROWS * self.pitch
        heights = self.y(self.named) + reach * np.linspace(-1, 1, self.others)
        tips = np.column_stack([self.x(self.pulls()[self.named :]), heights])
        tails = np.column_stack([np.full(self.others, self.x(0)), heights])
        width = float(np.clip(reach / max(self.others, 1), 1, 5))
        yield Shape(paths.segments(tails, tips), Ink.LOSS, width, opacity=0.6)

    def upright(self, pull: float) -> paths.Path:
        x = float(self.x(pull))
        return paths.segments((x, PLOT.top), (x, PLOT.bottom))

"""A point that spends the whole budget, and so draws the boundary of a norm's region."""

import numpy as np

from reglecture.stage.effects import draw, fade_in, fade_out
from reglecture.stage.gauges import Gauge
from reglecture.stage.ink import Ink
from reglecture.stage.layout import Box
from reglecture.stage.motion import Motion, together
from reglecture.stage.panels.norm_panel import Labels, NormPanel
from reglecture.stage.values import Derived, Value
from regmath import L1

_TURNS = np.arange(161) / 80


class Tracer:
    """`ruler` shows the lengths that the norm measures, `legs` names L1's, and `sum` adds them."""

    def __init__(self, labels: Labels, panel: NormPanel, radius: float) -> None:
        self.panel, norm = panel, panel.norm
        self._start = start = float(norm.turn_of((0.85, 0.3)))
        self._turn = turn = Value(start)
        self.point = point = Derived(lambda: norm.boundary(radius, turn()))
        bend = (1, 0) if norm == L1() else (0, 0)
        self.trail = panel.curve(
            lambda: norm.boundary(radius, np.unique(_TURNS.clip(start, turn()))), panel.ink
        )
        dot = panel.solution(point, Ink.TEXT) if norm == L1() else panel.dot(point)
        self.ruler = [panel.curve(lambda: [(0, 0), point() * bend, point()]), dot]
        self.legs = [
            panel.label(labels("size_of", index=0), lambda: point() * (0.5, 0), angle=-90),
            panel.label(labels("size_of", index=1), lambda: point() * (1, 0.3), angle=0),
        ]
        self.rule = panel.heading(
            labels(f"{panel.key}_budget"), panel.ink, align="right", share=0.57
        )
        self.sum = panel.footing(
            lambda: labels(f"{panel.key}_sum", sizes=np.abs(point())), share=0.6
        )

    def appear(self) -> Motion:
        return together(draw(self.ruler, self.sum, self.rule), fade_in(self.trail))

    def go_to_the_axis(self) -> Motion:
        return self._turn.to(0.25)

    def go_round(self) -> Motion:
        return self._turn.to(self._start + 1)

    def fill_in(self) -> Motion:
        return together(fade_in(self.panel.ball), fade_out(self.trail))


def spending(labels: Labels, box: Box, point: Derived[np.ndarray], radius: float) -> list[Gauge]:
    """The whole budget, then what `point` spends on each coefficient under L1."""
    top, *rows = box.inset(left=40, bottom=60).rows(1, 1, 1)

    def spent_on(index: int) -> Gauge:
        size = Derived(lambda: abs(float(point()[index])))
        number = Derived(lambda: labels("spent", value=size()))
        name = labels("spent_on", index=index)
        return Gauge(rows[index], name, number, lambda: size() / radius, Ink.L1)

    whole = Gauge(top, labels("allowance"), labels("spent", value=radius), 1.0, Ink.TEXT)
    return [whole, spent_on(0), spent_on(1)]

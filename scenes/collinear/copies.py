"""Two features, row by row, and the one thing that the data can tell about their coefficients."""

import numpy as np

from reglecture.stage import SAFE, Derived, Figure, Group, Ink, Labels, Size, Text, Value, paths

from .facts import Facts
from .valley import ACROSS, ALONG, Valley

_MOST_ROWS = 30
_BOX = SAFE.inset(40, 50, 40, 60)


class FeatureTraces(Group):
    """Each feature's values in one sample, as a line. They close up as `correlation` rises."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        self.correlation = Value(0.0)
        self._rows = Derived(lambda: facts.population.features(self.correlation())[facts.order[0]])
        super().__init__()
        for index, (ink, width) in enumerate([(Ink.NOT_ZERO, 9), (Ink.TEXT, 4)]):
            self._add_feature(labels("feature", index=index), index, ink, width)
        self.include(
            Text(
                lambda: labels("correlation", value=self.correlation()),
                np.add(_BOX.at(0.5, 1), (-230, 24)),
                size=Size.TITLE,
                align="left",
            )
        )

    def _add_feature(self, name: str, index: int, ink: Ink, width: float) -> None:
        def line() -> paths.Path:
            heights, box = self._rows()[:_MOST_ROWS, index].clip(-3, 3), _BOX.inset(top=40)
            across = np.linspace(box.left, box.right, len(heights))
            return paths.polyline(np.c_[across, box.center[1] - heights * box.height / 6])

        self.include(Figure(line, ink, width=width))
        self.include(Text(name, np.add(_BOX.at(0.5, 0), (360 * index - 180, 0)), ink, size=58))


class SameSum:
    """The line of coefficients with the true sum, and a pair that slides along it."""

    def __init__(self, labels: Labels, facts: Facts, valley: Valley) -> None:
        plane, truth, self.unit = valley.plane, facts.truth, valley.near.half_height
        self.slid = Value(0.0)
        pair = Derived(lambda: truth + self.slid() * self.unit * ALONG)
        ends = truth + 4 * self.unit * np.outer([-1, 1], ALONG)
        self.line = plane.curve(ends, Ink.LOSS, width=4, dashed=True)
        self.pins = [
            plane.arrow(at + 0.36 * side, at + 0.04 * side, Ink.LOSS, width=7)
            for at in truth + 0.7 * self.unit * np.outer([-1, 1], ALONG)
            for side in self.unit * np.outer([-1, 1], ACROSS)
        ]
        self.pair = plane.dot(pair, radius=13)
        self.sum = plane.label(
            lambda: labels("same_sum", first=pair()[0], second=pair()[1], sum=truth.sum()),
            pair,
            angle=225,
            gap=18,
            size=Size.TITLE,
        )

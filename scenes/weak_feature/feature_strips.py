"""Two equally useful features, of which the first is rescaled: their values."""

import numpy as np

from reglecture.stage import (
    THIN,
    Box,
    Derived,
    Dots,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Text,
    Value,
    paths,
)

SAMPLE = np.sinh(np.linspace(-1.5, 1.5, 15)) / np.sinh(1.5)
_NAME_WIDTH = 200


class FeatureStrips(Group):
    """Each feature's values on a line. The second has `ratio` times the variance of the first."""

    def __init__(self, label: Labels, box: Box, ratio: Value[float]) -> None:
        self.box, self.ratio, self._label = box, ratio, label
        super().__init__(self._strip(0), self._strip(1))

    def _row(self, index: int) -> Box:
        return self.box.rows(1, 1, gap=0)[index]

    def _strip(self, index: int) -> list[Mark]:
        line = Derived(lambda: self._row(index).inset(left=_NAME_WIDTH))

        def dots() -> list[Dots]:
            reach = (line().width / 2 - 12) / np.sqrt(1 if index else self.ratio())
            return [Dots(line().center + np.outer(reach * SAMPLE, (1, 0)), Ink.TEXT, 7)]

        def track() -> paths.Path:
            return paths.segments(line().at(0, 0.5), line().at(1, 0.5))

        name = self._label("feature", index=index)
        return [
            Text(name, lambda: self._row(index).at(0, 0.5), align="left", max_width=_NAME_WIDTH),
            Figure(track, Ink.QUIET, width=THIN, layer=Layer.GRID),
            Mark(dots, layer=Layer.CLOUD),
        ]

"""One model, written out: each feature's name and coefficient."""

import numpy as np

from reglecture.stage import SAFE, Box, Group, Ink, Motion, Text, Value, fade_out, swap, together
from reglecture.stage.exhibits.names import distinct_names
from reglecture.stage.panels.norm_panel import Labels

ROSTER = Box(1270, 180, SAFE.right, 900)
_NAME_WIDTH, _VALUE_WIDTH = 375, 165
_WIDEST_PITCH = 100


class Roster(Group):
    """The row of a zero is dark."""

    def __init__(self, label: Labels, named: dict[int, str], coefficients: np.ndarray) -> None:
        self._label, self._coefficients = label, coefficients
        self._others = np.delete(coefficients, list(named))
        self._heights = Value(_spread(np.ones(len(named) + bool(len(self._others)), dtype=bool)))
        names = zip(named, distinct_names(list(named.values()), _NAME_WIDTH), strict=True)
        self.rows = {it: self._row(row, it, name) for row, (it, name) in enumerate(names)}
        self._crowd = self._more(len(self._others))
        super().__init__(list(self.rows.values()), self._crowd)

    def drop_the_zeros(self) -> Motion:
        kept, more = self._coefficients[list(self.rows)] != 0, int(np.count_nonzero(self._others))
        zeros = [row for it, row in self.rows.items() if not self._coefficients[it]]
        staying = np.append(kept, more > 0)[: len(self._heights())]
        heights = np.where(staying, _spread(staying), self._heights())
        return together(
            fade_out(zeros).during(0, 0.4),
            swap(self._crowd, self._more(more)),
            self._heights.to(heights).during(0.3, 1),
        )

    def _more(self, count: int) -> list[Text]:
        words = self._label("more", more=count)
        line = Text(words, lambda: (ROSTER.left, self._heights()[-1]), Ink.QUIET, align="left")
        return [line] if count else []

    def _row(self, row: int, feature: int, name: str) -> tuple[Text, Text]:
        value = float(self._coefficients[feature])
        return (
            Text(
                name,
                lambda: (ROSTER.left, self._heights()[row]),
                Ink.TEXT if value else Ink.QUIET,
                align="left",
                max_width=_NAME_WIDTH + 1,
            ),
            Text(
                self._label("value", value=value),
                lambda: (ROSTER.right, self._heights()[row]),
                Ink.TEXT if value else Ink.ZERO,
                align="right",
                max_width=_VALUE_WIDTH,
            ),
        )


def _spread(present: np.ndarray) -> np.ndarray:
    """Even heights for the rows that are present."""
    count = max(present.sum(), 1)
    pitch = min(ROSTER.height / count, _WIDEST_PITCH)
    return np.asarray(ROSTER.center[1] + pitch * (present.cumsum() - (count + 1) / 2))

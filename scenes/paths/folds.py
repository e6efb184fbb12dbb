"""The rows of a table as a strip: grey to fit on, and in the loss's ink where held out."""

from collections.abc import Callable, Iterable

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Derived,
    Figure,
    Ink,
    Labels,
    Layer,
    Motion,
    Text,
    Value,
    paths,
)

HEADINGS = 90
_ROWS = Box(250, 200, SAFE.right, 290)


class Folds:
    """The strip is `whole` until it is `split`. The part held out moves on as folds are `done`."""

    def __init__(self, label: Labels, count: int, done: Callable[[], float]) -> None:
        self._count, self._gap = count, Value(-1.0)
        held = Derived(lambda: max(int(np.ceil(done())), 1) - 1)
        self.whole = self._blocks(lambda: range(count), Ink.QUIET, 0.45, Layer.AREA)
        self.held_out = self._blocks(lambda: [held()], Ink.LOSS, 1, Layer.REGION)
        above = _ROWS.inset(top=-40)
        fitted = above.at(0.5 + 0.5 / count, 0)
        self.rows_name = Text(label("all_rows"), above.at(0.5, 0), size=52)
        self.fit_name = Text(label("fit"), fitted, size=52)
        over_held = Derived(lambda: above.at(np.clip((held() + 0.5) / count, 0.05, 0.93), 0))
        self.held_name = Text(label("held_out"), over_held, Ink.LOSS, size=52, max_width=220)

    def split(self) -> Motion:
        return self._gap.to(min(12.0, _ROWS.width / self._count / 4))

    def _blocks(
        self, folds: Callable[[], Iterable[int]], ink: Ink, fill: float, layer: int
    ) -> Figure:
        def outline() -> paths.Path:
            blocks = _ROWS.columns(*[1] * self._count, gap=self._gap())
            return paths.joined([paths.rectangle(blocks[fold]) for fold in folds()])

        return Figure(
            outline, ink, width=lambda: 3 if self._gap() > 0 else 0, fill=fill, layer=layer
        )

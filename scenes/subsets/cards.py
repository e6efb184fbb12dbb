"""Every subset of the features as a card, with a lit dot for each feature that it uses."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from reglecture.stage import (
    Box,
    Derived,
    Dot,
    Group,
    Ink,
    Label,
    Mark,
    Mix,
    Shape,
    Text,
    Value,
    paths,
)
from reglecture.stage.marks import Dots
from reglecture.stage.motion import blend, smooth
from reglecture.stage.panels.norm_panel import Labels

SHEET = Box(96, 90, 1276, 930)
_COLUMN = 1570
_PER_ROW = 5
_UNUSED = Mix(Ink.GRID, Ink.QUIET, 0.25)
_CARD = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (0.46, 0.43)


def _uses(count: int) -> np.ndarray:
    """A row for each subset: whether it uses each feature."""
    return (np.arange(2**count)[:, None] >> np.arange(count)) % 2 == 1


@cache
def _layout(count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    """The cards' centres and size, the dots' places on a card, and their radius."""
    uses = _uses(count)
    halves = uses[:, ::2], uses[:, 1::2]
    cells = np.stack([it @ 2 ** np.arange(it.shape[1]) for it in halves], axis=-1)
    size = np.array([SHEET.width, SHEET.height]) / (cells.max(axis=0) + 1)
    row, column = np.divmod(np.arange(count), _PER_ROW)
    pitch = min(0.86 * size[0] / (column.max() + 1), 0.8 * size[1] / (row.max() + 1), 150)
    places = pitch * np.c_[column - column.max() / 2, row - row.max() / 2]
    return SHEET[:2] + (cells + 0.5) * size, size, places, 0.36 * pitch


class Cards(Group):
    """Raise `features`: each card splits in two, up to `most`, and then the sheet recedes."""

    def __init__(self, labels: Labels, most: int) -> None:
        self.features, self._most = Value(2.0), most
        self._scale = Derived(lambda: 2 ** (min(most - self.features(), 0) / 2))
        count = Derived(lambda: round(self.features()))
        self.sheet = Mark(self._cards)
        super().__init__(
            self.sheet,
            Mark(self._other_sheets, clip=SHEET),
            Text(lambda: labels("features", count=count()), (_COLUMN, 290), size=68),
            Text(lambda: labels("doubling", count=count()), (_COLUMN, 470), size=76),
            Text(
                lambda: labels("models", count=2 ** count()),
                (_COLUMN, 590),
                Ink.OTHER_NORM,
                size=96,
                max_width=500,
            ),
            Text(labels("models_name"), (_COLUMN, 700), Ink.OTHER_NORM, size=60),
        )
        self.speck = Group(
            Dot(SHEET.center, radius=4),
            Label(labels("first_sheet"), SHEET.center, gap=110, size=60),
        )

    def _cards(self) -> Iterator[Shape | Dots]:
        shown = min(self.features(), self._most)
        count = int(np.ceil(shown))
        share = smooth(shown - count + 1)
        old_centers, old_size, old_places, old_radius = _layout(count - 1)
        centers, size, places, radius = _layout(count)
        middle, scale = np.array(SHEET.center), self._scale()
        centers = middle + scale * (blend(np.tile(old_centers, (2, 1)), centers, share) - middle)
        size, radius = (
            scale * blend(old_size, size, share),
            scale * blend(old_radius, radius, share),
        )
        places = scale * blend(np.r_[old_places, places[-1:]], places, share)

        corners = centers[:, None] + _CARD * size
        sides = paths.segments(corners, np.roll(corners, -1, axis=1))
        yield Shape(sides, Ink.QUIET, width=min(3, size[1] / 30), opacity=0.6)
        dots, uses = centers[:, None] + places, _uses(count)
        for ink, chosen in ((_UNUSED, ~uses), (Ink.OTHER_NORM, uses)) if radius > 0.3 else ():
            yield Dots(dots[:, :-1][chosen[:, :-1]], ink, radius)
            yield Dots(dots[:, -1][chosen[:, -1]], ink, radius, opacity=share)

    def _other_sheets(self) -> Iterator[Shape]:
        """The rest of the models, to the same scale, in sheets as large as the first."""
        scale = self._scale()
        if scale == 1:
            return
        yield Shape(paths.rectangle(SHEET), Ink.OTHER_NORM, fill=0.3 * (1 - scale))
        if scale > 0.01:
            shares = 0.5 + scale * (np.arange(-51, 51) + 0.5)
            lines = [(SHEET.at(it, 0), SHEET.at(it, 1)) for it in shares if 0 < it < 1]
            lines += [(SHEET.at(0, it), SHEET.at(1, it)) for it in shares if 0 < it < 1]
            ends = np.reshape(lines, (-1, 2, 2))
            yield Shape(
                paths.segments(ends[:, 0], ends[:, 1]), Ink.BACKGROUND, width=8 * scale**0.5
            )

"""Every subset of the features as a card, with a lit dot for each feature that it uses."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    Box,
    Derived,
    Dot,
    Dots,
    Group,
    Ink,
    Labels,
    Mark,
    Mix,
    Motion,
    Shape,
    Text,
    Value,
    paths,
    smooth,
    together,
)
from reglecture.stage.motion import blend

from .carrying import carry

SHEET = Box(96, 215, 1276, 805)
_ROOM = np.array([SHEET.width, 840])
_COLUMN = 1570
_PLAIN = 6
"""From so many features on, a card is too small for its dots."""
_UNUSED = Mix(Ink.GRID, Ink.QUIET, 0.6)
_CARD = np.array([2.0, 1.0])
_TINT = 0.45


def _uses(count: int) -> np.ndarray:
    """A row for each subset: whether it uses each feature."""
    return (np.arange(2**count)[:, None] >> np.arange(count)) % 2 == 1


def _as_binary(bits: np.ndarray) -> np.ndarray:
    return bits @ 2 ** np.arange(bits.shape[1])


def _layout(count: int) -> tuple[np.ndarray, float]:
    """The cards' centres, and their height. The features double the rows and columns in turn."""
    uses = _uses(count)
    cells = np.c_[_as_binary(uses[:, 1::2]), _as_binary(uses[:, ::2])]
    height = float(np.min(_ROOM / _CARD / (cells.max(axis=0) + 1)))
    return SHEET.center + (cells - cells.max(axis=0) / 2) * _CARD * height, height


def tiles(sheet: Box, features: float) -> Iterator[Shape]:
    """So many features' cards, too small for their dots, in blocks of four by four."""
    yield Shape(paths.rectangle(sheet), Ink.QUIET, fill=_TINT)
    pitch = 2 ** (-features / 2)
    while pitch < 1:
        shares = np.arange(pitch, 0.999, pitch)
        lines = [(sheet.at(it, 0), sheet.at(it, 1)) for it in shares]
        lines += [(sheet.at(0, it), sheet.at(1, it)) for it in shares]
        ends = np.reshape(lines, (-1, 2, 2))
        width = 0.7 * (pitch * sheet.height) ** 0.5
        yield Shape(paths.segments(ends[:, 0], ends[:, 1]), Ink.BACKGROUND, width)
        pitch *= 4


class Cards(Group):
    """Raise `features`: the cards make room, a copy joins them, and each gains a dot."""

    def __init__(self, labels: Labels) -> None:
        self.features = Value(1.0)
        count = Derived(lambda: round(self.features()))
        self.sheet = Mark(
            lambda: self._cards() if self.features() <= _PLAIN else tiles(SHEET, self.features())
        )
        super().__init__(
            self.sheet,
            Text(lambda: labels("features", count=count()), (_COLUMN, 290), size=68),
            Text(lambda: labels("doubling", count=count()), (_COLUMN, 450), size=76),
            Text(
                lambda: labels("models", count=2 ** count()),
                (_COLUMN, 570),
                size=96,
                max_width=500,
            ),
            Text(labels("models_name"), (_COLUMN, 680), size=60),
        )
        self.key = [
            (Dot((1400, y), ink, radius=22), Text(labels(name), (1445, y), align="left", size=48))
            for name, ink, y in (("used", Ink.TEXT, 820), ("unused", _UNUSED, 895))
        ]

    def grow_from(self, unused: np.ndarray, used: np.ndarray) -> Motion:
        """Two dots, from these pixels, become those of the first two cards."""
        centers, height = _layout(1)
        return together(
            carry(unused, centers[0], _UNUSED, 0.13 * height),
            carry(used, centers[1], Ink.TEXT, 0.13 * height),
        )

    def _cards(self) -> Iterator[Shape | Dots]:
        count = int(np.ceil(self.features()))
        step = 3 * (self.features() - count + 1)
        moved, copied, marked = (smooth(step - phase) for phase in range(3))
        (before, old_height), (after, new_height) = _layout(count - 1), _layout(count)
        height, half = blend(old_height, new_height, moved), len(before)
        originals = blend(before, after[:half], moved)
        copies = blend(after[:half], after[half:], 0.8 + 0.2 * copied)
        plain = marked if count == _PLAIN else 0
        row = np.arange(count) - (count - 2 + marked) / 2
        places = np.c_[0.35 * height * row, np.zeros(count)]
        for centers, uses, opacity in zip(
            (originals, copies), np.split(_uses(count), 2), (1, copied), strict=True
        ):
            reach = height * (_CARD / 2 - 0.06)
            cards = paths.joined([paths.rectangle(Box(*it - reach, *it + reach)) for it in centers])
            yield Shape(cards, Ink.QUIET, width=3, opacity=opacity * (1 - plain))
            yield Shape(cards, Ink.QUIET, fill=_TINT * plain)
            dots, radius, shown = centers[:, None] + places, 0.13 * height, opacity * (1 - plain)
            for ink, chosen in ((_UNUSED, ~uses), (Ink.TEXT, uses)):
                yield Dots(dots[:, :-1][chosen[:, :-1]], ink, radius, opacity=shown)
                yield Dots(dots[:, -1][chosen[:, -1]], ink, radius, opacity=shown * marked)

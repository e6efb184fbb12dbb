"""The problem to take away: two bars, and two things to find."""

from collections.abc import Callable

from reglecture.stage import Arrow, Box, Derived, Figure, Group, Ink, Text, Value, paths

_AXIS, _UNIT, _THICKNESS = 720, 240, 140
_ROWS = 420, 670


class TakeAway(Group):
    """As a group, it is the bars, which `grown` scales. The second is the one that goes."""

    def __init__(self, label: Callable[..., str], best_fits: list[float]) -> None:
        self.grown = Value(0.0)
        super().__init__(
            Text(label("assumptions"), (960, 110), Ink.QUIET, size=58),
            Figure(paths.segments((_AXIS, 230), (_AXIS, 900)), Ink.QUIET, width=2.5),
            [self._bar(*it) for it in zip(_ROWS, best_fits, strict=True)],
        )
        tips = [_AXIS + _UNIT * it for it in best_fits]
        first, second = (label("given", index=row, value=it) for row, it in enumerate(best_fits))
        self.values = [
            Text(first, (tips[0] + 30, _ROWS[0]), size=84, align="left"),
            Text(second, (tips[1] - 30, _ROWS[1]), size=84, align="right"),
        ]
        above, below = _ROWS[0] - 145, _ROWS[1] + 125
        self.strength = Group(
            Arrow((tips[1], below), (_AXIS, below), Ink.L1, width=10),
            Text(label("least_strength"), (_AXIS + 40, below), Ink.L1, size=76, align="left"),
        )
        self.survivor = Text(label("survivor"), ((_AXIS + tips[0]) / 2, above), Ink.L1, size=76)

    def _bar(self, y: float, value: float) -> Figure:
        tip = Derived(lambda: (_AXIS + self.grown() * value * _UNIT, y + _THICKNESS / 2))
        foot = _AXIS, y - _THICKNESS / 2
        return Figure(lambda: paths.rectangle(Box.around([foot, tip()])), width=0, fill=0.9)

"""The problem to take away: two bars, and two things to find."""

from collections.abc import Callable

from reglecture.stage import Box, Derived, Figure, Group, Ink, Text, Value, paths

_AXIS, _UNIT, _THICKNESS = 760, 290, 130
_ROWS = 290, 480


class TakeAway(Group):
    """As a group, it is the bars, which `grown` scales."""

    def __init__(self, label: Callable[..., str], best_fits: list[float]) -> None:
        self.grown = Value(0.0)
        super().__init__(
            Text(label("assumptions"), (960, 96), Ink.QUIET, size=58),
            Figure(paths.segments((_AXIS, 190), (_AXIS, 580)), Ink.QUIET, width=2.5),
            [self._bar(*it) for it in zip(_ROWS, best_fits, strict=True)],
        )
        self.values = [
            Text(
                label("given", index=row, value=it), (_AXIS + (-220 if it > 0 else 250), y), size=84
            )
            for row, (y, it) in enumerate(zip(_ROWS, best_fits, strict=True))
        ]
        self.strength = Text(label("least_strength"), (960, 720), Ink.L1, size=72)
        self.survivor = Text(label("survivor"), (960, 870), Ink.L1, size=72)

    def _bar(self, y: float, value: float) -> Figure:
        tip = Derived(lambda: (_AXIS + self.grown() * value * _UNIT, y + _THICKNESS / 2))
        foot = _AXIS, y - _THICKNESS / 2
        return Figure(lambda: paths.rectangle(Box.around([foot, tip()])), width=0, fill=0.9)

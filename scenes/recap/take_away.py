"""The problem to take away: two bars, and two things to find."""

from reglecture.stage import Box, Derived, Figure, Group, Ink, Labels, Text, Value, paths

_AXIS, _UNIT, _THICKNESS = 720, 240, 140
_ROWS = 350, 560


class TakeAway(Group):
    """As a group, it is the bars, which `grown` scales."""

    def __init__(self, label: Labels, best_fits: list[float]) -> None:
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
        self.strength, self.survivor = (
            Text(label(name), (_AXIS + 110, y), Ink.L1, size=72, align="left", max_width=980)
            for name, y in (("least_strength", 700), ("survivor", 820))
        )

    def _bar(self, y: float, value: float) -> Figure:
        tip = Derived(lambda: (_AXIS + self.grown() * value * _UNIT, y + _THICKNESS / 2))
        foot = _AXIS, y - _THICKNESS / 2
        return Figure(lambda: paths.rectangle(Box.around([foot, tip()])), width=0, fill=0.9)

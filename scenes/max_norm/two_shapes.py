"""One half of the closing comparison: a shape, a fan at each corner, and what its corners give."""

from reglecture.stage import FRAME, SAFE, Group, Ink, Labels, Layer, Plane, Size, Text, View, ink_of
from reglecture.stage.exhibits.orbit import Wedges, corner_ink
from regmath import L1, MaxNorm
from regmath.orbit import ROUND

LEFT, RIGHT = FRAME.inset(top=110, bottom=230).columns(1, 1, gap=0)
FAN = 0.42
"""Its length, in budgets."""


def view_with_fans(radius: float) -> View:
    return View.of_budget((1 + FAN) * radius, margin=0.12)


class Corners:
    def __init__(self, labels: Labels, plane: Plane, norm: L1 | MaxNorm, radius: float) -> None:
        key, half = ("l1", LEFT) if isinstance(norm, L1) else ("max", RIGHT)
        ink, room = corner_ink(norm), half.within(SAFE)
        self.dots = Group([plane.dot(at, ink, radius=14) for at in norm.corners(radius)])
        self.fans = Wedges(plane, ROUND, norm, radius, length=0.0)
        name, outcome = labels(f"{key}_name"), labels(f"{key}_corner")
        x, width = half.center[0], room.width - 120
        self.name = Text(name, (x, 858), ink_of(norm), size=50, max_width=width)
        self.outcome = Text(outcome, (x, 918), ink, size=Size.TITLE, max_width=width)


def diagonals(plane: Plane, reach: float) -> Group:
    ends = MaxNorm().corners(reach)[:2]
    return Group(
        [plane.curve([-it, it], Ink.TEXT, width=2.5, dashed=True, layer=Layer.FAINT) for it in ends]
    )

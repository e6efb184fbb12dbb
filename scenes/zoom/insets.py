"""The two small pictures that lie over the plane: an overview, and one coefficient's penalty."""

import numpy as np

from reglecture.stage import (
    SAFE,
    THIN,
    Arrow,
    Box,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Label,
    Layer,
    Mix,
    Part,
    Plane,
    Size,
    Text,
    Value,
    View,
    ink_of,
    paths,
    zero_or,
)
from reglecture.stage.marks import marks_of
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1, L2, Quadratic
from regmath.tip import Tip

from .pulls import CornerPulls

OVERVIEW = Box(1310, 600, SAFE.right, SAFE.bottom)
VERTEX = np.array([1560, 370])
ARM = np.array([170, -230])
"""From the vertex to the end of the right arm."""


class Overview(Group):
    """The whole picture in small, with a frame round what the plane shows of it."""

    def __init__(
        self, labels: Labels, plane: Plane, whole: View, loss: Derived[Quadratic], tip: Tip
    ) -> None:
        small, unmagnified = Plane(OVERVIEW, whole), plane.scale()
        self.frame = Figure(
            lambda: paths.polygon(small.to_screen(plane.window)),
            width=2.5,
            layer=Layer.MARKER,
            clip=OVERVIEW,
        )
        contents: list[Part] = [
            small.axes,
            [small.curve(it.outline(tip.radius), ink_of(it), width=2.5) for it in (L1(), L2())],
            small.bands(loss, lambda: Quadratic.levels(loss()(tip.point), 3)),
            small.dot(lambda: loss().center, radius=4),
            self.frame,
        ]
        times = Label(
            lambda: labels("magnified", times=plane.scale() / unmagnified),
            OVERVIEW.at(0.5, 0),
            Ink.QUIET,
            angle=90,
        )
        outline = paths.rectangle(OVERVIEW)
        plate = Figure(outline, Ink.BACKGROUND, width=0, fill=1, layer=0)
        card = Group(plate, Figure(outline, Mix(Ink.QUIET, Ink.GRID, 0.5), width=3), contents)
        for mark in marks_of(card):
            mark.layer += Layer.TEXT + 1
        super().__init__(card, times)


class PenaltyGraph(Group):
    """The penalty on the coefficient that is zero, which `step` moves off its lowest point."""

    def __init__(self, labels: Labels, index: int, norm: L1 | L2) -> None:
        def at(across: float) -> np.ndarray:
            return np.asarray(VERTEX + ARM * (across, float(norm.penalty([across]))))

        self.step, ink = Value(0.0), ink_of(norm)
        level = VERTEX + np.outer((-1, 1), (ARM[0] + 20, 0))
        self.dot = Dot(lambda: at(self.step()), lambda: zero_or(ink, self.step()), radius=12)
        name = labels("l1_term" if isinstance(norm, L1) else "l2_term", index=index)
        super().__init__(
            Figure(paths.polyline(level), Ink.QUIET, width=THIN, layer=Layer.FAINT),
            Text(labels("coefficient", index=index), level[1] + (36, 0), Ink.QUIET, size=Size.BODY),
            Figure(paths.polyline([at(it) for it in np.linspace(-1, 1, 41)]), ink, width=7),
            Text(name, VERTEX - (0, 205), ink, size=Size.TITLE),
            self.dot,
        )


class Kink:
    """The lasso's V, with a copy of the sideways pull that `carried` takes to its lowest point."""

    def __init__(self, labels: Labels, plane: Plane, tip: Tip, pulls: CornerPulls) -> None:
        self.graph, self.carried = PenaltyGraph(labels, tip.across, L1()), Value(0.0)

        def ends() -> np.ndarray:
            in_plane = plane.to_screen([pulls.reach(pulls.forward), pulls.reach(pulls.pull)])
            on_graph = VERTEX + np.outer((0, pulls.sideways()[tip.across]), (ARM[0], 0))
            return np.asarray(in_plane + self.carried() * (on_graph - in_plane))

        self.pull = Arrow(lambda: ends()[0], lambda: ends()[1], width=7)
        self.slopes = [
            Text(
                labels("slope", sign=sign),
                VERTEX + ARM * (sign, 1) - (0, 44),
                Ink.L1,
                size=Size.BODY,
                max_width=180,
            )
            for sign in (-1, 1)
        ]

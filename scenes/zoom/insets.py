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
TURNED_VERTEX = np.array([1730, SAFE.center[1]])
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
    """The penalty on the coefficient that is zero, which `step` moves off its lowest point.

    `turned` gives it a quarter turn, and stands it on the plane's horizontal axis.
    """

    def __init__(self, labels: Labels, index: int, norm: L1 | L2) -> None:
        def on_graph(across: float) -> np.ndarray:
            return self.at(across, float(norm.penalty([across])))

        def base() -> paths.Path:
            return paths.polyline([self.at(it, 0, along=20 * it) for it in (-1, 1)])

        def curve() -> paths.Path:
            return paths.polyline([on_graph(it) for it in np.linspace(-1, 1, 41)])

        self.step, self.turned, ink = Value(0.0), Value(0.0), ink_of(norm)
        self.dot = Dot(lambda: on_graph(self.step()), lambda: zero_or(ink, self.step()), radius=12)
        name = labels("l1_term" if isinstance(norm, L1) else "l2_term", index=index)
        coefficient = labels("coefficient", index=index)
        super().__init__(
            Figure(base, Ink.QUIET, width=THIN, layer=Layer.FAINT),
            Text(coefficient, lambda: self.at(1, 0, along=52), Ink.QUIET, size=Size.BODY),
            Figure(curve, ink, width=7),
            Text(name, lambda: self.at(0.2 * self.turned(), 0.89), ink, size=Size.TITLE),
            self.dot,
        )

    def at(self, across: float, height: float, along: float = 0) -> np.ndarray:
        """On screen, and a further `along` pixels in the coefficient's direction."""
        turned = self.turned()
        cos, sin = np.cos(turned * np.pi / 2), np.sin(turned * np.pi / 2)
        x, y = across * (ARM[0] + turned * (CornerPulls.unit - ARM[0])) + along, height * ARM[1]
        vertex = VERTEX + turned * (TURNED_VERTEX - VERTEX)
        return np.asarray(np.add(vertex, (x * cos + y * sin, y * cos - x * sin)))


class Kink:
    """The lasso's V, with a copy of the sideways pull that `carried` takes to its lowest point."""

    def __init__(self, labels: Labels, plane: Plane, tip: Tip, pulls: CornerPulls) -> None:
        self.graph = graph = PenaltyGraph(labels, tip.across, L1())
        self.carried = Value(0.0)

        def ends() -> np.ndarray:
            in_plane = plane.to_screen([pulls.reach(pulls.forward), pulls.reach(pulls.pull)])
            on_graph = np.array([graph.at(it, 0) for it in (0, pulls.sideways()[tip.across])])
            return np.asarray(in_plane + self.carried() * (on_graph - in_plane))

        def slope(sign: int) -> Text:
            return Text(
                labels("slope", sign=sign),
                lambda: graph.at(sign, 1.19 - 0.19 * graph.turned(), sign * 40 * graph.turned()),
                Ink.L1,
                size=Size.BODY,
                max_width=180,
            )

        self.pull = Arrow(lambda: ends()[0], lambda: ends()[1], width=7)
        self.resistance = Arrow(
            lambda: graph.at(0, 0),
            lambda: graph.at(-pulls.sideways()[tip.across], 0),
            Ink.L1,
            width=8,
        )
        self.slopes = [slope(-1), slope(1)]

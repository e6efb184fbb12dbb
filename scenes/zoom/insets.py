"""The two small pictures that lie over the plane: an overview, and one coefficient's penalty."""

import numpy as np

from reglecture.stage import (
    FRAME,
    SAFE,
    THIN,
    Box,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Mix,
    Part,
    Plane,
    Size,
    Text,
    Value,
    View,
    ink_of,
    marks_of,
    paths,
    zero_or,
)
from regmath import L1, L2, Quadratic
from regmath.tip import Tip

OVERVIEW = Box(1310, 600, SAFE.right, SAFE.bottom)
VERTEX = np.array([1590, 700])
BESIDE_THE_GRAPH = FRAME._replace(right=1360)
"""What a penalty's graph leaves of the frame for the plane."""
ARM = np.array([190, -320])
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
        def on_graph(across: float) -> np.ndarray:
            return self.at(across, float(norm.penalty([across])))

        def base() -> paths.Path:
            return paths.polyline([self.at(it, 0, along=20 * it) for it in (-1, 1)])

        def curve() -> paths.Path:
            return paths.polyline([on_graph(it) for it in np.linspace(-1, 1, 41)])

        self.step, ink = Value(0.0), ink_of(norm)
        self.dot = Dot(lambda: on_graph(self.step()), lambda: zero_or(ink, self.step()), radius=12)
        name = labels("l1_term" if isinstance(norm, L1) else "l2_term", index=index)
        coefficient = labels("coefficient", index=index)
        super().__init__(
            Figure(base, Ink.QUIET, width=THIN, layer=Layer.FAINT),
            Text(coefficient, self.at(1, -0.2), Ink.QUIET, size=Size.BODY),
            Figure(curve, ink, width=7),
            Text(name, self.at(0, 1), ink, size=Size.TITLE),
            self.dot,
        )

    def at(self, across: float, height: float, along: float = 0) -> np.ndarray:
        """On screen, and a further `along` pixels in the coefficient's direction."""
        return np.asarray(VERTEX + ARM * (across, height) + (along, 0))

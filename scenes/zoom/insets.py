"""The two small pictures that lie over the plane: an overview, and one coefficient's penalty."""

import numpy as np

from reglecture.stage import (
    SAFE,
    THIN,
    Box,
    Derived,
    Dot,
    Figure,
    Group,
    Ink,
    Label,
    Layer,
    Live,
    Mix,
    Motion,
    Part,
    Plane,
    Size,
    Text,
    Value,
    View,
    ink_of,
    paths,
    read,
)
from reglecture.stage.marks import marks_of
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1, L2, Quadratic
from regmath.tip import Tip

from .pulls import FULL_PULL

OVERVIEW = Box(SAFE.left, 700, 400, SAFE.bottom)
PENALTY = Box(1370, 96, SAFE.right, 880)
VERTEX = np.array([PENALTY.center[0], SAFE.center[1]])
ARM = np.array([150, -FULL_PULL])
"""From the vertex to the end of the right arm, which rises as far as a pull of λ reaches."""


def _card(box: Live[Box], *contents: Part) -> Group:
    """A plate that hides the plane, with its contents on top."""
    outline = Derived(lambda: paths.rectangle(read(box)))
    plate = Figure(outline, Ink.BACKGROUND, width=0, fill=1, layer=0)
    card = Group(plate, Figure(outline, Mix(Ink.QUIET, Ink.GRID, 0.5), width=3), contents)
    for mark in marks_of(card):
        mark.layer += Layer.TEXT + 1
    return card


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
        super().__init__(_card(OVERVIEW, contents), times)


class PenaltyGraph:
    """The penalty on the coefficient that is zero: a square at `kink` 0, and a V at 1."""

    def __init__(self, labels: Labels, index: int, tilt: Value[float]) -> None:
        """The line's slope is the sideways part of a pull with this `tilt`."""
        self.kink, self.step = Value(0.0), Value(0.0)
        self.box = Value(PENALTY._replace(bottom=VERTEX[1] + 80))
        self.ink = Derived(lambda: Mix(Ink.L2, Ink.L1, self.kink()))
        level = VERTEX + np.outer((-1, 1), (ARM[0] + 50, 0))
        self.curve = Figure(
            lambda: paths.polyline(self._at(np.linspace(-1, 1, 41))), self.ink, width=7
        )
        self.dot = Dot(
            lambda: self._at(self.step()),
            lambda: self.ink() if self.step() else Ink.ZERO,
            radius=12,
        )
        self.names = [
            Text(labels(f"{key}_term", index=index), VERTEX - (0, 265), ink, size=Size.TITLE)
            for key, ink in (("l1", Ink.L1), ("l2", Ink.L2))
        ]
        self.slopes = {
            way: Text(labels("slope", sign=way), self._at(way) - (way * 40, 38), Ink.L1)
            for way in (-1, 1)
        }
        self.line_end = Derived(lambda: VERTEX + ARM * (1, np.tan(tilt())))
        self.line = Figure(
            lambda: paths.segments(2 * VERTEX - self.line_end(), self.line_end()),
            Ink.LOSS,
            width=6,
        )
        wings = [VERTEX + way * np.array([(0, 0), ARM, ARM * (1, -1)]) for way in (-1, 1)]
        self.range = Figure(
            paths.joined([paths.polygon(it) for it in wings]),
            Ink.ZERO,
            width=0,
            fill=0.18,
            layer=Layer.AREA,
        )
        axis = [
            Figure(paths.polyline(level), Ink.QUIET, width=THIN, layer=Layer.FAINT),
            Text(labels("coefficient", index=index), level[1] + (-14, 36), Ink.QUIET),
        ]
        later: list[Part] = [self.names, self.slopes.values(), self.line, self.range]
        plate, border, _ = _card(self.box, axis, self.curve, self.dot, later)
        self.card = Group(plate, border, axis, self.curve, self.dot)

    def make_room_for_the_line(self) -> Motion:
        return self.box.to(PENALTY)

    def tie_to(self, pixel: Live[np.ndarray]) -> Figure:
        """A dashed line from the end of the rocking one."""
        return Figure(
            lambda: paths.segments(read(pixel), self.line_end()),
            width=THIN,
            opacity=0.7,
            dashed=True,
            layer=self.line.layer,
        )

    def _at(self, across: np.ndarray | float) -> np.ndarray:
        height = self.kink() * np.abs(across) + (1 - self.kink()) * np.square(across)
        return np.asarray(VERTEX + ARM * np.stack([across, height], axis=-1))

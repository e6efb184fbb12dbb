"""The plane on which random bowls are tried: their fence, the budget, and one bowl being solved."""

from dataclasses import replace

import numpy as np

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.exhibits.budget_picture import swollen
from reglecture.stage.ink import Ink, Layer, Mix, Paint
from reglecture.stage.layout import SAFE, Box
from reglecture.stage.lettering.labels import Label
from reglecture.stage.lettering.text import Labels, Text
from reglecture.stage.marks import Dots, Group, Mark, Shape, marks_of
from reglecture.stage.motion import Motion, blend, together
from reglecture.stage.panels.plane import Plane
from reglecture.stage.panels.view import View
from reglecture.stage.values import Derived, Live, Value, read
from regmath import Quadratic, constrained

FIELD = Box(210, 124, 1036, 950)
"""Where one board is as large as it can be."""
ASIDE = Box(1200, 54, 1824, 950)
"""What that leaves for words."""
_BANDS = 5


def aside(
    words: Live[str], y: float, ink: Live[Paint] = Ink.TEXT, size: float = 48, indent: float = 0
) -> Text:
    at, room = (ASIDE.left + indent, y), ASIDE.width - indent
    return Text(words, at, ink, size=size, align="left", max_width=room)


class TrialBoard(Plane):
    """`swell` turns the diamond (0) into the circle (1). `fence` holds the best fits."""

    def __init__(self, box: Box, radius: float, half_width: float, *, swell: float = 0.0) -> None:
        super().__init__(box, View(0, 0, half_width, half_width), bleed=True)
        self.radius, self.half_width, self.swell = radius, Value(half_width), Value(swell)
        self.norm = Derived(lambda: swollen(self.swell()))
        self.ink = Derived(lambda: Mix(Ink.L1, Ink.L2, self.swell()))
        region = self.region(self.norm, radius)

        def ball() -> list[Shape]:
            shapes = (it for it in region.shapes() if isinstance(it, Shape))
            return [replace(it, ink=self.ink(), width=8) for it in shapes]

        self.ball = Mark(ball, layer=Layer.REGION, clip=self.canvas)
        self.fence = Figure(
            lambda: paths.rectangle(self.fenced()), Ink.QUIET, width=3, layer=Layer.AXES
        )
        self.axes.clip = self.inside

    def fenced(self) -> Box:
        return Box.around(self.to_screen(self.half_width() * np.array([(-1, -1), (1, 1)])))

    def inside(self) -> Box:
        """Where lines are drawn. While the fence is up they end at it, as words stand beside it."""
        canvas = self.canvas()
        up = min(self.fence.opacity() / (self.axes.opacity() or 1), 1)
        clip: Box = blend(canvas, self.fenced().within(canvas), up)
        return clip

    def outlines(self) -> Group:
        """All of it but the grid."""
        return Group(self.fence, self.axes, self.ball)

    def show(self, view: View, box: Box) -> Motion:
        return together(self.zoom_to(view), self.box.to(box))

    def show_all(self, box: Box = FIELD) -> Motion:
        return self.show(View(0, 0, self.half_width(), self.half_width()), box)

    def names(self, labels: Labels) -> Group:
        """Of the axes, at their ends, and so outside the fence while it is up."""

        def name(index: int) -> Label:
            def end() -> np.ndarray:
                corner = self.inside().within(SAFE.inset(top=66, right=84)).at(1, 0)
                return np.where(np.arange(2) == index, corner, self.to_screen((0, 0)))

            return Label(labels("coefficient", index=index), end, Ink.QUIET, gap=16, size=48)

        return Group(name(0), name(1))

    def bracket(self, point: np.ndarray, ink: Ink) -> tuple[Figure, np.ndarray]:
        """Just inside the boundary, it spans the smaller coefficient. Also gives its middle."""
        foot = np.where(np.abs(point) == np.abs(point).min(), 0, point)
        step = -30 * np.sign(foot) / self.scale()
        corners = [point + step, point + 2 * step, foot + 2 * step, foot + step]
        return self.curve(corners, ink, width=6), (point + foot) / 2 + 2 * step

    def ring(self, point: Live[np.ndarray], radius: float = 25) -> Mark:
        """Picks out one near miss."""
        return Mark(
            lambda: [Dots(self.to_screen([read(point)]), Ink.NEAR_ZERO, radius, ring=True)],
            layer=Layer.MARKER,
        )


class TrialBowl(Group):
    """A loss on a board, whose contour touches the budget when `grown` is 1."""

    def __init__(self, board: TrialBoard, loss: Quadratic, grown: float = 1.0) -> None:
        self.loss, self.grown = Value(loss), Value(grown)
        self.best = Derived(lambda: constrained(self.loss(), board.norm(), board.radius))
        self.level = Derived(lambda: self.best().loss * self.grown() ** 2)
        self.contour = board.contour(self.loss, self.level, width=7)
        self.bands = board.bands(self.loss, lambda: self.loss().levels(self.level(), _BANDS))
        self.center = board.dot(lambda: self.loss().center)
        self.contact = board.solution(lambda: self.best().point, board.ink)
        super().__init__(self.bands, self.contour, self.center)
        for mark in marks_of([self.bands, self.contour]):
            mark.clip = board.inside

    def become(self, loss: Quadratic) -> Motion:
        return self.loss.to(loss, way=Quadratic.blend)

"""The circle searched at a few points only, beside the true contact."""

import numpy as np

from reglecture.stage.ink import Ink, Layer, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Dots, Mark
from reglecture.stage.panels.norm_panel import Labels
from reglecture.stage.panels.plane import Plane, View
from reglecture.stage.values import Derived, Live, Value, read
from regmath import L2, PUBLISHED_GRID, Quadratic, best_on_grid, constrained, grid_points


class GridSearch(Plane):
    """A plane that can zoom from the `whole` circle to `close` by a contact near (radius, 0).

    `laid` is the share of the grid's `size` points in place, and `snapped` takes the answer from
    the true contact to the best of them.
    """

    def __init__(
        self, labels: Labels, box: Box, view: View, loss: Quadratic, radius: float, size: Live[int]
    ) -> None:
        super().__init__(box, view)
        exact = constrained(loss, L2(), radius)
        gap = 2 * np.pi * radius / PUBLISHED_GRID
        self.whole = View.of_budget(radius, margin=0.2)
        self.close = View(radius + 0.15 * gap, 0.45 * gap, 1.75 * gap, 1.1 * gap)
        self.laid, self.snapped = Value(0.0), Value(0.0)
        self._size = size
        self._points = Derived(lambda: grid_points(L2(), radius, read(size)))
        best = Derived(lambda: best_on_grid(loss, L2(), radius, read(size)))
        answer = Derived(lambda: best() + (1 - self.snapped()) * (exact.point - best()))
        ink = Derived(lambda: Ink.TEXT if best().all() else Ink.NEAR_ZERO)

        self.circle = self.region(L2(), radius)
        self.points = Mark(self._dots, layer=Layer.CURVE + 1, clip=self.box)
        self.name = self.heading(lambda: labels("grid_name", size=read(size)), Ink.L2)
        self.touching = self.contour(loss, exact.loss)
        self.contact = self.solution(exact.point, Ink.L2)
        self.contact_label = self.label(
            labels("true_contact", value=exact.point[1]),
            exact.point,
            Ink.L2,
            angle=22,
            gap=60,
        )
        aside = radius - 0.24 * gap
        self.jump = self.arrow((aside, exact.point[1]), (aside, 0))
        self.answer = self.dot(answer, ink, radius=12)
        # It stays under the axis: following the answer would run it into the contact's label.
        self.answer_label = Text(
            lambda: labels("grid_answer", value=best()[1]),
            lambda: self.to_screen((radius, 0)) + np.array([170, 76]),
            ink,
            size=Size.LABEL,
            max_width=300,
        )

    def _dots(self) -> list[Dots]:
        points, size = self._points(), read(self._size)
        pixels = self.to_screen(points[: round(self.laid() * size)])
        spacing = np.linalg.norm(points[1] - points[0]) * self.scale()
        radius = float(np.clip(spacing / 3.2, 2, 9))
        return [Dots(pixels[self.box().holds(pixels)], Ink.TEXT, radius)]

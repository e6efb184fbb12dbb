"""A taco against the budgets."""

from reglecture.stage import CoefficientPlane, Ink, Motion, Value, dim, draw, fade_in, together

from .facts import Taco


class TacoMarks:
    """One taco in a plane that others share. Its bold contour is at `level`."""

    def __init__(self, plane: CoefficientPlane, example: Taco) -> None:
        self.example, self.level = example, Value(0.0)
        self.best_fit = plane.best_fit(example.center)
        self.contour = plane.contour(example.loss, self.level)
        self.l1 = plane.solution(example.l1.point, Ink.L1)
        self.l2 = plane.dot(example.l2.point, Ink.L2)

    def grow(self) -> Motion:
        return together(
            fade_in(self.best_fit, self.contour).during(0, 0.15),
            self.level.to(self.example.l1.loss).during(0, 0.7),
            draw(self.l1).during(0.7, 1),
        )

    def step_back(self) -> Motion:
        return dim(self.contour, to=0.55)

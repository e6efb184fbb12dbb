"""The bowl from above, and a model that walks along one of its contours."""

import numpy as np

from reglecture.stage import Group, Ink, Motion, Plane, Value
from reglecture.stage.exhibits.budget_picture import STROKE
from reglecture.stage.panels.norm_panel import Labels
from regmath import L2

from .facts import Facts


class ContourWalk(Group):
    """`valley`, the contour's long axis, and `loss` are no part of the group."""

    def __init__(
        self, labels: Labels, plane: Plane, facts: Facts, model: Value[np.ndarray]
    ) -> None:
        self._model, self._ring = model, facts.loss.contour(facts.levels[-2])
        self.bands = plane.bands(facts.loss, facts.levels)
        self.contour = plane.contour(facts.loss, lambda: float(facts.loss(model())), width=STROKE)
        self.walker = plane.dot(model, radius=12)
        self.valley = plane.curve([self._at(0), self._at(0.5)], Ink.LOSS, width=2.5, dashed=True)
        self.loss = plane.label(
            lambda: labels("loss_is", value=facts.data.error(model())),
            lambda: (
                facts.loss.contour(float(facts.loss(model()))).bounds[0] * (0, 1)
                + facts.center * (1, 0)
            ),
            Ink.LOSS,
            angle=-90,
            size=52,
        )
        super().__init__(self.bands, self.contour, self.walker)

    def go_outwards(self) -> Motion:
        return self._model.to(self._at(0))

    def go_to_the_far_end(self) -> Motion:
        return self._model.to(self._at(0.5), way=lambda _, __, share: self._at(share / 2))

    def _at(self, turn: float) -> np.ndarray:
        return self._ring.at(L2().boundary(1, turn))

"""The bowl from above, and a model that walks along one of its contours."""

import numpy as np

from reglecture.stage import THIN, Group, Ink, Label, Labels, Motion, Space, Value
from reglecture.stage.exhibits.budget_picture import STROKE
from regmath import L2

from .facts import Facts


class ContourWalk(Group):
    """`valley` is the contour's long axis, and `on_the_floor` the contours as the floor tilts.

    Neither is part of the group, nor is `loss`.
    """

    def __init__(
        self, labels: Labels, space: Space, facts: Facts, model: Value[np.ndarray]
    ) -> None:
        plane = space.plane
        self._model, self._ring = model, facts.loss.contour(facts.levels[-2])
        self.bands = plane.bands(facts.loss, facts.levels)
        self.contour = plane.contour(facts.loss, lambda: float(facts.loss(model())), width=STROKE)
        self.walker = plane.dot(model, Ink.LOSS, radius=16)
        axis = plane.curve([self._at(0), self._at(0.5)], Ink.LOSS, width=3, dashed=True)
        right_end = max(self._at(0), self._at(0.5), key=lambda it: it[0])
        on_axis = plane.pixel(0.7 * right_end + 0.3 * facts.center)
        trade = Label(labels("trade"), on_axis, Ink.LOSS, angle=67.5, gap=340, size=48)
        self.valley = [axis] if facts.correlation in ("none", "slight") else [axis, trade]
        self.on_the_floor = [
            space.curve(facts.loss.contour(level).points(), Ink.LOSS, width=THIN)
            for level in facts.levels
        ]

        def under_the_contour() -> tuple[float, float]:
            (_, bottom), _ = facts.loss.contour(float(facts.loss(model()))).bounds
            return facts.center[0], bottom

        self.loss = plane.label(
            lambda: labels("loss_is", value=facts.loss_at(model())),
            under_the_contour,
            Ink.LOSS,
            angle=-90,
            size=52,
        )
        super().__init__(self.bands, self.contour, self.walker, plane.dot(facts.center, radius=12))

    def go_outwards(self) -> Motion:
        return self._model.to(self._at(0))

    def go_to_the_far_end(self) -> Motion:
        return self._model.to(self._at(0.5), way=lambda _, __, share: self._at(share / 2))

    def _at(self, turn: float) -> np.ndarray:
        return self._ring.at(L2().boundary(1, turn))

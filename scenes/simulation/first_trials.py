"""The first few trials, solved one at a time."""

import numpy as np

from reglecture.stage import Ink, Label, Motion, Size, View, fade_in, fade_out, jump, together
from reglecture.stage.exhibits.trial_board import TrialBoard, TrialBowl
from reglecture.stage.exhibits.trial_clouds import TrialCloud
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1, constrained

UNGROWN = 0.3


class FirstTrials:
    """One `bowl` takes the shape of each in turn, and leaves a dot in the cloud."""

    def __init__(self, labels: Labels, board: TrialBoard, cloud: TrialCloud) -> None:
        self._labels, self._board, self._cloud = labels, board, cloud
        self.losses = cloud.family.l1.first_losses
        self.bowl = TrialBowl(board, self.losses[0], grown=UNGROWN)

    def view_of_two(self) -> View:
        """Their contours may run off the top and bottom, but not into the words at the side."""
        radius, points = self._board.radius, []
        for loss in (self.losses[0], self.losses[1]):
            (left, _), (right, _) = loss.contour(constrained(loss, L1(), radius).loss).bounds
            points += [(left, loss.center[1]), (right, loss.center[1])]
        return View.of_budget(radius, *points, margin=0.14)

    def solve(self, trial: int) -> Motion:
        bowl = self.bowl
        placed = bowl.become(self.losses[trial]), fade_in(bowl), fade_out(bowl.contact)
        return together(
            together(*placed, jump(bowl.grown, UNGROWN)).during(0, 0),
            bowl.grown.to(1.0).during(0, 0.9),
            fade_in(bowl.contact).during(0.9, 1),
        )

    def record(self, trial: int) -> Motion:
        return together(jump(self._cloud.solved, trial + 1.0), fade_out(self.bowl.center))

    def reading(self) -> Label:
        """The smaller coefficient of the solution."""
        point = self.bowl.best().point
        index, inwards = int(np.abs(point).argmin()), np.degrees(np.arctan2(*-point[::-1]))
        value = self._labels("coefficient_is", index=index, value=point[index])
        ink = Ink.TEXT if point.all() else Ink.ZERO
        return self._board.label(value, point, ink, angle=inwards, gap=30, size=Size.BODY)

"""A contour that falls short of the budget, and a question mark in the gap."""

import numpy as np

from reglecture.stage import Group, Labels
from reglecture.stage.exhibits.budget_picture import STROKE, BudgetPicture, rings_to_touch
from regmath import L1, constrained

from .facts import Facts


def open_question(labels: Labels, facts: Facts, picture: BudgetPicture) -> Group:
    rings = rings_to_touch(facts.loss, facts.radius)
    touch = constrained(facts.loss, L1(), facts.radius).point
    gap = (1 - np.sqrt(rings[2] / rings[-1])) * (facts.center - touch)
    return Group(
        picture.plane.contour(facts.loss, rings[2], width=STROKE),
        picture.plane.label(labels("unknown"), touch + 0.35 * gap, angle=0, size=96),
    )

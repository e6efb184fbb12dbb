"""A model's coefficients as lengths, and how each budget adds them up."""

import numpy as np

from reglecture.stage import Derived, Group, Ink, Label, Labels, Value
from reglecture.stage.exhibits.budget_picture import STROKE, BudgetPicture
from reglecture.stage.exhibits.named_model import whole_if_exact


class Price:
    """Two legs lead to the best fit. As `laid` goes to 1, the second falls in line."""

    def __init__(self, labels: Labels, picture: BudgetPicture) -> None:
        plane, center, self.laid = picture.plane, picture.center(), Value(0.0)
        knee, sizes, signs = center * (1, 0), np.abs(center), np.where(center < 0, -1, 1)

        def second_leg() -> np.ndarray:
            angle = np.pi / 2 * self.laid()
            return sizes[1] * signs * np.array([np.sin(angle), np.cos(angle)])

        leg = Derived(second_leg)
        self.legs = Group(
            plane.curve(lambda: [(0, 0), knee, knee + leg()], width=STROKE - 2),
            plane.dot(knee, radius=8),
            plane.dot(lambda: knee + leg(), radius=8),
        )
        self.numbers = [
            plane.label(labels("length", value=sizes[0]), knee / 2, angle=-90, size=52),
            plane.label(
                labels("length", value=sizes[1]), lambda: knee + leg() / 2, angle=-22.5, size=52
            ),
        ]
        reach = min(picture.radius(), sizes.sum()) * signs[0]
        self.affordable = plane.curve([(0, 0), (reach, 0)], Ink.L1, width=STROKE + 3)
        end, room = plane.to_screen((sizes.sum() * signs[0], 0)), plane.room()
        above = (end - (0, 20)).clip(room[:2], room[2:])
        self.total = Label(labels("price", total=sizes.sum()), above, size=58, within=room)


def length_to(labels: Labels, picture: BudgetPicture, point: np.ndarray, index: int) -> Group:
    """From the axis on which that coefficient is zero."""
    plane, foot = picture.plane, point * (np.arange(2) != index)
    number = labels("length", value=whole_if_exact(abs(float(point[index]))))
    return Group(
        plane.curve([foot, point], width=STROKE - 2),
        plane.label(number, (foot + point) / 2, angle=(-90, 0)[index], size=48),
    )


def sum_of_squares(labels: Labels, picture: BudgetPicture) -> Label:
    """Ridge's rule with the solution's numbers, in the rule's own place."""
    return Label(labels("squares"), picture.rule.point, Ink.L2, angle=67.5, gap=28, size=58)

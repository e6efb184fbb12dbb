"""What stands beside the plane: a round worked in numbers, and the model that each run gives."""

from reglecture.stage import Box, Group, Ink
from reglecture.stage.exhibits.named_model import ModelFormula

from .facts import Facts
from .rounds import Floor, Rounds
from .working import COLUMN, MEDIUM, WORDS, Column


class WorkedRound(Group):
    """The first round, for the held coefficient."""

    def __init__(self, column: Column, floor: Floor, facts: Facts) -> None:
        labels, first, run = column.labels, facts.first_round, facts.fits.l1.run
        self.settings = column.words(labels("settings"), 90, size=MEDIUM)
        self.step_name = column.words(labels("gradient"), 225, Ink.LOSS)
        self.step = column.rule("loss_update", 315, MEDIUM)
        self.stepped = column.sequel("loss_worked", 425, MEDIUM)
        self.soft_name = column.words(labels("soft_name"), 575, Ink.L1)
        self.soft = column.rule("soft_indexed", 665, MEDIUM)
        self.product = column.rule("product", 785, MEDIUM)
        self.shrunk = column.rule("shrunk", 900, MEDIUM)
        landing = run.after_gradient[0].copy()
        landing[facts.fits.held] = first.after
        self.before, self.moved, self.after = (
            floor.label(labels("held_is", value=value), point, ink, angle=angle, gap=28, size=WORDS)
            for value, point, ink, angle in (
                (first.before, run.points[0], Ink.TEXT, 270),
                (first.moved, run.after_gradient[0], Ink.LOSS, 60),
                (first.after, landing, Ink.L1, 130),
            )
        )
        self.on_the_floor = Group(self.before, self.moved, self.after)
        upper = self.settings, self.step_name, self.step, self.stepped
        super().__init__(upper, self.soft_name, self.soft, self.product, self.shrunk)


def model_of(column: Column, facts: Facts, rounds: Rounds, top: float) -> ModelFormula:
    box = Box(COLUMN.left, top, COLUMN.right, top + 300)
    return ModelFormula(column.labels, box, facts.target, facts.names, rounds.point)


def lasso_card(column: Column, facts: Facts, rounds: Rounds) -> Group:
    name = column.words(column.labels("l1_name"), 95, Ink.L1, MEDIUM)
    return Group(name, model_of(column, facts, rounds, 150))


def ridge_card(column: Column, facts: Facts, rounds: Rounds) -> Group:
    """With the shrink that takes the threshold's place."""
    name = column.words(column.labels("l2_name"), 580, Ink.L2, MEDIUM)
    return Group(name, column.aside("l2_shrink", 580), model_of(column, facts, rounds, 655))

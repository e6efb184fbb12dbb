"""What is written over the plane: a round in numbers, a step that is wiped out, the run's end."""

import numpy as np

from reglecture.stage import Derived, Figure, Group, Ink, Label, Labels, Layer, paths
from regmath import L1

from .facts import Facts
from .rounds import Floor, Rounds
from .working import LINE, WORDS, Board


class WorkedRound(Group):
    """The first round, for the held coefficient."""

    def __init__(self, board: Board, floor: Floor, facts: Facts) -> None:
        labels, first, run = board.labels, facts.first_round, facts.fits.l1.run
        self.settings, self.step, self.soft, self.product = (
            board.over_contours(labels(name))
            for name in ("settings", "loss_update", "soft_indexed", "product")
        )
        self.stepped = board.over_contours(labels("loss_worked"), LINE)
        self.shrunk = board.over_contours(labels("shrunk"), LINE)

        def name(words: str, point: np.ndarray, ink: Ink, angle: float) -> Label:
            return floor.label(words, point, ink, angle=angle, gap=34, size=WORDS)

        start, moved = run.points[0], run.after_gradient[0]
        landing = np.where(np.arange(2) == facts.fits.held, first.after, moved)
        self.step_name = name(labels("gradient"), (start + moved) / 2, Ink.LOSS, 5)
        self.soft_name = name(labels("soft_name"), (moved + landing) / 2, Ink.L1, 90)
        self.other = name(labels("other_too"), (landing + run.points[1]) / 2, Ink.L1, 180)
        self.names = Group(self.step_name, self.soft_name, self.other)
        budget = facts.fits.budget
        outline = L1().outline(budget or 1)
        self.diamond = Group(
            floor.area(outline, Ink.L1, fill=0.14),
            floor.curve(outline, Ink.L1, width=3, opacity=0.5, layer=Layer.FAINT),
        )
        self.match = board.over_contours(labels("budget_match") if budget else "", LINE)
        self.before = name(labels("held_is", value=first.before), start, Ink.TEXT, 0)
        self.moved = name(labels("held_is", value=first.moved), moved, Ink.LOSS, 10)
        self.after = name(labels("held_is", value=first.after), landing, Ink.L1, 170)
        figures = self.before, self.moved, self.after
        super().__init__(self.product, self.shrunk, figures, self.other)


class HeldStep:
    """The part of a gradient step that leaves the axis, against the threshold's width."""

    def __init__(self, board: Board, floor: Floor, lasso: Rounds, snap: int) -> None:
        fits, labels = floor.fits, board.labels
        now, away = fits.round(snap), np.eye(2)[fits.held]
        start, moved = fits.l1.run.points[snap], fits.l1.run.after_gradient[snap]
        tip, edge = start + now.moved * away, start + np.copysign(now.threshold, now.moved) * away
        self.step = Group(
            floor.arrow(start, tip, Ink.LOSS, width=11),
            floor.curve([tip, moved], Ink.LOSS, width=2, dashed=True),
        )
        aside = np.eye(2)[1 - fits.held]
        ends = Derived(lambda: floor.to_screen([start, edge]) + 60 * aside)

        def bracket() -> paths.Path:
            near, far = ends()
            return paths.polyline([near - 20 * aside, near, far, far - 20 * aside])

        angle = 0 if fits.held else 270
        name = Label(labels("rate"), lambda: ends().mean(axis=0), Ink.L1, angle=angle, size=WORDS)
        self.limit = Group(Figure(bracket, Ink.L1), name)
        self.comparison = board.over_contours(
            lambda: labels("step_away", value=fits.round(max(lasso.step(), snap)).moved),
            y=400,
            x=1540,
        )


def end_name(labels: Labels, floor: Floor) -> Label:
    """The lasso, and what it leaves of the held coefficient."""
    end = floor.fits.l1.end
    value = end[floor.fits.held]
    words = labels("run_end" if value else "run_zero", name=labels("l1_name"), value=value)
    return floor.label(words, end, Ink.L1, angle=172, gap=56, size=WORDS)

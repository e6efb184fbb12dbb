"""One problem written both ways, as a constraint and as a penalty, and how each gives the other."""

import numpy as np

from reglecture.stage import (
    FRAME,
    SAFE,
    Arrow,
    Box,
    Derived,
    Dot,
    Figure,
    Formula,
    Group,
    Ink,
    Labels,
    Live,
    Size,
    Text,
    Value,
    View,
    paths,
)
from reglecture.stage.exhibits.budget_picture import Framing
from reglecture.stage.exhibits.markers import cross
from regmath import constrained, penalized
from regmath.total_contours import total_contours

from .spaces import CARDS, Constrained

_SIZE = 52
_MARKER = -50, 0
_CLOSE = SAFE._replace(right=1080)
_SHORT_OF_MARKERS = FRAME._replace(right=CARDS.left - 90)


class TwoForms:
    """Each form has a card beside the picture. The cross is solved from λ alone."""

    def __init__(self, labels: Labels, picture: Constrained, radius: float) -> None:
        self.matched = Value(0.0)
        """The strength, as a share of the one that matches the budget."""
        strength = Derived(lambda: self.matched() * picture.best().strength)
        path = Derived(
            lambda: penalized(picture.loss(), picture.norm(), np.linspace(0, strength(), 60)).point
        )
        self.cross = _penalized_marker(picture.plane.pixel(lambda: path()[-1]))
        self.trail = picture.plane.curve(path, width=3, dashed=True)

        best = constrained(picture.loss(), picture.norm(), radius)
        rise = np.array([0.2 * float(best.loss)])
        ring = Derived(lambda: total_contours(picture.loss(), picture.norm(), strength(), rise)[0])
        self.total = Group(
            picture.plane.area(ring, Ink.TEXT, fill=0.06),
            picture.plane.curve(ring, width=6),
            picture.plane.label(labels("total_contour"), lambda: ring()[0], angle=0, size=_SIZE),
        )
        last = total_contours(picture.loss(), picture.norm(), float(best.strength), rise)[0]
        self.close_up = Framing(View.of(ring(), last, margin=0.06), _CLOSE, _SHORT_OF_MARKERS)

        def formula(words: str, line: float) -> Formula:
            return Formula(words, _line(line), size=_SIZE, align="left", max_width=CARDS.width)

        self.constrained_name = _heading(labels("constrained_name"), _line(0))
        self.least_risk = formula(labels("least_risk"), 1)
        self.within = formula(labels("within"), 2)
        self.budget = picture.plane.label(
            labels("budget_is", value=radius), (radius, 0), Ink.L1, angle=55, gap=30, size=_SIZE
        )
        self.penalized_name = _heading(labels("penalized_name"), _line(4.8))
        self.least_sum = formula(labels("least_risk"), 5.8)
        self.penalty = formula(labels("plus_penalty"), 6.8)
        self.strength = Text(
            lambda: labels("strength_now", value=strength()), _line(7.8), size=_SIZE, align="left"
        )
        self.markers = Group(
            Dot(np.add(_line(0), _MARKER), picture.contact_ink, radius=13, glow=True),
            _penalized_marker(np.add(_line(4.8), _MARKER)),
        )


class Implications:
    """The two forms' names, one above the other, and an arrow each way."""

    def __init__(self, labels: Labels, box: Box) -> None:
        self.penalized = Text(labels("penalized_name"), box.at(0.47, 0.12), size=Size.TITLE)
        self.constrained = Text(labels("constrained_name"), box.at(0.47, 0.8), size=Size.TITLE)
        self.always = Group(
            Arrow(box.at(0.38, 0.22), box.at(0.38, 0.7), width=7),
            Text(labels("always"), box.at(0.34, 0.46), size=_SIZE, align="right"),
        )
        self.if_convex = Group(
            Arrow(box.at(0.56, 0.7), box.at(0.56, 0.22), width=7),
            Text(labels("if_convex"), box.at(0.6, 0.46), size=_SIZE, align="left"),
        )


def _penalized_marker(at: Live[np.ndarray]) -> Figure:
    return cross(at, reach=24, width=6)


def _line(number: float) -> tuple[float, float]:
    return CARDS.left, CARDS.top + 25 + 76 * number


def _heading(name: str, at: tuple[float, float]) -> Group:
    rule = np.array([at, (CARDS.right, at[1])]) + np.array([0, 36])
    return Group(
        Text(name, at, size=_SIZE, align="left", max_width=CARDS.width),
        Figure(paths.segments(*rule), Ink.QUIET, width=2),
    )

"""One problem written both ways, as a constraint and as a penalty, and how each gives the other."""

import numpy as np

from reglecture.stage import (
    Arrow,
    Box,
    Derived,
    Dot,
    Figure,
    Formula,
    Group,
    Ink,
    Layer,
    Live,
    Size,
    Text,
    Value,
    paths,
    read,
)
from reglecture.stage.panels.norm_panel import Labels
from regmath import penalized

from .spaces import CARDS, Constrained

_RING = 26
_SIZE = 52


def ring(at: Live[np.ndarray]) -> Figure:
    """The marker of a penalized solution. A constrained one fits inside it."""
    return Figure(lambda: paths.circle(read(at), _RING), width=5, layer=Layer.MARKER)


class TwoForms:
    """Each form has a card beside the picture. The ring is solved from λ alone."""

    def __init__(self, labels: Labels, picture: Constrained, radius: float) -> None:
        self.matched = Value(0.0)
        """The strength, as a share of the one that matches the budget."""
        strength = Derived(lambda: self.matched() * picture.best().strength)
        path = Derived(
            lambda: penalized(picture.loss(), picture.norm(), np.linspace(0, strength(), 60)).point
        )
        self.ring = ring(picture.plane.pixel(lambda: path()[-1]))
        self.trail = picture.plane.curve(path, width=4)

        def formula(words: str, line: float) -> Formula:
            return Formula(words, _line(line), size=_SIZE, align="left", max_width=CARDS.width)

        self.constrained_name = _card_name(labels, "constrained", _line(0), picture)
        self.least_risk = formula(labels("least_risk"), 1)
        within = formula(labels("within"), 2)
        start = within.box.right + 20, _line(2)[1]
        rule = labels("l1_rule", bound=radius)
        self.within = Group(
            within,
            _setting(labels("budget_is", value=radius), 3),
            Text(rule, start, Ink.L1, size=_SIZE, align="left", max_width=CARDS.right - start[0]),
        )
        self.penalized_name = _card_name(labels, "penalized", _line(4.6), picture)
        self.least_sum = formula(labels("least_risk"), 5.6)
        self.penalty = formula(labels("plus_penalty"), 6.6)
        self.strength = _setting(lambda: labels("strength_is", value=strength()), 7.6)


class Implications:
    """The two forms' names, one above the other, and an arrow each way."""

    def __init__(self, labels: Labels, box: Box, picture: Constrained) -> None:
        self.penalized = _card_name(labels, "penalized", box.at(0, 0.12), picture, Size.TITLE)
        self.constrained = _card_name(labels, "constrained", box.at(0, 0.8), picture, Size.TITLE)
        self.always = Group(
            Arrow(box.at(0.38, 0.22), box.at(0.38, 0.7), width=7),
            Text(labels("always"), box.at(0.34, 0.46), size=_SIZE, align="right"),
        )
        self.if_convex = Group(
            Arrow(box.at(0.56, 0.7), box.at(0.56, 0.22), width=7),
            Text(labels("if_convex"), box.at(0.6, 0.46), size=_SIZE, align="left"),
        )


def _line(number: float) -> tuple[float, float]:
    return CARDS.left, CARDS.top + 25 + 76 * number


def _setting(words: Live[str], line: float) -> Text:
    return Text(words, _line(line), Ink.QUIET, align="left", max_width=CARDS.width)


def _card_name(
    labels: Labels, form: str, at: tuple[float, float], picture: Constrained, size: float = 46
) -> Group:
    """With the marker of that form's solution."""
    key, start = np.add(at, (_RING, 0)), np.add(at, (2 * _RING + 18, 0))
    marker = (
        ring(key) if form == "penalized" else Dot(key, picture.contact_ink, radius=13, glow=True)
    )
    name = labels(f"{form}_name")
    return Group(
        marker, Text(name, start, size=size, align="left", max_width=CARDS.right - start[0])
    )

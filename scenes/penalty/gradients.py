"""The two pulls at a point of ridge's circle, close up."""

import numpy as np

from reglecture.stage import SAFE, Derived, Group, Ink, Label, Labels, Live, Size, Value, View
from reglecture.stage.exhibits.budget_picture import STROKE, Framing
from regmath import L2
from regmath.contact import better_region

from .facts import Facts
from .spaces import Constrained

_CIRCLE, _ARROW = 1100, 360
"""In pixels: the circle's radius, and the length of the loss's pull at the solution."""
_BALANCE = 1440, 420


class Gradients:
    """`astray` moves the point off the solution. `matched` multiplies the penalty's arrow by λ."""

    def __init__(self, labels: Labels, facts: Facts, picture: Constrained) -> None:
        plane, loss, best, radius = picture.plane, facts.loss, facts.l2.point, facts.radius
        half = radius * SAFE.height / 2 / _CIRCLE
        self.framing = Framing(View(best[0], best[1], half, half), SAFE._replace(right=1400))
        self.astray, self.matched = Value(0.0), Value(0.0)
        start, detour = L2().turn_of(best), _detour(facts)
        at = Derived(lambda: L2().boundary(radius, start + self.astray() * detour))

        length = radius * _ARROW / _CIRCLE
        unit = length / np.linalg.norm(loss.gradient(best))
        pull = Derived(lambda: -unit * loss.gradient(at()))
        outwards = Derived(lambda: at() / radius)
        along = Derived(lambda: pull() - (pull() @ outwards()) * outwards())
        # Under an extreme λ, the true length would be a speck or would leave the frame.
        unscaled = np.clip(1 / facts.l2.strength, 0.3, 1.2)
        stretch = Derived(lambda: length * (unscaled + self.matched() * (1 - unscaled)))
        outer, inner, aside = (
            Derived(lambda: at() + pull()),
            Derived(lambda: at() - stretch() * outwards()),
            Derived(lambda: at() + along()),
        )

        def name(words: Live[str], tip: Live[np.ndarray], ink: Ink) -> Label:
            return plane.label(words, tip, ink, angle=0, gap=30, size=Size.TITLE - 6)

        self.of_loss = plane.arrow(at, outer, Ink.LOSS, width=STROKE)
        self.of_penalty = plane.arrow(at, inner, Ink.L2, width=STROKE)
        self.as_pulls = (
            name(labels("loss_pull"), outer, Ink.LOSS),
            name(lambda: labels("penalty_pull", scaled=self.matched() > 0), inner, Ink.L2),
        )
        self.as_gradients = (
            name(labels("loss_gradient"), outer, Ink.LOSS),
            name(labels("penalty_gradient"), inner, Ink.L2),
        )
        self.sideways = Group(
            plane.area(
                lambda: better_region(loss, float(loss(at())), L2(), radius), Ink.TEXT, fill=0.25
            ),
            plane.arrow(at, aside, width=STROKE),
            plane.curve(lambda: [aside(), outer()], Ink.LOSS, width=3, dashed=True),
            name(labels("downhill"), aside, Ink.TEXT),
        )
        self.contour = plane.contour(loss, lambda: loss(at()), width=STROKE - 2)
        self.probe = plane.dot(at, Ink.L2, radius=13, glow=True)
        self.balance = Label(labels("balance"), _BALANCE, angle=90, gap=0, size=Size.TITLE + 6)


def _detour(facts: Facts) -> float:
    """How far round the circle the gradient leans plainly, but is still of a size to draw."""
    turns = np.linspace(0, 0.06, 200)
    points = L2().boundary(facts.radius, L2().turn_of(facts.l2.point) + turns)
    gradients = facts.loss.gradient(points)
    change = np.linalg.norm(gradients - gradients[0], axis=1) / np.linalg.norm(gradients[0])
    modest_so_far = np.maximum.accumulate(change) < 0.6
    return float(turns[modest_so_far][-1])

"""One norm's problem written both ways, as a constraint and as a penalty, each solved apart."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.effects import morph, swap
from reglecture.stage.ink import THIN, Ink, Layer
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Dot, Figure, Group
from reglecture.stage.motion import Motion, together
from reglecture.stage.panels.norm_panel import Labels, NormPanel
from reglecture.stage.values import Derived, Live, Value, read
from reglecture.stage.widgets import Slider
from regmath import Quadratic, constrained, penalized

_RING = 23
_FULL = 0.92
"""How far along its track a slider's greatest value lies."""


def ring(at: Live[np.ndarray]) -> Figure:
    """The marker of a penalized solution. A constrained one fits inside it."""
    return Figure(lambda: paths.circle(read(at), _RING), width=4, layer=Layer.MARKER)


class TwoForms:
    """Beside the panel, each form has a card: its marker and name, its formula, and its slider."""

    def __init__(
        self,
        labels: Labels,
        panel: NormPanel,
        cards: list[Box],
        loss: Quadratic,
        budget: Value[float],
        tightest: float,
    ) -> None:
        self.panel, self._labels = panel, labels
        self.matched = Value(0.0)
        """The strength, as a share of the one that matches the budget."""
        self.fenced = fenced = Derived(lambda: constrained(loss, panel.norm, budget()))
        self.strength = strength = Derived(lambda: self.matched() * fenced().strength)
        self.contour = panel.contour(loss, lambda: fenced().loss)
        self.contact = panel.solution(lambda: fenced().point, panel.ink)
        self.ring = ring(panel.pixel(lambda: penalized(loss, panel.norm, strength()).point))
        self.trail = panel.curve(
            lambda: penalized(loss, panel.norm, np.linspace(0, strength(), 80)).point, width=3
        )
        upper, lower = cards
        self.constrained_form = self._formula("constrained", upper)
        self.sum_form = self._formula("sum", lower)
        self.penalized_form = self._formula("penalized", lower)
        self.constrained_name = self._name("constrained", upper)
        self.penalized_name = self._name("penalized", lower)
        self.dot_key = Dot(self._key(upper), lambda: self.contact.shapes()[-1].ink, radius=12)
        self.ring_key = ring(self._key(lower))
        widest, strongest = budget(), constrained(loss, panel.norm, tightest).strength or 1.0
        self.budget_slider = Slider(
            upper,
            lambda: _FULL * budget() / widest,
            lambda: labels("budget_is", value=budget()),
            panel.ink,
        )
        self.strength_slider = Slider(
            lower,
            lambda: _FULL * strength() / strongest,
            lambda: labels("strength_is", value=strength()),
        )

    def add_the_size(self) -> Motion:
        return morph(self.constrained_form, self.sum_form, keep_old=True)

    def weigh_the_size(self) -> Motion:
        return morph(self.sum_form, self.penalized_form)

    def turn_into(self, other: "TwoForms") -> Motion:
        other.matched.set(self.matched())
        return together(
            morph(self.constrained_form, other.constrained_form),
            morph(self.penalized_form, other.penalized_form),
            swap(self._particulars(), other._particulars()),
        )

    def _particulars(self) -> Group:
        drawing = self.panel.name, self.panel.ball, self.contour, self.contact, self.ring
        return Group(drawing, self.dot_key, self.budget_slider, self.strength_slider)

    def _formula(self, form: str, card: Box) -> Text:
        content = self._labels(f"{self.panel.key}_{form}")
        return Text(content, card.at(0, 0.46), size=62, align="left", max_width=card.width)

    def _key(self, card: Box) -> np.ndarray:
        return np.add(card.at(0, 0), _RING + 2)

    def _name(self, form: str, card: Box) -> Group:
        x, y = self._key(card)
        name = Text(self._labels(f"{form}_name"), (x + 46, y), Ink.QUIET, align="left")
        rule = paths.segments((min(name.box.right + 24, card.right), y), (card.right, y))
        return Group(name, Figure(rule, Ink.QUIET, width=THIN, opacity=0.4))

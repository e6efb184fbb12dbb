"""The formal names: nested sets of models, and the lowest risk that each one allows."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Derived,
    Dots,
    DotStyle,
    Formula,
    Group,
    Ink,
    Labels,
    Layer,
    Live,
    Mark,
    Paint,
    Shape,
    Size,
    Text,
    Value,
    View,
    paths,
    zero_or,
)
from reglecture.stage.exhibits.budget_picture import (
    COLUMN,
    SHORT_OF_COLUMN,
    STROKE,
    BudgetPicture,
    Framing,
    framing_of_touch,
)
from regmath import L1, constrained

from .facts import Facts

CARDS = COLUMN._replace(top=SAFE.top + 40, bottom=730)


class Constrained(BudgetPicture):
    """The example with its solution, and the contour through it."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        super().__init__(labels, facts.loss, facts.radius, facts.names)
        plane = self.plane
        self.best = best = Derived(lambda: constrained(self.loss(), self.norm(), self.radius()))
        self.contour = plane.contour(self.loss, lambda: best().loss, width=STROKE - 2)
        self.contact = plane.dot(lambda: best().point, self.contact_ink, radius=13, glow=True)
        self._clear_the_cards(facts)

    def contact_ink(self) -> Paint:
        return zero_or(self.ink(), self.best().point)

    def _clear_the_cards(self, facts: Facts) -> None:
        self.cut_to(framing_of_touch(facts.loss, facts.radius, column=CARDS))
        edge = np.linspace(CARDS.grown(24).at(0, 0), CARDS.grown(24).at(0, 1))
        if L1().size(edge - self.plane.to_screen((0, 0))).min() < facts.roomy * self.plane.scale():
            self.plane.extent.set(SHORT_OF_COLUMN)


class Spaces:
    def __init__(self, labels: Labels, facts: Facts, picture: Constrained) -> None:
        plane, radius = picture.plane, facts.radius
        self.swap = Formula(labels("swap"), CARDS.at(0.5, 0.35), size=64, max_width=CARDS.width)

        steps = np.linspace(-1, 1, 15)
        lattice = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
        lattice = radius * lattice[np.argsort(L1().size(lattice), kind="stable")]
        allowed = lattice[L1().size(lattice) < 0.95 * radius]
        self.filled = Value(0.0)
        self.models = plane.cloud(
            lambda: allowed[: round(self.filled() * len(allowed))], DotStyle(Ink.L1, 5)
        )
        self.space_name = plane.label(
            labels("space"), (radius, 0), Ink.L1, angle=55, gap=30, size=Size.TITLE
        )
        self.risk_name = _line(labels("risk"), 0, Ink.LOSS, Size.TITLE)
        self.risk = _line(labels("risk_is"), 140, Ink.LOSS, Size.TITLE)

        self.complexity = Group(
            _line(labels("complexity"), 0, Ink.L1, Size.TITLE),
            _line(lambda: labels("l1_rule", bound=picture.radius()), 85, Ink.L1),
        )
        sizes = radius / 2, radius, (radius + facts.roomy) / 2, facts.roomy
        self.nest = [
            plane.curve(L1().outline(size), Ink.L1, width=2.5, opacity=0.7, layer=Layer.FAINT)
            for size in sizes
        ]
        rim = Derived(lambda: picture.loss().contour(picture.best().loss).points(180))
        self.lowest = plane.label(
            lambda: labels("extra_risk", value=picture.best().loss),
            lambda: rim()[np.argmax(rim() @ (1, -1))],
            Ink.LOSS,
            angle=315,
            size=52,
        )

        fits = facts.noisy.center
        solutions = Derived(lambda: constrained(facts.noisy, L1(), picture.radius()).point)
        self.other_fits = Group(
            plane.cloud(fits, DotStyle(Ink.TEXT, 7)),
            plane.label(labels("other_samples"), fits[np.argmax(fits.sum(axis=1))], size=48),
        )
        self.other_solutions = Mark(
            lambda: [
                Shape(
                    paths.segments(*plane.to_screen([fits, solutions()])),
                    Ink.QUIET,
                    1.5,
                    opacity=0.6,
                ),
                Dots(plane.to_screen(solutions()[solutions().all(axis=1)]), Ink.L1, 12),
                Dots(plane.to_screen(solutions()[~solutions().all(axis=1)]), Ink.ZERO, 14),
            ],
            layer=Layer.CURVE,
            clip=plane.canvas,
        )
        self.whole = Framing(plane.view(), plane.box(), plane.extent())
        self.overview = Framing(View.of(fits, L1().corners(radius)), SAFE.inset(200, 0))
        self.close_up = Framing(View.of(fits, facts.l1.point, margin=0.25), SAFE.inset(200, 60))


def _line(words: Live[str], down: float, ink: Ink, size: float = 52) -> Text:
    at = CARDS.left, CARDS.top + 50 + down
    return Text(words, at, ink, size=size, align="left", max_width=CARDS.width)

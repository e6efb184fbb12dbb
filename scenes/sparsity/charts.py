"""One column of names, and the bars of both penalties, which share the frame in several ways."""

from reglecture.facts.features import leading
from reglecture.stage import (
    SAFE,
    Box,
    Figure,
    Group,
    Ink,
    Labels,
    Motion,
    Text,
    fade_in,
    fade_out,
    paths,
    together,
)
from reglecture.stage.exhibits.bars import Rows

from .facts import Facts
from .penalty_bars import ROWS, SUBHEADING, PenaltyBars
from .shrinking_model import ShrinkingModel


class Charts:
    """`l1` and `l2` begin as one full-frame chart; the `classifying` pair is side by side."""

    def __init__(self, label: Labels, facts: Facts) -> None:
        named = leading(facts.labels)
        rest = label("more", more=facts.count - len(named))
        self.rows = rows = Rows(ROWS, named, facts.count, rest, dropped=self._is_dropped)
        self.halves = dict(zip(("l1", "l2"), rows.beside.columns(1, 1, gap=90), strict=True))
        self.model = ShrinkingModel(facts.regression, len(named))
        self.l1, self.l2 = self.sides = [
            PenaltyBars(label, key, rows.beside, rows, self.model) for key in self.halves
        ]
        for side in self.sides:
            side.tint.set(0.0)
        self.classifier = ShrinkingModel(facts.classifier, len(named))
        self.classifying = [
            PenaltyBars(label, key, box, rows, self.classifier) for key, box in self.halves.items()
        ]
        for side in self.classifying:  # zeros stay on the side that they have had
            side.zeros = side.bars.written_zeros(self.model.first_lengths(side.key))
        words = Text(label("before"), (SAFE.right, SUBHEADING), Ink.QUIET, align="right")
        outline = Box(words.box.left - 110, SUBHEADING - 18, words.box.left - 20, SUBHEADING + 18)
        self._key = Group(words, Figure(paths.rectangle(outline), Ink.QUIET, width=2))

    def shrink_by_ridge(self) -> Motion:
        l2 = self.l2
        arriving = together(l2.tint.to(1.0), fade_in(l2.ghosts, l2.counter, l2.zeros, self._key))
        return together(arriving.during(0, 0.2), self.model.turned["l2"].to(1.0))

    def spring_back(self) -> Motion:
        return together(self.model.release(), self.l2.tint.to(0.0), fade_out(self.l2.counter))

    def shrink_by_lasso(self) -> Motion:
        """Unpenalized, the two sets of bars are the same, so one takes over unseen."""
        l1, l2 = self.l1, self.l2
        leaving, entering = fade_out(l2, l2.ghosts, l2.zeros), fade_in(l1, l1.ghosts, l1.zeros)
        return together(
            together(leaving, entering).during(0, 0),
            together(l1.tint.to(1.0), fade_in(l1.counter)).during(0, 0.15),
            self.model.turn_up("l1"),
        )

    def compare(self) -> Motion:
        l1, l2 = self.l1, self.l2
        ready = self.model.turn_up("l2"), l2.tint.to(1.0), l2.box.to(self.halves["l2"])
        return together(
            together(*ready).during(0, 0),
            fade_out(l1.counter, self._key).during(0, 0.4),
            l1.box.to(self.halves["l1"]).during(0, 0.8),
            together(fade_in(l2), fade_out(l1.ghosts)).during(0.6, 1),
        )

    def lower_to(self, top: float) -> Motion:
        return together(*(it.box.to(self.halves[it.key]._replace(top=top)) for it in self.sides))

    def tint_to(self, share: float) -> Motion:
        return together(*(it.tint.to(share) for it in self.sides))

    def _is_dropped(self, row: int) -> bool:
        lassos = self.l1, self.classifying[0]
        return any(it.bars.bars.visible and not it.lengths()[row] for it in lassos)

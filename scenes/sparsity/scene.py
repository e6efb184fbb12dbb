"""On real data, ridge shrinks a model's coefficients and lasso makes them vanish."""

import numpy as np

from reglecture.facts.features import leading
from reglecture.stage import (
    BODY,
    SAFE,
    Chapter,
    Figure,
    Group,
    Ink,
    Size,
    Text,
    Value,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    linear,
    morph,
    pulse,
    swap,
)
from reglecture.stage.exhibits.bars import Rows

from .facts import MOST_KEPT, Facts
from .penalty_bars import HEADING, ROWS, PenaltyBars, PenaltyCard
from .shrinking_model import ShrinkingModel


class Sparsity(Chapter[Facts]):
    def construct(self) -> None:
        self.show_the_model()
        self.offer_two_penalties()
        self.turn_up_ridge_then_lasso()
        self.look_closer()
        self.list_what_it_buys()
        self.repeat_with_a_classifier()
        self.ask_why()

    def show_the_model(self) -> None:
        facts = self.facts
        named = leading(facts.labels)
        rest = self.label("more", more=facts.count - len(named))
        self.rows = rows = Rows(ROWS, named, facts.count, rest)
        self.regression, self.classifier = (
            ShrinkingModel({key: fit.run for key, fit in fits.items()}, rows.named)
            for fits in (facts.regression, facts.classifier)
        )
        self.regression.span.set(self.regression.span_of([facts.regression["l2"].run.at(0)]))
        self.grown, self.classifying = Value(0.001), Value(0.0)
        left, right = rows.beside.columns(1, 1)
        models = self.regression, self.classifier
        self.l1, self.l2 = self.sides = [
            PenaltyBars(self.label, key, box, rows, models, self.classifying, self.grown)
            for key, box in (("l1", left), ("l2", right))
        ]
        self.kind = self.note("regression", HEADING)
        self.target = Text(
            self.label("target"), (rows.beside.center[0] - 75, HEADING), max_width=1100
        )
        with self.beat("model"):
            names = in_turn(*map(fade_in, rows.names), overlap=0.8)
            heads = fade_in(self.kind, self.note("source", SAFE.bottom - 44))
            self.play(names, heads, fade_in(self.l2.bars.furniture))
            self.play(fade_in(self.l2.bars).during(0, 0.1), self.grown.to(1.0), seconds=1.6)
            self.play(pulse(rows.names), on="features")
            self.play(fade_in(self.target), on="predicts")

    def note(self, label: str, y: float) -> Text:
        """Quiet words above or below the names."""
        room = self.rows.beside.left - SAFE.left - 36
        at, size = (SAFE.left, y), Size.SMALL
        return Text(self.label(label), at, Ink.QUIET, size=size, align="left", max_width=room)

    def offer_two_penalties(self) -> None:
        at = self.rows.beside.center[0] - 75, SAFE.bottom - 44
        self.objective = Text(self.label("objective"), at, size=Size.TITLE)
        with self.beat("penalties"):
            self.play(self.retitle("penalties"))
            self.play(draw(self.objective), on="add", seconds=1.2)
            parting = (side.bars.box.to(side.box) for side in self.sides)
            rescale = self.regression.span.to(self.regression.whole)
            self.play(*parting, fade_out(self.target), fade_in(self.l1.bars), rescale, on="l1")
            for side in self.sides:
                self.play(draw(side.name), side.tint.to(1.0), on=side.key, seconds=0.5)
                self.play(draw(side.formula), on=f"{side.key}_formula")

    def turn_up_ridge_then_lasso(self) -> None:
        with self.beat("ridge"):
            captions = (morph(self.objective, side.caption) for side in self.sides)
            controls = fade_in([side.track, side.counter] for side in self.sides).during(0.6, 1)
            self.play(*captions, controls, self.retitle("turning"), seconds=0.9)
            self.play(self.regression.turned["l2"].to(1.0), until="end", seconds=4)
            self.play(pulse(self.l2.counter))
        with self.beat("lasso"):
            turning = self.regression.turn_up_with_flashes("l1")
            self.play(turning, fade_in(self.l1.flashes).during(0, 0), on="turn", seconds=8)

    def look_closer(self) -> None:
        halos = [self.l1.bars.halo(row) for row in range(self.facts.kept, self.rows.named)]
        sizes = np.abs(self.facts.regression["l2"].coefficients[: self.rows.named])
        smallest = int(np.where(sizes, sizes, np.inf).argmin())
        ring = Figure(self.l2.bars.band(smallest), Ink.NEAR_ZERO, width=2.5)
        with self.beat("closer"):
            self.play(self.regression.magnify(), fade_in(self.l2.numbers).during(0.5, 1))
            self.play(draw(ring), on="small")
            self.play(fade_out(ring), fade_in(self.l1.numbers), on="lasso")
            self.play(fade_in(halos), pulse(halos), on="zero", seconds=1)
            self.play(self.retitle("sparsity"), fade_out(halos), on="name")

    def list_what_it_buys(self) -> None:
        facts, box = self.facts, self.l2.box.inset(left=30)

        def line(label: str, y: float, ink: Ink = Ink.TEXT, **values: object) -> Text:
            size = {Ink.L1: Size.BODY, Ink.TEXT: Size.LABEL, Ink.QUIET: Size.SMALL}[ink]
            content, at = self.label(label, **values), (box.left, y)
            return Text(content, at, ink, size=size, align="left", max_width=box.width)

        selects = [line("selects", HEADING, Ink.L1), line("selected", HEADING + 60)]
        stores = [line("stores", 356, Ink.L1), line("stored", 416)]
        features = enumerate(self.rows.labels[: min(facts.kept, MOST_KEPT)])
        terms = [line("term", 646 + 58 * row, row=row, feature=name) for row, name in features]
        units = line("units", 656 + 58 * len(terms), Ink.QUIET)
        reads = [line("reads", 526, Ink.L1), line("prediction", 588), units]
        self.benefits = Group(selects, stores, reads, terms)
        kept = self.l1.numbers[: facts.kept]
        with self.beat("buys"):
            self.play(fade_out(self.l2.frame, self.l2.numbers), seconds=0.4)
            self.play(draw(selects), dim(self.rows.names[facts.kept :], to=0.6), on="selects")
            self.play(draw(stores), pulse(kept), on="stores")
            copies = (morph(*pair, keep_old=True) for pair in zip(kept, terms, strict=False))
            self.play(fade_in(reads).during(0.75, 1), *copies, on="reads", seconds=1.3)

    def repeat_with_a_classifier(self) -> None:
        with self.beat("classifier"):
            leaving = Group(self.benefits, self.l1.numbers)
            self.play(swap(leaving, [self.l2.frame, self.rows.names]), seconds=0.6)
            if self.facts.task == "classification":
                self.play(pulse(self.kind), on="turn")
                return
            kind = swap(self.kind, self.note("classifier", HEADING))
            self.play(self.classifying.to(1.0), kind, self.retitle("classifying"), seconds=1.2)
            turns = (turned.to(1.0, linear) for turned in self.classifier.turned.values())
            self.play(*turns, on="turn", until="end", seconds=2.5)
            self.play(self.classifier.magnify(), pulse(self.l1.counter))
            self.wait(1)

    def ask_why(self) -> None:
        cards = [
            PenaltyCard(self.label, side.key, box, self.facts.regression[side.key].zeros)
            for side, box in zip(self.sides, BODY.columns(1, 1, gap=160), strict=True)
        ]
        heads = [(side.name, side.formula) for side in self.sides]
        with self.beat("why"):
            moves = (
                morph(*pair)
                for head, card in zip(heads, cards, strict=True)
                for pair in zip(head, (card.name, card.formula), strict=True)
            )
            self.play(self.clear_stage(heads), self.retitle("change"), seconds=0.4)
            self.play(*moves, fade_in(card.axes for card in cards), seconds=0.7)
            for side, card in zip(self.sides, cards, strict=True):
                self.play(draw(card.graph), on=side.key, seconds=0.7)
            self.play(self.retitle("why"), fade_in(card.outcome for card in cards), on="why")

"""On real data, ridge shrinks a model's coefficients and the lasso makes them vanish."""

from manim import FadeOut, Write

from reglecture.facts.features import leading
from reglecture.stage import (
    SAFE,
    Chapter,
    Formula,
    Group,
    Ink,
    Motion,
    Part,
    Text,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    morph,
    pulse,
    together,
)
from reglecture.stage.exhibits.bars import Rows

from .facts import Facts
from .objectives import THUMBNAILS, Level, Objectives, frame_round
from .penalty_bars import HEADING, HEADING_SIZE, ROWS, PenaltyBars
from .shrinking_model import ShrinkingModel
from .written_model import WrittenModel


class Sparsity(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.set_out_the_rows()
        self.show_the_model()
        self.shrink_it_two_ways()
        self.write_both_objectives()
        self.spare_the_intercept()
        self.watch_side_by_side()
        self.write_out_the_survivors()
        self.repeat_with_a_classifier()
        self.ask_why()

    def set_out_the_rows(self) -> None:
        facts, named = self.facts, leading(self.facts.labels)
        rest = self.label("more", more=facts.count - len(named))
        self.rows = Rows(ROWS, named, facts.count, rest, dropped=self.is_dropped)
        self.halves = dict(zip(("l1", "l2"), self.rows.beside.columns(1, 1, gap=90), strict=True))
        self.model = ShrinkingModel(facts.regression, len(named))
        self.l1, self.l2 = self.sides = [
            PenaltyBars(self.label, key, self.rows.beside, self.rows, self.model)
            for key in self.halves
        ]
        self.classifier = ShrinkingModel(facts.classifier, len(named))
        self.classifying = [
            PenaltyBars(self.label, key, box, self.rows, self.classifier)
            for key, box in self.halves.items()
        ]

    def is_dropped(self, row: int) -> bool:
        lassos = self.l1, self.classifying[0]
        return any(it.bars.bars.visible and not it.lengths()[row] for it in lassos)

    def show_the_model(self) -> None:
        l2, at = self.l2, (SAFE.left, HEADING)
        self.target = Text(
            self.label("target"), at, size=HEADING_SIZE, align="left", max_width=1250
        )
        l2.grown.set(1e-3)
        for side in self.sides:
            side.tint.set(0.0)
        with self.beat("model"):
            names = in_turn(*map(fade_in, self.rows.names), overlap=0.8)
            growing = fade_in(l2).during(0, 0.2), l2.grown.to(1.0)
            self.play(fade_in(self.target).during(0, 0.4), names, *growing, seconds=2)
            self.play(
                in_turn(*map(pulse, self.rows.names), overlap=0.8), on="features", seconds=1.4
            )
            first = l2.bars.spotlight(0, SAFE.left)
            self.play(
                fade_in(first).during(0, 0.2), fade_out(first).during(0.8, 1), on="bar", until="end"
            )

    def shrink_it_two_ways(self) -> None:
        l1, l2, model = self.l1, self.l2, self.model
        with self.beat("ridge"):
            arriving = together(l2.tint.to(1.0), fade_in(l2.ghosts, l2.counter, l2.zeros))
            self.play(arriving.during(0, 0.2), model.turned["l2"].to(1.0), until="survives")
            self.play(pulse(l2.counter), seconds=0.5)
        with self.beat("lasso"):
            self.play(model.release(), l2.tint.to(0.0), fade_out(l2.counter), seconds=0.5)
            handing_over = fade_out(l2, l2.ghosts, l2.zeros), fade_in(l1, l1.ghosts, l1.zeros)
            arriving = together(l1.tint.to(1.0), fade_in(l1.counter)).during(0, 0.15)
            self.play(
                together(*handing_over).during(0, 0),
                arriving,
                model.turn_up("l1"),
                on="turn",
                until="vanished",
                seconds=2,
            )
            self.play(pulse(l1.zeros, l1.counter), seconds=0.6)
            model.turned["l2"].set(1.0)
            l2.tint.set(1.0)
            l2.box.set(self.halves["l2"])
            self.play(
                fade_out(l1.ghosts, l1.counter).during(0, 0.4),
                together(l1.box.to(self.halves["l1"]), model.magnify()).during(0, 0.8),
                fade_in(l2).during(0.6, 1),
                on="difference",
                seconds=1.1,
            )

    def write_both_objectives(self) -> None:
        self.objectives = it = Objectives(self.label)
        loss = it.caption(it.any["loss"], "loss_name", Ink.LOSS)
        penalty = it.caption(it.penalty, "penalty_name", Ink.TEXT)
        strength = it.strength_caption()
        with self.beat("penalties"):
            leaving = fade_out(self.rows.names, self.target, self.l1.zeros).during(0, 0.3)
            shrinking = (side.box.to(THUMBNAILS[side.key]) for side in self.sides)
            self.play(leaving, *shrinking, seconds=1.1)
            self.play(Write(it.any["loss"]), fade_in(loss), on="loss", run_time=1.6)
            self.play(Write(it.any["plus"]), Write(it.penalty), fade_in(penalty), on="add")
            self.play(Write(it.any["strength"]), fade_in(strength), on="strength", run_time=0.8)
            for side in self.sides:
                side.headroom.set(50)
            named = fade_out(loss, penalty, strength).during(0, 0.3), fade_in(self.l2.name)
            self.play(morph(it.any, it.l2), *named, on="l2", seconds=1.4)
            self.play(pulse(it.l2["term"]), on="l2_formula")
            self.play(pulse(self.l2.name), on="l2_name")
            self.play(
                morph(it.l2, it.l1, keep_old=True), fade_in(self.l1.name), on="l1", seconds=1.3
            )
            self.play(pulse(it.l1["term"]), on="l1_formula")
            self.play(pulse(self.l1.name), on="l1_name")

    def spare_the_intercept(self) -> None:
        both = self.objectives.l1, self.objectives.l2
        intercepts, starts = ([frame_round(it[part]) for it in both] for part in ("level", "first"))
        level = Level(self.label, self.facts.predictions, self.facts.intercept)
        with self.beat("intercept"):
            self.play(draw(intercepts))
            self.play(draw(starts), on="left_out")
            self.play(fade_in(level), on="level")
            self.play(level.kept.to(0.0), on="shrinking", until="zero", seconds=1.5)
        self.about_the_intercept = Group(level, intercepts, starts)

    def watch_side_by_side(self) -> None:
        l1, l2, model, old = self.l1, self.l2, self.model, self.objectives
        self.penalties = {
            key: Formula(self.label(f"{key}_sum"), (box.right, HEADING), size=48, align="right")
            for key, box in self.halves.items()
        }
        row = self.facts.crossing_row
        crossing = [] if row is None else [l2.bars.spotlight(row)]
        sparse = Text(self.label("sparse"), (SAFE.left, HEADING), Ink.ZERO, size=70, align="left")
        with self.beat("closer"):
            self.play(
                fade_out(self.about_the_intercept).during(0, 0.2),
                morph(old.l1, self.penalties["l1"]),
                morph(old.l2, self.penalties["l2"]),
                *(side.box.to(self.halves[side.key]) for side in self.sides),
                *(side.headroom.to(ROWS.top - HEADING) for side in self.sides),
                model.release(),
                fade_in(self.rows.names, l1.dial, l2.dial).during(0.7, 1),
                seconds=1.6,
            )
            appearing = fade_in(l1.ghosts, l2.ghosts, l1.zeros, l2.zeros).during(0, 0.2)
            self.play(appearing, model.turn_up("l1", "l2", to=0.06), on="grows", until="ridge")
            self.play(fade_in(crossing).during(0, 0.1), model.turn_up("l2"), until="lasso")
            self.play(fade_out(crossing).during(0, 0.1), model.turn_up("l1"), until="zero")
            values = fade_in(l1.numbers, l2.numbers).during(0.6, 1)
            self.play(fade_out(l1.ghosts, l2.ghosts), model.magnify(), values, seconds=1.2)
            self.play(pulse(l1.zeros), draw(sparse), on="name")

    def write_out_the_survivors(self) -> None:
        l1, l2, names = self.l1, self.l2, self.rows.names
        self.written = it = WrittenModel(self.label, self.facts, self.rows.labels)
        shown = len(it.names)
        dropped = [Group(*row) for row in zip(names, l1.zeros, strict=False)][self.facts.kept :]
        with self.beat("buys"):
            self.play(dim(l2, l2.numbers, l2.zeros, l2.dial, to=0.15))
            falling = (FadeOut(*row, shift=(0, -0.6, 0)) for row in reversed(dropped))
            self.play(
                in_turn(*falling, overlap=0.8), fade_out(l1.bars.zeros), on="selects", seconds=1.4
            )
            pairs = zip(
                [*names[:shown], *l1.numbers[:shown]], [*it.names, *it.factors], strict=True
            )
            self.play(
                self.clear_stage(names[:shown], l1.numbers[:shown]).during(0, 0.3),
                *(morph(*pair) for pair in pairs),
                fade_in(it.frame).during(0.85, 1),
                on="model",
                seconds=1.3,
            )
            self.play(draw(it.memory), on="stores")
            self.play(draw(it.reads), pulse(it.factors), on="reads")
            self.play(draw(it.shortlist), on="shortlist", seconds=1.2)

    def repeat_with_a_classifier(self) -> None:
        l1, l2 = self.classifying
        at, room = (SAFE.left, HEADING + 24), self.rows.beside.left - SAFE.left - 40
        kind = Text(self.label("classes"), at, Ink.QUIET, align="left", max_width=room, lines=2)
        with self.beat("classifier"):
            if self.facts.task == "classification":
                self.play(pulse(self.written.prediction), on="turn")
                return
            self.play(self.change_to(kind, [(it, it.name, it.dial, it.zeros) for it in (l1, l2)]))
            appearing = fade_in(l1.ghosts, l2.ghosts).during(0, 0.1)
            self.play(appearing, self.classifier.turn_up("l1", "l2"), on="turn", until="number")
            self.play(fade_out(l1.ghosts, l2.ghosts), self.classifier.magnify())

    def ask_why(self) -> None:
        l1, l2, model, penalties = self.l1, self.l2, self.model, self.penalties
        with self.beat("why"):
            both = [(it, it.name, it.zeros, penalties[it.key]) for it in self.sides]
            self.play(self.change_to(both), seconds=0.7)
            self.play(pulse(penalties["l1"], l1.zeros), on="l1")
            self.play(pulse(penalties["l2"]), on="l2")
            heads = l1.name, l2.name, list(penalties.values())
            if not self.facts.explains_largest:
                self.play(
                    fade_out(heads).during(0, 0.5), self.conclude("why").during(0.5, 1), on="why"
                )
                return
            leaving = fade_out(l2, l2.zeros, heads).during(0, 0.3)
            self.play(
                leaving, l1.box.to(self.rows.beside), model.release(), on="still", seconds=1.2
            )
            largest = l1.bars.spotlight(self.facts.largest_row, SAFE.left)
            self.play(draw(largest), fade_in(l1.ghosts), on="largest")
            self.play(model.turn_up("l1"), on="vanishes", until="why", seconds=1.5)
            self.play(self.conclude("why"))

    def change_to(self, *parts: Part) -> Motion:
        """The rows' names stay, or come back."""
        leaving = self.clear_stage(self.rows.names).during(0, 0.45)
        return together(leaving, fade_in(self.rows.names, parts).during(0.45, 1))

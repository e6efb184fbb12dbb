"""On real data, ridge shrinks a model's coefficients and the lasso makes them vanish."""

from manim import FadeOut, Write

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

from .charts import Charts
from .facts import Facts
from .objectives import Level, Objectives, frame_round
from .penalty_bars import HEADING, HEADING_SIZE
from .written_model import WrittenModel


class Sparsity(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.charts = charts = Charts(self.label, self.facts)
        self.rows, self.model, self.l1, self.l2 = charts.rows, charts.model, charts.l1, charts.l2
        self.show_the_model()
        self.shrink_it_two_ways()
        self.write_both_objectives()
        self.spare_the_intercept()
        self.watch_side_by_side()
        self.write_out_the_survivors()
        self.repeat_with_a_classifier()
        self.ask_why()

    def show_the_model(self) -> None:
        l2, at = self.l2, (SAFE.left, HEADING)
        self.target = Text(
            self.label("target"), at, size=HEADING_SIZE, align="left", max_width=1250
        )
        l2.grown.set(1e-3)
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
        charts = self.charts
        with self.beat("ridge"):
            self.play(charts.shrink_by_ridge(), until="survives")
            self.play(pulse(self.l2.counter), seconds=0.5)
        with self.beat("lasso"):
            self.play(charts.spring_back(), seconds=0.5)
            self.play(charts.shrink_by_lasso(), on="turn", until="vanished", seconds=2)
            self.play(pulse(self.l1.zeros, self.l1.counter), seconds=0.6)
            self.play(charts.compare(), on="difference", seconds=1.1)

    def write_both_objectives(self) -> None:
        self.objectives = it = Objectives(self.label)
        loss = it.caption(it.any["loss"], "loss_name", Ink.LOSS)
        penalty = it.caption(it.penalty, "penalty_name", Ink.TEXT)
        strength = it.strength_caption()
        with self.beat("penalties"):
            self.play(self.charts.become_thumbnails(), fade_out(self.target), seconds=1.1)
            self.play(Write(it.any["loss"]), fade_in(loss), on="loss", run_time=1.6)
            self.play(Write(it.any["plus"]), Write(it.penalty), fade_in(penalty), on="add")
            self.play(Write(it.any["strength"]), fade_in(strength), on="strength", run_time=0.8)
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
            for key, box in self.charts.halves.items()
        }
        row = self.facts.crossing_row
        crossing = [] if row is None else [l2.bars.spotlight(row)]
        last = self.rows.named - 1
        landing = [l1.bars.spotlight(last)] if last >= self.facts.kept else []
        sparse = Text(self.label("sparse"), (SAFE.left, HEADING), Ink.ZERO, size=70, align="left")
        with self.beat("closer"):
            self.play(
                fade_out(self.about_the_intercept).during(0, 0.2),
                morph(old.l1, self.penalties["l1"]),
                morph(old.l2, self.penalties["l2"]),
                self.charts.start_again_side_by_side(),
                seconds=1.6,
            )
            appearing = fade_in(l1.ghosts, l2.ghosts, l1.zeros, l2.zeros).during(0, 0.2)
            self.play(appearing, model.turn_up("l1", "l2", to=0.06), on="grows", until="ridge")
            self.play(fade_in(crossing).during(0, 0.1), model.turn_up("l2"), until="lasso")
            lighting = together(fade_out(crossing), fade_in(landing)).during(0, 0.1)
            self.play(lighting, model.turn_up("l1"), until="zero")
            values = fade_in(l1.numbers, l2.numbers).during(0.6, 1)
            self.play(fade_out(l1.ghosts, l2.ghosts, landing), model.magnify(), values, seconds=1.2)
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
        l1, l2 = self.charts.classifying
        at, room = (SAFE.left, HEADING + 24), self.rows.beside.left - SAFE.left - 40
        kind = Text(self.label("classes"), at, Ink.QUIET, align="left", max_width=room, lines=2)
        with self.beat("classifier"):
            if self.facts.task == "classification":
                self.play(pulse(self.written.prediction), on="turn")
                self.play(pulse(self.written.factors), on="number")
                return
            self.play(self.change_to(kind, [(it, it.name, it.dial, it.zeros) for it in (l1, l2)]))
            appearing = fade_in(l1.ghosts, l2.ghosts).during(0, 0.1)
            self.play(
                appearing, self.charts.classifier.turn_up("l1", "l2"), on="turn", until="number"
            )
            self.play(fade_out(l1.ghosts, l2.ghosts), self.charts.classifier.magnify())

    def ask_why(self) -> None:
        l1, l2, model, penalties = self.l1, self.l2, self.model, self.penalties
        with self.beat("why"):
            both = [(it, it.name, it.zeros, penalties[it.key]) for it in self.charts.sides]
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

"""On real data, ridge shrinks a model's coefficients and the lasso makes them vanish."""

from manim import FadeOut

from reglecture.stage import (
    SAFE,
    Chapter,
    Group,
    Ink,
    Motion,
    Part,
    Text,
    draw,
    fade_in,
    fade_out,
    in_turn,
    jump,
    morph,
    pulse,
    swap,
    together,
)

from .charts import Charts
from .explaining import spare_the_intercept, write_both_objectives
from .facts import Facts
from .objectives import Objectives
from .penalty_bars import HEADING, HEADING_SIZE, ROWS, SUBHEADING
from .sums import Sum
from .written_model import WrittenModel


class Sparsity(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.charts = charts = Charts(self.label, self.facts)
        self.rows, self.model, self.l1, self.l2 = charts.rows, charts.model, charts.l1, charts.l2
        self.show_the_model()
        self.shrink_it_two_ways()
        if self.plays("penalties"):
            self.explain_the_objectives()
        if self.reaches("closer"):
            self.watch_side_by_side()
        if self.plays("buys"):
            self.write_out_the_survivors()
        if self.plays("classifier"):
            self.repeat_with_a_classifier()
        if self.plays("why"):
            self.ask_why()

    def show_the_model(self) -> None:
        l2, at = self.l2, (SAFE.left, HEADING)
        target = Text(self.label("target"), at, size=HEADING_SIZE, align="left", max_width=1250)
        scale = Text(self.label("one_scale"), (SAFE.left, SUBHEADING), Ink.QUIET, align="left")
        l2.grown.set(1e-3)
        with self.beat("model"):
            names = in_turn(*map(fade_in, self.rows.names), overlap=0.8)
            growing = fade_in(l2).during(0, 0.2), l2.grown.to(1.0)
            self.play(fade_in(target).during(0, 0.4), names, *growing, seconds=2)
            self.play(fade_in(scale), on="features")
            first = l2.bars.spotlight(0, SAFE.left)
            self.play(
                fade_in(first).during(0, 0.2), fade_out(first).during(0.8, 1), on="bar", until="end"
            )

    def shrink_it_two_ways(self) -> None:
        charts = self.charts
        with self.beat("ridge"):
            self.play(charts.shrink_by_ridge(), until="survives")
            self.play(pulse(self.l2.counter), seconds=0.5)
        if not self.reaches("lasso"):
            return
        with self.beat("lasso"):
            with self.leaving("ridge"):
                self.play(charts.spring_back(), seconds=0.5)
            self.play(charts.shrink_by_lasso(), on="turn", until="vanished", seconds=1.7)
            self.play(pulse(self.l1.zeros, self.l1.counter), seconds=0.6)
            self.play(charts.compare(), on="difference", seconds=1.1)

    def explain_the_objectives(self) -> None:
        objectives = Objectives(self.label)
        self.sums = [Sum(self.label, self.facts, key) for key in ("l1", "l2")]
        with self.beat("penalties"):
            write_both_objectives(self, self.charts, objectives, self.sums)
        if self.plays("intercept"):
            with self.beat("intercept"):
                spare_the_intercept(self, objectives)

    def watch_side_by_side(self) -> None:
        l1, l2, model = self.l1, self.l2, self.model
        row = self.facts.crossing_row
        crossing = [] if row is None else [l2.bars.spotlight(row)]
        kept = self.facts.kept
        landing = [l1.bars.spotlight(kept)] if kept < self.rows.named else []
        self.sparse = l1.bracket(kept, self.label("sparse")) if self.plays("closer") else Group()
        with self.beat("closer"):
            self.grow_the_bars_back()
            appearing = fade_in(l1.ghosts, l2.ghosts, l1.zeros, l2.zeros).during(0, 0.2)
            self.play(appearing, model.turn_up("l1", "l2", to=0.06), on="grows", until="ridge")
            lighting = fade_in(crossing).during(0, 0.1)
            self.play(lighting, model.turn_up("l1", "l2", to=0.55), until="lasso")
            lighting = together(fade_out(crossing), fade_in(landing)).during(0, 0.1)
            self.play(lighting, model.turn_up("l1", "l2"), until="zero")
            values = fade_in(l1.numbers, l2.numbers).during(0.6, 1)
            self.play(fade_out(l1.ghosts, l2.ghosts, landing).during(0, 0.5), values, seconds=1.2)
            self.play(pulse(l1.zeros), draw(self.sparse), on="name")

    def grow_the_bars_back(self) -> None:
        both = [(it, it.name, it.dial) for it in self.charts.sides]
        unseen = together(self.charts.lower_to(ROWS.top), self.model.release())
        self.play(self.change_to(both), unseen.during(0.45, 0.45), seconds=0.9)

    def write_out_the_survivors(self) -> None:
        l1, l2, names = self.l1, self.l2, self.rows.names
        ridge = l2, l2.numbers, l2.zeros, l2.dial, l2.name
        self.written = it = WrittenModel(self.label, self.facts, self.rows.labels)
        shown = len(it.names)
        dropped = [Group(*row) for row in zip(names, l1.zeros, strict=False)][self.facts.kept :]
        with self.beat("buys"):
            self.play(pulse(l1.zeros))
            falling = (FadeOut(*row, shift=(0, -0.6, 0)) for row in reversed(dropped))
            leaving = fade_out(l1.bars.zeros, self.sparse, ridge)
            self.play(in_turn(*falling, overlap=0.8), leaving, on="selects", seconds=1.4)
            pairs = zip(
                [*names[:shown], *l1.numbers[:shown]], [*it.names, *it.factors], strict=True
            )
            self.play(
                self.clear_stage(names[:shown], l1.numbers[:shown]).during(0, 0.3),
                *(morph(*pair) for pair in pairs),
                fade_in(it.frame).during(0.85, 1),
                on="model",
                seconds=1,
            )
            self.play(fade_in(it.memory), seconds=0.3)
            self.play(pulse(it.memory), on="stores", seconds=0.5)
            self.play(swap(it.memory, it.reads), pulse(it.factors), on="reads")
            self.play(swap(it.reads, it.shortlist), on="shortlist")

    def repeat_with_a_classifier(self) -> None:
        l1, l2 = self.charts.classifying
        kind = Text(self.label("classes"), (SAFE.left, HEADING), size=70, align="left")
        at = kind.box.right + 30, HEADING
        categories = Text(self.label("categories"), at, Ink.QUIET, size=70, align="left")
        with self.beat("classifier"):
            if self.facts.task == "classification":
                written = self.plays("buys")
                self.play(pulse(self.written.prediction if written else self.l1), on="turn")
                self.play(pulse(self.written.factors if written else self.l1.zeros), on="number")
                return
            both = [(it, it.name, it.dial, it.zeros, it.ghosts) for it in (l1, l2)]
            with self.leaving("closer"):
                self.play(self.change_to(both, kind), seconds=0.6)
            self.play(self.charts.classifier.turn_up("l1", "l2"), until="category", seconds=1.4)
            self.play(pulse(l1.zeros))
            self.play(fade_in(categories), on="classes")

    def ask_why(self) -> None:
        l1, l2, model, row = self.l1, self.l2, self.model, self.facts.largest_row
        with self.beat("why"):
            both = [(it, it.name, it.zeros, it.penalty) for it in self.charts.sides]
            self.play(self.change_to(both), seconds=0.7)
            self.play(pulse(l1.penalty, l1.zeros), on="l1")
            self.play(pulse(l2.penalty), on="l2")
            if self.facts.explains_largest:
                length = model.first_lengths("l1")[row]
                outline, tag = l1.bars.lit_ghost(row, length, self.label("was_largest"))
                self.play(model.release(), self.charts.tint_to(0.0), on="still")
                lighting = jump(self.rows.lit, row), pulse(self.rows.names[row])
                spotlight = l1.bars.spotlight(row, SAFE.left)
                self.play(fade_in(outline, spotlight), *lighting, on="largest")
                tinting = self.charts.tint_to(1.0).during(0, 0.2)
                self.play(
                    model.turn_up("l1", "l2"), tinting, on="vanishes", until="why", seconds=1.5
                )
                self.play(fade_in(tag), fade_out(spotlight), seconds=0.4)
            self.play(self.conclude("why"), on="why")

    def change_to(self, *parts: Part) -> Motion:
        """The rows' names stay, or come back."""
        leaving = self.clear_stage(self.rows.names).during(0, 0.45)
        return together(leaving, fade_in(self.rows.names, parts).during(0.45, 1))

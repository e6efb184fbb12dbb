"""Features enter as their pulls reach λ. A pull depends on units, so standardize."""

from reglecture.stage import (
    SAFE,
    Ink,
    Text,
    View,
    by_ratio,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
)
from regmath import L2

from .flattening import Flattening
from .pull_beats import PullBeats
from .taco_marks import TacoMarks
from .trade import BeforeAndAfter, Trade


class WeakFeature(PullBeats):
    title_seconds = 2.5

    def construct(self) -> None:
        self.show_the_pulls()
        self.close_the_gates()
        self.let_the_first_in()
        self.let_more_in()
        if self.plays("redundant"):
            self.compare_with_the_start()
        if self.plays("largest"):
            self.explain_the_largest_bar()
        if not self.plays("flatten"):
            if self.plays("unscaled"):
                self.return_in_raw_units()
            return
        self.flatten_a_bowl()
        self.spend_the_budget()
        if any(map(self.plays, ("examples", "circle", "count"))):
            self.solve_more_tacos()
        self.return_in_raw_units()
        self.standardize()

    def flatten_a_bowl(self) -> None:
        self.flattening = it = Flattening(self.label, self.facts)
        self.plane = it.plane
        with self.beat("flatten"):
            self.play(pulse(self.board.arrows), on="pull", seconds=1)
            picture = fade_in(it.ground, it.bowl, it.strips, it.best_name)
            self.play(in_turn(self.clear_stage(), picture, overlap=0.4), on="take", seconds=1)
            self.play(it.flatten(), on="vary", until="flattens", seconds=2.5)
            self.play(it.look_along(), fade_in(it.flat_name).during(0, 0.3), seconds=1.2)

    def spend_the_budget(self) -> None:
        plane, solid = self.plane, self.flattening
        self.trade = it = Trade(self.label, plane, solid.loss, self.facts.radius)
        with self.beat("trade"):
            self.play(
                solid.look_down(),
                fade_out(solid.best_name, solid.flat_name).during(0, 0.3),
                fade_out(solid.bowl, solid.ground).during(0.75, 1),
                fade_in(it.bands, plane).during(0.75, 1),
                seconds=1.3,
            )
            arriving = fade_in(it.taco, it.old).during(0.7, 1)
            self.play(plane.zoom_to(it.view), draw(it.diamond), arriving, seconds=1)
            self.play(draw(it.legs, it.prices), on="price", seconds=0.6)
            moving = it.traded.to(1.0), fade_out(it.old_name).during(0, 0.2)
            self.play(*moving, on="move", until="arrive", seconds=1.3)
            self.play(draw(it.zero, it.solution))
            self.play(pulse(solid.strips), on="useful", seconds=1)

    def solve_more_tacos(self) -> None:
        plane, facts, trade = self.plane, self.facts, self.trade
        self.tacos = tacos = [TacoMarks(plane, it) for it in facts.examples]
        self.circle = plane.region(L2(), facts.radius)
        view = View.of_budget(facts.radius, *(it.center for it in facts.examples), margin=0.3)
        with self.beat("examples"):
            old = trade.taco, trade.solution, trade.notes, self.flattening.strips
            leaving = fade_out(old).during(0, 0.3)
            self.play(leaving, plane.box.to(SAFE), plane.zoom_to(view), seconds=1)
            for it in tacos:
                self.play(in_turn(it.grow(), it.step_back().during(0, 0.3)), seconds=1.2)
            self.play(pulse(it.l1 for it in tacos), on="verdict")
            if facts.strong_dropped:
                self.play(pulse(it.l1 for it in tacos if it.example.drops_the_strong), on="strong")
        with self.beat("circle"):
            levels = (it.level.to(it.example.l2.loss) for it in tacos)
            self.play(fade_out(trade.diamond, (it.l1 for it in tacos)), draw(self.circle), *levels)
            self.play(draw(it.l2 for it in tacos))
        tally = Text(self.label("tally"), (SAFE.left, 120), Ink.ZERO, align="left", size=52)
        with self.beat("count"):
            leaving = fade_out(self.circle, ([it.l2, it.contour, it.best_fit] for it in tacos))
            self.play(leaving, fade_in(trade.diamond, (it.l1 for it in tacos)))
            self.play(draw(tally), on="share")
            self.play(pulse(it.l1 for it in tacos), on="weak")

    def standardize(self) -> None:
        plane, board, trade = self.plane, self.board, self.trade
        it = BeforeAndAfter(self.label, plane, self.facts)
        with self.beat("moral"):
            solved = trade.taco, trade.solution, trade.diamond
            picture = fade_in(plane, solved, it.ghost, it.raw_name, trade.zero)
            if self.plays("unscaled"):
                self.play(board.rawness.to(0.0), board.focus(), on="standardize", seconds=1.4)
                self.play(in_turn(self.clear_stage(), picture), on="taco", seconds=0.7)
            else:
                self.play(picture)
            rounding = self.flattening.ratio.to(1.0, way=by_ratio), dim(it.ghost, to=0.75)
            self.play(*rounding, on="taco", seconds=2.6)
            self.play(draw(it.even_names), pulse(trade.solution))
            self.play(self.conclude("conclusion"), on="explains")

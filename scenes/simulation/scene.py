"""Thousands of random losses: how often does each norm give a zero?"""

from reglecture.stage import (
    PANELS,
    Chapter,
    Derived,
    Ink,
    Value,
    draw,
    fade_in,
    fade_out,
    in_turn,
    linear,
    pulse,
    quickening,
    together,
)
from reglecture.stage.exhibits.trial_board import ASIDE, FIELD, LEFT, RIGHT, TrialBoard
from reglecture.stage.exhibits.trial_clouds import grid_zero_cloud
from reglecture.stage.panels.panel import NOT_ZERO_DOT
from regmath import FAMILIES
from regmath.tally import EXAMPLES, GRIDS

from .facts import Facts
from .grid_search import GridSearch
from .zero_rates import GridRates, RateTable


class CountingZeros(Chapter[Facts]):
    def construct(self) -> None:
        self.ask_how_often()
        self.solve_two_slowly()
        self.speed_up()
        self.tilt_the_bowls()
        self.weaken_one_feature()
        self.quote_the_published_rates()
        self.lay_the_grid()
        self.snap_to_the_axis()
        self.flood_with_false_zeros()
        self.refine_the_grid()
        self.end_on_the_table()

    def ask_how_often(self) -> None:
        self.families = {name: getattr(self.facts, name) for name in FAMILIES}
        self.board = board = TrialBoard(self.label, self.families, self.facts.radius)
        with self.beat("question"):
            self.play(fade_in(board.panels), draw([it.ball, it.name] for it in board.panels))
            scores = [it.bar for it in board.tally.values()], board.counters["round"]
            self.play(draw(board.icon), fade_in(scores, board.key["zero"], board.key["neither"]))
            self.play(board.make_room(), pulse(board.icon), on="bowls", seconds=1.2)

    def solve_two_slowly(self) -> None:
        board = self.board
        with self.beat("first"):
            self.play(board.place(0), on="place")
            self.play(board.touch(), on="grow", until="touch")
            self.play(pulse(board.l1.contact), on="outcome")
            self.play(board.record(0), fade_in(board.results("round")), on="dot")
        with self.beat("second"):
            self.play(in_turn(fade_out(board.bowls), board.place(1)), seconds=0.5)
            self.play(board.touch(), until="touch", seconds=0.8)
            self.play(board.record(1), on="dot")

    def speed_up(self) -> None:
        board = self.board
        with self.beat("round"):
            self.play(board.step_back(), fade_out(board.bowls), seconds=0.6)
            for trial in range(2, EXAMPLES):
                steps = (board.place(trial), board.touch(), board.record(trial))
                self.play(in_turn(*steps, fade_out(board.bowls)), seconds=2 / trial)
            key = fade_in(board.key["near_miss"], board.note).during(0.4, 0.6)
            self.play(board.pour("round"), key, until="share", seconds=3.5)
            self.play(pulse(board.l1.shares["round"]), fade_in(board.tally["round"].number))
            self.play(draw(board.wedges), on="wedges", seconds=1.5)
        with self.beat("never"):
            self.play(pulse(board.l2.shares["round"]), self.retitle("counted"), on="never")
            self.play(pulse(board.key["near_miss"]), on="rings")

    def tilt_the_bowls(self) -> None:
        with self.beat("tilted"):
            self.change_family("round", "tilted")

    def weaken_one_feature(self) -> None:
        with self.beat("weak"):
            self.change_family("tilted", "weak")
            self.play(pulse(self.board.l2.shares["weak"]), on="never")

    def change_family(self, old: str, new: str) -> None:
        leaving = fade_out(self.board.wedges).during(0, 0.25)
        self.play(self.board.reshape(old, new), leaving, until="pour", seconds=2)
        self.play(self.board.pour(new), until="share", seconds=1.8)
        self.play(pulse(self.board.l1.shares[new]), fade_in(self.board.tally[new].number))

    def quote_the_published_rates(self) -> None:
        facts = self.facts
        self.fineness = Value(0.0)
        self.grid = Derived(lambda: GRIDS[round(self.fineness())])
        self.rates = rates = GridRates(self.label, ASIDE, self.families, self.grid)
        wide = PANELS._replace(right=RIGHT.right)
        self.search = search = GridSearch(
            self.label, RIGHT, FIELD, facts.false_zero, facts.radius, self.grid
        )
        with self.beat("published"):
            self.play(
                together(self.clear_stage(), fade_in(search, search.circle)).during(0, 0.3),
                together(search.box.to(wide), search.zoom_to(search.whole)).during(0.3, 1),
                self.retitle("surprise").during(0, 0.5),
                on="fake",
                seconds=2,
            )
            self.play(fade_in(rates.source), on="published")
            self.play(in_turn(*map(fade_in, rates.published)), seconds=1.8)
            self.play(pulse(rates.published[-1].number), on="most")

    def lay_the_grid(self) -> None:
        search = self.search
        with self.beat("grid"):
            arrival = fade_in(search.points, search.name).during(0, 0.2)
            self.play(arrival, search.laid.to(1.0, linear), on="points", seconds=2)

    def snap_to_the_axis(self) -> None:
        search = self.search
        with self.beat("snap"):
            self.play(search.zoom_to(search.close), fade_in(search.touching), seconds=2)
            self.play(draw(search.contact, search.contact_label), on="contact")
            arrival = fade_in(search.answer).during(0, 0.3)
            self.play(arrival, search.snapped.to(1.0), draw(search.jump), on="snap", seconds=0.6)
            self.play(draw(search.answer_label))
            self.play(self.retitle("false_zero"), pulse(search.answer), on="false")

    def flood_with_false_zeros(self) -> None:
        panel, rates, weak, flooded = self.board.l2, self.rates, self.facts.weak.l2, Value(0.0)
        self.false_zeros = grid_zero_cloud(panel, weak, self.fineness, flooded)
        name = panel.heading(self.label("l2_weak"), Ink.L2)
        field = [panel.grid, panel.axes, panel.ball, name, panel.cloud(weak.centers, NOT_ZERO_DOT)]
        with self.beat("flood"):
            self.play(self.search.box.to(LEFT), fade_out(rates.source, rates.published))
            self.play(fade_in(field, self.false_zeros, rates.compared), seconds=0.4)
            self.play(flooded.to(1.0), until="rates", seconds=1.2)
            self.play(fade_in(rates.ours))

    def refine_the_grid(self) -> None:
        with self.beat("melt"):
            self.play(fade_out(self.search.jump), seconds=0.4)
            finest = self.fineness.to(len(GRIDS) - 1.0, quickening)
            title = self.retitle("melting").during(0.5, 0.7)
            self.play(finest, title, on="finer", until="end", seconds=4.5)
            self.play(pulse(self.rates.ours.number), seconds=1.4)

    def end_on_the_table(self) -> None:
        table = RateTable(self.label, self.families)
        l1, l2, *on_the_grid = table.columns.values()
        with self.beat("table"):
            arrival = fade_in(table.frame, on_the_grid)
            self.play(self.retitle("result"), in_turn(self.clear_stage(), arrival), seconds=1)
            self.play(draw(l1), on="l1")
            self.play(draw(l2), on="l2")
            self.play(pulse(l2), on="never")

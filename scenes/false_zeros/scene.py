"""How a search of a few boundary points turns ridge's near misses into zeros."""

from typing import Any

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Chapter,
    Derived,
    Group,
    Ink,
    Label,
    Live,
    Motion,
    Size,
    Text,
    Value,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    linear,
    pulse,
    swap,
    together,
)
from reglecture.stage.exhibits.trial_board import TrialBoard, aside
from reglecture.stage.layout import FRAME
from reglecture.stage.marks import Part
from regmath import L1, Quadratic, grid_points

from .facts import Facts
from .gallery import Gallery
from .grid_search import GridSearch, view_of_tip
from .zero_rates import Fineness, SearchRates, caption, flat_cloud

WHOLE_CIRCLE = SAFE._replace(top=70, right=1200)
PAIR = [Box(left, 206, left + 594, 800) for left in (270, 1056)]
ORDINARY, ROUND, FLAT = (1, 1.6, 0.7), (1, 1, 0), (1, 0.034, 0)
BEST_FIT = np.array([1.75, 0.55])
"""Of the bowls with those shapes, in budgets."""


class FalseZeros(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.gallery = Gallery(self.label, self.facts)
        self.board = board = self.gallery.boards[-1]
        self.near, self.far = Fineness(self.facts), Fineness(self.facts)
        self.search = GridSearch(board, self.bowl(ORDINARY), self.near.size)
        self.cloud, self.table = self.far.cloud(board), SearchRates(self.label, self.facts.searches)
        self.gallery.repeat_the_experiment(self)
        self.close_in_on_the_circle()
        self.lay_the_test_points()
        self.snap_to_the_axis()
        self.flood_with_false_zeros()
        self.refine_the_search()
        self.try_the_lasso()
        self.refine_both_at_once()

    def close_in_on_the_circle(self) -> None:
        board = self.board
        self.puzzle = aside(self.label("puzzle"), 300, Ink.NEAR_ZERO, Size.DISPLAY)
        with self.beat("doubt"):
            self.play(
                draw(self.gallery.names["l2"]["ours"], self.gallery.rows["l2"]["ours"]), on="none"
            )
            circle = self.move_in(View.of_budget(board.radius, margin=0.14), box=WHOLE_CIRCLE)
            self.play(circle, on="geometry", seconds=1.6)
            self.play(draw(self.puzzle), on="where")

    def lay_the_test_points(self) -> None:
        board, search, loss = self.board, self.search, self.search.bowl.loss()
        places, tried = grid_points(board.norm(), board.radius, self.near.size()), Value(0.0)
        probe = Derived(lambda: places[round(tried()) % len(places)])
        contour = board.contour(loss, lambda: loss(probe()), width=7)
        trial = Group(contour, board.dot(probe, Ink.L2, radius=16))
        count = self.label("grid_name", size=len(places))
        rim = self.tag(count, places[-len(places) // 8], angle=-35, gap=40)
        fit = self.tag(self.label("named_best_fit"), loss.center, angle=0)
        winner = self.tag(self.label("winner"), probe, Ink.L2, angle=190, gap=40)
        on_axes = [search.lit_tick(it) for it in L1().corners(board.radius)]
        search.laid.set(0.0)
        with self.beat("grid"):
            self.play(swap(self.puzzle, [search.bowl.center, fit]))
            arrival = fade_in(search.points, rim).during(0, 0.2)
            self.play(
                arrival, search.laid.to(1.0, linear), on="points", until="around", seconds=1.2
            )
            lap = tried.to(len(places) + float(loss(places).argmin()))
            self.play(fade_in(trial).during(0, 0.1), lap, until="kept", seconds=3)
            self.play(fade_in(search.bowl.bands), draw(winner))
            self.play(dim(trial, search.bowl.bands), fade_out(winner), draw(on_axes), on="notice")
            self.play(pulse(on_axes), on="axes")
        self.leftovers = Group(trial, search.bowl, on_axes, rim, fit)

    def snap_to_the_axis(self) -> None:
        board, search, bowl = self.board, self.search, self.search.bowl
        inside = (0.95 * board.radius, -0.014 * board.radius)
        self.counted = self.tag(self.label("counted"), inside, Ink.TEXT, angle=180)
        with self.beat("snap"):
            self.play(fade_out(self.leftovers), seconds=0.4)
            bowl.loss.set(self.facts.false_zero)
            dive = board.show(view_of_tip(board.radius), FRAME)
            self.play(dive, fade_in(bowl).during(0, 0.3), until="contact", seconds=2.2)
            exact = bowl.best().point
            words = self.label("true_contact", value=exact[1])
            truth = self.tag(words, exact, Ink.NEAR_ZERO, angle=15, gap=70)
            self.play(draw(search.truth, truth))
            self.play(draw(gap := board.bracket(exact, Ink.NEAR_ZERO)[0]), on="small")
            words = self.label("grid_answer", value=search.best()[1])
            answer = self.tag(words, search.best(), Ink.ZERO, angle=-35, gap=70)
            self.play(draw(search.answer, answer), on="snap")
            self.play(pulse(search.answer), on="axis")
            self.play(fade_in(search.band), draw(self.counted), on="false")
        self.leftovers = Group(truth, gap, answer, search.answer, self.counted)

    def flood_with_false_zeros(self) -> None:
        board, search, table, bowl = self.board, self.search, self.table, self.search.bowl
        misses = flat_cloud(board, self.facts, lambda it: it.near_miss)
        center = self.bowl(FLAT).center
        name = self.tag(self.label("one_fit"), center, angle=22, gap=350)
        one = bowl, bowl.contact, board.ring(center, 18), name
        flat = self.tag(self.label("flattened"), center, Ink.LOSS, angle=-90, gap=28)
        side = View(*board.radius * np.array([1.15, 0.25, 0.5, 0.55]))
        with self.beat("flood"):
            self.play(fade_out(self.leftovers), on="flat", seconds=0.3)
            move = self.move_in(side, bowl, search.truth, search.points, search.band)
            self.play(move, bowl.become(self.bowl(ROUND)), seconds=1.1)
            self.play(bowl.become(self.bowl(FLAT)), fade_in(flat), until="misses", seconds=2)
            self.play(self.move_out(one, misses, table.key["near_miss"]), seconds=1.4)
            self.written = Group(table.frame, table.sizes[0], table.names["l2"])
            keys = swap(*table.key.values())
            self.play(
                swap(one, self.written),
                fade_out(misses),
                fade_in(self.cloud),
                keys,
                on="same",
                until="rates",
            )
            self.play(draw(self.written.include(table.cells["l2"][0])))

    def refine_the_search(self) -> None:
        table, search, radius = self.table, self.search, self.board.radius
        count = Text(
            lambda: self.label("grid_name", size=self.near.size()),
            (1440, 250),
            size=Size.DISPLAY,
            max_width=740,
        )
        self.close_up = Group(search.bowl, search.truth, search.points, search.answer, count)
        with self.beat("melt"):
            self.play(
                self.move_in(view_of_tip(radius), self.close_up, search.band, self.counted),
                seconds=1.8,
            )
            self.play(self.near.to(1), fade_out(self.counted), on="finer", until="tenth")
            words = self.written, table.sizes[1], table.key["false_zeros"]
            self.play(self.move_out(self.cloud, words), on="circle", seconds=1.1)
            self.play(self.far.to(1), seconds=0.9)
            self.play(draw(table.cells["l2"][1]), on="falls")
            self.play(self.far.to(2), fade_in(table.sizes[2]), on="again", until="melting")
            self.play(draw(table.cells["l2"][2]))

    def try_the_lasso(self) -> None:
        board, table, cells = self.board, self.table, self.table.cells["l1"]
        corner = self.tag(self.label("on_corner"), (board.radius, 0), Ink.ZERO, angle=-35, gap=70)
        with self.beat("real"):
            names = swap(table.key["false_zeros"], [table.names["l1"], cells[0]])
            self.play(board.swell.to(0.0), self.far.to(0), self.near.to(0), names, seconds=1.3)
            for step in (1, 2):
                self.play(self.far.to(step), fade_in(cells[step]).during(0.6, 1), seconds=0.7)
            self.play(
                self.move_in(view_of_tip(board.radius), self.close_up), on="really", seconds=1.2
            )
            self.play(self.near.to(1), draw(corner), on="corners", seconds=1.2)

    def refine_both_at_once(self) -> None:
        facts, lasso, fine, first = self.facts, self.board, self.far, self.facts.grids[0]
        ridge = TrialBoard(PAIR[1], facts.radius, facts.half_width, swell=1.0)
        captions = caption(self.label, ridge, "l2", facts.weak.l2, first, fine.size)
        beside = Group(ridge.outlines(), fine.cloud(ridge), captions)
        words = caption(self.label, lasso, "l1", facts.weak.l1, first, fine.size)
        with self.beat("table"):
            self.play(
                together(self.clear_stage(lasso.axes, lasso.ball), fine.to(0)).during(0, 0.3),
                lasso.show_all(PAIR[0]),
                fade_in(lasso.fence, self.cloud, beside, words).during(0.8, 1),
                seconds=1.8,
            )
            self.play(pulse(words.parts[-1]), on="cleaner")
            self.play(pulse(captions.parts[-1]), on="reports")
            self.play(fine.to(2), on="refine", seconds=2.2)
            self.play(self.conclude("melting"))

    def tag(self, words: str, point: Live[Any], ink: Ink = Ink.TEXT, **offset: float) -> Label:
        return self.board.label(words, point, ink, size=Size.TITLE, **offset)

    def bowl(self, shape: tuple[float, float, float]) -> Quadratic:
        return Quadratic.from_coefficients(*shape, center=BEST_FIT * self.facts.radius)

    def move_in(self, view: View, *parts: Part, box: Box = FRAME) -> Motion:
        """To a part of the plane, where only the budget and these parts are seen."""
        board = self.board
        return together(
            self.clear_stage(board, board.ball, parts).during(0, 0.3),
            board.show(view, box),
            fade_in(board, board.names(self.label), parts).during(0.7, 1),
        )

    def move_out(self, *parts: Part) -> Motion:
        """To the whole box of flat bowls."""
        board = self.board
        return together(
            self.clear_stage(board, board.ball, parts).during(0.2, 0.6),
            board.show_all(),
            fade_in(board.fence, parts).during(0.7, 1),
            fade_in(board.names(self.label)).during(0.95, 1),
        )

"""How a search of a few boundary points turns ridge's near misses into zeros."""

import numpy as np

from reglecture.stage import (
    Group,
    Ink,
    Label,
    Motion,
    Size,
    Text,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    pulse,
    swap,
    together,
)
from reglecture.stage.exhibits.trial_board import TrialBoard
from regmath import Quadratic

from .gallery import Gallery
from .grid_search import GridSearch, view_of_tip
from .one_search import OneSearch
from .spreading import HALVES, fitting, spread
from .zero_rates import Fineness, Reports, SearchRates, flat_cloud

ORDINARY, ROUND, FLAT = (1, 1.6, 0.7), (1, 1, 0), (1, 0.034, 0)
BEST_FIT = np.array([1.75, 0.55])
"""Of the bowls with those shapes, in budgets."""


class FalseZeros(OneSearch):
    title_seconds = 2.5

    def construct(self) -> None:
        self.gallery = Gallery(self.label, self.facts)
        self.board = board = self.gallery.board
        self.near, self.far = Fineness(self.facts), Fineness(self.facts)
        self.search = GridSearch(board, self.bowl(ORDINARY), self.near.size)
        self.cloud, self.table = self.far.cloud(board), SearchRates(self.label, self.facts.searches)
        self.gallery.repeat_the_experiment(self)
        if self.reaches("doubt"):
            self.close_in_on_the_circle()
        if self.plays("grid"):
            self.lay_the_trial_points()
        if self.plays("snap"):
            self.snap_to_the_axis()
        if self.plays("flood") or self.plays("melt"):
            self.flood_with_false_zeros()
        if self.plays("melt"):
            self.refine_the_search()
        if self.plays("real"):
            self.try_the_lasso()
        if self.plays("table"):
            self.refine_both_at_once()

    def flood_with_false_zeros(self) -> None:
        board, search, table, bowl = self.board, self.search, self.table, self.search.bowl
        misses = flat_cloud(board, self.facts, lambda it: it.near_miss)
        center = self.bowl(FLAT).center
        name = Label(self.label("one_fit"), board.pixel(center), angle=22, gap=380, size=Size.TITLE)
        one = bowl, bowl.contact, board.ring(center, 24), name
        flat = self.tag(self.label("flattened"), center, Ink.LOSS, angle=-90, gap=28)
        side = View(*board.radius * np.array([1.15, 0.25, 0.5, 0.55]))
        with self.beat("flood"):
            self.play(fade_out(self.leftovers), on="flat", seconds=0.3)
            move = self.move_in(side, bowl, search.truth, search.points, search.band)
            self.play(move, bowl.become(self.bowl(ROUND)), seconds=1.1)
            self.play(bowl.become(self.bowl(FLAT)), fade_in(flat), until="misses", seconds=2)
            faintly = together(Motion(entering=(misses,)), dim(misses, to=0.45)).during(0.5, 1)
            self.play(self.move_out(one, table.key["near_miss"]), faintly, seconds=1.4)
            self.play(fade_out(one), fade_in(misses), on="search")
            self.written = Group(table.frame, table.sizes[0], table.names["l2"])
            keys = swap(*table.key.values())
            found = fade_out(misses), fade_in(self.cloud, self.written)
            self.play(*found, keys, on="same", until="rates")
            self.play(draw(self.written.include(table.cells["l2"][0])))
            if not self.plays("flood"):
                self.play(self.move_in(view_of_tip(board.radius), bowl, search.points, search.band))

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
            self.play(
                self.near.to(1), fade_out(self.counted).during(0, 0.2), on="finer", until="tenth"
            )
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
        facts, lasso, fine = self.facts, self.board, self.far
        view, box = fitting(lasso, HALVES[1])
        ridge = TrialBoard(box, facts.radius, facts.half_width, swell=1.0)
        ridge.view.set(view)
        ridge.extent.set(HALVES[1])
        reports = Reports(self.label, facts, fine.size)
        with self.beat("table"):
            self.play(
                together(self.clear_stage(lasso, lasso.ball), fine.to(0)).during(0, 0.3),
                spread(lasso, HALVES[0]),
                lasso.swell.to(0.0).during(0, 0.3),
                fade_in(self.cloud).during(0.3, 0.7),
                fade_in(ridge, ridge.ball, fine.cloud(ridge), reports.words).during(0.8, 1),
                seconds=1.5,
            )
            self.play(pulse(reports.shares[0]), on="cleaner")
            self.play(pulse(reports.shares[1]), on="reports")
            self.play(fine.to(2), on="refine", seconds=2.2)
            self.play(self.conclude("melting"))

    def bowl(self, shape: tuple[float, float, float]) -> Quadratic:
        return Quadratic.from_coefficients(*shape, center=BEST_FIT * self.facts.radius)

"""The storyboard's middle: the puzzle, and the search that explains it, on one bowl."""

from typing import Any

from reglecture.stage import (
    FRAME,
    SAFE,
    Box,
    Chapter,
    Derived,
    Group,
    Ink,
    Label,
    Live,
    Motion,
    Part,
    Size,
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
from regmath import L1, grid_points

from .facts import Facts
from .gallery import Gallery
from .grid_search import GridSearch, view_of_tip
from .spreading import BESIDE_A_TABLE, close_in, spread
from .zero_rates import Fineness

WHOLE_CIRCLE = SAFE._replace(top=70, right=1200)


class OneSearch(Chapter[Facts]):
    gallery: Gallery
    board: TrialBoard
    near: Fineness
    search: GridSearch

    def close_in_on_the_circle(self) -> None:
        board = self.board
        self.puzzle = aside(self.label("puzzle"), 300, Ink.NEAR_ZERO, Size.DISPLAY)
        with self.beat("doubt"):
            self.play(draw(self.gallery.ridge.row("ours")), on="none")
            circle = self.move_in(View.of_budget(board.radius, margin=0.14), box=WHOLE_CIRCLE)
            self.play(circle, on="geometry", seconds=1.6)
            self.play(draw(self.puzzle), on="where")
            if not self.plays("doubt"):
                self.play(fade_out(self.puzzle))

    def lay_the_trial_points(self) -> None:
        board, search, loss = self.board, self.search, self.search.bowl.loss()
        places, tried = grid_points(board.norm(), board.radius, self.near.size()), Value(0.0)
        probe = Derived(lambda: places[round(tried()) % len(places)])
        contour = board.contour(loss, lambda: loss(probe()), width=7)
        trial = Group(contour, board.dot(probe, Ink.L2, radius=16))
        count = self.label("grid_name", size=len(places))
        rim = self.tag(count, places[-len(places) // 8], angle=-35, gap=70)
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

    def tag(self, words: str, point: Live[Any], ink: Ink = Ink.TEXT, **offset: float) -> Label:
        return self.board.label(words, point, ink, size=Size.TITLE, **offset)

    def move_in(self, view: View, *parts: Part, box: Box = FRAME) -> Motion:
        """To a part of the plane, where only the budget and these parts are seen."""
        board = self.board
        return together(
            self.clear_stage(board, board.ball, parts).during(0, 0.3),
            close_in(board, view, box),
            fade_in(board, board.names(self.label), parts).during(0.5, 0.9),
        )

    def move_out(self, *parts: Part) -> Motion:
        """To the cloud of flat bowls."""
        board = self.board
        return together(
            self.clear_stage(board, board.ball, parts).during(0.2, 0.6),
            spread(board, BESIDE_A_TABLE),
            fade_in(parts).during(0.7, 1),
        )

"""A board's boundary, searched at a few test points only."""

import numpy as np

from reglecture.stage import (
    NOT_ZERO_DOT,
    ZERO_DOT,
    Derived,
    DotStyle,
    Ink,
    Layer,
    Live,
    Mark,
    Value,
    View,
    read,
)
from reglecture.stage.exhibits.trial_board import TrialBoard, TrialBowl
from reglecture.stage.exhibits.trial_clouds import Styles
from reglecture.stage.marks import Dots
from regmath import L1, L2, PUBLISHED_GRID, Quadratic, best_on_grid, grid_points
from regmath.tally import Tally

FALSE_ZERO_DOT = DotStyle(Ink.NEAR_ZERO, ZERO_DOT.radius)


def by_search(tally: Tally, fineness: int) -> Styles:
    """For a cloud searched on the grid with this place among the tally's."""
    found = tally.grids_with_zero > fineness
    return {ZERO_DOT: tally.zero, FALSE_ZERO_DOT: found & ~tally.zero, NOT_ZERO_DOT: ~found}


def view_of_tip(radius: float, gaps: float) -> View:
    """About the boundary's rightmost point, and so many of the published grid's gaps each way."""
    reach = gaps * 2 * np.pi * radius / PUBLISHED_GRID
    return View(radius, 0.1 * reach, reach, reach)


class GridSearch:
    """`laid` is the share of the `size` test points in place, and `answer` is the best of them."""

    def __init__(self, board: TrialBoard, loss: Quadratic, size: Live[int]) -> None:
        self._board, self._size, radius = board, size, board.radius
        self.bowl, self.laid = TrialBowl(board, loss), Value(1.0)
        self._places = Derived(lambda: grid_points(board.norm(), radius, read(size)))
        self.points = Mark(self._dots, layer=Layer.CURVE + 1, clip=board.canvas)
        self.best = Derived(self._best)
        self.ink = Derived(self._ink)
        self.answer = board.dot(self.best, self.ink, radius=13)
        self.arc = board.curve(self._arc, Ink.NEAR_ZERO, width=14, opacity=0.8)
        """The part of the circle that is nearer to the test point on the axis than to any other."""

    def _best(self) -> np.ndarray:
        norm = L2() if self._board.swell() else L1()
        return best_on_grid(self.bowl.loss(), norm, self._board.radius, read(self._size))

    def _ink(self) -> Ink:
        if self.best().all():
            return Ink.TEXT
        return Ink.NEAR_ZERO if self.bowl.best().point.all() else Ink.ZERO

    def _arc(self) -> np.ndarray:
        turn = L2().turn_of(self._places()[1]) / 2
        return L2().boundary(self._board.radius, np.linspace(-turn, turn, 9))

    def _dots(self) -> list[Dots]:
        board, places = self._board, self._places()
        pixels = board.to_screen(places[: round(self.laid() * len(places))])
        spacing = np.linalg.norm(places[1] - places[0]) * board.scale()
        radius = float(np.clip(spacing / 3.2, 1.5, 10))
        return [Dots(pixels[board.canvas().holds(pixels)], Ink.TEXT, radius)]

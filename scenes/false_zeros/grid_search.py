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
    Shape,
    Value,
    View,
    paths,
    read,
)
from reglecture.stage.exhibits.trial_board import TrialBoard, TrialBowl
from reglecture.stage.exhibits.trial_clouds import Styles
from regmath import L1, L2, PUBLISHED_GRID, Quadratic, best_on_grid, grid_points
from regmath.tally import Tally

FALSE_ZERO_DOT = DotStyle(Ink.NEAR_ZERO, ZERO_DOT.radius)


def by_search(tally: Tally, fineness: int) -> Styles:
    """For a cloud searched on the grid with this place among the tally's."""
    found = tally.grids_with_zero > fineness
    return {ZERO_DOT: tally.zero, FALSE_ZERO_DOT: found & ~tally.zero, NOT_ZERO_DOT: ~found}


def view_of_tip(radius: float) -> View:
    """About the boundary's rightmost point, out to the published grid's next points."""
    reach = 1.2 * 2 * np.pi * radius / PUBLISHED_GRID
    return View(radius, 0.1 * reach, reach, reach)


class GridSearch:
    """`laid` is the share of the `size` test points in place, and `answer` is the best of them."""

    def __init__(self, board: TrialBoard, loss: Quadratic, size: Live[int]) -> None:
        self._board, self._size, radius = board, size, board.radius
        self.bowl, self.laid = TrialBowl(board, loss), Value(1.0)
        self._places = Derived(lambda: grid_points(board.norm(), radius, read(size)))
        self.points = Mark(self._ticks, layer=Layer.CURVE + 1, clip=board.canvas)
        self.best = Derived(self._best)
        self.ink = Derived(self._ink)
        self.answer = board.dot(self.best, self.ink, radius=15)
        self.band = board.area(self._sector, Ink.NEAR_ZERO, fill=0.24)
        self.band.layer = Layer.REGION
        """The part of the circle that is nearer to the test point on the axis than to any other."""

    def _best(self) -> np.ndarray:
        norm = L2() if self._board.swell() else L1()
        return best_on_grid(self.bowl.loss(), norm, self._board.radius, read(self._size))

    def _ink(self) -> Ink:
        if self.best().all():
            return Ink.TEXT
        return Ink.NEAR_ZERO if self.bowl.best().point.all() else Ink.ZERO

    def _sector(self) -> np.ndarray:
        turn = L2().turn_of(self._places()[1]) / 2
        return np.vstack([(0, 0), L2().boundary(self._board.radius, np.linspace(-turn, turn, 9))])

    def _ticks(self) -> list[Shape]:
        board, places = self._board, self._places()
        spacing = float(np.linalg.norm(places[1] - places[0]) * board.scale())
        places = places[: round(self.laid() * len(places))]
        places = places[board.canvas().holds(board.to_screen(places))]
        arms = places / L2().size(places)[:, None] * np.clip(spacing / 2, 14, 26) / board.scale()
        ticks = paths.segments(board.to_screen(places - arms), board.to_screen(places + arms))
        return [Shape(ticks, Ink.TEXT, float(np.clip(spacing / 6, 1, 5)))]

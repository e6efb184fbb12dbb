"""A board's boundary, searched at a few trial points only."""

import numpy as np

from reglecture.stage import (
    ZERO_DOT,
    Derived,
    Dots,
    Figure,
    Group,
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
from reglecture.stage.exhibits.trial_clouds import SMALL_RING, Styles
from regmath import L1, L2, PUBLISHED_GRID, Quadratic, best_on_grid, grid_points
from regmath.simulation import near_miss_cutoff
from regmath.tally import Tally

_PLAIN, _ZERO = ZERO_DOT._replace(ink=Ink.QUIET, radius=4.6), ZERO_DOT._replace(radius=6.4)
_RING = SMALL_RING._replace(radius=8.4)
"""Each has about as much ink as a ring, so that a cloud looks like its shares."""


def ringing(tally: Tally, found: np.ndarray) -> Styles:
    """Rings the trials that were found, and have no real zero."""
    return {_PLAIN: ~found & ~tally.zero, _ZERO: tally.zero, _RING: found & ~tally.zero}


def view_of_tip(radius: float) -> View:
    """About the boundary's rightmost point, out to the published grid's next points."""
    reach = 1.2 * 2 * np.pi * radius / PUBLISHED_GRID
    return View(radius, 0.1 * reach, reach, reach)


class GridSearch:
    """`laid` is the share of the `size` trial points in place, and `answer` is the best of them."""

    def __init__(self, board: TrialBoard, loss: Quadratic, size: Live[int]) -> None:
        self._board, self._size, radius = board, size, board.radius
        self.bowl, self.laid = TrialBowl(board, loss), Value(1.0)
        self._places = Derived(lambda: grid_points(board.norm(), radius, read(size)))
        self.points = Mark(self._ticks, layer=Layer.CURVE + 1, clip=board.canvas)
        self.best = Derived(self._best)
        self.answer = self.lit_tick(self.best)
        self.truth = Group(self.bowl.contact, Mark(self._ring, layer=Layer.MARKER))
        self.band = Mark(self._band, layer=Layer.CURVE, clip=board.canvas)
        """The arc that is nearer to the trial point on the axis than to any other."""

    def lit_tick(self, point: Live[np.ndarray]) -> Figure:
        def path() -> paths.Path:
            arm = read(point) / L2().size(read(point)) * 40 / self._board.scale()
            return paths.segments(*self._board.to_screen([read(point) - arm, read(point) + arm]))

        ink = Derived(lambda: Ink.TEXT if read(point).all() else Ink.ZERO)
        return Figure(path, ink, width=12, layer=Layer.CURVE + 2)

    def _best(self) -> np.ndarray:
        norm = L2() if self._board.swell() else L1()
        return best_on_grid(self.bowl.loss(), norm, self._board.radius, read(self._size))

    def _ring(self) -> list[Dots]:
        point = self.bowl.best().point
        if not 0 < np.abs(point).min() < near_miss_cutoff(self._board.radius):
            return []
        return [Dots(self._board.to_screen([point]), Ink.NEAR_ZERO, 25, ring=True)]

    def _band(self) -> list[Shape]:
        board, turn = self._board, L2().turn_of(self._places()[1]) / 2
        arc = board.to_screen(L2().boundary(board.radius, np.linspace(-turn, turn, 9)))
        sector = paths.polygon(np.vstack([board.to_screen((0, 0)), arc]))
        return [
            Shape(sector, Ink.NEAR_ZERO, 3, fill=0.12),
            Shape(paths.segments(arc[:-1], arc[1:]), Ink.NEAR_ZERO, 13),
        ]

    def _ticks(self) -> list[Shape]:
        board, places = self._board, self._places()
        spacing = float(np.linalg.norm(places[1] - places[0]) * board.scale())
        places = places[: round(self.laid() * len(places))]
        places = places[board.canvas().holds(board.to_screen(places))]
        arms = places / L2().size(places)[:, None] * np.clip(spacing / 2, 14, 26) / board.scale()
        ticks = paths.segments(board.to_screen(places - arms), board.to_screen(places + arms))
        return [Shape(ticks, Ink.TEXT, float(np.clip(spacing / 6, 1, 5)))]

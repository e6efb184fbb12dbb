"""Random trials as a cloud of dots, one at each bowl's best fit."""

from collections.abc import Callable, Iterator

import numpy as np

from reglecture.stage.effects import fade_in, jump
from reglecture.stage.exhibits.trial_board import TrialBoard
from reglecture.stage.ink import Ink, Layer, Mix
from reglecture.stage.marks import Dots, Mark
from reglecture.stage.motion import Motion, by_ratio, slowing, together
from reglecture.stage.panels.panel import NEAR_ZERO_DOT, NOT_ZERO_DOT, ZERO_DOT, DotStyle
from reglecture.stage.values import Derived, Value
from regmath.tally import Comparison, Tally

Styles = dict[DotStyle, np.ndarray]
"""Which trials get each kind of dot."""
_PLAIN_BOARD = 760
"""On a board of this height, a full cloud's dots are as large as their styles say."""
GRAY_DOT = NOT_ZERO_DOT._replace(ink=Mix(Ink.QUIET, Ink.BACKGROUND, 0.1))
"""Where the kinds of dot mix, the plain ones need to have no color at all."""
SMALL_RING = NEAR_ZERO_DOT._replace(radius=5.4)


def by_zeros(tally: Tally) -> Styles:
    return {GRAY_DOT: ~tally.zero, ZERO_DOT: tally.zero}


def by_near_misses(tally: Tally, share: float = 1) -> Styles:
    """Rings them in that share of the trials."""
    ringed = tally.near_miss & (np.arange(len(tally.zero)) < share * len(tally.zero))
    return {GRAY_DOT: ~tally.zero & ~ringed, ZERO_DOT: tally.zero, SMALL_RING: ringed}


class TrialCloud(Mark):
    """The first `solved` trials that lie in the board's fence.

    As the diamond swells into the circle, ridge's dots spread outwards and replace the lasso's.
    """

    def __init__(
        self,
        board: TrialBoard,
        family: Comparison,
        *,
        l1: Callable[[Tally], Styles] = by_zeros,
        l2: Callable[[Tally], Styles] = by_near_misses,
        full: bool = False,
    ) -> None:
        self.family, self._board = family, board
        self._halves = (family.l1, l1, False), (family.l2, l2, True)
        self._trials = float(family.l1.counts[-1])
        self.solved = Value(self._trials if full else 0.0)
        self.count = Derived(lambda: family.l1.after(self.solved())[0])
        super().__init__(self._dots, layer=Layer.CLOUD, clip=board.canvas)

    def pour(self) -> Motion:
        """All the remaining trials, faster and faster."""
        return together(
            fade_in(self).during(0, 0.1),
            jump(self.solved, max(self.solved(), 1.0)),
            self.solved.to(self._trials, slowing, by_ratio),
        )

    def _dots(self) -> Iterator[Dots]:
        board, count = self._board, self.count()
        size = _dot_size(count, len(self.family.l1.centers)) * board.box().height / _PLAIN_BOARD
        front = board.swell() * np.sqrt(2) * board.half_width()
        for tally, styles, behind_front in self._halves:
            centers = tally.centers[:count]
            shown = (np.hypot(*centers.T) < front) == behind_front
            shown &= np.abs(centers).max(axis=1) <= board.half_width()
            for (ink, radius, ring), chosen in styles(tally).items():
                places = board.to_screen(centers[shown & chosen[:count]])
                yield Dots(places, ink, radius * size, ring)


def _dot_size(count: int, final_count: int) -> float:
    """It settles early: a cloud whose dots keep their size draws only the new ones."""
    settled = min((5000 / final_count) ** 0.4, 1)
    return float(np.clip((1000 / max(count, 1)) ** 0.3, settled, 4.5))

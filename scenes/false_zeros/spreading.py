"""A cloud of best fits that fills the frame, or a part of it, out to the edges."""

import numpy as np

from reglecture.stage import FRAME, Box, Motion, View, together
from reglecture.stage.exhibits.trial_board import TrialBoard

BESIDE_A_TABLE = FRAME._replace(right=1060)
HALVES = FRAME._replace(top=135, bottom=795).columns(1, 1, gap=90)


def fitting(board: TrialBoard, extent: Box) -> tuple[View, Box]:
    """The outermost best fits are left out, so that the shape in the middle can be seen."""
    widest = board.half_width()
    reach = widest if extent == FRAME else float(np.clip(3.5 * board.radius, 0.6 * widest, widest))
    return View(0, 0, reach, reach), Box.around(extent.center).grown(extent.width / 2)


def spread(board: TrialBoard, extent: Box) -> Motion:
    return together(board.show(*fitting(board, extent)), board.extent.to(extent))


def close_in(board: TrialBoard, view: View, box: Box = FRAME) -> Motion:
    return together(board.show(view, box), board.extent.to(FRAME))

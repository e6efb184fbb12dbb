"""The last picture: ridge's box beside the lasso's."""

import numpy as np

from reglecture.stage import Box, Group, Ink, Labels, Size, Text
from reglecture.stage.exhibits.trial_board import TrialBoard
from reglecture.stage.exhibits.trial_clouds import TrialCloud, by_zeros
from regmath import L1
from regmath.tally import Comparison

from .overlays import limits

PAIR = {"l1": Box(260, 220, 880, 840), "l2": Box(1040, 220, 1660, 840)}


class Pair:
    """`lines` are the best fits for which a round bowl gives ridge a zero."""

    def __init__(self, labels: Labels, lasso: TrialBoard, family: Comparison) -> None:
        ridge = TrialBoard(PAIR["l2"], lasso.radius, lasso.half_width(), swell=1.0)
        self.fence = ridge.fence
        self.rest = Group(
            ridge.axes,
            ridge.ball,
            TrialCloud(ridge, family, l2=by_zeros, full=True),
            limits(labels, ridge),
            [_captions(labels, key, getattr(family, key).zero_share) for key in PAIR],
        )
        reach = np.array([[ridge.radius], [ridge.half_width()]])
        self.lines = [ridge.curve(reach * way, Ink.ZERO, width=7) for way in L1().corners(1)]


def _captions(labels: Labels, key: str, share: float) -> Group:
    x, ink = PAIR[key].center[0], Ink.ZERO if share else Ink.TEXT
    return Group(
        Text(labels(f"{key}_name"), (x, 176), Ink(key), size=Size.TITLE, max_width=560),
        Text(labels("zeros", share=share), (x, 900), ink, size=Size.DISPLAY, max_width=560),
    )

"""How far the budget's axis goes."""

from collections.abc import Sequence

import numpy as np

from regmath.regression import CrossValidation


def useful_reach(validation: CrossValidation, ratios: Sequence[float]) -> float:
    """The ratio 1, unless near copies crowd the lowest error and `ratios` into the path's start.

    Then it is a round ratio a little beyond them.
    """
    needed = 1.3 * max(validation.minimum.ratio, *ratios)
    if not 0 < needed < 0.2:
        return 1.0
    steps = np.array([2, 4, 10]) * 10 ** np.floor(np.log10(needed))
    return float(steps[steps >= needed][0])

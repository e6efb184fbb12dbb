"""The pace at which a penalty is turned up."""

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, floats
from regmath.regression.path import interpolate
from regmath.regression.shrinkage import Shrinkage


class PacedShrinkage(Shrinkage):
    def at(self, progress: ArrayLike) -> Array:
        """From the first fit at 0 to the last at 1, paced more by fits than by distance."""
        steps = np.abs(np.diff(self.fits, axis=0)).sum(axis=1)
        reached = np.append(0, np.cumsum(steps / (steps.sum() or 1) + 3 / max(len(steps), 1)))
        return interpolate(floats(progress) * reached[-1], reached, self.fits)

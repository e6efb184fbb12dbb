"""A point on an axis that the diamond and the circle of one radius share."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regmath.arrays import Array, finite
from regmath.contact import convex_outline
from regmath.l2 import L2
from regmath.norm import Norm
from regmath.quadratic import Quadratic


@dataclass(frozen=True)
class Tip:
    radius: float
    axis: int
    """The index of the coefficient that is not zero there."""
    sign: float

    @classmethod
    def nearest(cls, point: ArrayLike, radius: float) -> "Tip":
        given = finite("point", point)
        axis = int(np.abs(given).argmax())
        return cls(radius, axis, float(np.copysign(1, given[axis])))

    @property
    def across(self) -> int:
        """The index of the coefficient that is zero there."""
        return 1 - self.axis

    @property
    def point(self) -> Array:
        return self.offset(0, 0)

    def offset(self, outwards: float, across: float) -> Array:
        along = self.sign * (self.radius + outwards)
        return np.array([across, along] if self.axis else [along, across], dtype=float)

    def retreat(self, norm: Norm, across: float) -> float:
        """How far the L1 or L2 ball's boundary has fallen back, this far off the axis."""
        if isinstance(norm, L2):
            return float(across**2 / (self.radius + np.sqrt(self.radius**2 - across**2)))
        return abs(across)

    def beside(self, norm: Norm, across: float) -> Array:
        """The point of that boundary."""
        return self.offset(-self.retreat(norm, across), across)

    def tilt_of(self, loss: Quadratic) -> float:
        """The angle from straight outwards to the loss's pull here, positive towards `across`.

        L1's solution is the tip while the tilt is within 45°, and L2's only while it is 0.
        """
        pull = -loss.gradient(self.point)
        return float(np.arctan2(pull[self.across], self.sign * pull[self.axis]))

    def turned(self, loss: Quadratic, tilt: float, strength: float) -> Quadratic:
        """The bowl swung about the tip until its pull there has this tilt.

        Its height is scaled so that the larger part of that pull is `strength`.
        """
        handedness = -self.sign if self.axis else self.sign
        angle = handedness * (tilt - self.tilt_of(loss))
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        scale = strength / np.abs(turn @ loss.gradient(self.point)).max()
        matrix = scale * turn @ loss.matrix @ turn.T
        return Quadratic((matrix + matrix.T) / 2, self.point + turn @ (loss.center - self.point))

    def fan(self, reach: float) -> Array:
        """A triangle of the downhill directions in which the diamond's corner holds."""
        return np.array([self.offset(reach, reach), self.point, self.offset(reach, -reach)])

    def lens(self, loss: Quadratic) -> Array:
        """The polygon within the circle in which the loss is lower than at the tip."""
        level = loss(self.point)
        circle = L2().boundary(self.radius, np.linspace(0, 1, 1000))
        contour = loss.contour(level).points(1000)
        allowed = contour[L2().size(contour) < self.radius]
        return convex_outline(np.concatenate([[self.point], circle[loss(circle) < level], allowed]))

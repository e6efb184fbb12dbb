"""A small step off the axis, and what the other coefficient gives up for it."""

from reglecture.stage import Derived, Group, Labels, Motion, Plane, Value, ink_of
from regmath import L2, Norm
from regmath.tip import Tip


class Step:
    """A dot leaves the tip along the boundary: across by `gain`, and back by `cost`."""

    def __init__(self, labels: Labels, plane: Plane, tip: Tip, norm: Norm, step: float) -> None:
        self._step, self._taken = step, Value(0.0)
        ink, on_the_circle = ink_of(norm), isinstance(norm, L2)
        level = Derived(lambda: tip.offset(0, self._taken()))
        point = Derived(lambda: tip.beside(norm, self._taken()))
        self.dot = plane.dot(point, ink, radius=11)
        # On the circle the arrow stands aside, or it would hide the arc that it describes.
        aside = tip.offset(0.1 * step if on_the_circle else 0, 0) - tip.point
        self.gain = plane.arrow(tip.point + aside, lambda: level() + aside, width=8)
        self.cost = plane.arrow(level, point, ink, width=8)
        self.gain_name = plane.label(
            labels("moves", value=step),
            tip.offset(0, step / 2) + aside,
            angle=0,
            gap=30,
            size=50,
        )
        self.cost_name = plane.label(
            labels("gives_up", value=tip.retreat(norm, step)),
            tip.beside(norm, step),
            ink,
            angle=60 if on_the_circle else 180,
            gap=90 if on_the_circle else 30,
            size=50,
        )
        self.marks = Group(self.dot, self.gain, self.cost, self.gain_name, self.cost_name)

    def take(self) -> Motion:
        return self._taken.to(self._step)

"""The taco from above, against the diamond: the budget goes to one feature, and then to both."""

import numpy as np

from reglecture.stage import FRAME, Box, CoefficientPlane, Derived, Group, Ink, Labels, Value, View
from regmath import L1, Quadratic, constrained
from regmath.tacos import rescaled

from .facts import Facts

_ORIGIN, _RADIUS_PIXELS = (560, 760), 440
_SLIDE_ORIGIN, _SLIDE_HEADROOM = (640, 850), 170


class Trade:
    """As `traded` goes to 1, `solution` leaves the even split for the taco's own."""

    def __init__(
        self, label: Labels, plane: CoefficientPlane, loss: Derived[Quadratic], radius: float
    ) -> None:
        self.best = best = Derived(lambda: constrained(loss(), L1(), radius))
        self.view = _view_with_origin(plane.box(), _ORIGIN, _RADIUS_PIXELS / radius)
        half, self.traded = radius / 2, Value(0.0)
        even, bend, corner = np.array([(half, half), (0, half), (0, radius)])
        point = Derived(lambda: (1 - self.traded()) * even + self.traded() * best().point)

        self.diamond, self.solution = plane.region(L1(), radius), plane.solution(point, Ink.L1)
        self.contour = plane.contour(loss, lambda: float(loss()(point())), width=7)
        self.bands = plane.bands(loss, lambda: Quadratic.levels(best().loss, 6)[:-1])
        self.taco = Group(self.bands, self.contour, plane.best_fit(lambda: loss().center))

        self.old_name = plane.label(label("old_solution"), even, angle=20, gap=40, size=46)
        self.old = Group(plane.dot(even), self.old_name)
        self.legs = plane.arrow(even, bend, width=8), plane.arrow(bend, corner, width=8)
        self.prices = [
            plane.label(label("traded", value=-half), (half / 2, half), angle=-90, size=52),
            plane.label(label("traded", value=half), (0, 1.3 * half), angle=180, size=52),
        ]
        zero = label("coefficient_is", index=0, value=0.0)
        self.zero = plane.label(zero, corner, Ink.ZERO, angle=180, gap=56, size=52)
        self.notes = Group(self.old, self.legs, self.prices, self.zero)


class BeforeAndAfter:
    """It fits the plane to both contours. `ghost` is the one in raw units."""

    def __init__(self, label: Labels, plane: CoefficientPlane, facts: Facts) -> None:
        raw, even = (rescaled(facts.equal_best, ratio) for ratio in (facts.ratio, 1))
        before, after = (constrained(it, L1(), facts.radius) for it in (raw, even))
        taco, circle = raw.contour(before.loss), even.contour(after.loss)
        (_, taco_top), (right, top) = taco.bounds[1], circle.bounds[1]
        scale = (_SLIDE_ORIGIN[1] - _SLIDE_HEADROOM) / max(taco_top, top)
        plane.view.set(_view_with_origin(plane.box(), _SLIDE_ORIGIN, scale))
        plane.extent.set(FRAME._replace(top=_SLIDE_HEADROOM - 50))

        self.ghost = Group(
            plane.contour(raw, before.loss, dashed=True), plane.dot(before.point, Ink.ZERO)
        )
        rim = taco.points(400)
        in_sight = rim[np.linalg.norm(plane.to_screen(rim) - (1550, 0), axis=1).argmin()]
        self.raw_name = plane.label(label("in_raw_units"), in_sight, Ink.LOSS, angle=-70, size=52)
        self.even_names = Group(
            plane.label(label("on_one_scale"), (right, even.center[1]), Ink.LOSS, angle=0, size=52),
            plane.label(label("both_kept"), after.point, Ink.L1, angle=235, gap=30, size=52),
        )


def _view_with_origin(box: Box, origin: tuple[float, float], scale: float) -> View:
    """The origin is at that pixel, and a unit is `scale` pixels long."""
    x, y = np.subtract(box.center, origin) * (1, -1) / scale
    return View(x, y, box.width / scale / 2, box.height / scale / 2)

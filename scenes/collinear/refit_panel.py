"""A coefficient plane that holds one method's solutions for many samples."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.gauges import LevelBar
from reglecture.stage.ink import Ink, Layer, Paint, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Dot, Figure, Group
from reglecture.stage.panels.norm_panel import CoefficientPlane, Labels
from reglecture.stage.panels.panel import DotStyle
from reglecture.stage.panels.plane import View, ink_of, zero_or
from reglecture.stage.values import Derived, Live, Value, read
from regmath import Norm, Quadratic, constrained
from regmath.regression import Refits

_ZERO = DotStyle(Ink.ZERO, 14.0)


class RefitPanel(CoefficientPlane):
    """`shown` is the share of the dots on view, and `settled` moves them from `start` to `fits`.

    `variance` and `bias` share a bar under the panel, which is full at the error `greatest`.
    """

    def __init__(
        self,
        labels: Labels,
        box: Box,
        view: View,
        ink: Paint,
        start: np.ndarray,
        fits: Refits,
        greatest: float,
    ) -> None:
        super().__init__(labels, box, view)
        self.ink, self.fits = ink, fits
        self.shown, self.settled = Value(1.0), Value(0.0)
        self.points = points = Derived(
            lambda: ((1 - self.settled()) * start + self.settled() * fits.points)[
                : round(self.shown() * len(start))
            ]
        )
        not_zero = DotStyle(Ink.NOT_ZERO, 5.0) if ink is Ink.TEXT else DotStyle(ink, 7.5)
        self.dots = Group(
            self.cloud(lambda: points()[points().all(axis=1)], not_zero),
            self.cloud(lambda: points()[~points().all(axis=1)], _ZERO),
        )
        self.variance, self.bias = self._meter(greatest)

    def shape(self, norm: Live[Norm], radius: Live[float]) -> Group:
        """A region whose outline lies under the dots, which gather along it."""
        outline = Derived(lambda: read(norm).outline(read(radius)))
        self.outline = self.curve(outline, self.ink, width=3, layer=Layer.AREA)
        return Group(self.area(outline, self.ink, fill=0.14), self.outline)

    def valley(self, loss: Live[Quadratic], level: Live[float]) -> Group:
        """A bold contour with its inside shaded, and fainter ones within."""
        outline = Derived(lambda: read(loss).contour(read(level)).points(96))
        return Group(
            self.contour(loss, level),
            self.area(outline, Ink.LOSS, fill=0.1),
            self.contours(loss, lambda: Quadratic.levels(read(level), 4)[:-1]),
        )

    def one_sample(self, loss: Live[Quadratic], norm: Norm, radius: float) -> Group:
        """Its best fit, its contour that touches the region, and its solution."""
        best = Derived(lambda: constrained(read(loss), norm, radius))
        valley = self.valley(loss, lambda: best().loss)
        self.touching, *_ = valley
        self.point = Derived(lambda: best().point)
        self.contact = self.solution(self.point, ink_of(norm))
        center = Derived(lambda: read(loss).center)
        # A best fit may wander off the panel, so it is cut at the edge, short of the heading.
        best_fit = Dot(self.pixel(center), clip=self.box)
        name = self.label(self._labels("best_fit"), center, angle=60)
        return Group(valley, best_fit, name, self.contact)

    def piles(self) -> list[Text]:
        """Solutions on one corner hide each other, so a label gives their share."""
        points = self.fits.points
        corners, counts = np.unique(points[~points.all(axis=1)], axis=0, return_counts=True)
        return [
            self.label(self._labels("pile", share=count / len(points)), at, Ink.ZERO, gap=24)
            for at, count in zip(corners, counts, strict=True)
        ]

    def price(self, label: str, norm: Norm, point: Derived[np.ndarray]) -> Group:
        """A point, and the sum that gives its penalty."""

        def worked() -> str:
            first, second = point()
            return self._labels(label, first=first, second=second, cost=norm.penalty(point()))

        dot = self.dot(point, lambda: zero_or(Ink.TEXT, point()), radius=12)
        return Group(dot, self.footing(worked, self.ink))

    def _meter(self, greatest: float) -> tuple[Group, Group]:
        fits = self.fits

        def track() -> Box:
            box = self.box()
            return box._replace(top=box.bottom + 74, bottom=box.bottom + 94)

        def extra() -> paths.Path:
            ends = (track().at(it / greatest, 0)[0] for it in (fits.variance, fits.error))
            return paths.rectangle(track()._replace(left=next(ends), right=next(ends)))

        def caption(name: str, value: float, ink: Paint, drop: float) -> Text:
            return Text(
                self._labels(name, value=value),
                lambda: (track().left, track().top + drop),
                ink,
                size=Size.LABEL,
                align="left",
                max_width=lambda: track().width,
            )

        variance = caption("variance", fits.variance, self.ink, -32)
        bias = caption("bias", fits.squared_bias, Ink.QUIET, 54)
        return (
            Group(variance, LevelBar(track, fits.variance / greatest, self.ink)),
            Group(bias, Figure(extra, Ink.QUIET, width=0, fill=0.6)),
        )

"""Many samples' solutions at once: their spread, their distance from the truth, and their bias."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    Derived,
    Gauge,
    Group,
    Ink,
    Layer,
    Live,
    Mark,
    Plane,
    Shape,
    Size,
    Text,
    Value,
    paths,
    read,
)
from reglecture.stage.marks import Dots
from reglecture.stage.panels.norm_panel import Labels
from regmath.regression import Refits

from .column import column_heading, column_line, gauge
from .facts import Contest, Facts
from .valley import ACROSS, ALONG

_MOST_SPOKES = 200


class Cloud:
    """The first `shown` dots. They travel from `start` to their own places as `settled` rises."""

    def __init__(self, plane: Plane, fits: Live[Refits], ink: Ink, start: np.ndarray) -> None:
        self._plane, self.fits, self.ink = plane, fits, ink
        self.shown, self.settled = Value(float(len(start))), Value(0.0)
        self.points = Derived(lambda: start + self.settled() * (read(fits).points - start))
        self.opacity = Value(0.8)
        self.dots = Mark(self._dots, clip=plane.canvas)
        self.piles = Mark(self._piles, layer=Layer.MARKER, clip=plane.canvas)

    def spread(self, labels: Labels) -> Group:
        """Two standard deviations each way along the valley."""
        fits, plane = read(self.fits), self._plane
        arm = 2 * (fits.points @ ALONG).std() * ALONG
        aside = 3 * (fits.points @ ACROSS).std()
        middle = Derived(lambda: fits.mean - (aside + 70 / plane.scale()) * ACROSS)
        return Group(
            plane.arrow(middle, lambda: middle() + arm, width=6),
            plane.arrow(middle, lambda: middle() - arm, width=6),
            plane.label(
                labels("variance", value=fits.variance),
                lambda: middle() + 0.85 * arm - 24 / plane.scale() * ACROSS,
                angle=200,
                size=Size.TITLE,
            ),
        )

    def variance(self, labels: Labels) -> Text:
        return column_line(labels("variance", value=read(self.fits).variance), Ink.TEXT, 1)

    def pile_shares(self, labels: Labels) -> list[Text]:
        return [
            self._plane.label(
                labels("pile", share=share, index=int(np.argmin(abs(at)))),
                at,
                Ink.ZERO,
                gap=40,
                size=Size.BODY + 6,
            )
            for at, share in self._corners()
        ]

    def spokes(self, truth: Live[np.ndarray]) -> Mark:
        """Each solution's miss."""

        def lines() -> list[Shape]:
            ends = self._plane.to_screen(self.points()[:_MOST_SPOKES])
            path = paths.segments(self._plane.to_screen(read(truth)), ends)
            return [Shape(path, self.ink, 1.5, opacity=0.4)]

        return Mark(lines, layer=Layer.FAINT, clip=self._plane.canvas)

    def center(self) -> Group:
        mean = read(self.fits).mean
        return Group(self._plane.dot(mean, radius=17), self._plane.dot(mean, self.ink, radius=11))

    def bias(self, truth: np.ndarray) -> Mark:
        """From the truth's ring to the rim of the cloud's center."""
        plane, mean = self._plane, read(self.fits).mean
        gap = Derived(lambda: 19 * (mean - truth) / np.linalg.norm(mean - truth) / plane.scale())
        return plane.arrow(lambda: truth + gap(), lambda: mean - gap(), self.ink, width=8)

    def _dots(self) -> list[Dots]:
        pixels = self._plane.to_screen(self.points()[: int(self.shown())])
        return [Dots(pixels, self.ink, 6.5, opacity=self.opacity())]

    def _corners(self) -> Iterator[tuple[np.ndarray, float]]:
        points = read(self.fits).points
        corners, counts = np.unique(points[~points.all(axis=1)], axis=0, return_counts=True)
        return zip(corners, counts / len(points), strict=True)

    def _piles(self) -> Iterator[Shape]:
        """Solutions on one corner hide each other, so a disc's area gives their share."""
        for corner, share in self._corners():
            disc = paths.circle(self._plane.to_screen(corner), 7 + 36 * np.sqrt(share))
            yield Shape(disc, Ink.ZERO, fill=1)


class Race:
    """Both methods' clouds, solved afresh as `truth` moves."""

    def __init__(self, labels: Labels, facts: Facts, plane: Plane) -> None:
        self.truth = truth = Value(facts.truth)
        self.contest = contest = Derived(
            lambda: Contest.of(facts.population.with_truth(truth()), facts.correlation, facts.total)
        )
        start = facts.least_squares.points
        self.lasso = Cloud(plane, lambda: contest().lasso, Ink.L1, start)
        self.ridge = Cloud(plane, lambda: contest().ridge, Ink.L2, start)
        self.marker = Group(
            plane.dot(truth, ring=True, radius=16),
            plane.label(labels("truth_mark"), truth, gap=28, size=Size.TITLE),
        )
        self.spokes = [it.spokes(truth) for it in (self.lasso, self.ridge)]
        self._greatest = max(
            fits.error for it in (facts.alike, facts.lone) for fits in (it.lasso, it.ridge)
        )
        self.heading = column_heading(labels("miss"))
        self.errors = [
            self._gauge(labels, 0, "l1_name", self.lasso),
            self._gauge(labels, 1, "l2_name", self.ridge),
        ]

    def _gauge(self, labels: Labels, row: int, name: str, cloud: Cloud) -> Gauge:
        return gauge(labels, row, name, lambda: read(cloud.fits).error, self._greatest, cloud.ink)

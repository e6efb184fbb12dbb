"""Many samples' solutions at once, and their spread."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    Derived,
    Dots,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Live,
    Mark,
    Mix,
    Plane,
    Shape,
    Size,
    Value,
    paths,
    read,
)
from regmath.regression import Refits

from .facts import first_variance
from .valley import ACROSS, ALONG


class Cloud:
    """The first `shown` dots. As `settled` rises, they leave `start` and take their ink."""

    def __init__(self, plane: Plane, fits: Live[Refits], ink: Ink, start: np.ndarray) -> None:
        self._plane, self.fits, self.ink = plane, fits, ink
        self.shown, self.settled = Value(float(len(start))), Value(0.0)
        self.points = Derived(lambda: start + self.settled() * (read(fits).points - start))
        self.dots = Mark(self._dots, clip=plane.canvas)
        self.piles = Mark(self._piles, layer=Layer.MARKER, clip=plane.canvas)

    def spread(self, labels: Labels) -> Group:
        """A standard deviation each way along the valley, clear of the cloud."""
        plane, fits = self._plane, read(self.fits)
        width, arm = (fits.points @ ACROSS).std(), (fits.points @ ALONG).std() * ALONG
        middle = Derived(lambda: fits.mean + (width + 60 / plane.scale()) * ACROSS)
        words = labels("variance", value=first_variance(fits))
        return Group(
            plane.arrow(middle, lambda: middle() + arm, Ink.VARIANCE, width=6),
            plane.arrow(middle, lambda: middle() - arm, Ink.VARIANCE, width=6),
            plane.label(words, middle, Ink.VARIANCE, gap=24, size=Size.TITLE),
        )

    def shares(self, labels: Labels) -> list[Label]:
        """What each pile's size stands for."""
        return [
            self._plane.label(
                labels("corner_share", share=share),
                corner,
                Ink.ZERO,
                angle=330 if corner[0] else 30,
                gap=44,
                size=Size.BODY + 4,
            )
            for corner, share in self._corners()
        ]

    def _dots(self) -> list[Dots]:
        pixels = self._plane.to_screen(self.points()[: int(self.shown())])
        return [Dots(pixels, Mix(Ink.TEXT, self.ink, self.settled() ** 12), 6.5, opacity=0.8)]

    def _corners(self) -> Iterator[tuple[np.ndarray, float]]:
        points = read(self.fits).points
        corners, counts = np.unique(points[~points.all(axis=1)], axis=0, return_counts=True)
        return zip(corners, counts / len(points), strict=True)

    def _piles(self) -> Iterator[Shape]:
        """Solutions on one corner hide each other, so a disc's area gives their share."""
        for corner, share in self._corners():
            disc = paths.circle(self._plane.to_screen(corner), 7 + 36 * np.sqrt(share))
            yield Shape(disc, Ink.ZERO, fill=1)

"""One method's solutions against the truth, in its half of the frame."""

import numpy as np

from reglecture.stage import (
    FRAME,
    SAFE,
    Box,
    CoefficientPlane,
    Derived,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Shape,
    Size,
    Text,
    Value,
    ink_of,
    paths,
)
from reglecture.stage.exhibits.markers import star
from regmath import Norm
from regmath.regression.collinearity import matched_radius

from .clouds import Cloud
from .facts import Facts, squared_miss
from .valley import view_of_solutions

HALVES = FRAME.inset(top=255).columns(1, 1, gap=60)
_SPOKES = 16
_SIZE = 52


class Lane:
    """The cloud is solved afresh as `truth` moves."""

    def __init__(
        self, labels: Labels, facts: Facts, truth: Value[np.ndarray], norm: Norm, half: Box
    ) -> None:
        self._truth, self.ink = truth, ink_of(norm)
        self.room = room = half.within(SAFE)
        self.plane = plane = CoefficientPlane(
            labels, room.inset(0, 40, 110, 50), view_of_solutions(facts, margin=0.06), bleed=True
        )
        plane.extent.set(half)
        self.fits = fits = Derived(
            lambda: facts.population.with_truth(truth()).refits(
                facts.correlation, norm, facts.total
            )
        )
        self.cloud = cloud = Cloud(plane, fits, self.ink, facts.least_squares.points)
        cloud.settled.set(1.0)
        outline = norm.outline(matched_radius(norm, facts.total))
        self.picture = Group(
            plane,
            plane.curve(outline, self.ink, width=2.5, opacity=0.6, layer=Layer.REGION),
            cloud.dots,
            cloud.piles,
            Text(labels(f"{self.ink}_name"), (room.center[0], 90), self.ink, size=Size.TITLE),
        )
        self.star = Group(
            Figure(
                lambda: star(plane.to_screen(truth()), 25, 10), width=2, fill=1, layer=Layer.MARKER
            ),
            plane.label(labels("truth_mark"), truth, angle=25, gap=28, size=_SIZE),
        )
        self.spokes = Mark(self._spokes, layer=Layer.FAINT, clip=plane.canvas)
        self.miss = Derived(lambda: squared_miss(fits(), truth()))

        self.center = plane.dot(lambda: fits().mean, self.ink, radius=17)
        way = Derived(lambda: fits().mean - truth())
        gap = Derived(lambda: 19 * way() / np.linalg.norm(way()) / plane.scale())
        self.bias = plane.arrow(
            lambda: truth() + gap(), lambda: fits().mean - gap(), Ink.BIAS, width=8
        )
        self.bias_name = plane.label(
            labels("bias_mark"),
            lambda: truth() + way() / 2,
            Ink.BIAS,
            angle=-28 if self.ink == Ink.L1 else 100,
            gap=40,
            size=_SIZE,
        )

    def _spokes(self) -> list[Shape]:
        """The misses of a few solutions, evenly chosen."""
        points = self.fits().points
        order = np.argsort(points[:, 0] - points[:, 1])
        chosen = order[(np.arange(0.5, _SPOKES) * len(points) / _SPOKES).astype(int)]
        ends = self.plane.to_screen(points[chosen])
        lines = paths.segments(self.plane.to_screen(self._truth()), ends)
        return [Shape(lines, self.ink, 2.5, opacity=0.8)]

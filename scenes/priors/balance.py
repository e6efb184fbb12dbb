"""The posterior's area: either side of zero, on its balance point, and over a single point."""

import numpy as np

from reglecture.stage import Derived, Figure, Group, Ink, Labels, Layer, Text, Value, paths, read

from .beliefs import NAME_SIZE, Beliefs

_FULCRUM = np.array([(0, 0), (-24, 44), (24, 44)])


class Balance:
    def __init__(self, labels: Labels, chart: Beliefs) -> None:
        hill = chart.posterior

        def probability(low: float, high: float) -> float:
            return read(hill.belief).probability(low, high)

        def side(low: float, high: float, at: float, fill: float) -> Group:
            share = labels("share", value=probability(low, high))
            return Group(
                hill.area(low, high, Ink.QUIET, fill=fill),
                Text(share, chart.pixel((at, 0.5)), size=66),
            )

        self.far_side = side(-np.inf, 0, -0.24, 0.12)
        self.data_side = side(0, np.inf, 0.62, 0.42)

        mean = Derived(lambda: read(hill.belief).mean)
        pivot = chart.pixel(lambda: (mean(), 0))
        self.fulcrum = Figure(
            lambda: paths.polygon(pivot() + _FULCRUM), fill=1, width=2, layer=Layer.MARKER
        )
        self.mean_name = Text(
            lambda: labels("mean_is", value=mean()),
            lambda: np.add(pivot(), (44, 50)),
            size=48,
            align="left",
        )

        self.whole = hill.area(-np.inf, np.inf, Ink.TEXT, fill=0.12)
        self.peak_name = chart.label(
            lambda: labels("peak_name", value=hill.top()[0]),
            hill.top,
            angle=15,
            gap=60,
            size=NAME_SIZE,
        )

        self.reach = reach = Value(0.4)
        ink = Derived(lambda: Ink.TEXT if reach() else Ink.ZERO)
        self.sliver = Group(
            hill.area(lambda: -reach(), reach, Ink.QUIET, fill=0.42),
            chart.label(
                lambda: labels("sliver", value=probability(-reach(), reach())),
                lambda: (-reach() / 2, 2.2),
                ink,
                angle=170,
                gap=200,
                size=NAME_SIZE,
            ),
        )

"""A cloud of best fits under one penalty: alone, or in half of the frame."""

from typing import Any

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    CoefficientPlane,
    Derived,
    Group,
    Ink,
    Layer,
    Mark,
    Motion,
    Shape,
    Text,
    Value,
    View,
    ink_of,
    paths,
    together,
)
from reglecture.stage.exhibits.penalized_cloud import Flow
from reglecture.stage.layout import FRAME
from reglecture.stage.panels.norm_panel import Labels
from regmath import Norm, penalized
from regmath.orbit import ROUND, polar

from .facts import Facts

HALVES = FRAME.inset(top=245).columns(1, 1, gap=120)
_ALONE = Box(200, SAFE.top, 1200, SAFE.bottom)
_TRAILS = 24
_SIZE = 54


class PulledCloud:
    def __init__(self, labels: Labels, facts: Facts, key: str, norm: Norm) -> None:
        cloud, ink = facts.cloud, ink_of(norm)
        view = View.of_budget(cloud.reach, margin=0.02)
        self.plane = plane = CoefficientPlane(labels, _ALONE, view, bleed=True)
        self.flow = flow = Flow(labels, plane, cloud, norm)
        self.dots = Group(flow.dots, flow.rim)
        bowl = ROUND.moved_to(facts.one_fit)
        self.one_bowl = Group(
            plane.bands(bowl, ROUND.levels((0.42 * cloud.reach) ** 2, 4)),
            plane.dot(facts.one_fit, radius=11),
        )

        outermost = ROUND.moved_to(
            polar(cloud.reach, np.arange(0.5, _TRAILS) * 2 * np.pi / _TRAILS)
        )
        ways = Derived(
            lambda: penalized(outermost, norm, np.linspace(0, flow.strength(), 30)[:, None]).point
        )

        def trails() -> list[Shape]:
            lines = [paths.polyline(way) for way in plane.to_screen(ways()).swapaxes(0, 1)]
            return [Shape(paths.joined(lines), ink, 2.9, opacity=0.75)]

        self.trails = Mark(trails, layer=Layer.FAINT, clip=plane.canvas)

        self._name_at, self._rule_at = Value((1330.0, 160.0)), Value((1330.0, 280.0))
        self.name = Text(labels(f"{key}_name"), self._name_at, ink, size=_SIZE, align="left")
        self.rule = self._beside_the_name(labels(f"{key}_shrinkage"), Ink.TEXT)
        share = facts.zero_shares[key]
        self.tally = self._beside_the_name(
            labels("zero_share", share=share), Ink.ZERO if share else Ink.TEXT
        )
        self.strength = Text(flow.reading, (1330, 400), size=_SIZE, align="left")

    def move_into(self, half: Box) -> Motion:
        return together(*(value.to(place) for value, place in self._places_in(half)))

    def start_in(self, half: Box) -> None:
        for value, place in self._places_in(half):
            value.set(place)

    def _places_in(self, half: Box) -> list[tuple[Value[Any], Any]]:
        room = half.within(SAFE)
        return [
            (self.plane.box, room),
            (self.plane.extent, half),
            (self._name_at, (room.left, 190)),
            (self._rule_at, (room.left + 300, 190)),
        ]

    def _beside_the_name(self, words: str, ink: Ink) -> Text:
        return Text(words, self._rule_at, ink, size=_SIZE, align="left", max_width=494)

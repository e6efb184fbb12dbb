"""A cloud of best fits under one penalty: alone, or in half of the frame."""

from typing import Any

import numpy as np

from reglecture.stage import (
    FRAME,
    SAFE,
    Box,
    CoefficientPlane,
    Derived,
    Group,
    Ink,
    Labels,
    Layer,
    Live,
    Mark,
    Motion,
    Shape,
    Text,
    Value,
    View,
    ink_of,
    paths,
    text_width,
    together,
)
from reglecture.stage.exhibits.penalized_cloud import Flow
from regmath import Norm, penalized
from regmath.orbit import ROUND, polar

from .facts import Facts

HALVES = FRAME.inset(top=245).columns(1, 1, gap=120)
_ALONE = Box(140, SAFE.top + 70, 1060, SAFE.bottom + 40)
_WORDS = 1120.0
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

        self._name_at, self._tally_at = Value((_WORDS, 160.0)), Value((_WORDS, 720.0))
        name = labels(f"{key}_name")
        self._name_width = min(max(text_width(name, _SIZE), 270), 380)
        self.name = _words(name, self._name_at, ink, self._name_width)
        self.rule = _words(labels(f"{key}_shrinkage"), (_WORDS, 280))
        self.strength = _words(flow.reading, (_WORDS, 400))
        share = facts.zero_shares[key]
        self.tally = _words(
            labels("zero_share", share=share), self._tally_at, Ink.ZERO if share else Ink.TEXT
        )

    def move_into(self, half: Box) -> Motion:
        return together(*(value.to(place) for value, place in self._places_in(half)))

    def start_in(self, half: Box) -> None:
        for value, place in self._places_in(half):
            value.set(place)

    def _places_in(self, half: Box) -> list[tuple[Value[Any], Any]]:
        room = half.within(SAFE)
        return [
            (self.plane.box, room.inset(top=65, bottom=-40)),
            (self.plane.extent, half),
            (self._name_at, (room.left, 190)),
            (self._tally_at, (room.left + self._name_width + 30, 190)),
        ]


def _words(
    words: Live[str], at: Live[Any], ink: Ink = Ink.TEXT, width: float = SAFE.right - _WORDS
) -> Text:
    return Text(words, at, ink, size=_SIZE, align="left", max_width=width)

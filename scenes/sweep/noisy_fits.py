"""One half of the comparison: the same noisy best fits, over a wedge or over a line."""

import numpy as np

from reglecture.stage import (
    FRAME,
    SAFE,
    Box,
    Dot,
    DotStyle,
    Figure,
    Group,
    Ink,
    Labels,
    Layer,
    Mark,
    Motion,
    Plane,
    Text,
    Value,
    View,
    fade_in,
    linear,
    paths,
    text_width,
    together,
)

from .facts import Facts

_HALVES = FRAME._replace(top=225).columns(1, 1, gap=0)
EXTENTS = dict(zip(("l1", "l2"), _HALVES, strict=True))
BOXES = {key: half._replace(bottom=SAFE.bottom) for key, half in EXTENTS.items()}
_HEADINGS = dict(zip(EXTENTS, SAFE.columns(1, 1, gap=100), strict=True))
_LOUPE = Box(1330, 800, SAFE.right, SAFE.bottom)
_TOUCHING = 7
"""Pixels from the line within which a dot seems to lie on it."""


def view_of_the_wedge(facts: Facts) -> View:
    """The right-hand half of the shape, and the cloud."""
    return View.of((-0.1 * facts.lap, 0), facts.noisy_fits, margin=0.16)


def near_misses(plane: Plane, facts: Facts) -> Mark:
    """A ring round each fit that seems to lie on ridge's line."""
    gaps = np.abs(facts.noisy_fits[:, 1]) * plane.scale()
    near = facts.noisy_fits[gaps <= max(_TOUCHING, gaps.min())]
    return plane.cloud(near, DotStyle(Ink.NEAR_ZERO, 11, ring=True))


def loupe(labels: Labels, plane: Plane, facts: Facts) -> Group:
    """The closest of them, magnified until its gap from the line is plain."""
    miss, box, over = facts.closest[1], _LOUPE, Layer.TEXT + 1
    side = np.sign(miss)
    level, spot = box.center[1] + 55 * side, np.array([box.left + 60, box.center[1] - 45 * side])
    x = spot[0] + 56
    bracket = paths.polyline([(x - 20, spot[1]), (x, spot[1]), (x, level), (x - 20, level)])
    marks = [
        Figure(paths.rectangle(box), Ink.BACKGROUND, width=0, fill=1),
        Figure(paths.rectangle(box), Ink.NEAR_ZERO, width=3),
        Figure(paths.polyline([(box.left, level), (box.right, level)]), Ink.ZERO, width=4.5),
        Dot(spot, Ink.NEAR_ZERO, radius=17, ring=True),
        Dot(spot, Ink.QUIET, radius=7),
        Figure(bracket, width=4),
        Text(
            labels("near_miss", value=abs(miss)),
            (x + 22, (spot[1] + level) / 2),
            size=50,
            align="left",
            max_width=box.width - 160,
        ),
    ]
    for order, mark in enumerate(marks):
        mark.layer = over + order
    across, down = plane.to_screen(facts.closest)
    leader = paths.polyline([(across, down + 11), (np.clip(across, box.left, box.right), box.top)])
    return Group(marks, Figure(leader, Ink.NEAR_ZERO, width=2.5))


class NoisyFits:
    """`key` is "l1" or "l2". Those that give a zero are large, and are counted as they land."""

    def __init__(self, labels: Labels, plane: Plane, facts: Facts, key: str) -> None:
        fits, zero, self._landed = facts.noisy_fits, facts.gives_zero[key], Value(0.0)
        self._plane, self._key, self._count = plane, key, len(fits)

        def landed() -> np.ndarray:
            return np.arange(len(fits)) < self._landed()

        self.zeros = plane.cloud(lambda: fits[landed() & zero], DotStyle(Ink.ZERO, 6))
        self.others = plane.cloud(lambda: fits[landed() & ~zero], DotStyle(Ink.QUIET, 4.5))
        row = _HEADINGS[key]
        name = labels(f"{key}_name")
        width = min(max(text_width(name, 50), 250), 380)
        self.name = Text(name, (row.left, 195), Ink(key), size=50, align="left", max_width=width)
        self.tally = Text(
            lambda: labels("tally", zeros=int((landed() & zero).sum()), fits=int(landed().sum())),
            (row.left + width + 30, 195),
            Ink.ZERO if zero.any() else Ink.TEXT,
            size=52,
            align="left",
            max_width=row.width - width - 30,
        )
        self.marks = Group(self.zeros, self.others)

    def take_its_half(self) -> Motion:
        plane, key = self._plane, self._key
        return together(plane.box.to(BOXES[key]), plane.extent.to(EXTENTS[key]))

    def land(self) -> Motion:
        return together(fade_in(self.marks).during(0, 0.1), self._landed.to(self._count, linear))

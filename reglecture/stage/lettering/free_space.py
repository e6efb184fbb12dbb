"""Looks ahead through each motion, and moves the labels that would end up in the way."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reglecture.stage.angles import short_way
from reglecture.stage.layout import Box
from reglecture.stage.lettering.labels import CLEARANCE, Footprint, Label, Offset
from reglecture.stage.lettering.obstacles import NO_OBSTACLES, Lettering, Obstacles, obstacles
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Mark
from reglecture.stage.motion import Motion, Playhead, together

_ANGLES, _GAPS = (
    grid.ravel()
    for grid in np.meshgrid(np.arange(16) * np.pi / 8, [18.0, 30, 60, 100, 150, 220, 310])
)
# A brush in passing matters far less than where things come to rest.
_WEIGHT_AT_TIME = {0.3: 0.02, 0.55: 0.02, 0.8: 0.03, 1.0: 1.0}
_GROWTH = np.array([-1, -1, 1, 1]) * CLEARANCE


class _Moment(NamedTuple):
    weight: float
    footprint: Footprint
    in_the_way: Obstacles


def make_room(marks: Sequence[Mark], motion: Motion, others: Obstacles = NO_OBSTACLES) -> Motion:
    """The moves of labels that are in view. Those yet to appear are simply put in place."""
    moments: dict[Label, list[_Moment]] = {it: [] for it in marks if isinstance(it, Label)}
    if not moments:
        return Motion()
    seen = {label: label.offset() for label in moments if label.visible}
    playhead, fixed = Playhead(motion), [mark for mark in marks if mark not in moments]
    for time, weight in _WEIGHT_AT_TIME.items():
        playhead.seek(time)
        in_the_way = obstacles(fixed, others)
        for label in (label for label in moments if label.visible):
            moments[label].append(_Moment(weight, label.footprint(), in_the_way))
    placed: dict[Text | Lettering, Box] = {}
    for label in (label for label in moments if label.visible):
        among_labels = _Moment(1.0, label.footprint(), Obstacles(placed, []))
        best = _best_offset(label, [*moments[label], among_labels], label in seen)
        if best != label.offset():
            label.offset.set(best)
        placed[label] = label.box
    playhead.seek(-1)
    moves = []
    for label, origin in seen.items():
        if (target := label.offset()) != origin:
            label.offset.set(origin)
            moves.append(label.offset.to(target))
    return together(*moves)


def _best_offset(label: Label, moments: list[_Moment], is_seen: bool) -> Offset:
    # Its present place comes first; the others are reached the short way round.
    angle, gap = label.offset()
    angles, gaps = np.append(angle, angle + short_way(_ANGLES - angle)), np.append(gap, _GAPS)
    cost = (
        np.abs(short_way(angles - label.preferred.angle)) + np.abs(gaps - label.preferred.gap) / 14
    )
    cost[1:] += is_seen * (3 + np.abs(angles[1:] - angle))
    cost[:1] += sum(_crowding(moment, angles[:1], gaps[:1]) for moment in moments)
    if (rivals := np.flatnonzero(cost < cost[0])).size == 0:
        return label.offset()
    cost[rivals] += sum(_crowding(moment, angles[rivals], gaps[rivals]) for moment in moments)
    best = np.argmin(cost)
    return Offset(angles[best], gaps[best])


def _crowding(moment: _Moment, angles: np.ndarray, gaps: np.ndarray) -> np.ndarray:
    point, things = moment.footprint.point, moment.in_the_way
    boxes = moment.footprint.boxes(angles, gaps) + _GROWTH
    left, top, right, bottom = boxes.T[..., None]
    reach = Box.around(boxes)

    def covers(points: np.ndarray) -> np.ndarray:
        x, y = points[reach.holds(points)].T
        return ((left < x) & (x < right) & (top < y) & (y < bottom)).any(axis=1)

    solid = np.array([*things.texts.values(), *things.markers, (*point, *point)]).T
    overlaps = (left < solid[2]) & (solid[0] < right) & (top < solid[3]) & (solid[1] < bottom)
    cost = 200 * overlaps.sum(axis=1) + 100 * covers(things.bold) + 5 * covers(things.axes)
    if gaps.max() > 30:
        # A leader line should not run through other text either.
        ends = point.clip(boxes[:, :2], boxes[:, 2:])
        x, y = (point + np.linspace(0.2, 1, 9)[:, None, None] * (ends - point)).T[..., None]
        texts = solid[:, : len(things.texts)]
        crossed = (texts[0] < x) & (x < texts[2]) & (texts[1] < y) & (y < texts[3])
        cost += 20 * crossed.any(axis=1).sum(axis=1)
    return moment.weight * cost

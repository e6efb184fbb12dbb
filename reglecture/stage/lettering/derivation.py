"""Turns one formula into the next by moving its parts."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np
from manim import ORIGIN, UP, Animation, Scene, VGroup, VMobject, interpolate

from reglecture.stage.lettering.formula import Formula
from reglecture.stage.motion import smooth

Pair = tuple[int, int]
# What is dropped has gone before the rest has come far, and what is new arrives last.
_LEAVING, _ARRIVING = (0.0, 0.35), (0.65, 1.0)


class _Term(NamedTuple):
    """A named part, or one glyph outside any."""

    key: str
    glyphs: list[VMobject]
    is_named: bool

    @property
    def center(self) -> np.ndarray:
        return VGroup(*self.glyphs).get_center()


class _Journey(NamedTuple):
    start: VMobject
    end: VMobject
    fading: tuple[float, float] = (0.0, 1.0)
    """When its colour and opacity change."""
    detour: np.ndarray = ORIGIN
    """How far from the straight line it is half-way."""


class Derivation(Animation):
    """Parts with the same name travel whole, and go round the others if their order changes.

    Other glyphs travel only if they keep their order, so that none cross.
    """

    mobject: Any

    def __init__(self, old: Formula, new: Formula, *, keep_old: bool = False) -> None:
        super().__init__(VGroup(), introducer=True, rate_func=smooth)
        self.old, self.new, self.keep_old = old, new, keep_old

    def _setup_scene(self, scene: Scene) -> None:
        self._journeys = list(_journeys(self.old, self.new, self.keep_old))
        self.mobject.add(*(journey.start.copy() for journey in self._journeys))
        scene.remove(*self.new.get_family(), *([] if self.keep_old else self.old.get_family()))
        scene.add(self.mobject)

    def begin(self) -> None:
        self.interpolate(0)

    def update_mobjects(self, dt: float) -> None:
        """It has no copies to update."""

    def interpolate(self, alpha: float) -> None:
        share = self.rate_func(alpha)
        # Flat on top, so that a part is clear of the line before it passes anything.
        lift = np.sin(np.pi * np.clip(alpha, 0, 1)) ** 0.7
        for glyph, (start, end, (first, last), detour) in zip(
            self.mobject.submobjects, self._journeys, strict=True
        ):
            glyph.points = interpolate(start.points, end.points, share) + lift * detour
            faded = np.clip((alpha - first) / (last - first), 0, 1)
            glyph.fill_rgbas = interpolate(start.fill_rgbas, end.fill_rgbas, faded)
            if self.keep_old:
                glyph.fill_rgbas[:, 3] *= clear_of_source(share)

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(self.mobject)
        scene.add(self.new)


def clear_of_source(share: float) -> float:
    """The opacity of a copy that has come this far: it is unseen as it leaves its source."""
    return smooth(float(np.clip((share - 0.3) / 0.45, 0, 1)))


def _journeys(old: Formula, new: Formula, keep_old: bool) -> Iterator[_Journey]:
    before, after = _terms(old), _terms(new)
    direct, crossing = _paired(before, after)
    detours = dict.fromkeys(direct, ORIGIN)
    for i, j in crossing:
        height = 0.55 * max(old.height, new.height) + 0.6 * VGroup(*before[i].glyphs).height
        across, up, _ = after[j].center - before[i].center
        # Towards a new line, it runs ahead of the others; within a line, it goes over them.
        detours[i, j] = UP * height * np.sign(up if abs(up) > height else across)
    for (i, j), detour in detours.items():
        yield from _carried(before[i], after[j], detour)
    for i, term in enumerate(before):
        if not keep_old and i not in {source for source, _ in detours}:
            yield from (_Journey(it, _unseen(it), _LEAVING) for it in term.glyphs)
    for j, term in enumerate(after):
        if j not in {target for _, target in detours}:
            yield from (_Journey(_unseen(it), it, _ARRIVING) for it in term.glyphs)


def _paired(before: list[_Term], after: list[_Term]) -> tuple[list[Pair], list[Pair]]:
    """The terms that can go straight to their places, and the parts that must go round those."""
    candidates = [
        (abs(new.center[0] - old.center[0]), i, j)
        for (i, old), (j, new) in product(enumerate(before), enumerate(after))
        if old.is_named and old.key == new.key
    ]
    direct: list[Pair] = []
    crossing: list[Pair] = []
    for _, i, j in sorted(candidates):
        if all(i != k and j != m for k, m in direct + crossing):
            keeps_order = all((i < k) == (j < m) for k, m in direct)
            (direct if keeps_order else crossing).append((i, j))
    for (i, j), (k, m) in pairwise([(-1, -1), *sorted(direct), (len(before), len(after))]):
        old_run = [index for index in range(i + 1, k) if not before[index].is_named]
        new_run = [index for index in range(j + 1, m) if not after[index].is_named]
        same = _in_order([before[it].key for it in old_run], [after[it].key for it in new_run])
        direct += [(old_run[a], new_run[b]) for a, b in same]
    # A part that is written twice in the old line, or twice in the new, merges or splits.
    for _, i, j in sorted(candidates):
        sources, targets = zip(*direct, *crossing, strict=True)
        if i not in sources or j not in targets:
            crossing.append((i, j))
    return direct, crossing


def _carried(old: _Term, new: _Term, detour: np.ndarray) -> Iterator[_Journey]:
    """Where a part reads differently afterwards, it changes on the way."""
    pairs = dict(_in_order([it.name for it in old.glyphs], [it.name for it in new.glyphs]))
    shift = new.center - old.center
    for i, glyph in enumerate(old.glyphs):
        if i in pairs:
            start, end = glyph.copy(), new.glyphs[pairs[i]].copy()
            start.align_points(end)
            yield _Journey(start, end, detour=detour)
        else:
            yield _Journey(glyph, _unseen(glyph).shift(shift), (0.2, 0.5), detour)
    for glyph in (it for j, it in enumerate(new.glyphs) if j not in pairs.values()):
        yield _Journey(_unseen(glyph).shift(-shift), glyph, (0.5, 0.8), detour)


def _terms(formula: Formula) -> list[_Term]:
    terms: list[_Term] = []
    for part in formula.parts:
        if part.names:
            terms.append(_Term(f"part {part.names[-1]}", part.submobjects, is_named=True))
        else:
            terms += [_Term(glyph.name, [glyph], is_named=False) for glyph in part.submobjects]
    return terms


def _in_order(old: Sequence[str], new: Sequence[str]) -> list[Pair]:
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return [(i + step, j + step) for i, j, length in blocks for step in range(length)]


def _unseen(glyph: VMobject) -> VMobject:
    return glyph.copy().set_fill(opacity=0)

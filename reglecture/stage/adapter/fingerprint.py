"""Digests of what a camera would draw, taken without drawing it."""

from collections.abc import Hashable
from dataclasses import fields
from hashlib import sha256

import numpy as np
from manim import VMobject

from reglecture.stage.adapter.camera import PanelCamera
from reglecture.stage.adapter.mobjects import ShapeMobject
from reglecture.stage.adapter.repainting import look_of, version_of

_IN_THE_LOOK = {"path", "centers", "ink", "opacity"}


class Fingerprinter:
    """Follows a run of pictures, and digests a shape again only when it has changed."""

    def __init__(self, camera: PanelCamera) -> None:
        self._camera = camera
        self._known: dict[VMobject, tuple[Hashable, bytes]] = {}
        self.changed: list[int] = []
        """The places of the shapes that were new or different in the last picture."""

    def of(self, shapes: list[VMobject]) -> bytes:
        """For a picture's `plain_shapes`."""
        before, self._known, self.changed = self._known, {}, []
        digests, tints = sha256(), self._camera.tints()
        digests.update(repr((len(shapes), len(tints))).encode())
        for place, shape in enumerate([*shapes, *tints]):
            version, state = version_of(shape), self._known.get(shape) or before.get(shape)
            if state is None or state[0] != version:
                state = version, _digest(shape)
                self.changed.append(place)
            self._known[shape] = state
            digests.update(state[1])
        return digests.digest()


def _digest(shape: VMobject) -> bytes:
    look = [*look_of(shape)]
    if isinstance(shape, ShapeMobject) and (ours := shape.shape):
        names = (it.name for it in fields(ours) if it.name not in _IN_THE_LOOK)
        look += [*(shape.clip or ()), shape.lent, *(getattr(ours, name) for name in names)]
    arrays = [it for it in look if isinstance(it, bytes)]
    others = repr([_plain(it) for it in look]).encode()
    return sha256(b"".join([others, *arrays])).digest()


def _plain(item: Hashable) -> Hashable:
    """A number is the same whether it is Python's or NumPy's."""
    if isinstance(item, bytes):
        return len(item)
    return float(item) + 0.0 if isinstance(item, int | float | np.generic) else item

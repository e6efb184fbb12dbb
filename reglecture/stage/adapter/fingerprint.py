"""Digests of what a camera would draw, taken without drawing it."""

from array import array
from collections.abc import Hashable
from hashlib import sha256
from itertools import chain

from manim import VMobject

from reglecture.stage.adapter.camera import PanelCamera
from reglecture.stage.adapter.mobjects import ShapeMobject
from reglecture.stage.adapter.repainting import Versions, version_of


class Fingerprinter:
    """Follows a run of pictures, and digests a shape again only when it has changed."""

    def __init__(self, camera: PanelCamera) -> None:
        self._camera = camera
        self._known: dict[VMobject, tuple[Hashable, bytes]] = {}
        self.changed: list[int] = []
        """The places of the shapes that were new or different in the last picture."""

    def of(self, shapes: Versions) -> bytes:
        """For a picture's `plain_shapes`."""
        before, self._known, self.changed = self._known, {}, []
        tints = [(it, shapes.get(it) or version_of(it)) for it in self._camera.tints()]
        digests = [repr((len(shapes), len(tints))).encode()]
        for place, (shape, version) in enumerate(chain(shapes.items(), tints)):
            state = self._known.get(shape) or before.get(shape)
            if state is None or state[0] != version:
                state = version, _digest(shape, version)
                self.changed.append(place)
            self._known[shape] = state
            digests.append(state[1])
        return sha256(b"".join(digests)).digest()


def _digest(shape: VMobject, version: Hashable) -> bytes:
    # A version is either a mobject's whole look, or a count that says nothing of it.
    look = version if isinstance(version, tuple) else (shape.points.tobytes(),)
    arrays = [it for it in look if isinstance(it, bytes)]
    style = shape.style if isinstance(shape, ShapeMobject) else ()
    numbers = [len(arrays), *map(len, arrays), len(style), *style, *look[len(arrays) :]]
    return sha256(b"".join([array("d", numbers), *arrays])).digest()

"""The marks in a Manim scene. The scene's own list of mobjects says which are on stage."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from manim import Mobject, Scene, ValueTracker

from reglecture.stage.adapter.camera import with_panels
from reglecture.stage.adapter.mobjects import MarkMobject, ShapeMobject, mirror_of, mirrors_in
from reglecture.stage.ink import Layer
from reglecture.stage.marks import Mark
from reglecture.stage.motion import Motion
from reglecture.stage.values import check_watches, watches


class Stage:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._mirrors: list[MarkMobject] = []
        self._tints: list[ShapeMobject] = []
        self.camera = with_panels(scene.camera)
        self.camera.tints = lambda: self._tints

    @property
    def marks(self) -> list[Mark]:
        """Lowest first."""
        return [mirror.mark for mirror in self._mirrors]

    @property
    def mobjects(self) -> list[Mobject]:
        """Manim's own, short of the trackers and the camera's frame, which show nothing."""
        unseen, frame = (MarkMobject, ValueTracker), getattr(self.camera, "frame", None)
        return [it for it in self._scene.mobjects if not isinstance(it, unseen) and it is not frame]

    def enter(self, marks: Sequence[Mark]) -> None:
        known = set(self._mirrors)
        new = [mirror for mirror in dict.fromkeys(map(mirror_of, marks)) if mirror not in known]
        self._scene.mobjects += new
        self._keep([*self._mirrors, *new])

    def settle(self) -> None:
        """Shows the marks that Manim has added, and drops those that it removed or that faded."""
        scene, known = self._scene, set(self._mirrors)
        present = dict.fromkeys(mirrors_in(scene.mobjects))
        for mirror in known - present.keys():
            mirror.mark.opacity.set(0.0)
        for mirror in present.keys() - known:
            mirror.mark.opacity.set(mirror.mark.opacity() or 1.0)
        faded = [mirror for mirror in present if not mirror.mark.opacity()]
        # A group that holds marks is taken apart, as Manim does when a member is added alone.
        grouped = list(present.keys() - set(scene.mobjects) - set(faded))
        if faded or grouped:
            scene.remove(*faded, *grouped)
            scene.mobjects += [mirror for mirror in present if mirror in grouped]
        for mirror in known:
            if not mirror.mark.opacity():
                mirror.empty()
        self._keep([mirror for mirror in present if mirror.mark.opacity()])
        check_watches()

    def refresh(self) -> None:
        check_watches()
        for mirror in self._mirrors:
            mirror.refresh()
        below = (it for it in self._mirrors if it.mark.layer < Layer.MARKER)
        self._tints = [tint for mirror in below for tint in mirror.tints]

    def affected_by(self, motion: Motion) -> list[Mobject]:
        """The mirrors that can change while it plays."""
        for mark in self.marks:
            mark.picture()
        for tween in motion.tweens:
            tween.value.outdate_readers()
        for watch in watches.values():
            watch.source.outdate_readers()
        return [mirror for mirror in self._mirrors if mirror.mark.picture.stale]

    @contextmanager
    def lending(self, mirrors: Sequence[MarkMobject]) -> Iterator[None]:
        """For the length of a play in which Manim's animations move them."""
        for mirror in mirrors:
            mirror.lend().held = True
        yield
        for mirror in mirrors:
            mirror.held = False

    def _keep(self, mirrors: list[MarkMobject]) -> None:
        self._mirrors = sorted(mirrors, key=lambda mirror: mirror.mark.layer)

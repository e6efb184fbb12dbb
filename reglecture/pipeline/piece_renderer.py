"""Runs a chapter as pieces, and draws only those that are asked for."""

from collections.abc import Callable, Container
from contextlib import AbstractContextManager, ExitStack
from hashlib import sha256
from pathlib import Path
from typing import Any

from manim import Scene

from reglecture.pipeline.keys import digest
from reglecture.pipeline.pieces import Piece
from reglecture.stage import Narrated
from reglecture.stage.adapter.fingerprint import Fingerprinter
from reglecture.stage.adapter.renderer import FrameRenderer, FrameSink
from reglecture.stage.adapter.repainting import Versions, backdrop_size, plain_shapes
from reglecture.stage.adapter.stepping import has_updaters

OpenVideo = Callable[[Path], AbstractContextManager[FrameSink]]


class PastTheLastPiece(Exception):
    """Ends a run that has nothing more to do."""


class PieceRenderer(FrameRenderer):
    """Every piece gets an outline. A `wanted` one gets its content too, and with `open_video` it is
    drawn into `folder`. The others jump from one play's end to the next.
    """

    def __init__(
        self,
        scene: Narrated[Any],
        recipe: str,
        wanted: Container[int],
        last: int | None,
        folder: Path,
        open_video: OpenVideo | None,
    ) -> None:
        super().__init__(scene)
        self.pieces: list[Piece] = []
        self._chapter, self._recipe, self._folder = scene, recipe, folder
        self._wanted_pieces, self._last, self._open_video = wanted, last, open_video
        self._each_play = Fingerprinter(scene.backstage.camera)
        self._writing = ExitStack()
        self._beat: str | None = None
        self._was_overdrawn = False
        """Whether a frame was painted whole since the last play, as it is around a skip."""

    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        if self._chapter.current_beat != self._beat:
            self.close()
            self._begin_piece()
        before, had_updaters = self.frames, has_updaters(scene)
        super().play(scene, *args, **kwargs)
        if had_updaters or has_updaters(scene):
            self._recipe = ""  # from here on, the picture may depend on every frame before
        if not scene.is_current_animation_frozen_frame():
            self._moving_frames += self.frames - before
        kinds = [type(it).__name__ for it in scene.animations or ()]
        picture = self._fingerprint(self._shapes(), self._each_play)
        clock = self.frames if self._chapter.marks_follow_time() else None
        play = kinds, self.frames - before, picture, clock, self._was_overdrawn
        self._outline.update(repr(play).encode())
        self._was_overdrawn = False

    def update_frame(self, *args: Any, **kwargs: Any) -> None:
        super().update_frame(*args, **kwargs)
        self._was_overdrawn = True

    def close(self) -> None:
        """Ends the piece in hand."""
        self._writing.close()
        if self._beat is not None and self.frames > self._start:
            number = len(self.pieces)
            piece = Piece(
                number=number,
                frames=self.frames - self._start,
                moving_frames=self._moving_frames,
                outline=self._outline.hexdigest()[:24],
                recipe=self._recipe and digest(self._recipe, number, self._beat),
                content=self._content.hexdigest()[:24] if self._wants_frames else "",
                video=self._video if self._sink else None,
            )
            self.pieces.append(piece)
        self._beat = None

    def _begin_piece(self) -> None:
        number = len(self.pieces)
        if self._last is not None and number > self._last:
            raise PastTheLastPiece
        self._beat, self._start, self._moving_frames = self._chapter.current_beat, self.frames, 0
        self._outline, self._content = sha256(), sha256()
        self._each_frame = Fingerprinter(self._scene.backstage.camera)
        self._was_overdrawn = False
        self._video = self._folder / f"piece-{number}.mp4"
        self._wants_frames, self._sink = number in self._wanted_pieces, None
        if self._wants_frames and self._open_video:
            self._sink = self._writing.enter_context(self._open_video(self._video))
            self._repainter.start_afresh()

    def _emit(self, repeat: int = 1) -> None:
        if not repeat:
            return
        super()._emit(repeat)
        shapes = self._repainter.shapes if self._sink else self._shapes()
        picture = self._fingerprint(shapes, self._each_frame)
        # Which boxes are repainted, and over what, can shade a pixel on an edge.
        still = set(self._scene.static_mobjects)
        repainting = self._each_frame.changed, backdrop_size(shapes or (), still)
        self._content.update(repr((picture, repainting, repeat)).encode())

    def _shapes(self) -> Versions | None:
        self._scene.backstage.refresh()
        return plain_shapes(self._scene.backstage.camera, self._on_stage)

    def _fingerprint(self, shapes: Versions | None, fingerprinter: Fingerprinter) -> bytes:
        if shapes is None:
            return sha256(self._painted_afresh().data).digest()
        return fingerprinter.of(shapes)

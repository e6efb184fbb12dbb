"""A clip's picture in pieces, one for each beat, which a later clip can copy."""

from collections.abc import Sequence
from pathlib import Path

from reglecture.narration import Frozen


class Piece(Frozen):
    """It starts on a keyframe, and owes nothing to the frames before it."""

    number: int
    frames: int
    moving_frames: int = 0
    outline: str = ""
    """A digest of each play's length and last picture. Pieces that differ in it are not alike."""
    recipe: str = ""
    """A digest of all else that decides its frames; empty if that cannot be known."""
    content: str = ""
    """A digest of every frame's shapes; empty until they have been computed."""
    video: Path | None = None
    """Where its frames are, once they exist, from the frame `start` on."""
    start: int = 0

    def found_among(self, earlier: Sequence["Piece"]) -> "Piece":
        """With the video of one that is certain to have the same frames, if there is one."""
        for other in self.lookalikes(earlier):
            is_made_alike = self.recipe and self.recipe == other.recipe
            if is_made_alike or (self.content and self.content == other.content):
                place = other.model_dump(include={"content", "video", "start"})
                return self.model_copy(update=place)
        return self

    def lookalikes(self, earlier: Sequence["Piece"]) -> list["Piece"]:
        return [other for other in earlier if other.outline == self.outline]


class PieceList(Frozen):
    family: str
    """A digest of the chapter's name and of all that turns shapes into video."""
    wordless_key: str
    """Clips that share it differ only in their words."""
    pieces: tuple[Piece, ...]

    def as_json(self) -> str:
        return self.model_dump_json(exclude={"pieces": {"__all__": {"video", "start"}}})

    def within(self, video: Path) -> list[Piece]:
        """The pieces, as they lie one after another in a clip."""
        placed, start = [], 0
        for piece in self.pieces:
            placed.append(piece.model_copy(update={"video": video, "start": start}))
            start += piece.frames
        return placed


def shared_out(pieces: Sequence[Piece], workers: int) -> list[list[Piece]]:
    """Shares of about equal work, and none empty."""
    shares: list[list[Piece]] = [[] for _ in pieces[:workers]]
    for piece in sorted(pieces, key=lambda piece: -piece.moving_frames):
        min(shares, key=lambda share: sum(it.moving_frames + 1 for it in share)).append(piece)
    return shares

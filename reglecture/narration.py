"""What is said, first as text and then with timings. Script, voice and stage share these."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Point = tuple[float, float]
Shape = Literal["l1", "l2", "max"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Sentence(Frozen):
    words: tuple[str, ...]
    """Written forms with their punctuation, as captions show them: "β₂", "−0.049,"."""
    pause: float = 0.0
    """Seconds of silence that the script asks for, on top of the usual gap after a sentence."""


class Beat(Frozen):
    """One step of a chapter's argument, with its placeholders filled."""

    name: str
    sentences: tuple[Sentence, ...]
    cues: dict[str, int]
    """Cue name to an index into `words`; one past the last word means the end of the speech."""
    shows: str
    """What the picture shows, for those who cannot see it."""

    @property
    def words(self) -> list[str]:
        return [word for sentence in self.sentences for word in sentence.words]

    @property
    def text(self) -> str:
        return " ".join(self.words)


class TimedWord(Frozen):
    text: str
    start: float
    end: float


class Timing(Frozen):
    """When each of a beat's words is said, in seconds from the start of the beat."""

    words: tuple[TimedWord, ...]
    duration: float
    """Includes the gap and any pause after the last sentence."""


class Mistake(Frozen):
    """A wrong answer that we expect, and what leads to it."""

    answer: int | float | Point
    why: str


class Plane(Frozen):
    """The picture on which a point is placed: a budget, and a bowl around the best fit."""

    shape: Shape
    budget: float
    """Where the shape crosses the axes."""
    best_fit: Point
    bowl: tuple[Point, Point]
    """The matrix of the quadratic loss."""
    axes: tuple[str, str]


class Question(Frozen):
    """Asked just before a beat, and answered by a choice, a number, or a point on a plane."""

    before: str
    ask: str
    choices: tuple[str, ...] = ()
    plane: Plane | None = None
    answer: int | float | Point
    """The index of a choice, the number, or the point."""
    solution: str = ""
    """The answer, written out."""
    tolerance: float = 0
    """How far a number or a point may be from the answer, or from a mistake."""
    why: str
    mistakes: tuple[Mistake, ...] = ()
    explained_by: tuple[tuple[str, str], ...] = ()
    """Chapters and beats, of which the first that is in the cut is offered."""

    @property
    def kind(self) -> Literal["choice", "number", "point"]:
        if self.choices:
            return "choice"
        return "point" if self.plane else "number"

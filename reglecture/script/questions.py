"""A question as it is written, and how it is filled from a chapter's facts."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from reglecture.errors import InputError, suggestion
from reglecture.narration import Frozen, Mistake, Plane, Point, Question, Shape
from reglecture.script.numbers import short
from regmath import Quadratic


def _as_template(given: Any) -> Any:
    return str(given) if isinstance(given, int | float | list) else given


def _as_choice(given: Any) -> Any:
    return {"text": given} if isinstance(given, str) else given


def _as_list(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


Prose = Annotated[str, Field(max_length=5_000)]
Phrase = Annotated[str, Field(max_length=1_000)]
Numbers = Annotated[Phrase, BeforeValidator(_as_template)]


class ChoiceWording(Frozen):
    text: Phrase
    why: Prose = ""


class MistakeWording(Frozen):
    answer: Numbers
    why: Prose


class PlaneWording(Frozen):
    shape: Phrase
    budget: Numbers
    best_fit: Numbers
    bowl: Numbers = "[[1, 0], [0, 1]]"
    axes: tuple[Phrase, Phrase] = ("β₁", "β₂")


class QuestionWording(Frozen):
    before: str
    ask: Prose
    answer: Numbers
    """Fills to nothing if the question does not apply."""
    why: Prose
    choices: Annotated[
        tuple[Annotated[ChoiceWording, BeforeValidator(_as_choice)], ...], Field(max_length=12)
    ] = ()
    tolerance: Numbers = ""
    wrong: Annotated[tuple[MistakeWording, ...], Field(max_length=12)] = ()
    plane: PlaneWording | None = None
    explained_by: Annotated[
        tuple[Phrase, ...], BeforeValidator(_as_list), Field(max_length=12)
    ] = ()

    @model_validator(mode="after")
    def can_be_marked(self) -> Self:
        if not (self.choices or self.tolerance):
            raise ValueError("a question needs `choices`, or a `tolerance` for a number or a point")
        return self


@dataclass(frozen=True)
class QuestionFiller:
    """Both functions take a template and its key within the chapter's script."""

    chapter: str
    beats: tuple[str, ...]
    prose: Callable[[str, str], str]
    exact: Callable[[str, str], str]
    """Fills without rounding."""

    def question(self, name: str, wording: QuestionWording) -> Question | None:
        key = f"questions.{name}"
        if not self.exact(wording.answer, f"{key}.answer"):
            return None
        marking = self._choices(wording, key) if wording.choices else self._quantity(wording, key)
        return Question(
            before=self._own_beat(wording.before, f"{key}.before"),
            ask=self.prose(wording.ask, key),
            why=self.prose(wording.why, key),
            explained_by=tuple(
                self._beat(it, f"{key}.explained_by") for it in wording.explained_by
            ),
            **marking,
        )

    def _choices(self, wording: QuestionWording, key: str) -> dict[str, Any]:
        answer = self.prose(wording.answer, key)
        if answer not in map(str, range(len(wording.choices))):
            raise self._fault(f"{key}.answer", f"{answer} is not a choice.")
        choices = [self.prose(choice.text, key) for choice in wording.choices]
        mistakes = [
            Mistake(answer=index, why=why)
            for index, choice in enumerate(wording.choices)
            if index != int(answer) and (why := self.prose(choice.why, key))
        ]
        return {
            "choices": choices,
            "answer": int(answer),
            "solution": choices[int(answer)],
            "mistakes": mistakes,
        }

    def _quantity(self, wording: QuestionWording, key: str) -> dict[str, Any]:
        """A number is marked as a point with one coordinate."""
        count = 2 if wording.plane else 1
        answer = self._numbers(wording.answer, f"{key}.answer", count)
        tolerance = self._positive(wording.tolerance, f"{key}.tolerance")
        mistakes = []
        for index, mistake in enumerate(wording.wrong):
            where = f"{key}.wrong[{index}]"
            if not self.exact(mistake.answer, f"{where}.answer"):
                continue
            wrong = self._numbers(mistake.answer, f"{where}.answer", count)
            # With some parameters, a misconception happens to give the right answer.
            if math.dist(wrong, answer) > tolerance:
                mistakes.append(Mistake(answer=_value(wrong), why=self.prose(mistake.why, where)))
        written = ", ".join(_written(it, tolerance) for it in answer)
        return {
            "answer": _value(answer),
            "solution": f"({written})" if wording.plane else written,
            "tolerance": tolerance,
            "mistakes": mistakes,
            "plane": wording.plane and self._plane(wording.plane, f"{key}.plane"),
        }

    def _plane(self, wording: PlaneWording, key: str) -> Plane:
        shape = self.prose(wording.shape, f"{key}.shape")
        if shape not in get_args(Shape):
            raise self._fault(f"{key}.shape", f"unknown. {suggestion(shape, get_args(Shape))}")
        best_fit = self._numbers(wording.best_fit, f"{key}.best_fit", 2)
        entries = self._numbers(wording.bowl, f"{key}.bowl", 4)
        bowl = [entries[:2], entries[2:]]
        try:
            Quadratic(bowl, best_fit)
        except ValueError as error:
            raise self._fault(f"{key}.bowl", f"{error}.") from error
        return Plane.model_validate(
            {
                "shape": shape,
                "budget": self._positive(wording.budget, f"{key}.budget"),
                "best_fit": best_fit,
                "bowl": bowl,
                "axes": [self.prose(name, f"{key}.axes") for name in wording.axes],
            }
        )

    def _numbers(self, template: str, key: str, count: int) -> list[float]:
        text = self.exact(template, key)
        try:
            numbers = [float(it.strip(" ()[]")) for it in text.replace("−", "-").split(",")]
        except ValueError:
            numbers = []
        if len(numbers) != count or not all(map(math.isfinite, numbers)):
            expected = "a number" if count == 1 else f"{count} numbers"
            raise self._fault(key, f"expected {expected}, not {text!r:.80}.")
        return numbers

    def _positive(self, template: str, key: str) -> float:
        (value,) = self._numbers(template, key, 1)
        if value <= 0:
            raise self._fault(key, "it must be above 0.")
        return value

    def _own_beat(self, name: str, key: str) -> str:
        if name not in self.beats:
            raise self._fault(key, f"there is no beat {name!r}. {suggestion(name, self.beats)}")
        return name

    def _beat(self, reference: str, key: str) -> tuple[str, str]:
        chapter, _, beat = reference.rpartition(".")
        if chapter in ("", self.chapter):
            return self.chapter, self._own_beat(beat, key)
        return chapter, beat

    def _fault(self, key: str, reason: str) -> InputError:
        return InputError(f"script.{self.chapter}.{key}: {reason}")


def _value(numbers: list[float]) -> float | Point:
    return numbers[0] if len(numbers) == 1 else (numbers[0], numbers[1])


def _written(value: float, tolerance: float) -> str:
    """With enough digits that the solution, as written, would be marked right."""
    digits = math.ceil(math.log10(max(abs(value), 1)) - math.log10(tolerance)) + 1
    return short(value, min(max(digits, 2), 15))

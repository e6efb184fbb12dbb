"""The plane on which a question's point is placed, in the units of a square drawing."""

import math
import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from reglecture.course.markup import filled
from reglecture.narration import Question
from reglecture.parameters.theme import Theme
from reglecture.script.numbers import short
from regmath import L1, L2, MaxNorm, Quadratic

SIZE = 300
_NORMS = {"l1": L1(), "l2": L2(), "max": MaxNorm()}
_MARGIN = 0.14
_MOST_TICKS = 8


@dataclass(frozen=True)
class QuestionPicture:
    left: float
    top: float
    span: float
    """The window: its top left corner and its width, in the coefficients' units."""
    shape: ArrayLike
    first_contour: ArrayLike
    """Small, so that it shows how the bowl lies and not where it touches."""
    last_contour: ArrayLike
    size: int = SIZE

    def at(self, points: ArrayLike) -> list[float]:
        from_corner = np.asarray(points, float) - (self.left, self.top)
        return (from_corner * (1, -1) * self.size / self.span).round(1).ravel().tolist()

    def ticks(self, axis: int) -> list[tuple[float, str]]:
        """Where each is along that axis, and its number."""
        power = 10 ** math.floor(math.log10(self.span / _MOST_TICKS))
        step = next(it * power for it in (1, 2, 5, 10) if self.span / (it * power) <= _MOST_TICKS)
        lowest = (self.left, self.top - self.span)[axis]
        inset = self.span * _MARGIN / 4
        first, last = (lowest + inset) / step, (lowest + self.span - inset) / step
        values = [it * step for it in range(math.ceil(first), math.floor(last) + 1) if it]
        return [(self.at((it, it))[axis], short(it)) for it in values]


def question_picture(question: Question) -> QuestionPicture:
    plane = question.plane
    assert plane
    shape, loss = _NORMS[plane.shape].outline(plane.budget), Quadratic(plane.bowl, plane.best_fit)
    answers = [question.answer, *(it.answer for it in question.mistakes)]
    shown = np.vstack([shape, plane.best_fit, *answers])
    low, high = shown.min(axis=0), shown.max(axis=0)
    span = float((high - low).max()) * (1 + 2 * _MARGIN)
    x, y = (low + high) / 2
    touching = float(loss(question.answer))
    filling_the_margin = np.linalg.eigvalsh(loss.matrix)[0] * (span * _MARGIN * 0.75) ** 2
    small = min(filling_the_margin, touching / 4 or math.inf)
    first, last = (loss.contour(level).points(97) for level in (small, touching))
    return QuestionPicture(float(x) - span / 2, float(y) + span / 2, span, shape, first, last)


def printed_plane(question: Question, theme: Theme) -> str:
    """As an SVG file, without the answer. Typst knows no CSS variables, so they are filled in."""
    values = theme.for_print().model_dump() | {"serif": "New Computer Modern"}
    style = re.sub(r"var\(--(\w+)\)", lambda it: values[it[1]], filled("styles/plane.css"))
    return filled("plane.html", question=question, question_picture=question_picture, style=style)

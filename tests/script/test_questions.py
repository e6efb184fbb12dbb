import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pytest

from reglecture.errors import InputError
from reglecture.narration import Question
from reglecture.parameters.notation import Notation
from reglecture.script.chapter_script import Script
from tests.staging import prepared

SCRIPT = """
beats = { setup = "Here it is.", result = "There it went." }

[questions.only]
before = "result"
ask = "What?"
why = "Because."
"""
NUMBER = 'answer = "{third}"\ntolerance = 0.001\n'
POINT = """
answer = "{point}"
tolerance = "{third / 2}"
plane = { shape = "l1", budget = 1, best_fit = [3, -2.5], bowl = "{matrix}" }
"""


@dataclass
class Facts:
    third: float = 1 / 3
    point: np.ndarray = field(default_factory=lambda: np.array([2 / 3, -1 / 3]))
    matrix: np.ndarray = field(default_factory=lambda: np.array([[2, 1 / 7], [1 / 7, 1]]))


@pytest.fixture
def asked(tmp_path):
    def fill(text, **changes):
        file = tmp_path / "script.toml"
        file.write_text(SCRIPT + text, encoding="utf-8")
        changes = {"demo": {"questions": {"only": changes}}}
        script = Script(
            "demo", file, Facts(), notation=Notation(), changes=changes, lecture_title=None
        )
        for question in script.questions:
            assert Question.model_validate_json(question.model_dump_json()) == question
        return next(iter(script.questions), None)

    return fill


def test_a_wrong_choice_has_its_own_explanation(asked):
    it = asked('choices = ["A", "{third}", {text = "C", why = "Not {third}."}]\nanswer = 1')
    assert (it.kind, it.choices, it.answer, it.solution) == (
        "choice",
        ("A", "0.33", "C"),
        1,
        "0.33",
    )
    assert [(wrong.answer, wrong.why) for wrong in it.mistakes] == [(2, "Not 0.33.")]


def test_a_number_is_not_rounded_and_its_solution_is_within_the_tolerance(asked):
    it = asked(NUMBER)
    assert (it.kind, it.answer) == ("number", 1 / 3)
    assert float(it.solution) == pytest.approx(1 / 3, abs=it.tolerance)


def test_a_mistake_that_is_right_or_does_not_apply_is_dropped(asked):
    wrong = [{"answer": answer, "why": "No."} for answer in ("{0 - third}", 0.3333, "")]
    assert [it.answer for it in asked(NUMBER, wrong=wrong).mistakes] == [-1 / 3]
    assert asked(NUMBER, answer="{% if third > 1 %}1{% endif %}") is None


def test_a_point_comes_with_its_picture(asked):
    it = asked(POINT, wrong=[{"answer": "({third}, 0)", "why": "No."}])
    assert (it.kind, it.answer, it.solution) == ("point", (2 / 3, -1 / 3), "(0.67, −0.33)")
    assert (it.plane.best_fit, it.plane.bowl[0]) == ((3, -2.5), (2, 1 / 7))
    assert it.mistakes[0].answer == (1 / 3, 0)


def test_choices_in_a_parameters_file_replace_any_kind_and_its_explanations(asked):
    it = asked(POINT + 'wrong = [{answer = [0, 1], why = "No."}]', choices=["A", "B"], answer="0")
    assert (it.kind, it.plane, it.mistakes) == ("choice", None, ())


def test_the_explaining_beat_may_be_in_any_chapter(asked):
    assert asked(NUMBER, explained_by="setup").explained_by == (("demo", "setup"),)
    it = asked(NUMBER, explained_by=["zoom.dive", "demo.result"])
    assert it.explained_by == (("zoom", "dive"), ("demo", "result"))


@pytest.mark.parametrize(
    ("text", "changes", "message"),
    [
        ("answer = 1", {}, "needs `choices`, or a `tolerance`"),
        (NUMBER, {"choices": ["A"], "answer": 1}, "only.answer: 1 is not a choice"),
        (NUMBER, {"choices": [{"text": "A", "wyh": ""}]}, "Did you mean 'why'"),
        (NUMBER, {"answer": "{point}"}, "only.answer: expected a number"),
        (NUMBER, {"answer": "nan"}, "only.answer: expected a number"),
        (NUMBER, {"tolerance": 0}, "only.tolerance: it must be above 0"),
        (NUMBER, {"explained_by": "setpu"}, "only.explained_by: .* Did you mean 'setup'"),
        (NUMBER, {"before": "reslt"}, "only.before: .* Did you mean 'result'"),
        (POINT, {"answer": 1}, "only.answer: expected 2 numbers"),
        (POINT, {"plane": {"shape": "l3"}}, "only.plane.shape: unknown"),
        (POINT, {"plane": {"shap": "l1"}}, "Did you mean 'shape'"),
        (POINT, {"plane": {"bowl": [[1, 2], [2, 1]]}}, "only.plane.bowl: .*positive definite"),
    ],
)
def test_a_question_that_cannot_be_marked_is_refused_by_name(asked, text, changes, message):
    with pytest.raises(InputError, match=message):
        asked(text, **changes)


def test_the_manuals_questions_fit_their_chapters():
    manual = (Path(__file__).parents[2] / "docs" / "scripts.md").read_text("utf-8")
    examples = map(tomllib.loads, re.findall("```toml\n(.*?)```", manual, re.DOTALL))
    chapters = "threshold", "threshold", "tangency"
    solutions = [
        prepared(chapter, {"script": {chapter: example}})[1].script.questions[-1].solution
        for chapter, example in zip(chapters, examples, strict=True)
    ]
    assert solutions == ["8", "3.5", "(1.5, 0.5)"]

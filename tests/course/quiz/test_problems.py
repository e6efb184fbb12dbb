import re
from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from reglecture.course.quiz.dealing import KINDS, MOST_VARIANTS, deal
from reglecture.course.quiz.problem import Plot, Table
from reglecture.course.quiz.typesetting import Typesetter
from reglecture.errors import InputError
from reglecture.parameters.notation import Notation
from tests.course.quiz import student

each_kind = pytest.mark.parametrize("name", KINDS)
each_convention = pytest.mark.parametrize("islr", [False, True], ids=["ours", "islr"])


@cache
def dealt(islr):
    notation = Notation(squared_budget=islr, summed_loss=islr)
    kinds = deal(notation, 20 if islr else MOST_VARIANTS, seed=0)
    return {kind.name: kind.variants for kind in kinds}


def text_of(blocks):
    def lines(block):
        if isinstance(block, Table):
            return [" ¦ ".join(row) for row in block.rows]
        return [block.description if isinstance(block, Plot) else block]

    return re.sub(r"-(?=\d)", "−", "\n".join(line for it in blocks for line in lines(it)))


@each_convention
@each_kind
def test_a_student_with_only_the_text_gets_our_answer_far_from_any_border(name, islr):
    for problem in dealt(islr)[name]:
        found = getattr(student, name)(text_of(problem.question))
        if isinstance(found, set):
            assert found == set(re.findall("x.", problem.answer_text))
        elif isinstance(found, str):
            assert found == problem.answer_text
        else:
            assert found == pytest.approx(problem.number, abs=1e-4)


@each_convention
@each_kind
def test_every_equation_in_a_solution_holds_at_the_answer(name, islr):
    for problem in dealt(islr)[name]:
        solution = text_of(problem.solution)
        formulas = re.findall(r"\$([^$]*)\$", solution)
        assert not re.search(r"\d\.\d{4}|\de[−+]|−0(?![.\d])|[+−] −", " ".join(formulas))
        unknown = {"ridge_budget": "λ"}.get(name, "β")
        for formula in formulas:
            known = [it for it in formula.split(" = ") if not re.search("[^\\d\\W²]|[,<>]", it)]
            if re.fullmatch(rf"[^=₁₂̂]*{unknown}[^=₁₂̂]* = 0\.", formula):
                known = formula.split(" = ")
            if len(known) > 1:
                values = [student.value(it, **{unknown: problem.number}) for it in known]
                assert np.ptp(values) < 1e-9, formula
            elif re.fullmatch(r"[−\d.]+ [<>] [−\d.]+", formula):
                assert student.value(formula)
        if problem.number is not None:
            assert f"= {problem.number:g}".replace("-", "−") in solution


@each_kind
def test_variants_differ_and_guessing_does_not_pay(name):
    problems = dealt(False)[name]
    assert len({text_of(it.question) for it in problems}) == MOST_VARIANTS
    answers = [it.answer_text for it in problems]
    assert all(first != second for first, second in pairwise(answers))
    if options := problems[0].options:
        rights = [[option.is_right for option in it.options] for it in problems]
        assert all(sum(it) == 1 for it in rights)
        assert np.mean(rights, axis=0).max() < 1 / len(options) + 0.15
    else:
        assert max(Counter(answers).values()) <= 0.25 * MOST_VARIANTS
    if name in ("lasso_solution", "threshold_step"):
        assert answers.count("$0$") >= 0.1 * MOST_VARIANTS


def test_a_paths_figure_shows_what_its_description_says():
    for problem in dealt(False)["reading_a_path"]:
        (plot,) = problem.plots
        said = np.reshape(student.numbers(text_of([plot])), (4, 2))
        labels = {it.label: it.point for it in plot.spots}
        for curve, (start, end), name in zip(plot.curves, said, "₁₂₃₄", strict=True):
            assert curve.points[-1] == labels[f"$x{name}$"] == [0, start]
            assert curve.points[0] == pytest.approx([end, 0], abs=0.051)
            for values, axis in zip(np.transpose(curve.points), (plot.x, plot.y), strict=True):
                assert axis.limits[0] < values.min() < values.max() < axis.limits[1]


def test_the_contours_are_the_stated_loss_and_only_the_solutions_touches():
    for problem in dealt(False)["corner_or_edge"]:
        text = text_of(problem.question)
        loss, best = student.formula("L = ", text), student.best_on_diamond(text)
        least = student.value(loss, β1=best[0], β2=best[1])
        for plot, highest in zip(problem.plots, (0.45, 1), strict=True):
            β1, β2 = np.transpose(plot.curves[-1].points)
            assert student.value(loss, β1=β1, β2=β2) == pytest.approx(highest * least, rel=0.01)


def test_the_seed_alone_decides_the_numbers():
    def first(variants, seed):
        return [kind.variants[0] for kind in deal(Notation(), variants, seed)]

    assert first(1, 0) == [problems[0] for problems in dealt(False).values()]
    assert sum(a != b for a, b in zip(first(1, 0), first(1, 1), strict=True)) >= len(KINDS) - 1


@pytest.mark.parametrize("variants", [0, -1, MOST_VARIANTS + 1])
def test_a_count_out_of_range_is_refused(variants):
    with pytest.raises(InputError, match="--variants must be from 1 to 100"):
        deal(Notation(), variants, seed=0)


def test_symbols_are_renamed_all_at_once():
    setter = Typesetter(Notation(base="deep_learning", coefficient="a", strength="b", loss="Cost"))
    text = "A coefficient: $L - rλ|β̂₁| < 2$"
    assert setter.plain(text) == "A weight: Cost − ηb|a\u0302₁| < 2"
    assert setter.html(text).replace("\xa0", " ") == (
        "A weight: Cost − <i>η</i><i>b</i>|<i>a\u0302</i>₁| &lt; 2"
    )

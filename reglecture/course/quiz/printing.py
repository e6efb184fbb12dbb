"""The sheets, the solutions and the figures, set by Typst."""

from dataclasses import asdict
from typing import Any

from reglecture.course.documents import document
from reglecture.course.quiz.dealing import Kind
from reglecture.course.quiz.problem import Block, Plot, Problem, Table
from reglecture.course.quiz.typesetting import Typesetter, is_display
from reglecture.parameters.lecture import Parameters


def pdf(parameters: Parameters, kinds: list[Kind], *, solved: bool) -> bytes:
    """Every variant in turn. Unless `solved`, Typst is never given an answer."""
    setter = Typesetter(parameters.notation)
    by_kind = [
        [
            {"title": setter.typst(kind.title), **_problem(it, setter, solved)}
            for it in kind.variants
        ]
        for kind in kinds
    ]
    variants = list(zip(*by_kind, strict=True))
    return document("quiz/sheets.typ", parameters, {"variants": variants, "solved": solved})


def pictures(parameters: Parameters, kinds: list[Kind]) -> dict[str, bytes]:
    plots = {it.file_name: it for kind in kinds for each in kind.variants for it in each.plots}
    setter = Typesetter(parameters.notation)
    blocks = [_block(plot, setter) for plot in plots.values()]
    pages = document("quiz/pictures.typ", parameters, {"plots": blocks}, "png")
    return dict(zip(plots, pages, strict=True))


def _problem(problem: Problem, setter: Typesetter, solved: bool) -> dict[str, Any]:
    asked = {
        "question": [_block(block, setter) for block in problem.question],
        "options": [setter.typst(option.text) for option in problem.options],
    }
    if not solved:
        return asked
    return asked | {
        "solution": [_block(block, setter) for block in problem.solution],
        "answer": setter.typst(problem.answer_text),
        "why_not": [setter.typst(option.why_not) for option in problem.options],
    }


def _block(block: Block, setter: Typesetter) -> dict[str, Any]:
    if isinstance(block, Table):
        return {"rows": [list(map(setter.typst, row)) for row in block.rows]}
    if isinstance(block, Plot):
        plot = asdict(block)
        plot["description"] = setter.plain(block.description)
        for labelled in (plot["x"], plot["y"], *plot["spots"]):
            labelled["label"] = setter.typst(labelled["label"])
        return plot
    return {"runs": setter.typst(block), "display": is_display(block)}

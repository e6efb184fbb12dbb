"""The homework as Moodle XML, and as the QTI 1.2 package that Canvas imports."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from reglecture.course.markup import filled
from reglecture.course.quiz.dealing import Kind
from reglecture.course.quiz.problem import TOLERANCE, Block, Plot, Problem
from reglecture.course.quiz.typesetting import Typesetter, is_display
from reglecture.parameters.lecture import Parameters
from reglecture.pipeline.keys import digest

Pictures = Mapping[str, bytes]
"""PNG files, by their plots' file names."""


def moodle_xml(parameters: Parameters, kinds: list[Kind], pictures: Pictures) -> bytes:
    def files(blocks: list[Block]) -> dict[str, str]:
        names = [block.file_name for block in blocks if isinstance(block, Plot)]
        return {name: b64encode(pictures[name]).decode() for name in names}

    return _filled("moodle.xml", parameters, kinds, "@@PLUGINFILE@@", files=files).encode()


def qti_zip(parameters: Parameters, kinds: list[Kind], pictures: Pictures) -> bytes:
    # Canvas may overwrite a quiz that has the same identifier, so only the same quiz has it.
    identifier = f"homework{digest(repr((kinds, parameters.title, parameters.notation)))[:12]}"
    folder, quiz = f"{identifier}-figures", f"{identifier}/{identifier}.xml"
    # Figures land among the course's files, where a student might come upon a solution's.
    kinds = [
        replace(it, variants=list(map(_without_solution_figures, it.variants))) for it in kinds
    ]
    shown = [plot.file_name for kind in kinds for it in kind.variants for plot in it.plots]
    figures = {f"{folder}/{name}": pictures[name] for name in shown}
    address = f"%24IMS-CC-FILEBASE%24/{folder}"
    files: dict[str, str | bytes] = {
        "imsmanifest.xml": filled("quiz/manifest.xml", quiz=identifier, file=quiz, figures=figures),
        quiz: _filled("qti.xml", parameters, kinds, address, quiz=identifier),
        **figures,
    }
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return package.getvalue()


def _without_solution_figures(problem: Problem) -> Problem:
    return replace(problem, solution=[it for it in problem.solution if not isinstance(it, Plot)])


def _asked(problem: Problem) -> list[Block]:
    """A machine marks the number, so the student must know how exact to be."""
    return [*problem.question, *([] if problem.options else ["Answer to two decimal places."])]


def _filled(
    template: str, parameters: Parameters, kinds: list[Kind], figures_at: str, **values: Any
) -> str:
    setter = Typesetter(parameters.notation)
    html = partial(filled, "quiz/blocks.html", setter=setter, is_display=is_display)
    return filled(
        f"quiz/{template}",
        # XML cannot hold control characters, even escaped.
        title="".join(it for it in parameters.title if it >= " " and it not in "\ufffe\uffff"),
        kinds=kinds,
        setter=setter,
        html=lambda blocks: html(blocks=blocks, figures_at=figures_at),
        asked=_asked,
        tolerance=TOLERANCE,
        **values,
    )

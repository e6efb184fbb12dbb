"""Homework with different numbers for each student, for Moodle, Canvas and paper."""

from pathlib import Path

from reglecture.course.exports.job import deliver
from reglecture.course.quiz import lms, printing
from reglecture.course.quiz.dealing import deal
from reglecture.errors import InputError
from reglecture.pipeline.request import Request


def write(request: Request, variants: int = 30, seed: int = 0) -> list[Path]:
    if request.names:
        raise InputError("export quiz covers the whole lecture, so it takes no chapter names.")
    parameters = request.parameters
    kinds = deal(parameters.notation, variants, seed)
    pictures = printing.pictures(parameters, kinds)
    files = {
        "moodle.xml": lms.moodle_xml(parameters, kinds, pictures),
        "qti.zip": lms.qti_zip(parameters, kinds, pictures),
        "sheets.pdf": printing.pdf(parameters, kinds, solved=False),
        "solutions.pdf": printing.pdf(parameters, kinds, solved=True),
    }
    return deliver(request, {f"exports/quiz/{name}": it for name, it in files.items()})

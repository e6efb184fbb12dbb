"""The options that the commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from reglecture.cli.output import report
from reglecture.parameters.lecture import Parameters
from reglecture.parameters.load import load_parameters, parse_override, usual_file
from reglecture.pipeline.quality import QUALITIES

Chapters = Annotated[
    list[str] | None,
    Argument(metavar="[CHAPTER]...", help="By default, all of the running order."),
]
Params = Annotated[
    Path | None,
    Option("--params", "-p", metavar="FILE", help="By default, lecture.toml here if there is one."),
]
Overrides = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Change one parameter. May be repeated."),
]
QualityName = Annotated[str, Option("--quality", "-q", help=f"One of {', '.join(QUALITIES)}.")]
Out = Annotated[Path, Option("--out", "-o", metavar="DIR", help="Where the outputs go.")]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", min=1, help="Worker processes. By default, one per core.")
]
Silent = Annotated[bool, Option("--silent", help="No voice; paced by reading time.")]
BurnCaptions = Annotated[bool, Option("--burn-captions", help="Draw captions into the picture.")]
Watch = Annotated[bool, Option("--watch", help="Run again whenever an input is saved.")]


def parameters_from(
    file: Path | None, overrides: list[str] | None, report: Callable[[str], None] = report
) -> Parameters:
    changes = dict(map(parse_override, overrides or ()))
    return load_parameters(file or usual_file(), changes, report)

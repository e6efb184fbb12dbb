"""Sets the Typst templates."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from reglecture.course.markup import TEMPLATES
from reglecture.parameters.lecture import Parameters
from reglecture.parameters.logo import logo_on
from reglecture.parameters.theme import PAPER

_PIXELS_PER_INCH = 240


def document(
    template: str, parameters: Parameters, content: Mapping[str, Any], kind: str = "pdf"
) -> Any:
    """A PDF, or a PNG for each page. The template finds `content` in data.json, beside logo.png."""
    course, source = parameters.course, TEMPLATES / template
    data = {
        **content,
        "title": parameters.title,
        "course": course.model_dump(mode="json"),
        "colors": parameters.theme.for_print().model_dump(),
    }
    with TemporaryDirectory() as folder:
        root = Path(folder)
        for file in source.parent.glob("*.typ"):
            shutil.copyfile(file, root / file.name)
        # The words arrive as data, so Typst never reads them as markup.
        (root / "data.json").write_text(json.dumps(data), encoding="utf-8")
        if course.logo:
            logo_on(PAPER, course.logo).save(root / "logo.png")
        return typst.compile(  # type: ignore
            root / source.name,
            root=root,
            format=kind,
            ppi=_PIXELS_PER_INCH,
            font_paths=[parameters.fonts] if parameters.fonts else [],
        )

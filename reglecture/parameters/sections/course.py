"""Whose lecture it is."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from reglecture.parameters.section import Section

Line = Annotated[str, Field(max_length=80), AfterValidator(lambda text: " ".join(text.split()))]


class Course(Section):
    """Shown on the title card, the credits, the pages and the handouts."""

    name: Line = Field(default="", examples=["STAT 241"])
    author: Line = Field(default="", examples=["Your name"])
    logo: Path | None = Field(default=None, examples=["logo.png"], description="PNG, JPEG or SVG")

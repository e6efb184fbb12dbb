"""Everything that a user can change."""

import unicodedata
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field, field_validator, model_validator

from reglecture.parameters.cuts import cut_named
from reglecture.parameters.section import Count, Section
from reglecture.parameters.sections.data import Data
from reglecture.parameters.sections.example import Example
from reglecture.parameters.sections.penalty import Penalty
from reglecture.parameters.sections.simulation import Simulation
from reglecture.parameters.sections.sweep import Sweep
from reglecture.parameters.sections.voice import Voice
from reglecture.parameters.theme import Theme

FORMAT = 2
# Letters that the lecture already uses for something else.
_TAKEN_SYMBOLS = "tλpρLjrxy"


class Parameters(Section):
    model_config = ConfigDict(extra="allow")

    format: Annotated[Count, Field(ge=1, le=FORMAT)] = 1
    title: Annotated[str, Field(min_length=1, max_length=120)]
    cut: str | None
    """None where the user lists the chapters."""
    chapters: Annotated[tuple[str, ...], Field(min_length=1, max_length=100)]
    theme: Theme
    symbol: str
    fonts: Path | None = None
    script: dict[str, dict[str, Any]] = {}
    example: Example = Example()
    data: Data = Data()
    voice: Voice = Voice()
    penalty: Penalty = Penalty()
    simulation: Simulation = Simulation()
    sweep: Sweep = Sweep()

    @property
    def chapter_tables(self) -> dict[str, Any]:
        """As the user wrote them. Each is checked by the chapter that declares it."""
        return self.model_extra or {}

    @property
    def further(self) -> tuple[str, ...]:
        """The chapters that go beside the lecture, as clips."""
        return cut_named(self.cut).further if self.cut else ()

    @model_validator(mode="before")
    @classmethod
    def take_the_cuts_chapters(cls, given: dict[str, Any]) -> dict[str, Any]:
        cut = cut_named(given["cut"])
        return given | ({"cut": None} if "chapters" in given else {"chapters": cut.chapters})

    @field_validator("title")
    @classmethod
    def one_line(cls, title: str) -> str:
        if not title.strip():
            raise ValueError("must not be blank")
        return " ".join(title.split())

    @field_validator("symbol")
    @classmethod
    def one_letter(cls, symbol: str) -> str:
        if len(symbol) > 1 and symbol.isalpha():
            name = symbol.upper().replace("LAMBDA", "LAMDA")
            greek = {unicodedata.name(letter).split()[-1]: letter for letter in _GREEK}
            symbol = greek.get(name, symbol)
        if not (len(symbol) == 1 and (symbol in _GREEK or (symbol.isascii() and symbol.isalpha()))):
            raise ValueError('expected one Latin or Greek letter, such as "w" or "θ"')
        if symbol in _TAKEN_SYMBOLS:
            raise ValueError("the lecture uses this letter for something else")
        return symbol


_GREEK = "αβγδεζηθικλμνξοπρστυφχψω"

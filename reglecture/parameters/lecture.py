"""Everything that a user can change."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field, ValidationInfo, field_validator, model_validator

from reglecture.parameters.cuts import cut_named
from reglecture.parameters.notation import Notation, check_free, letter
from reglecture.parameters.section import Count, Section
from reglecture.parameters.sections.course import Course
from reglecture.parameters.sections.data import Data
from reglecture.parameters.sections.example import Example
from reglecture.parameters.sections.penalty import Penalty
from reglecture.parameters.sections.simulation import Simulation
from reglecture.parameters.sections.sweep import Sweep
from reglecture.parameters.sections.voice import Voice
from reglecture.parameters.theme import Theme

FORMAT = 2


class Parameters(Section):
    model_config = ConfigDict(extra="allow")

    format: Annotated[Count, Field(ge=1, le=FORMAT)] = 1
    title: Annotated[str, Field(min_length=1, max_length=120)]
    cut: str | None
    """None where the user lists the chapters."""
    chapters: Annotated[tuple[str, ...], Field(min_length=1, max_length=100)]
    theme: Theme
    symbol: str | None = None
    """Short for `notation.coefficient`."""
    notation: Notation = Notation()
    course: Course = Course()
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

    def changes_to(self, chapter: str) -> dict[str, Any]:
        """The user's [script.CHAPTER], whose `skip` gains what the cut leaves out.

        To include a beat, reword it or add to it brings it back.
        """
        changes = self.script.get(chapter, {})
        if not isinstance(changes.get("skip", []), list):
            return changes  # for the script to refuse
        wanted = [name for key in ("include", "beats", "after") for name in _names(changes, key)]
        left_out = cut_named(self.cut).skip.get(chapter, ()) if self.cut else ()
        skip = [name for name in left_out if name not in wanted] + _names(changes, "skip")
        return changes | {"skip": skip}

    @property
    def skipped(self) -> tuple[str, ...]:
        """The beats that the cut or the user leaves out, as "chapter.beat"."""
        return tuple(
            f"{chapter}.{beat}"
            for chapter in dict.fromkeys([*self.chapters, *self.script])
            for beat in _names(self.changes_to(chapter), "skip")
        )

    @model_validator(mode="before")
    @classmethod
    def take_the_cuts_chapters(cls, given: dict[str, Any]) -> dict[str, Any]:
        cut = cut_named(str(given["cut"]))
        return given | ({"cut": None} if "chapters" in given else {"chapters": cut.chapters})

    @field_validator("title")
    @classmethod
    def one_line(cls, title: str) -> str:
        if not title.strip():
            raise ValueError("must not be blank")
        return " ".join(title.split())

    @field_validator("symbol")
    @classmethod
    def one_letter(cls, symbol: str | None) -> str | None:
        if symbol is not None:
            symbol = letter(symbol)
            check_free(symbol, "coefficient")
        return symbol

    @field_validator("notation", mode="before")
    @classmethod
    def take_the_symbol(cls, given: Any, info: ValidationInfo) -> Any:
        if (symbol := info.data.get("symbol")) is None:
            return given
        table = given if isinstance(given, dict) else {}
        if letter(str(table.get("coefficient", symbol))) != symbol:
            raise ValueError("coefficient and `symbol` are one setting, and differ")
        return table | {"coefficient": symbol}


def _names(changes: dict[str, Any], key: str) -> list[str]:
    """What is neither a list nor a table is left for the script to refuse."""
    return list(given) if isinstance(given := changes.get(key), list | dict) else []


SHARED_TABLES = (*Parameters.model_fields, "skipped")
"""What any chapter's `compute_facts` may ask for, without declaring it."""

"""A chapter's words as they are stored: templates, with the user's changes laid over ours."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from reglecture.content import ASSETS
from reglecture.errors import InputError, suggestion
from reglecture.narration import Frozen
from reglecture.parameters.tables import merged, validated
from reglecture.parameters.toml_files import read_table
from reglecture.script.questions import QuestionWording

COMMON = "common"
COMMON_FILE = ASSETS / "script" / f"{COMMON}.toml"
Narration = Annotated[str, Field(max_length=5_000)]
LabelText = Annotated[str, Field(max_length=1_000)]


class BeatWording(Frozen):
    say: Narration
    shows: Narration = ""
    optional: bool = False
    """Left out unless it is included."""
    needed: bool | tuple[str, ...] = False
    """The later beats that cannot do without it; or true, if the chapter cannot."""

    @model_validator(mode="before")
    @classmethod
    def accept_bare_text(cls, given: Any) -> Any:
        if not isinstance(given, str | dict | BeatWording):
            raise ValueError("expected the beat's words, in quotes")
        return {"say": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def optional_or_needed(self) -> Self:
        if self.optional and self.needed:
            raise ValueError("a beat cannot be both optional and needed")
        return self


class Wording(Frozen):
    title: LabelText = ""
    poster: str = ""
    """The beat that ends on the key frame; by default the last."""
    key_motion: str = ""
    """The beat that holds the key motion; by default the poster's."""
    labels: dict[str, LabelText] = {}
    beats: dict[str, BeatWording] = {}
    questions: Annotated[dict[str, QuestionWording], Field(max_length=20)] = {}


class Reworded(Wording):
    """A chapter's wording with the user's [script.CHAPTER] table laid over it."""

    skip: tuple[str, ...] = ()
    include: tuple[str, ...] = ()
    after: dict[str, Narration] = {}
    """Words to add at the end of a beat."""


def read_wording(file: Path) -> Wording:
    return validated(Wording, read_table(file), prefix=f"{file.name}: ")


def reworded(wording: Wording, changes: Mapping[str, Any], chapter: str) -> Reworded:
    """`changes` is the user's [script.CHAPTER] table."""
    prefix = f"script.{chapter}."
    changes = dict(changes)
    for table in ("labels", "beats"):
        known = getattr(wording, table)
        if not isinstance(given := changes.get(table, {}), dict):
            raise InputError(f"{prefix}{table}: expected a table of names and their text.")
        if unknown := [name for name in given if name not in known]:
            raise InputError(
                f"{prefix}{table}.{unknown[0]}: unknown name. {suggestion(unknown[0], known)}"
            )
    changes["beats"] = {
        name: {"say": beat} if isinstance(beat, str) else beat
        for name, beat in changes.get("beats", {}).items()
    }
    result = validated(Reworded, merged(wording.model_dump(), changes), prefix=prefix)
    for name, beat in changes["beats"].items():
        if fixed := sorted({"optional", "needed"}.intersection(beat)):
            raise InputError(
                f"{prefix}beats.{name}.{fixed[0]}: only the chapter's own script can say this."
            )
    return result

"""Parameters to facts to script: all that a scene is given, short of the timings."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from reglecture.chapters.source import ChapterSource, chapter_name
from reglecture.facts.table_example import table_example
from reglecture.narration import Timing
from reglecture.parameters.lecture import Parameters
from reglecture.parameters.sections.course import Course
from reglecture.parameters.sections.voice import Voice
from reglecture.parameters.theme import Theme
from reglecture.script.chapter_script import Script
from reglecture.voice.reading import reading_timing
from regmath import Quadratic

_LONGEST_LISTING = 2_000


@dataclass(frozen=True)
class Prepared:
    facts: Any
    script: Script
    theme: Theme
    fonts: Path | None
    voice: Voice
    course: Course
    notes: tuple[str, ...] = ()
    """On the data: what was left out, and how it was read."""

    @property
    def reading_timings(self) -> dict[str, Timing]:
        """The pace of a lecture with no voice."""
        return {beat.name: reading_timing(beat, self.voice) for beat in self.script.spoken_beats}


def opening_title(chapter: ChapterSource, parameters: Parameters) -> str | None:
    """The first chapter of the running order announces the lecture."""
    return parameters.title if chapter_name(parameters.chapters[0]) == chapter.name else None


def gives_credits(chapter: ChapterSource, parameters: Parameters) -> bool:
    """The last chapter does, unless the whole lecture is the user's own."""
    is_last = chapter_name(parameters.chapters[-1]) == chapter.name
    return is_last and not all(entry.endswith(".py") for entry in parameters.chapters)


def course_shown(chapter: ChapterSource, parameters: Parameters) -> Course:
    """It is on the title card and the credits, and means nothing to the chapters between."""
    shows = opening_title(chapter, parameters) or gives_credits(chapter, parameters)
    return parameters.course if shows else Course()


def takes_example_from_data(chapter: ChapterSource, parameters: Parameters) -> bool:
    return bool(parameters.example.features) and "example" in chapter.table_names


def prepare(chapter: ChapterSource, parameters: Parameters) -> Prepared:
    compute_facts = getattr(chapter.load_facts(), "compute_facts", object)
    tables, notes = chapter.tables(parameters), []
    if takes_example_from_data(chapter, parameters):
        example = table_example(parameters.example, parameters.data, parameters.notation)
        tables["example"], notes = example, example.sample.notes
    facts = compute_facts(**tables)
    script = Script(
        chapter.name,
        chapter.script_file,
        facts,
        notation=parameters.notation,
        changes=parameters.script | {chapter.name: parameters.changes_to(chapter.name)},
        lecture_title=opening_title(chapter, parameters),
        gives_credits=gives_credits(chapter, parameters),
    )
    course = course_shown(chapter, parameters)
    all_notes = (*notes, *getattr(facts, "notes", ()))
    return Prepared(
        facts, script, parameters.theme, parameters.fonts, parameters.voice, course, all_notes
    )


def as_json(fact: Any) -> Any:
    """Facts as plain data. An array too long to read, such as a cloud of dots, gives its shape."""
    if is_dataclass(fact):
        names = [field.name for field in fields(fact) if field.repr]
        if type(fact).__module__.startswith("reglecture"):
            names += [name for name, it in vars(type(fact)).items() if isinstance(it, property)]
        return {name: as_json(getattr(fact, name)) for name in names if not name.startswith("_")}
    if isinstance(fact, Quadratic):
        return as_json({"matrix": fact.matrix, "center": fact.center})
    if isinstance(fact, BaseModel):
        return fact.model_dump(mode="json")
    if hasattr(fact, "_asdict"):
        return as_json(fact._asdict())
    if isinstance(fact, Mapping):
        return {str(key): as_json(value) for key, value in fact.items()}
    if hasattr(fact, "tolist"):
        too_long = fact.size > _LONGEST_LISTING
        return {"shape": list(fact.shape)} if too_long else as_json(fact.tolist())
    if isinstance(fact, list | tuple):
        return [as_json(item) for item in fact]
    if isinstance(fact, float):
        return fact + 0.0 if math.isfinite(fact) else str(fact)
    return fact if isinstance(fact, str | int | None) else {}

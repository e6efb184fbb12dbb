"""The chapters that a run takes, and the check of the parameters that only they can make."""

from collections.abc import Sequence
from pathlib import Path

from reglecture.chapters.source import (
    SCENE,
    ChapterSource,
    built_in_chapters,
    chapter_name,
    table_owners,
)
from reglecture.errors import InputError, suggestion
from reglecture.parameters.lecture import Parameters
from reglecture.script.wording import COMMON


def select(parameters: Parameters, names: Sequence[str] = ()) -> list[ChapterSource]:
    """The named chapters; by default the running order, then the clips that go beside it."""
    entries = {chapter_name(entry): entry for entry in parameters.chapters}
    named = list(dict.fromkeys(find(entries.get(name, name), "CHAPTER") for name in names))
    chosen = named or [find(it, "chapters") for it in (*parameters.chapters, *parameters.further)]
    lower_case = [chapter.name.lower() for chapter in chosen]
    if repeated := [name for name in lower_case if lower_case.count(name) > 1]:
        raise InputError(f"chapters: {repeated[0]!r} is in the running order twice.")
    own = [ChapterSource(Path(it)) for it in parameters.chapters if it.endswith(".py")]
    known = [*built_in_chapters().values(), *own, *chosen]
    _check_reworded_chapters(parameters, known)
    _check_tables(parameters, [it for it in known if it.scene_file.is_file()])
    return chosen


def find(entry: str, key: str) -> ChapterSource:
    if entry.endswith(".py"):
        if not Path(entry).is_file():
            raise InputError(f"{key}: there is no scene file {entry}.")
        return ChapterSource(Path(entry).absolute())
    if entry in (built_in := built_in_chapters()):
        return built_in[entry]
    own = [it.as_posix() for it in (Path(entry, SCENE), Path(f"{entry}.py")) if it.is_file()]
    advice = f"Did you mean {own[0]!r}?" if own else suggestion(entry, built_in)
    raise InputError(f"{key}: unknown chapter {entry!r}. {advice}")


def _check_reworded_chapters(parameters: Parameters, chapters: list[ChapterSource]) -> None:
    known = [COMMON, *(chapter.name for chapter in chapters)]
    if unknown := [name for name in parameters.script if name not in known]:
        raise InputError(f"script.{unknown[0]}: unknown chapter. {suggestion(unknown[0], known)}")


def _check_tables(parameters: Parameters, chapters: list[ChapterSource]) -> None:
    """A user's chapter comes after ours, so its table takes the place of one with its name."""
    owners = table_owners(chapters) if parameters.chapter_tables else {}
    for name in parameters.chapter_tables:
        if name not in owners:
            known = [*Parameters.model_fields, *owners]
            raise InputError(f"{name}: unknown key. {suggestion(name, known)}")
        owners[name].table(name, parameters)

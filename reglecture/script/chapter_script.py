"""A chapter's script: its wording, filled from its facts."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from reglecture.errors import InputError, suggestion
from reglecture.narration import Beat
from reglecture.parameters.notation import Notation
from reglecture.script.beats import inherit_cues, parse_beat
from reglecture.script.markup import Markup
from reglecture.script.plain_data import Record
from reglecture.script.questions import QuestionFiller
from reglecture.script.restating import restated
from reglecture.script.selection import played_beats
from reglecture.script.templates import check_syntax, fill
from reglecture.script.wording import (
    COMMON,
    COMMON_FILE,
    Reworded,
    Wording,
    read_wording,
    reworded,
)

OPENING, CREDITS = "opening", "credits"
_WORDING = ("title", "labels", "beats", "after", "questions")

Changes = Mapping[str, Mapping[str, Any]]
"""The [script] table of a parameters file."""


class Script:
    def __init__(
        self,
        chapter: str,
        file: Path | None,
        facts: object,
        *,
        notation: Notation,
        changes: Changes,
        lecture_title: str | None,
        gives_credits: bool = False,
    ) -> None:
        """`lecture_title` is given to the chapter that opens the lecture, which announces it."""
        self.chapter = chapter
        self.lecture_title = lecture_title
        self._facts = Record(facts)
        self._values: dict[str, Any] = {"symbol": notation.coefficient, "notation": notation}
        self._notation = notation
        self._typed = _typed_texts(changes, chapter)
        original = read_wording(file) if file else Wording()
        own_changes = changes.get(chapter, {})
        wording = reworded(original, own_changes, chapter)
        self._played = played_beats(wording, own_changes.get("beats", ()), chapter)
        self._values["plays"] = {name: name in self._played for name in wording.beats}
        common = reworded(read_wording(COMMON_FILE), changes.get(COMMON, {}), COMMON)
        self._labels = _labels(common, changes, COMMON) | _labels(wording, changes, chapter)
        title = wording.title or chapter.replace("_", " ").capitalize()
        self._labels["title"] = (title, f"script.{chapter}.title")
        self.title = self._say(title, "title").plain.replace("`", "")
        # No name stands for the default: the last beat played, and the poster's.
        self.poster = wording.poster if wording.poster in self._played else ""
        self.key_motion = wording.key_motion if wording.key_motion in self._played else ""
        self.beats: dict[str, Beat] = {}
        if lecture_title:
            self.beats[OPENING] = self._beat(common, OPENING, lecture_title=lecture_title)
            self._played.add(OPENING)
        for name in wording.beats:
            self.beats[name] = self._reworded_beat(wording, original, name)
        self.gives_credits = gives_credits and CREDITS not in self.beats
        if self.gives_credits:
            if not self.poster and self.spoken_beats:
                self.poster = self.spoken_beats[-1].name
            self.beats[CREDITS] = self._beat(common, CREDITS)
            self._played.add(CREDITS)
        filler = QuestionFiller(chapter, tuple(self.beats), self._prose, self._exact)
        asked = (filler.question(name, question) for name, question in wording.questions.items())
        self.questions = tuple(it for it in asked if it and self.plays(it.before))

    @property
    def spoken_beats(self) -> list[Beat]:
        """A beat that does not apply to these facts fills to nothing."""
        return [beat for beat in self.beats.values() if beat.sentences and self.plays(beat.name)]

    def plays(self, beat: str) -> bool:
        """Whether the beat is in the cut: neither skipped, nor optional and not asked for."""
        if beat not in self.beats:
            known = suggestion(beat, self.beats)
            raise InputError(f"The script of {self.chapter} has no beat {beat!r}. {known}")
        return beat in self._played

    def label(self, name: str, /, **values: Any) -> Markup:
        if name not in self._labels:
            raise InputError(
                f"The script of {self.chapter} has no label {name!r}. "
                + suggestion(name, self._labels)
            )
        template, where = self._labels[name]
        return self._fill(template, values, where, spoken=False)

    def _say(self, template: str, key: str, **values: Any) -> Markup:
        return self._fill(template, values, f"script.{self.chapter}.{key}", spoken=True)

    def _fill(self, template: str, values: dict[str, Any], where: str, *, spoken: bool) -> Markup:
        """Wording in a parameters file is in its owner's words already."""
        lettered = self._notation.with_greek(template)
        text = fill(lettered, self._values | values, self._facts, where=where, spoken=spoken)
        return text if template in self._typed else restated(text, self._notation)

    def _prose(self, template: str, key: str, **values: Any) -> str:
        return " ".join(self._say(template, key, **values).plain.split())

    def _beat(self, wording: Wording, name: str, **values: Any) -> Beat:
        beat, key = wording.beats[name], f"beats.{name}"
        shows = self._prose(beat.shows, f"{key}.shows", **values)
        return parse_beat(name, self._say(beat.say, key, **values), shows)

    def _reworded_beat(self, wording: Reworded, original: Wording, name: str) -> Beat:
        beat = self._beat(wording, name)
        if wording.beats[name] != original.beats[name]:
            beat = inherit_cues(beat, self._beat(original, name))
        if name not in wording.after:
            return beat
        said = self._say(wording.beats[name].say, f"beats.{name}")
        added = self._say(wording.after[name], f"after.{name}")
        longer = parse_beat(name, Markup(f"{said} {added}").written_at(added.key), beat.shows)
        return longer.model_copy(update={"cues": beat.cues})

    def _exact(self, template: str, key: str) -> str:
        where = f"script.{self.chapter}.{key}"
        text = fill(template, self._values, self._facts, where=where, spoken=True, exact=True)
        return text.plain.strip()


def _labels(wording: Wording, changes: Changes, owner: str) -> dict[str, tuple[str, str]]:
    """Each label's template and key. A user's is checked here, long before a scene fills it."""
    labels = {name: (it, f"script.{owner}.labels.{name}") for name, it in wording.labels.items()}
    for name in changes.get(owner, {}).get("labels", {}):
        template, key = labels[name]
        check_syntax(template, where=key)
    return labels


def _typed_texts(changes: Changes, chapter: str) -> set[str]:
    """The templates that a parameters file gives this chapter."""
    tables = [changes.get(owner, {}).get(kind) for owner in (COMMON, chapter) for kind in _WORDING]
    return set(_texts(tables))


def _texts(table: object) -> Iterator[str]:
    if isinstance(table, str):
        yield table
    elif isinstance(table, Mapping | list):
        for item in table.values() if isinstance(table, Mapping) else table:
            yield from _texts(item)

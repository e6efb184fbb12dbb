from dataclasses import dataclass
from enum import StrEnum

import pytest

from reglecture.errors import InputError
from reglecture.parameters.notation import Notation
from reglecture.script.chapter_script import Script

SCRIPT = """
poster = "aside"
key_motion = "walk"

[labels]
where = '{% if case == "corner" %}A corner{% else %}An edge{% endif %}'

[beats]
setup = { say = "Here is a [diamond]diamond.", needed = true }
walk = { say = "We [walk]walk round it. [pause 2]", needed = ["aside"] }
aside = { say = "An [aside]aside.", optional = true }
result = '{% if case == "corner" %}{count|words} zeros, {slope|size} steep.{% endif %}'

[questions.lowest]
before = "walk"
ask = "Where?"
choices = ["A corner", "An edge"]
answer = '{% if case == "corner" %}0{% else %}1{% endif %}'
why = "Case: {case}."
"""


class Case(StrEnum):
    CORNER = "corner"


@dataclass
class Facts:
    case: str
    count: int = 2
    slope: float = -1.5


@pytest.fixture
def script(tmp_path):
    def build(case="corner", text=SCRIPT, **changes):
        file = tmp_path / "script.toml"
        file.write_text(text, encoding="utf-8")
        changes = {"demo": changes}
        return Script(
            "demo", file, Facts(case), notation=Notation(), changes=changes, lecture_title=None
        )

    return build


@pytest.mark.parametrize(
    ("changes", "played"),
    [
        ({}, "setup walk result"),
        ({"skip": ["walk"]}, "setup result"),
        ({"include": ["aside", "walk"]}, "setup walk aside result"),
        ({"beats": {"aside": "Mine."}}, "setup walk aside result"),
        ({"after": {"aside": "More."}}, "setup walk aside result"),
        ({"beats": {"aside": "Mine."}, "skip": ["aside"]}, "setup walk result"),
    ],
)
def test_the_cut_holds_the_beats_asked_for(script, changes, played):
    it = script(**changes)
    assert [name for name in it.beats if it.plays(name)] == played.split()
    assert [beat.name for beat in it.spoken_beats] == played.split()


def test_nothing_refers_to_a_beat_that_is_left_out(script):
    whole, cut = script(include=["aside"]), script(skip=["walk"])
    assert (whole.poster, whole.key_motion, len(whole.questions)) == ("aside", "walk", 1)
    assert (cut.poster, cut.key_motion, cut.questions) == ("", "", ())


def test_words_added_after_a_beat_keep_its_own_and_their_cues(script):
    beat = script(after={"walk": "See problem {count}."}).beats["walk"]
    assert (beat.text, beat.cues) == ("We walk round it. See problem 2.", {"walk": 1})
    assert [sentence.pause for sentence in beat.sentences] == [2, 0]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"skip": ["setup"]}, "demo.skip: the chapter cannot do without 'setup'"),
        ({"skip": ["walk"], "include": ["aside"]}, "'aside' cannot do without 'walk'"),
        ({"skip": ["wlak"]}, "demo.skip: there is no beat 'wlak'. Did you mean 'walk'"),
        ({"include": ["asid"]}, "demo.include: there is no beat 'asid'"),
        ({"after": {"reslt": "More."}}, "demo.after: there is no beat 'reslt'"),
        ({"after": {"walk": "{nothing}"}}, "demo.after.walk: unknown placeholder"),
        ({"skip": "walk"}, "demo.skip: "),
        ({"skpi": ["walk"]}, "Did you mean 'skip'"),
        ({"skip": ["walk"], "include": ["walk"]}, "'walk' is also in"),
        ({"beats": {"setup": {"needed": False}}}, "demo.beats.setup.needed: "),
        ({"text": "beats.a = {say = '', optional = true, needed = true}"}, "beats.a: .* both"),
        ({"text": "beats.a = 'A.'", "skip": ["a"]}, "no beat is left"),
    ],
)
def test_an_impossible_cut_is_refused_by_name(script, changes, message):
    with pytest.raises(InputError, match=message):
        script(**changes)


@pytest.mark.parametrize("case", ["corner", Case.CORNER])
def test_a_named_case_chooses_the_words(script, case):
    corner, edge = script(case), script("edge")
    assert (corner.beats["result"].text, edge.beats["result"].text) == ("two zeros, 1.5 steep.", "")
    assert (corner.label("where"), edge.label("where")) == ("A corner", "An edge")
    assert [(it.answer, it.why) for it in corner.questions + edge.questions] == [
        (0, "Case: corner."), (1, "Case: edge."),
    ]  # fmt: skip

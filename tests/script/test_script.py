import numpy as np
import pytest

from reglecture.errors import InputError
from reglecture.script.beats import parse_beat
from reglecture.script.numbers import number, percent, short, words
from reglecture.script.templates import fill
from tests.staging import narration, prepared, rehearsal


def beat(template, **values):
    return parse_beat("b", fill(template, values, where="here", spoken=True), "")


@pytest.mark.parametrize(
    ("value", "written", "shortened"),
    [
        (0.0, "0", "0"),
        (-0.0, "0", "0"),
        (2.0, "2.00", "2"),
        (0.70997, "0.71", "0.71"),
        (0.049, "0.049", "0.049"),
        (0.0999, "0.10", "0.1"),
        (-0.003, "−0.0030", "−0.003"),
        (3.5e-18, "3.5×10⁻¹⁸", "3.5×10⁻¹⁸"),
        (500.0, "500.0", "500"),
        (5000, "5,000", "5,000"),
    ],
)
def test_numbers_are_written_for_reading(value, written, shortened):
    assert (number(value), short(value)) == (written, shortened)


def test_nothing_but_zero_is_written_as_zero():
    for value in 10 ** np.random.default_rng(0).uniform(-12, 9, 500):
        for digits in (0, 1, 2, 3):
            assert number(value, digits).strip("0.,")
    assert [percent(it) for it in (0, 0.0002, 0.653, 0.9997, 1)] == [
        "0%", "0.02%", "65%", "99.97%", "100%",
    ]  # fmt: skip


def test_a_beat_has_sentences_cues_and_pauses():
    said = beat("β₁ is [value]{x}. [pause 2] Is it ([zero]0)? Yes[last]", x=-1.5)
    assert [it.words for it in said.sentences] == [
        ("β₁", "is", "−1.5."), ("Is", "it", "(0)?"), ("Yes",),
    ]  # fmt: skip
    assert [it.pause for it in said.sentences] == [2, 0, 0]
    assert said.cues == {"value": 2, "zero": 5, "last": 6}


def test_a_filled_value_is_never_read_as_script():
    name = "β [go] {x} Inc. [pause] `a`"
    said = beat("Take {name} now.", name=name)
    assert (said.text, said.cues, len(said.sentences)) == (f"Take {name} now.", {}, 1)


@pytest.mark.parametrize(
    ("template", "reason"),
    [
        ("{nothing}", "unknown placeholder {nothing}"),
        ("{x.nothing}", "there is no .nothing"),
        ("{x[3]}", "there is no item 3"),
        ("{x|nothing}", "No filter named 'nothing'"),
        ("{x", "unexpected end"),
    ],
)
def test_a_bad_placeholder_is_named(template, reason):
    with pytest.raises(InputError, match=f"^here: {reason}"):
        beat(template, x=[1.0])


def test_reworded_narration_keeps_its_cues_and_retimes_the_scene():
    text = "Here, " + "slowly, " * 40 + "is a budget. And now comes a diamond."
    overrides = {"script.tangency.beats.regions": text}
    said = prepared("tangency", overrides)[1].script.beats["regions"]
    assert [said.words[said.cues[cue]] for cue in ("budget", "diamond")] == ["budget.", "diamond."]
    longer, usual = rehearsal("tangency", overrides), rehearsal("tangency")
    assert longer.faults == []
    assert longer.seconds > usual.seconds + 4


def test_the_symbol_changes_in_narration_and_labels_alike():
    assert "θ₁ and θ₂" in narration("budget", {"symbol": "θ"})[1]["model"]
    assert "hat(θ)" in prepared("tangency", {"symbol": "θ"})[1].script.label("best_fit")


@pytest.mark.parametrize(
    ("key", "hint"),
    [
        ("script.tangency.beats.wlak", "walk"),
        ("script.tangency.labels.growin", "growing"),
        ("script.tangency.titel", "title"),
        ("script.tangancy.title", "tangency"),
    ],
)
def test_a_misspelt_name_gets_a_suggestion(key, hint):
    with pytest.raises(InputError, match=f"Did you mean '{hint}'"):
        prepared("tangency", {key: "Words."})


def test_only_small_whole_numbers_are_spelt_out():
    assert [words(it) for it in (0, 3.0, 12, 13, -1, 2.5, 5000)] == [
        "zero", "three", "twelve", "13", "−1", "2.5", "5,000",
    ]  # fmt: skip

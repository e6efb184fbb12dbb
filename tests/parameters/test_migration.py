import tomllib
from pathlib import Path

import pytest

from reglecture.chapters.selection import select
from reglecture.errors import InputError
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.rehearsal import rehearse
from reglecture.preparation import prepare

FILE = Path(__file__).with_name("format_1.toml")
STORED = tomllib.loads(FILE.read_text("utf-8"))


def leaves(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, tuple(value) if isinstance(value, list) else value


def opened(file=None, overrides=None):
    notes = []
    return load_parameters(file, overrides, notes.append), notes


def test_every_stored_value_is_kept_or_moved_or_named():
    parameters, notes = opened(FILE)
    loaded = dict(leaves(parameters.model_dump(mode="json"))) | {"theme": STORED["theme"]}
    said = {note.split()[0]: note for note in notes}
    kept, moved = set(), set()
    for key, value in leaves(STORED):
        about = key if key in said else key.rpartition(".")[0]
        if about not in said:
            assert loaded[key] == value
            kept.add(key)
        elif " is read as " in said[about]:
            new_name = said[about].split()[4].rstrip(".;")
            assert loaded[key.replace(about, new_name)] == value
            moved.add(key)
    settings = {key for key, _ in leaves(STORED) if not key.startswith("script.")}
    assert settings <= kept | moved
    assert "budget.noise" in moved and "script.tangency.beats.best_fit" in kept


@pytest.mark.parametrize("chapter", [it.name for it in select(load_parameters())])
def test_each_chapter_plays_with_the_stored_words(chapter):
    parameters, _ = opened(FILE)
    (source,) = select(parameters, [chapter])
    prepared = prepare(source, parameters)
    played = {beat.name for beat in rehearse(source, prepared, check_layout=False).beats}
    reworded = parameters.script.get(chapter, {}).get("beats", {})
    assert {name for name in reworded if prepared.script.beats[name].words} <= played


def test_the_released_manuals_rewording_is_kept_without_a_word():
    wording = {
        "script.tangency.title": "The first touch",
        "script.tangency.beats.best_fit": "Least squares would choose {center}, over {radius}.",
        "script.tangency.beats.walk": "Can any other point do better? Let us look.",
        "script.tangency.labels.growing": "Inflate the contour round `hat(β)`",
    }
    parameters, notes = opened(None, wording)
    (source,) = select(parameters, ["tangency"])
    beats = {it.name: it.text for it in rehearse(source, prepare(source, parameters)).beats}
    assert notes == []
    assert beats["best_fit"] == "Least squares would choose (1.2, 3.4), over 2."
    assert beats["walk"] == wording["script.tangency.beats.walk"]


def test_a_move_to_a_chapter_that_is_not_rendered_says_so():
    parameters, (note,) = opened(None, {"chapters": ["budget"], "budget.noise": 0.2})
    assert parameters.chapter_tables == {"overfit": {"noise": 0.2}}
    assert "add 'overfit' to `chapters`" in note


def test_a_users_chapter_with_one_of_our_names_is_left_alone():
    given = {"chapters": ["recap.py"], "script.recap.beats.credits": "Mine."}
    parameters, notes = opened(None, given)
    assert (parameters.script, notes) == ({"recap": {"beats": {"credits": "Mine."}}}, [])


def test_a_file_of_the_present_format_is_not_mapped():
    with pytest.raises(InputError, match="budget: unknown key"):
        select(opened(None, {"format": 2, "budget.noise": 0.2})[0])

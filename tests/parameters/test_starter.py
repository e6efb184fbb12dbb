import re

import pytest

from reglecture.chapters.selection import select
from reglecture.cli.commands import init
from reglecture.parameters.load import load_parameters
from reglecture.preparation import prepare


@pytest.fixture
def starter(tmp_path):
    init(file := tmp_path / "lecture.toml")
    return file


def uncommented(file, keys):
    file.write_text(re.sub(rf'^# (?=(?:{keys}) = | +"|\]$)', "", file.read_text(), flags=re.M))
    return load_parameters(file)


def tables(parameters):
    return [chapter.tables(parameters) for chapter in select(parameters)]


def test_it_changes_nothing_until_it_is_edited(starter):
    assert tables(load_parameters(starter)) == tables(load_parameters())
    assert load_parameters(starter).title == load_parameters().title


def test_the_values_shown_are_the_defaults(starter):
    examples = "chapters|file|target|title|sheet|decimal|task|positive|recordings|fonts|features"
    examples += "|lasso_strength|fit_start|fit_rate|kokoro_folder"
    parameters = uncommented(starter, rf"(?!(?:{examples}) )\w+")
    assert tables(parameters) == tables(load_parameters())
    assert parameters.chapter_tables["zoom"]["probe"]["a"] == 10


def test_every_line_is_accepted_when_uncommented(starter):
    # `features` takes the place of the keys above it.
    parameters = uncommented(starter, r"(?!features )[\w.]+")
    (tangency,) = select(parameters, ["tangency"])
    script = prepare(tangency, parameters).script
    assert script.beats["best_fit"].text == "Least squares would choose (1.2, 3.4)."
    assert script.label("l1_name").plain == "Lasso"
    assert parameters.data.target == "lpsa"

import re
import tomllib
from pathlib import Path

import pytest

from reglecture.chapters.selection import select
from reglecture.errors import InputError
from reglecture.parameters.load import load_parameters, parse_override
from tests.staging import rehearsal

FORMAT_1 = """
title = "Why L1 gives zeros"
chapters = ["tangency", "zoom", "descent"]
theme = "light"
symbol = "w"
[example]
a = 1
b = 2
c = 1
center = [1.2, 3.4]
radius = 2
[descent]
start = 0.05
rate = 0.01
[simulation]
trials = 5000
seed = 0
[data]
file = "prostate.data"
target = "lpsa"
drop = ["train"]
[script.tangency.beats]
walk = "Walk round."
"""


def test_a_format_1_file_opens_as_windows_saves_it_with_paths_relative_to_itself(tmp_path):
    (file := tmp_path / "lecture.toml").write_text(FORMAT_1, "utf-8-sig", newline="\r\n")
    parameters = load_parameters(file, {"theme.l1": "#b00"})
    assert parameters.data.file == tmp_path / "prostate.data"
    assert (parameters.theme.background, parameters.theme.l1) == ("#FBFAF7", "#BB0000")
    assert parameters.chapters == ("tangency", "zoom", "descent")


def test_a_name_that_starts_with_a_tilde_is_just_a_name():
    file = load_parameters(None, {"data.file": "~$book.xlsx"}).data.file
    assert file == Path.cwd() / "~$book.xlsx"


def test_false_is_not_wording():
    override = parse_override("script.tangency.beats.result=false")
    with pytest.raises(InputError, match=r"script\.tangency\.beats\.result"):
        rehearsal("tangency", dict([override]))


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("example.centre=[1, 2]", "example.centre: unknown key. Did you mean 'center'?"),
        ("exampel.a=1", "Did you mean 'example'?"),
        ("example.c=5", "example: a = 1, b = 2 and c = 5 make a saddle"),
        ("example.a=nan", "example.a: Input should be a finite number"),
        ("example.radius=-1", "example.radius: Input should be greater"),
        ("example.radius=true", "example.radius: Input should be a valid number"),
        ("example.center=[1]", "example.center[1]"),
        ("simulation.trials=1000000000", "simulation.trials: Input should be less"),
        ("theme=ligth", "Did you mean 'light'?"),
        ("theme.l1=gold", "theme.l1: expected a colour"),
        ("symbol=λ", "symbol: the lecture uses this letter"),
        ("cut=lectur", "Did you mean 'lecture'?"),
        ("chapters=[]", "chapters:"),
        ("format=3", "format:"),
        ("voice.speed=true", "voice.speed: Input should be a valid number"),
        ("descent.rate=-1", "descent.rate: Input should be greater"),
        ("descent=3", "descent: expected a table"),
        ("zoom.probe.centre=[3, 3]", "zoom.probe.centre: unknown key. Did you mean 'center'?"),
    ],
)
def test_a_bad_value_is_refused_by_name(assignment, message):
    with pytest.raises(InputError, match=re.escape(message)):
        select(load_parameters(None, dict([parse_override(assignment)])))


def test_an_override_is_toml_or_bare_text():
    assert parse_override("example.center = [3, 2.5]") == ("example.center", [3, 2.5])
    assert parse_override("theme=light") == ("theme", "light")
    assert parse_override("title=1984") == ("title", "1984")
    assert parse_override('title="Zeros" #1') == ("title", '"Zeros" #1')


@pytest.mark.parametrize("name", ["dark", "light"])
def test_every_ink_can_be_read_on_its_background(name):
    def luminance(color):
        channels = (int(color[at : at + 2], 16) / 255 for at in (1, 3, 5))
        linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    colors = load_parameters(None, {"theme": name}).theme.model_dump()
    paper = luminance(colors.pop("background"))
    del colors["grid"]
    for ink in map(luminance, colors.values()):
        assert max(ink / paper, paper / ink) >= 4.5


DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join((DOCS / page).read_text("utf-8") for page in ("parameters.md", "voice.md"))


@pytest.mark.parametrize("example", re.findall("```toml\n(.*?)```", MANUAL, re.DOTALL))
def test_each_example_in_the_manual_gives_a_clean_chapter(example):
    overrides = tomllib.loads(example)
    assert load_parameters(None, overrides) != load_parameters()
    assert rehearsal("tangency", overrides).faults == []

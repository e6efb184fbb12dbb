import subprocess
import sys

import av
import pytest

from reglecture.chapters.copying import copy_chapter
from reglecture.chapters.selection import select
from reglecture.chapters.source import built_in_chapters
from reglecture.errors import InputError
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.keys import ClipKeys
from reglecture.pipeline.request import Request
from tests.staging import narration, rehearsal

FACTS = """
from dataclasses import dataclass
from reglecture.parameters.section import Section

class Steps(Section):
    count: int = 3

@dataclass
class Facts:
    count: int
    radius: float

def compute_facts(steps: Steps, example):
    return Facts(steps.count, example.radius)
"""
SCENE = """
from reglecture.stage import Chapter, Text, fade_in
from .facts import Facts

class Counting(Chapter[Facts]):
    def construct(self):
        with self.beat("count"):
            self.play(fade_in(Text(str(self.facts.count), (900, 500))))
"""


@pytest.fixture
def own(tmp_path):
    (folder := tmp_path / "my counting").mkdir()
    (folder / "facts.py").write_text(FACTS)
    (folder / "scene.py").write_text(SCENE)
    (folder / "script.toml").write_text('beats.count = "Take {count} steps of {radius}."')
    return folder / "scene.py"


def said(scene, overrides=None):
    return narration("my counting", {"chapters": [str(scene)], **(overrides or {})})[1]["count"]


def test_a_users_chapter_declares_its_own_parameters(own):
    assert said(own) == "Take 3 steps of 2."
    assert said(own, {"steps.count": 7, "example.radius": 1}) == "Take 7 steps of 1."
    with pytest.raises(InputError, match=r"steps\.cuont: unknown key\. Did you mean 'count'"):
        said(own, {"steps.cuont": 7})


def test_an_edit_is_seen_without_a_restart(own):
    said(own)
    own.with_name("facts.py").write_text(FACTS.replace("= 3", "= 4"))
    assert said(own) == "Take 4 steps of 2."


def test_a_lone_file_named_scene_keeps_that_name(tmp_path):
    (file := tmp_path / "scene.py").write_text("")
    assert select(load_parameters(), [str(file)])[0].name == "scene"


def test_a_copy_plays_as_the_original_under_its_folders_name(tmp_path):
    scene = copy_chapter("descent", tmp_path / "mine")
    overrides = {"descent.start": -0.08}
    assert select(load_parameters(), [str(scene)])[0].name == "mine"
    assert rehearsal(str(scene), overrides) == rehearsal("descent", overrides)


def test_a_copy_never_replaces_a_folder(own):
    with pytest.raises(InputError, match="already exists"):
        copy_chapter("descent", own.parent)
    assert own.read_text() == SCENE


def test_a_comment_in_one_chapter_changes_its_key_alone(tmp_path):
    scenes = [copy_chapter(name, tmp_path / name) for name in ("tangency", "zoom")]
    request = Request(load_parameters(None, {"chapters": [*map(str, scenes), "recap"]}))

    def keys():
        return [ClipKeys(request).of(chapter) for chapter in request.chapters]

    for file in request.chapters[0].main_files:
        before = keys()
        file.write_text(file.read_text() + "\n# A comment.\n")
        assert [old == new for old, new in zip(before, keys(), strict=True)] == [False, True, True]


def test_computing_facts_never_imports_manim():
    code = (
        "import sys; from reglecture.cli.commands import facts;"
        f"facts({list(built_in_chapters())}); sys.exit('manim' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_the_manim_command_renders_a_folder(own):
    command = [sys.executable, "-m", "manim", "-ql", "-r", "160,90", "scene.py"]
    subprocess.run(command, cwd=own.parent, check=True, capture_output=True)
    (video,) = own.parent.rglob("Counting.mp4")
    with av.open(video) as container:
        seconds = container.duration / av.time_base
    assert seconds == pytest.approx(rehearsal(str(own)).seconds, abs=0.2)

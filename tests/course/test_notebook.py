"""`reglecture.render`, in a real kernel."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

import reglecture
from reglecture.course.markup import data_url
from reglecture.course.snippets import clip_snippets
from reglecture.errors import InputError
from tests.course.browsing import captions_of, play, wait_for
from tests.course.counting_lecture import CLIPS
from tests.course.tiny_lecture import TITLE, tiny_request

RENDER = f"""
import json, reglecture
changes = {{"example.radius": 0.5, "title": {TITLE!r}}}
clip = reglecture.render("first.py", changes, quality="draft", silent=True)
clip
"""
INSPECT = "print(json.dumps([str(clip.path), clip.facts, len(clip.captions)]))"
SNIPPET = clip_snippets(CLIPS[0].model_copy(update={"name": "first"}), "out/dr%61ft/clips/")


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebook")
    tiny_request(folder)
    notebook = new_notebook(cells=list(map(new_code_cell, (RENDER, INSPECT, SNIPPET["Jupyter"]))))
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    return [cell.outputs[-1] for cell in notebook.cells]


@pytest.mark.xdist_group("course")
def test_the_result_holds_the_facts_and_plays_by_itself(outputs, tab):
    path, facts, cue_count = json.loads(outputs[1].text)
    assert Path(path).is_file()
    assert facts["radius"] == 0.5
    assert cue_count >= 2

    tab.set_content(outputs[0].data["text/html"])
    assert captions_of(tab).startswith(f"Here is {TITLE} again.")
    # As JupyterLab does in a notebook that is not trusted.
    tab.set_content(re.sub("<source.*?>", "", outputs[0].data["text/html"]))
    play(tab)
    wait_for(tab, "video.currentTime > 0")


@pytest.mark.xdist_group("course")
def test_the_snippet_holds_a_poster_that_has_a_relative_address(outputs):
    poster = Path(json.loads(outputs[1].text)[0]).with_suffix(".png").read_bytes()
    assert f'poster="{data_url("image/png", poster)}"' in outputs[2].data["text/html"]


def test_a_scene_cannot_change_the_manim_of_the_program_that_renders_it(tmp_path):
    (scene := tmp_path / "meddling.py").write_text(
        "import manim\n"
        "class Meddling(manim.Scene):\n"
        "    def construct(self):\n"
        "        manim.was_meddled_with = True\n"
        "        self.wait(0.2)\n"
    )
    assert reglecture.render(scene, quality="draft", out=tmp_path, silent=True).path.exists()
    assert not hasattr(sys.modules.get("manim"), "was_meddled_with")


def test_a_misspelt_key_gets_a_suggestion(tmp_path):
    with pytest.raises(InputError, match="radius"):
        reglecture.render("tangency", {"example.radios": 1}, out=tmp_path)


def test_importing_the_package_loads_nothing_else():
    code = "import sys, reglecture; print([it for it in sys.modules if 'reglecture.' in it])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"

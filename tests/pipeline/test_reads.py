"""The cache follows what a user's scene really reads."""

import os
import subprocess
import sys

import av
import numpy as np
import pytest
from PIL import Image

from reglecture.chapters.copying import copy_chapter
from reglecture.chapters.source import ChapterSource
from reglecture.pipeline.plan import observed
from reglecture.pipeline.reads import Reads, are_current
from tests.pipeline.test_incremental import WATCHING, key_of

HEAD = """import os, sys
from pathlib import Path
HERE = Path(__file__).parent
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9" fill="{}"/></svg>'
SCENE = f"""{HEAD}
from manim import Scene, SVGMobject, Square, LEFT
import helper

def compute_facts():
    return helper.ink()

class Squares(Scene):
    def construct(self):
        self.add(SVGMobject(HERE / "img" / f"{{'pic'}}.svg"))
        self.add(Square(color=helper.ink(), fill_opacity=1).shift(4 * LEFT))
        self.wait(0.2)
"""
HELPER = f"""{HEAD}
from inks.deep import shade
def ink():
    return shade.of((HERE / "data" / ("ink" + ".txt")).read_text())
"""
RED, GREEN, BLUE = "#FF0000", "#00FF00", "#0000FF"


def write(folder, files):
    for name, content in files.items():
        (file := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, tuple):
            Image.new("RGB", (2, 2), content).save(file)
        else:
            file.write_text(content, encoding="utf-8")


def write_squares(folder, name, ink):
    files = {f"{name}.py": SCENE, "helper.py": HELPER, "data/ink.txt": ink}
    files |= {"inks/__init__.py": "", "inks/deep/shade.py": "of = str.upper"}
    write(folder, files | {"img/pic.svg": SVG.format(RED)})


def inks(video):
    """Of the helper's square and of the picture."""
    with av.open(video) as container:
        frame = next(container.decode(video=0)).to_ndarray(format="rgb24")
    height, width, _ = frame.shape
    pixels = frame[height // 2, [round(0.22 * width), width // 2]]
    return ["#" + bytes(np.where(it > 127, 255, 0).tolist()).hex().upper() for it in pixels]


def recorded(folder, code):
    write(folder, {"probe.py": HEAD + code})
    source, reads = ChapterSource(folder / "probe.py"), Reads()
    with observed(source, reads, folder / "out"):
        source.load_scene()
    return reads


TABLE, OTHER_TABLE = "x\n1\n", "x\n2\n"
CASES = {
    "f-string": ("open(f'{HERE}/d/{1}.txt').close()", {"d/1.txt": "a"}, {"d/1.txt": "b"}),
    "glob": ("list((HERE / 'd').glob('*.txt'))", {"d/1.txt": ""}, {"d/2.txt": ""}),
    "absent folder": ("list((HERE / 'd').glob('*.txt'))", {}, {"d/2.txt": ""}),
    "absent file": ("os.path.exists(f'{HERE}/{1}.txt')", {}, {"1.txt": ""}),
    "absent module": ("try: import extra\nexcept ImportError: pass", {}, {"extra.py": ""}),
    "relative import": ("from .d import e", {"d/e.py": "x = 1"}, {"d/e.py": "x = 2"}),
    "sys.path": (
        "sys.path.append(str(HERE / 'lib')); import extra",
        {"lib/extra.py": "x = 1"},
        {"lib/extra.py": "x = 2"},
    ),
    "polars": (
        "import polars; polars.read_csv(f'{HERE}/{1}.csv')",
        {"1.csv": TABLE},
        {"1.csv": OTHER_TABLE},
    ),
    "polars pattern": (
        "import polars; polars.scan_csv(f'{HERE}/d/*.csv').collect()",
        {"d/1.csv": TABLE},
        {"d/2.csv": TABLE},
    ),
    "polars folder": (
        "import polars; polars.scan_csv(f'{HERE}/d').collect()",
        {"d/1.csv": TABLE},
        {"d/1.csv": OTHER_TABLE},
    ),
    "PyAV": (
        "import av; av.open(f'{HERE}/{1}.png').close()",
        {"1.png": (0, 0, 0)},
        {"1.png": (9, 9, 9)},
    ),
    "native, by path": (
        "import cairo; cairo.ImageSurface.create_from_png(HERE / f'{1}.png')",
        {"1.png": (0, 0, 0)},
        {"1.png": (9, 9, 9)},
    ),
    "native, by name": (
        "import cairo; cairo.ImageSurface.create_from_png('1.png')",
        {"1.png": (0, 0, 0)},
        {"1.png": (9, 9, 9)},
    ),
}


@pytest.mark.parametrize(("code", "files", "edit"), CASES.values(), ids=CASES)
def test_what_was_read_counts_and_nothing_else_does(tmp_path, monkeypatch, code, files, edit):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, files)
    states = recorded(tmp_path, code).settled()
    write(tmp_path, {"notes.md": "", "unused.py": "", **files})
    assert are_current(states)
    write(tmp_path, edit)
    assert not are_current(states)


def test_an_installed_package_counts_even_if_it_was_already_loaded(tmp_path, monkeypatch):
    site = tmp_path / "site"
    write(site, {"plots-1.dist-info/METADATA": "", "plots/__init__.py": "", "plots/a.py": ""})
    monkeypatch.syspath_prepend(site)
    monkeypatch.setitem(sys.modules, "plots", __import__("plots"))
    states = recorded(tmp_path / "mine", "import plots").settled()
    assert are_current(states)
    write(site, {"plots/a.py": "new = 1"})
    assert not are_current(states)


def test_a_file_saved_and_put_back_during_a_run_is_not_trusted(tmp_path):
    write(tmp_path, {"1.txt": "a"})
    os.utime(tmp_path / "1.txt", (0, 0))
    reads = recorded(tmp_path, "(HERE / '1.txt').read_text()")
    assert reads.settled()
    write(tmp_path, {"1.txt": "b"})
    write(tmp_path, {"1.txt": "a"})
    assert reads.settled() is None


def test_a_scenes_own_scratch_files_do_not_count(tmp_path):
    code = (
        "import tempfile\n"
        "with tempfile.TemporaryDirectory() as folder:\n"
        "    for file in (Path(folder, 'a'), HERE / 'b'):\n"
        "        file.write_bytes(os.urandom(8)); file.read_bytes()"
    )
    states = recorded(tmp_path, code).settled()
    assert states
    assert recorded(tmp_path, code).settled() == states


NOTEBOOK = """
import sys, shutil
from reglecture.course.publishing import publish
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.request import Request
from pathlib import Path
sys.path.insert(0, "a")
import helper

def render(name):
    publish(Request(load_parameters(Path("lecture.toml")), (), "draft", jobs=1, silent=True))
    shutil.copytree("out/draft", name)

render("before")
Path("a/inks/deep/shade.py").write_text("of = lambda ink: '#0000FF'")
Path("b/img/pic.svg").write_text(Path("b/img/pic.svg").read_text().replace("FF0000", "00FF00"))
render("after")
assert sys.modules["helper"] is helper
"""


def test_each_chapter_gets_its_own_helper_and_an_edit_reaches_the_lecture(project):
    write_squares(project.folder / "a", "one", RED)
    write_squares(project.folder / "b", "two", GREEN)
    project.write("lecture.toml", 'chapters = ["a/one.py", "b/two.py"]')
    subprocess.run([sys.executable, "-c", NOTEBOOK], cwd=project.folder, check=True)
    before, after = project.folder / "before", project.folder / "after"
    assert inks(before / "clips/one.mp4") == [RED, RED]
    assert inks(before / "clips/two.mp4") == [GREEN, RED]
    assert inks(after / "clips/one.mp4") == inks(after / "lecture.mp4") == [BLUE, RED]
    assert inks(after / "clips/two.mp4") == [GREEN, GREEN]
    assert [it["facts"] for it in project.manifest["clips"].values()] == [BLUE, GREEN]

    project.write("a/notes.md", "")
    reported = project.run(env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "Reused one, two." in reported
    assert "manim" not in reported


def test_watch_follows_what_was_read_even_by_a_run_that_failed(project):
    write_squares(project.folder, "one", RED)
    (project.folder / "data/ink.txt").unlink()
    process = project.start("one.py", "--watch")

    def next_run():
        return "".join(iter(process.stderr.readline, WATCHING))

    try:
        assert "ink.txt" in next_run()
        project.write("data/ink.txt", GREEN)
        assert "Rendered one." in next_run()
        assert inks(project.out / "clips/one.mp4") == [GREEN, RED]
    finally:
        process.kill()


def test_a_folder_depends_on_its_modules_but_not_on_what_else_it_holds(tmp_path):
    source, reads = ChapterSource(copy_chapter("tangency", tmp_path / "mine")), Reads()

    def key(source):
        return key_of(str(source.scene_file))

    with observed(source, reads, source.folder / "out"):
        source.load_scene()
    states, before = reads.settled(), key(source)
    write(source.folder, {"lecture.toml": "", "out/draft/a.txt": "", "notes.md": ""})
    assert are_current(states)
    assert key(source) == before
    assert key(ChapterSource(copy_chapter("tangency", tmp_path / "other/mine"))) != before
    write(source.folder, {"boundary_walk.py": ""})
    assert not are_current(states)

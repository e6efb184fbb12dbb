import re
import subprocess
import sys
import tomllib
from pathlib import Path

import av
import numpy as np
import pyloudnorm
import pysubs2
import pytest

from reglecture.content import SCENES
from reglecture.video import read_frame
from tests.staging import rehearsal

AWKWARD = '<b>R&D "50%" #1 $x$ --> </script>'


def sound_of(file):
    with av.open(file) as container:
        return np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])


def test_a_narrated_lecture_keeps_sound_captions_and_picture_together(project):
    project.run("--set", "title=Zeros", silent=False)
    lecture = project.out / "lecture.mp4"
    clips = project.manifest["lecture"]["clips"]
    with av.open(lecture) as container:
        assert [it["metadata"]["title"] for it in container.chapters()] == ["first", "second"]
        assert sum(1 for _ in container.decode(video=0)) == sum(it["frames"] for it in clips)
    sound = sound_of(lecture)
    assert pyloudnorm.Meter(48_000).integrated_loudness(sound) == pytest.approx(-16, abs=1)
    last = pysubs2.load(project.out / "lecture.vtt")[-1]
    assert last.plaintext == "A second chapter."
    second_starts = round(clips[0]["frames"] / 15 * 48_000)
    heard = (second_starts + np.argmax(np.abs(sound[second_starts:]) > 0.003)) / 48_000
    assert heard == pytest.approx(last.start / 1000, abs=1 / 15)

    spoken = {file: file.stat().st_ino for file in project.folder.glob("out/**/speech/*")}
    project.run("--set", "title=Zeros", "--set", "symbol=w", "--set", "example.a=2", silent=False)
    assert {it: it.stat().st_ino for it in project.folder.glob("out/**/speech/*")} == spoken


def test_burned_captions_show_only_while_their_cue_does(project):
    project.run("second", "--burn-captions")
    (cue,) = pysubs2.load(project.out / "clips/second.vtt")

    def band_brightness(seconds):
        return np.asarray(read_frame(project.out / "clips/second.mp4", seconds))[-50:].max()

    assert band_brightness(0.2) < 40
    assert band_brightness((cue.start + cue.end) / 2000) > 200


def test_an_awkward_title_reaches_the_captions_as_typed(project):
    project.run("first", "--set", f"title={AWKWARD}")
    opening = project.manifest["clips"]["first"]["beats"][0]
    assert " ".join(word["text"] for word in opening["words"]) == AWKWARD


def test_a_plain_manim_scene_joins_the_running_order(project):
    project.write(
        "second.py",
        "from manim import *\nclass Plain(Scene):\n    def construct(self):\n"
        "        self.play(FadeIn(Square(color=PURE_RED, fill_opacity=1)))\n"
        "        self.next_section()\n        self.wait(1)\n",
    )
    (project.folder / "second.toml").unlink()
    project.run("second")
    assert project.manifest["clips"]["second"]["frames"] == 30
    center = read_frame(project.out / "clips/second.mp4", 1.5).getpixel((427, 240))
    assert center == pytest.approx((255, 0, 0), abs=4)


def test_the_guides_example_renders_and_has_a_clean_storyboard(project):
    guide = (Path(__file__).parents[2] / "docs/stage.md").read_text()
    for name, language in (("shrinking.py", "python"), ("shrinking.toml", "toml")):
        project.write(name, re.search(f"```{language}\n(.*?)```", guide, re.DOTALL)[1])
    project.run("storyboard", "shrinking.py", "--every", "2")
    made = {file.name for file in (project.folder / "out/storyboard").rglob("*.png")}
    assert made == {"shrinking.png", "01-shrink.png", "strip-1.png"}
    project.run("shrinking.py")
    assert "shrink the budget to 0.5." in " ".join(
        cue.plaintext for cue in pysubs2.load(project.out / "clips/shrinking.vtt")
    ).replace("\n", " ")


def test_storyboard_exits_1_on_a_layout_fault(project):
    scene = (project.folder / "second.py").read_text()
    project.write("second.py", scene.replace("(x(), 500)", "(150, 80)"))
    assert "'second' touches a marker" in project.run("storyboard", "second", code=1)


def test_stock_manim_renders_a_chapter_with_the_same_frames_count(tmp_path):
    scene = SCENES / "tangency/scene.py"
    command = ["-m", "manim", "-r", "214,120", "--fps", "5", "-o", "clip", scene]
    subprocess.run([sys.executable, *command], cwd=tmp_path, check=True, capture_output=True)
    (clip,) = tmp_path.rglob("clip.mp4")
    with av.open(clip) as container:
        frames = [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]
    assert len(frames) / 5 == pytest.approx(rehearsal("tangency").seconds, abs=2)
    assert frames[-1].std() > 2 * frames[0].std()


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["tangancy"], "Did you mean 'tangency'?"),
        (["-q", "8k"], "--quality"),
        (["--set", "example.radius"], "KEY=VALUE"),
        (["-p", "missing.toml"], "missing.toml"),
        (["--set", "script.first.beats.cross={raduis}"], "Did you mean 'radius'?"),
        (["--set", "script.first.title=`nonsense`"], "Cannot set the formula"),
        (["--set", "title=中文"], "No font has '中文'"),
    ],
)
def test_bad_input_is_refused_by_name_before_anything_is_written(project, arguments, named):
    assert named in project.run(*arguments, code=2)
    assert not project.out.exists()


def test_init_writes_once_and_never_overwrites(tmp_path):
    command = [sys.executable, "-m", "reglecture", "init"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0
    assert tomllib.loads((tmp_path / "lecture.toml").read_text())["format"] == 2
    (tmp_path / "lecture.toml").write_text("# mine")
    assert subprocess.run(command, cwd=tmp_path).returncode == 2
    assert (tmp_path / "lecture.toml").read_text() == "# mine"

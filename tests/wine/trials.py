"""Renders through run.cmd under Wine. It takes minutes, so runs only when it is named:

./run test -n 0 tests/wine/trials.py
"""

import json
import shutil
import subprocess
import sys
from contextlib import suppress

import av
import numpy as np
import psutil
import pytest
from pptx import Presentation

from tests.pipeline.conftest import Project
from tests.wine import machine
from tests.wine.machine import finish, start, start_run_cmd

RENDER = ("-q", "draft", "--jobs", "2", "--set", "chapters=['recap']")


@pytest.fixture(scope="module")
def folder():
    """Outside the checkout, and named in more than the system's code page."""
    machine.set_up()
    folder = machine.DRIVE / "Mes cours λ"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    yield folder
    machine.shut_down()


@pytest.fixture(scope="module")
def out(folder):
    finish(start_run_cmd(folder, *RENDER))
    return folder / "out" / "draft"


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def decoded(video):
    """The brightness of each frame, and the loudness of each packet of sound."""
    with av.open(video) as container:
        frames = [it.to_ndarray(format="gray")[::2, ::2] for it in container.decode(video=0)]
    with av.open(video) as container:
        return np.int16(frames), np.array(
            [it.to_ndarray().std() for it in container.decode(audio=0)]
        )


def test_picture_and_sound_are_those_of_this_system(out, tmp_path):
    subprocess.run([sys.executable, "-m", "reglecture", *RENDER], cwd=tmp_path, check=True)
    frames, loudness = decoded(out / "lecture.mp4")
    own_frames, own_loudness = decoded(tmp_path / "out" / "draft" / "lecture.mp4")
    assert frames.shape == own_frames.shape
    differences = np.abs(frames - own_frames).mean(axis=(1, 2))
    print(f"{len(frames)} frames, which differ by at most {differences.max():.3f} of 255.")
    assert np.median(frames.std(axis=(1, 2))) > 10
    assert differences.max() < 1
    assert loudness.mean() > 0.02
    assert np.corrcoef(loudness, own_loudness)[0, 1] > 0.99
    for name in ("lecture.vtt", "lecture.srt", "transcript.md"):
        assert (out / name).read_bytes() == (tmp_path / "out" / "draft" / name).read_bytes()


def test_a_second_run_changes_nothing(folder, out):
    finish(start_run_cmd(folder, *RENDER))
    before = contents(out)
    _, reported = finish(start_run_cmd(folder, *RENDER))
    assert "Reused recap." in reported
    assert contents(out) == before


def test_arguments_arrive_whole(folder):
    printed, _ = finish(
        start_run_cmd(folder, "facts", "tangency", "--set", "example.center=[3, 2.5]")
    )
    assert "[3.0, 2.5]" in json.dumps(json.loads(printed))


def test_an_error_keeps_its_exit_code_and_its_greek(folder):
    _, reported = finish(start_run_cmd(folder, "script", "βλ"), code=2)
    assert "'βλ'" in reported


PLAYER = """
import _winapi, sys
_winapi.CreateFile("lecture.mp4", _winapi.GENERIC_READ, int(sys.argv[1]), 0, 3, 0, 0)
print("playing", flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("sharing", ["1", "7"], ids=["as a player does", "as a browser does"])
def test_an_edit_waits_for_the_video_to_be_closed(folder, out, sharing):
    title = f"β & λ, part {sharing}"
    edit = (*RENDER, "--set", f"script.recap.title={title}")
    before = contents(out)
    player = start(out, machine.PYTHON, "-c", PLAYER, sharing)
    assert player.stdout.readline() == b"playing\r\n"
    _, reported = finish(start_run_cmd(folder, *edit), code=1)
    finish(player)
    assert r"Another program has out\draft\lecture.mp4 open" in reported
    assert contents(out) == before
    _, reported = finish(start_run_cmd(folder, *edit))
    assert "Reused recap." in reported
    with av.open(out / "lecture.mp4") as container:
        assert container.chapters()[0]["metadata"]["title"] == title


def test_slides_are_exported(folder, out):
    finish(start_run_cmd(folder, "export", "pptx", *RENDER))
    (deck,) = out.rglob("*.pptx")
    assert len(Presentation(deck).slides) > 1


LOOKING_SCENE = """
import os
from manim import Scene

class Look(Scene):
    def construct(self):
        self.wait(0.4 if os.path.exists(f"{1}.txt") else 0.2)
"""


def test_a_file_that_a_scene_looked_for_counts_once_it_appears(folder):
    def render():
        return finish(start_run_cmd(folder, "-q", "draft", "--silent", "look.py"))[1]

    (folder / "look.py").write_text(LOOKING_SCENE)
    assert "Rendered look." in render()
    assert "Reused look." in render()
    (folder / "1.txt").touch()
    assert "Rendered look." in render()


def workers_in(folder):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if "loky" in " ".join(process.cmdline()) and process.cwd() == str(folder):
                found.append(process)
    return found


STALLING_SCENE = """
import multiprocessing, pathlib, time
from manim import Scene

class Stall(Scene):
    def construct(self):
        if multiprocessing.parent_process():
            pathlib.Path("parent").write_text(str(multiprocessing.parent_process().pid))
            time.sleep(600)
"""


def test_workers_exit_with_their_parent(folder):
    scenes, note = ("one.py", "two.py"), folder / "parent"
    for name in scenes:
        (folder / name).write_text(STALLING_SCENE)
    run = start_run_cmd(folder, "-q", "draft", "--silent", "--jobs", "2", *scenes)
    Project.wait_for(lambda: note.exists() and note.read_text(), seconds=300)
    assert workers_in(folder)
    finish(start(folder, "taskkill", "/f", "/pid", note.read_text()))
    Project.wait_for(lambda: not workers_in(folder), seconds=20)
    run.communicate(timeout=60)


SPEAK_FROM_A_DEEP_CHECKOUT = """
import pathlib, shutil, tempfile
from piper import phonemize_espeak
from reglecture.parameters.sections.voice import Voice
from reglecture.voice import download

tempfile.tempdir = str(pathlib.Path("temp").absolute())
deep = pathlib.Path(*["a folder"] * 18).absolute()
phonemize_espeak.ESPEAK_DATA_DIR = shutil.copytree(phonemize_espeak.ESPEAK_DATA_DIR, deep)
assert download.fetch_voice(Voice()).say(["Hello."]).samples.any()
assert any(pathlib.Path("temp").iterdir())
"""


def test_the_voice_speaks_from_a_deep_checkout_and_tidies_up(folder):
    (folder / "temp").mkdir()
    finish(start(folder, machine.PYTHON, "-c", SPEAK_FROM_A_DEEP_CHECKOUT))
    assert not any((folder / "temp").iterdir())

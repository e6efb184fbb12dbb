"""Which beats an edit draws again, and that the clip is the one that a fresh build makes."""

import filecmp
import shutil
from concurrent.futures import ThreadPoolExecutor

import av
import pytest

from reglecture.content import SCENES
from reglecture.narration import TimedWord, Timing
from reglecture.parameters.load import load_parameters
from reglecture.pipeline import filming, plan, pool, rendering
from reglecture.pipeline.build import built
from reglecture.pipeline.performance import staged
from reglecture.pipeline.pieces import Piece, shared_out
from reglecture.pipeline.quality import QUALITIES, Quality
from reglecture.pipeline.request import Request
from reglecture.pipeline.schedule import share_counts
from reglecture.preparation import prepare
from reglecture.script.wording import read_wording

SCENE = """
from manim import Square
from reglecture.stage import Chapter, Dot, Text, Value, draw, fade_in, fade_out
from reglecture.stage.motion import there_and_back


def compute_facts(example):
    return example


class Steps(Chapter):
    def construct(self):
        x, words = Value(300.0), Text(self.label("aside"), (900, 800))
        with self.beat("arrive"):
            self.play(draw(Dot(lambda: (x(), 500), radius=60)), on="go")
        with self.beat("swing"):
            self.play(x.to(300 * self.facts.radius + 400, there_and_back), on="go", until="end")
        with self.beat("remark"):
            self.play(fade_in(words))
            self.play(fade_out(words), x.to(900))
        with self.beat("leave"):
            self.play(x.to(1500), on="go")
"""
SCRIPT = """
labels.aside = "An aside"
[beats]
arrive = "A dot [go]arrives."
swing = "It [go]swings out and back."
remark = "We remark on it."
leave = "Then it [go]leaves."
"""
ARRIVE, SWING, REMARK, LEAVE = range(1, 5)
"""The title comes first."""
LONGER = {"script.steps.beats.arrive": "After a rather long wait, a dot [go]arrives."}


def decoded(clip):
    with av.open(clip) as container:
        return [(frame.pts, frame.to_ndarray().tobytes()) for frame in container.decode(video=0)]


class Studio:
    """Builds a small chapter in this process, in pieces as if it were one of ours."""

    def __init__(self, folder):
        self.folder, self.drawn, self.examined = folder, [], []
        (folder / "steps.py").write_text(SCENE)
        (folder / "steps.toml").write_text(SCRIPT)

    def request(self, changes, out="out", jobs=1):
        chapters = {"chapters": ["tangency", str(self.folder / "steps.py"), "recap"]}
        parameters = load_parameters(None, chapters | changes)
        return Request(parameters, ("steps",), "tiny", self.folder / out, jobs, silent=True)

    def build(self, changes, out="out", jobs=1):
        self.drawn[:] = self.examined[:] = []
        with built(self.request(changes, out, jobs), (), lambda *_: None) as (_, output):
            return decoded(output.folder / "clips/steps.mp4")

    def edit(self, changes):
        """Returns the pieces that were drawn again, and those that were only examined."""
        before = self.build({})
        after, work = self.build(changes, jobs=2), (sorted(self.drawn), sorted(self.examined))
        assert after == self.build(changes, out="fresh") != before
        clips = (self.folder / out / "tiny/clips/steps.mp4" for out in ("out", "fresh"))
        assert filecmp.cmp(*clips, shallow=False)
        return work


@pytest.fixture
def studio(tmp_path, monkeypatch):
    def in_pieces(job, prepared, timings, wanted, *, draws, **options):
        studio.examined += [] if draws else wanted
        return run_in_pieces(job, prepared, timings, wanted, draws=draws, **options)

    def video(job, file):
        studio.drawn.append(int(file.stem.removeprefix("piece-")))
        return open_video(job, file)

    studio, run_in_pieces, open_video = Studio(tmp_path), filming._in_pieces, filming._video
    monkeypatch.setitem(QUALITIES, "tiny", Quality(160, 90, 10))
    monkeypatch.setattr(plan, "is_in_pieces", lambda *_: True)
    monkeypatch.setattr(rendering, "is_in_pieces", lambda *_: True)
    monkeypatch.setattr(rendering, "workers", lambda *_: ThreadPoolExecutor(1))
    monkeypatch.setattr(pool, "give_back_memory", lambda: None)
    monkeypatch.setattr(filming, "_in_pieces", in_pieces)
    monkeypatch.setattr(filming, "_video", video)
    return studio


def test_a_reworded_beat_is_the_only_one_drawn_or_even_examined(studio):
    assert studio.edit(LONGER) == ([ARRIVE], [])


def test_a_parameter_that_shows_only_in_mid_motion_redraws_that_beat(studio):
    drawn, examined = studio.edit({"example.radius": 3})
    assert drawn == [SWING]
    assert SWING in examined


def test_a_label_redraws_the_beat_that_shows_it(studio):
    assert studio.edit({"script.steps.labels.aside": "Another"})[0] == [REMARK]


def test_a_skip_redraws_only_the_beat_that_fades_past_it(studio):
    assert studio.edit({"script.steps.skip": ["remark"]})[0] == [LEAVE - 1]


@pytest.mark.parametrize(
    "addition",
    [
        "self.add(Dot(lambda: (900, 200 + 40 * self.time)))",
        "self.add(Square().add_updater(lambda square, dt: square.rotate(dt)))",
    ],
)
def test_a_picture_that_follows_the_clock_is_drawn_again_when_it_comes_later(studio, addition):
    first_beat = '        with self.beat("arrive")'
    scene = SCENE.replace(first_beat, f"        {addition}\n{first_beat}")
    (studio.folder / "steps.py").write_text(scene)
    assert studio.edit(LONGER)[0] == [ARRIVE, SWING, REMARK, LEAVE]


def test_nothing_is_copied_from_a_damaged_clip(studio):
    studio.build({})
    (clip,) = studio.folder.glob("out/.cache/reglecture/clips/*/clip.mp4")
    clip.write_bytes(clip.read_bytes()[:-9] + b"corrupted")
    studio.build(LONGER)
    assert len(studio.drawn) == 5


def test_a_cue_between_two_frames_falls_alike_wherever_its_beat_starts(studio):
    request = studio.request({})
    (source,) = request.chapters
    prepared, lengths = prepare(source, request.parameters), set()
    words = [TimedWord(text="word", start=0.17 + it / 10, end=0.97) for it in range(5)]
    for frames in range(20, 26):
        arrive = prepared.reading_timings["arrive"].model_copy(update={"duration": frames / 10})
        swing = Timing(words=tuple(words), duration=1.25)
        timings = prepared.reading_timings | {"arrive": arrive, "swing": swing}
        with staged(source, prepared, timings, request.quality) as show:
            show.run()
        lengths.add(round(show.beats[1].end - show.beats[1].start, 3))
    assert lengths == {1.3}


def test_pieces_are_shared_evenly_and_no_worker_gets_none():
    pieces = [Piece(number=it, frames=9, moving_frames=it) for it in (1, 2, 3, 6)]
    assert [[it.number for it in share] for share in shared_out(pieces, 2)] == [[6, 1], [3, 2]]
    assert len(shared_out(pieces, 8)) == 4


def test_only_spare_workers_and_the_end_of_a_run_cut_a_job_into_shares():
    assert share_counts(jobs=1, workers=2) == [2]
    assert share_counts(jobs=3, workers=1) == [1, 1, 1]
    assert share_counts(jobs=4, workers=2) == [1, 1, 1, 4]


def test_a_rewording_of_our_own_chapter_survives_a_kill(project):
    """Two workers share the first clip. The next run is killed once it has begun to draw."""
    first, *others = read_wording(SCENES / "recap" / "script.toml").beats
    project.write("lecture.toml", f"script.recap.skip = {others}")
    reworded = "recap", "--set", f"script.recap.beats.{first}=That is all."
    project.run("recap", "-j", "2", "--set", f"script.recap.beats.{first}=Done.")
    before = project.outputs()
    process = project.start(*reworded, "-j", "1")
    project.wait_for(lambda: any(project.folder.glob("out/.cache/*/scratch/*/piece-*")))
    process.kill()
    process.communicate()
    assert project.outputs() == before
    project.run(*reworded, "-j", "1")
    incremental = project.outputs()
    shutil.rmtree(project.folder / "out")
    project.run(*reworded, "-j", "1")
    assert project.outputs() == incremental != before

import manim
import numpy as np
import pytest

from reglecture.stage import Dot, Value, draw, fade_out

SCRIPT = """
title = "Heading"
[labels]
result = "So it is"
[beats]
first = "First a dot [appears]appears on the left of the screen, and then it stays there."
aside = "It [moves]moves."
further = "And [moves]again."
last = "That is all there is to it."
"""
WITHOUT_ASIDES = {"script.trial.skip": ["aside", "further"]}


def story(distance=500):
    def construct(scene):
        x = Value(400.0)
        with scene.beat("first"):
            scene.play(draw(Dot(lambda: (x(), 800), radius=50)), on="appears")
        for name in ("aside", "further"):
            with scene.beat(name):
                square = manim.Square()
                scene.play(x.to(x() + distance), manim.Create(square), on="moves", until="end")
                scene.wait(2)
                scene.play(fade_out(square))
        with scene.beat("last"):
            scene.play(scene.conclude("result"))

    return construct


def test_an_animation_starts_on_its_cue_and_stretches_to_another(narrated):
    times = []

    def construct(scene):
        with scene.beat("only"):
            scene.play(manim.Create(manim.Square()), on="go", until="end")
            times.append(scene.time)

    script = '[beats]\nonly = "One two three [go]four five six seven eight nine."'
    film = narrated.film(construct, script=script)
    (beat,) = film.beats
    first_drawn = next(i for i, frame in enumerate(film.whole) if frame[30:].max() > 30)
    assert first_drawn / 10 == pytest.approx(beat.words[3].start, abs=0.3)
    assert times == pytest.approx([beat.words[-1].end], abs=0.1)


def test_seconds_are_still_seconds(narrated):
    def construct(scene):
        scene.play(manim.Create(manim.Square(), run_time=5), seconds=2)
        scene.wait(seconds=1.5)
        scene.wait(0)

    assert narrated.film(construct, draws=False).seconds == 3.5


def test_beats_left_out_take_no_time_and_the_picture_cross_fades_once(narrated):
    whole = narrated.film(story(), script=SCRIPT)
    cut = narrated.film(story(), script=SCRIPT, settings=WITHOUT_ASIDES)
    first, last = cut.beats
    assert (first.name, last.name, first.end) == ("first", "last", last.start)
    assert [cut.scene.plays(name) for name in ("first", "aside")] == [True, False]
    assert cut.scene.missed_cues == []
    assert np.abs(cut.last - whole.last).max() < 32
    frames = np.array(cut.whole[round(last.start * 10) :])
    leaving, between, arriving = (frames[:5, 133, x // 6, 0] for x in (400, 900, 1400))
    assert (np.diff(leaving) < 0).all()
    assert (np.diff(arriving) > 0).all()
    assert between.max() < 20


def test_a_beat_left_out_that_changes_nothing_leaves_no_trace(narrated):
    film = narrated.film(story(distance=0), script=SCRIPT, settings=WITHOUT_ASIDES)
    assert None not in film.changes


def test_a_passing_title_costs_no_time_and_a_conclusion_returns_to_the_top(narrated):
    film = narrated.film(story(), script=SCRIPT, title_seconds=2.5)
    middle, top = np.s_[70:100, 110:210], np.s_[:25]
    assert film.beats[0].start == 0
    assert film.whole[0].max() < 30 < 200 < film.whole[10][middle].max()
    assert film.whole[26][middle].max() < 30 < 200 < film.whole[26][133, 66].max()
    assert max(frame[top].max() for frame in film.whole[: round(film.beats[-1].start * 10)]) < 30
    assert film.last[top].max() > 150
    assert film.scene.title.content().plain == "So it is"
    assert narrated.faults(story(), script=SCRIPT, title_seconds=2.5) == []


def test_the_lectures_title_card_is_short(narrated):
    settings = {"chapters": [str(narrated.folder / "trial.py")]}
    film = narrated.film(story(), script=SCRIPT, settings=settings, title_seconds=2.5, draws=False)
    opening, first, *_ = film.beats
    assert (opening.name, opening.start) == ("opening", 0)
    assert first.start == pytest.approx(opening.end + 0.3)
    assert first.start < 5

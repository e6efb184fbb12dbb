"""A lecture made without a scene, whose every frame differs, with each kind of question.

The lecture is `one` and `two`, and `extra` is a further clip. Each lasts 4 s.
"""

from fractions import Fraction

import numpy as np
from PIL import Image

from reglecture.captions import cues, programme_cues, to_srt, to_vtt
from reglecture.course.markup import data_url
from reglecture.course.pages import lecture_pages
from reglecture.manifest import Clip, CourseDetails, Manifest, PlayedBeat, Programme
from reglecture.narration import Mistake, Plane, Question, TimedWord
from reglecture.parameters.theme import Theme
from reglecture.video import Excerpt, VideoWriter, join_clips, write_clip, write_sound

FPS, FRAMES, WIDTH, HEIGHT = 30, 120, 160, 90
BEATS = {"start": (0, 31), "middle": (31, 68), "end": (74, 110)}
"""The first frame of each, and the one after its last."""
FILLER = "and so the bowl meets the diamond, as it did before. " * 3
LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'

CHOICE = Question(
    before="middle",
    ask="Which shape has corners? " + "Think of where each one crosses the axes, and how. " * 4,
    choices=("The circle, which is ridge's", "The diamond", "Both of the shapes", "Neither shape"),
    answer=1,
    solution="The diamond",
    why="Its edges meet on the axes.",
    mistakes=(Mistake(answer=0, why="A circle is smooth."), Mistake(answer=2, why="Only one.")),
    explained_by=(("left_out", "start"), ("extra", "middle")),
)
NUMBER = Question(
    before="middle",
    ask="What is the solution?",
    answer=-0.3,
    solution="−0.3",
    tolerance=0.1,
    why="It moves towards zero.",
    mistakes=(Mistake(answer=1000, why="That is the wrong way."),),
    explained_by=(("left_out", "start"),),
)
POINT = Question(
    before="end",
    ask="Where is the first touch?",
    plane=Plane(shape="l1", budget=2, best_fit=(3, 2.5), bowl=((1, 0), (0, 1)), axes=("w₁", "w₂")),
    answer=(1.25, 0.75),
    solution="(1.25, 0.75)",
    tolerance=0.3,
    why="A circle meets an edge head on.",
    mistakes=(Mistake(answer=(2, 0), why="The corner is farther."),),
)
FURTHER = Question(
    before="end", ask="Any ties?", choices=("Yes", "No"), answer=0, solution="Yes", why="Corners."
)


def _clip(name, *questions):
    beats = []
    for beat, (first, after) in BEATS.items():
        start, end = first / FPS, after / FPS
        words = f"The {beat} of {name} has β₂ = −1, {FILLER}".split()
        times = np.linspace(start, end, len(words) + 1)
        timed = [TimedWord(text=it, start=times[n], end=times[n + 1]) for n, it in enumerate(words)]
        shows = f"A picture of the {beat}."
        beats.append(PlayedBeat(name=beat, start=start, end=end, shows=shows, words=timed))
    return Clip(
        name=name,
        title=f"Chapter {name}",
        key=name,
        frames=FRAMES,
        fps=FPS,
        beats=beats,
        captions=cues(beats, FRAMES / FPS),
        poster_beat="end",
        key_motion=(0, 1),
        questions=questions,
        facts={},
    )


CLIPS = [_clip("one", CHOICE), _clip("two", NUMBER, POINT), _clip("extra", FURTHER)]
MANIFEST = Manifest(
    width=WIDTH,
    height=HEIGHT,
    clips={clip.name: clip for clip in CLIPS},
    lecture=Programme(
        title="Counting",
        colors=Theme.model_validate("dark").model_dump(),
        course=CourseDetails(
            name="<i>STAT</i>", author="A & B", logo=data_url("image/svg+xml", LOGO)
        ),
        narrated=True,
        clips=CLIPS[:2],
        further=CLIPS[2:],
    ),
)


def changed(**lecture):
    return MANIFEST.model_copy(update={"lecture": MANIFEST.lecture.model_copy(update=lecture)})


def write_pages(folder, manifest):
    for name, text in lecture_pages(manifest).items():
        (folder / name).write_text(text, encoding="utf-8")


def write_videos(folder):
    (folder / "clips").mkdir()
    for index, clip in enumerate(CLIPS):
        stem, picture = folder / "clips" / clip.name, folder / "picture.mp4"
        with VideoWriter(picture, WIDTH, HEIGHT, FPS) as writer:
            for number in range(index * FRAMES, (index + 1) * FRAMES):
                stripes = 255 * (number >> np.arange(WIDTH) // 16 & 1)
                pixels = np.broadcast_to(stripes[:, None], (HEIGHT, WIDTH, 4)).astype(np.uint8)
                writer.write(np.ascontiguousarray(pixels))
        write_sound(silence := folder / "sound.mp4", [], Fraction(FRAMES, FPS))
        write_clip(stem.with_suffix(".mp4"), [Excerpt(picture)], silence, [], clip.title)
        Image.new("RGB", (WIDTH, HEIGHT)).save(stem.with_suffix(".png"))
    parts = [(folder / "clips" / f"{clip.name}.mp4", clip.title) for clip in CLIPS[:2]]
    join_clips(folder / "lecture.mp4", parts, [], "Counting")
    captions = programme_cues(MANIFEST.lecture)
    (folder / "lecture.vtt").write_text(to_vtt(captions), encoding="utf-8")
    (folder / "lecture.srt").write_text(to_srt(captions), encoding="utf-8")

"""The steps of a job that make its sound."""

import pickle
from fractions import Fraction

from reglecture.manifest import Clip
from reglecture.pipeline.plan import Job, Timings
from reglecture.video import write_sound
from reglecture.voice.narrator import narrate
from reglecture.voice.soundtrack import mix

_SPEECHES = "speeches.pickle"


def speak(job: Job, cores: int) -> Timings:
    speeches = narrate(job.source.name, job.beats, job.voice, job.speech_cache, cores)
    with (job.scratch / _SPEECHES).open("wb") as stream:
        pickle.dump(speeches, stream, pickle.HIGHEST_PROTOCOL)
    return {name: speech.timing for name, speech in speeches.items()}


def make_soundtrack(job: Job, clip: Clip) -> None:
    with (job.scratch / _SPEECHES).open("rb") as stream:
        speeches = pickle.load(stream)
    placed = [(beat.start, speeches[beat.name]) for beat in clip.beats if beat.name in speeches]
    write_sound(job.sound_file, mix(placed, clip.duration), Fraction(clip.frames, clip.fps))

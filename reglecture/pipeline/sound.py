"""A job's sound, which the run's own process makes while the workers draw."""

from fractions import Fraction
from pathlib import Path

from reglecture.manifest import Clip
from reglecture.pipeline.plan import Job
from reglecture.pipeline.timings import ArrivingTimings
from reglecture.video import write_sound
from reglecture.voice.narrator import Narrator
from reglecture.voice.soundtrack import mix


class Sound:
    def __init__(self, job: Job, narrator: Narrator) -> None:
        self._speeches = narrator.begin(job.source.name, job.beats)
        self._file = job.scratch / "sound.mp4"
        self.timings = ArrivingTimings(list(self._speeches), job.scratch)

    def deliver_timing(self, beat: str) -> None:
        """Waits until the beat has been spoken."""
        self.timings.deliver(beat, self._speeches[beat]().timing)

    def write_track(self, clip: Clip) -> Path:
        starts = sorted((it.start, it.name) for it in clip.beats if it.name in self._speeches)
        track = mix((start, self._speeches[beat]()) for start, beat in starts)
        write_sound(self._file, track, Fraction(clip.frames, clip.fps))
        return self._file

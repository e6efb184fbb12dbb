"""Renders one chapter, in a worker process: speech, then frames, then the clip."""

import pickle
from collections.abc import Mapping, Sequence

import numpy as np

from reglecture.captions import cues
from reglecture.manifest import Clip, PlayedBeat
from reglecture.narration import Timing
from reglecture.pipeline.burned_captions import CaptionBurner
from reglecture.pipeline.cache import Entry
from reglecture.pipeline.keys import published_key
from reglecture.pipeline.memory import give_back_memory
from reglecture.pipeline.performance import Performance, staged
from reglecture.pipeline.plan import Job, observed
from reglecture.preparation import Prepared, as_json
from reglecture.stage.adapter.camera import PixelBox
from reglecture.stage.adapter.renderer import FrameSink
from reglecture.video import VideoWriter, write_clip
from reglecture.voice.narrator import narrate
from reglecture.voice.soundtrack import mix


def render_clip(job: Job, cores: int = 1) -> Entry:
    entry = Entry(job.scratch)
    with observed(job.source, job.reads, job.cache_root):
        clip = _render(job, entry, cores)
    reads = job.reads.settled()
    key = published_key(job.key, job.scratch.name if reads is None else reads)
    entry.seal(clip.model_copy(update={"key": key}), job.notes, reads)
    return entry


def _render(job: Job, entry: Entry, cores: int) -> Clip:
    give_back_memory()
    job.source.load_facts()
    prepared: Prepared = pickle.loads(job.prepared)
    script, picture = prepared.script, job.scratch / "picture.mp4"
    if job.silent:
        speeches, timings = {}, prepared.reading_timings
    else:
        speeches = narrate(
            script.chapter, script.spoken_beats, prepared.voice, job.speech_cache, cores
        )
        timings = {name: speech.timing for name, speech in speeches.items()}
    give_back_memory()

    with VideoWriter(picture, *job.quality) as writer:
        clip = _film(job, prepared, timings, _Metered(writer, job), entry)
    del writer
    give_back_memory()
    placed = [(beat.start, speeches[beat.name]) for beat in clip.beats if beat.name in speeches]
    samples = None if job.silent else mix(placed, clip.duration)
    write_clip(entry.video, picture, samples, cues(clip.beats, clip.duration), clip.title)
    picture.unlink()
    return clip


def _film(
    job: Job, prepared: Prepared, timings: Mapping[str, Timing], sink: FrameSink, entry: Entry
) -> Clip:
    if job.burn_captions:
        # The captions' times are known only once the scene has run.
        with staged(job.source, prepared, timings, job.quality) as show:
            show.run()
            sink = CaptionBurner(sink, cues(show.beats, show.renderer.time))
    with staged(job.source, prepared, timings, job.quality, sink) as show:
        show.run_for_poster().save(entry.poster, compress_level=3)
    return _describe(job, prepared, show)


def _describe(job: Job, prepared: Prepared, show: Performance) -> Clip:
    script, seconds = prepared.script, show.renderer.time
    beats = {beat.name: beat for beat in show.beats}
    whole = PlayedBeat(name="", start=0, end=seconds, shows="", words=())
    poster = beats.get(script.poster, show.beats[-1] if beats else whole)
    key_motion = beats.get(script.key_motion, poster)
    return Clip(
        name=job.source.name,
        title=script.title,
        key=job.key,
        frames=show.renderer.frames,
        fps=job.quality.fps,
        beats=tuple(show.beats),
        poster_beat=poster.name,
        key_motion=(key_motion.start, key_motion.end),
        questions=tuple(question for question in script.questions if question.before in beats),
        facts=as_json(prepared.facts),
        table_paths=as_json(getattr(prepared.facts, "table_paths", None)),
    )


class _Metered:
    """Passes frames on, and tells the progress bar how far they have come."""

    def __init__(self, sink: FrameSink, job: Job) -> None:
        self._sink, self._job, self._frames = sink, job, 0

    def write(
        self, pixels: np.ndarray, changed: Sequence[PixelBox] | None = None, repeat: int = 1
    ) -> None:
        self._sink.write(pixels, changed, repeat)
        fps, before = self._job.quality.fps, self._frames
        self._frames += repeat
        if self._frames // fps > before // fps:
            self._job.progress_file.write_bytes(bytes(self._frames // fps))

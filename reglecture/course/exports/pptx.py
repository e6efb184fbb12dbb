"""PowerPoint decks for a clicker: a slide for each beat, which plays and then rests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from reglecture.captions import cues, to_vtt
from reglecture.course.exports.deck import Deck, VideoSlide
from reglecture.course.exports.job import ExportJob, collection_name
from reglecture.manifest import Clip, PlayedBeat
from reglecture.pipeline.keys import digest
from reglecture.pipeline.request import Request
from reglecture.video.copies import SMALL_SIZE
from reglecture.video.cutting import Cutter
from reglecture.video.reader import ACCURATE, decoded_frames

_LONGEST_FADE = 2.0
"""Seconds. A longer stretch outside every beat shows something, so it gets a slide too."""


def names(request: Request) -> list[str]:
    return list(_decks(request))


def _decks(request: Request) -> dict[str, list[str]]:
    """The chapters in each file. The further clips stay out of the lecture's, as in its video."""
    chapters = [it.name for it in request.chapters]
    joined = len(request.names or request.parameters.chapters)
    own_decks = {
        collection_name(replace(request, names=(entry,)), "slides", "pptx"): [name]
        for entry, name in zip(request.parameters.further, chapters[joined:], strict=False)
    }
    return {collection_name(request, "slides", "pptx"): chapters[:joined], **own_decks}


def stage(job: ExportJob) -> None:
    parameters, decks = job.request.parameters, _decks(job.request)
    for name, chapters in decks.items():
        clips = [job.manifest.clips[it] for it in chapters]
        inputs = digest(job.inputs(*clips), parameters.title, parameters.course.author)
        job.output.stage(name, partial(_write, job, clips), inputs)
    job.report_size(next(iter(decks)))


def _write(job: ExportJob, clips: Sequence[Clip], target: Path) -> None:
    parameters = job.request.parameters
    deck = Deck(parameters.title, parameters.course.author, parameters.theme.background)
    with job.threads() as threads:
        sections = threads.map(lambda clip: list(_slides(clip, job.video(clip))), clips)
        for clip, slides in zip(clips, sections, strict=True):
            deck.add_section(clip.title, slides)
    deck.save(target)


def _slides(clip: Clip, video: Path) -> Iterator[VideoSlide]:
    cutter, beats = Cutter(video, clip.fps), stretches(clip)
    with TemporaryDirectory() as folder:
        piece = Path(folder) / "beat.mp4"
        for number, beat in enumerate(beats, 1):
            title = f"{clip.title} ({number} of {len(beats)})"
            frames = range(round(beat.start * clip.fps), round(beat.end * clip.fps))
            cutter.write(piece, frames, title)
            yield VideoSlide(
                title=title,
                video=piece.read_bytes(),
                seconds=len(frames) / clip.fps,
                poster=_poster(piece, clip.fps),
                description=beat.shows or clip.title,
                notes=beat.text,
                captions=_captions(beat),
            )


def stretches(clip: Clip) -> list[PlayedBeat]:
    """The beats that have frames, and a wordless one for whatever else is more than a fade."""
    beats = [it for it in clip.beats if it.end > it.start]
    gap_starts = [0, *(it.end for it in beats)]
    gap_ends = [*(it.start for it in beats), clip.duration]
    shown = [
        PlayedBeat(name="", start=start, end=end, shows="", words=())
        for start, end in zip(gap_starts, gap_ends, strict=True)
        if end - start > _LONGEST_FADE or not beats
    ]
    return sorted([*beats, *shown], key=lambda it: it.start)


def _poster(piece: Path, fps: int) -> bytes:
    """The first frame: it is up until the video starts, so the last would give the result away."""
    (frame,) = decoded_frames(piece, range(1), fps)
    width, height = min((frame.width, frame.height), SMALL_SIZE)
    picture = frame.to_image(width=width, height=height, interpolation=ACCURATE, threads=1)
    picture.save(file := BytesIO(), "JPEG", quality=80)
    return file.getvalue()


def _captions(beat: PlayedBeat) -> str:
    def rewound(start: float, end: float) -> dict[str, float]:
        return {"start": max(start - beat.start, 0), "end": end - beat.start}

    words = tuple(it.model_copy(update=rewound(it.start, it.end)) for it in beat.words)
    alone = beat.model_copy(update={"words": words, **rewound(beat.start, beat.end)})
    return to_vtt(cues([alone], alone.end)) if words else ""

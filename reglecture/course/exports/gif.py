"""A short silent loop of each chapter's key motion, as a GIF and as an MP4."""

from collections.abc import Iterator
from fractions import Fraction
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from av.video.reformatter import VideoReformatter
from PIL import Image

from reglecture.course.exports.job import ExportJob
from reglecture.course.exports.key_motion import key_frames
from reglecture.manifest import Clip
from reglecture.pipeline.request import Request
from reglecture.video.copies import SMALL_SIZE
from reglecture.video.files import create_mp4, open_mp4
from reglecture.video.h264 import Encoder
from reglecture.video.reader import ACCURATE, decoded_frames

MOST_GIF_BYTES = 5_000_000
_GIF_WIDTH = 800
_GIF_FPS = 15
_PALETTE_SAMPLES = 4
_FINAL_HOLD = 1.2
"""Seconds for which the last picture stays, before the loop starts again."""


def names(request: Request) -> list[str]:
    return [name for chapter in request.chapters for name in _loop_names(chapter.name)]


def _loop_names(chapter: str) -> tuple[str, str]:
    return f"exports/loops/{chapter}.gif", f"exports/loops/{chapter}.mp4"


def stage(job: ExportJob) -> None:
    def is_stale(clip: Clip) -> bool:
        return not all(job.output.is_current(it, job.inputs(clip)) for it in _loop_names(clip.name))

    stale = list(filter(is_stale, job.clips))
    with job.threads() as threads:
        made = threads.map(lambda clip: _loops(job.video(clip), clip), stale)
        for clip, loops in zip(stale, made, strict=True):
            for name, content in zip(_loop_names(clip.name), loops, strict=True):
                job.stage_bytes(name, content, job.inputs(clip))


def _loops(video: Path, clip: Clip) -> tuple[bytes, bytes]:
    wanted = key_frames(video, clip)
    return gif(video, wanted, clip.fps), _mp4(video, wanted, clip.fps)


def _mp4(video: Path, wanted: range, fps: int) -> bytes:
    with TemporaryDirectory() as folder:
        target = Path(folder) / "loop.mp4"
        with open_mp4(video) as source, create_mp4(target, movflags="+faststart") as loop:
            picture = source.streams.video[0].codec_context
            width, height = min((picture.width, picture.height), SMALL_SIZE)
            encoder, scaler = Encoder(loop, width, height, fps), VideoReformatter()
            for number, frame in zip(wanted, decoded_frames(video, wanted, fps), strict=True):
                scaled = scaler.reformat(frame, width, height, interpolation="BICUBIC", threads=1)
                scaled.time_base = Fraction(1, fps)
                encoder.add(scaled, round(_FINAL_HOLD * fps) if number == wanted[-1] else 1)
        return target.read_bytes()


def gif(video: Path, wanted: range, fps: int, width: int = _GIF_WIDTH) -> bytes:
    """Narrower than `width` if that is what it takes to stay under the size limit."""
    scaler = VideoReformatter()
    shown = _every(fps // _GIF_FPS, wanted)

    def pictures(numbers: range) -> Iterator[Image.Image]:
        for frame in decoded_frames(video, numbers, fps):
            height = round(width * frame.height / frame.width)
            rgb = scaler.reformat(frame, width, height, "rgb24", interpolation=ACCURATE, threads=1)
            yield Image.fromarray(rgb.to_ndarray())

    # One palette and no dithering: what stands still then costs nothing, and does not shimmer.
    samples = _every(max(len(shown) // _PALETTE_SAMPLES, 1), shown)
    palette = _palette(list(pictures(samples)))
    first, *rest = (
        it.quantize(palette=palette, dither=Image.Dither.NONE) for it in pictures(shown)
    )
    # A GIF counts time in hundredths of a second.
    starts = [10 * round(100 * index / _GIF_FPS) for index in range(len(shown))]
    lasting = [after - before for before, after in pairwise(starts)] + [1000 * _FINAL_HOLD]
    file = BytesIO()
    first.save(
        file, "GIF", save_all=True, append_images=rest, duration=lasting, loop=0, optimize=False
    )
    if file.tell() < MOST_GIF_BYTES:
        return file.getvalue()
    return gif(video, wanted, fps, width * 3 // 4)


def _every(stride: int, frames: range) -> range:
    """Counted from the last, which is the picture that matters."""
    return frames[(len(frames) - 1) % stride :: stride]


def _palette(samples: list[Image.Image]) -> Image.Image:
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * height))
    return sheet.quantize(method=Image.Quantize.FASTOCTREE)

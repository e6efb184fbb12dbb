"""Renders a chapter from Python. The result plays inline in a notebook."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from reglecture.captions import Cue, to_vtt
from reglecture.course.markup import data_url
from reglecture.course.publishing import published
from reglecture.course.snippets import notebook_player
from reglecture.parameters.load import load_parameters, usual_file
from reglecture.pipeline.request import Request
from reglecture.video.copies import write_mp3_copy


@dataclass(frozen=True)
class RenderedClip:
    title: str
    path: Path
    """The MP4, with its .vtt, .srt and .png beside it. The chapter's next render replaces them."""
    facts: dict[str, Any] = field(repr=False)
    captions: list[Cue] = field(repr=False)
    video: bytes = field(repr=False)
    """The MP4 and the poster are held here, so that two versions can be shown side by side."""
    poster: bytes = field(repr=False)

    def _repr_html_(self) -> str:
        return notebook_player(
            self.title,
            video=data_url("video/mp4", self.video),
            captions=data_url("text/vtt", to_vtt(self.captions).encode()),
            poster=data_url("image/png", self.poster),
        )


def render(
    chapter: str | Path,
    overrides: Mapping[str, Any] | None = None,
    *,
    params: str | Path | None = None,
    quality: str = "1080p",
    out: str | Path = "out",
    silent: bool = False,
    burn_captions: bool = False,
) -> RenderedClip:
    """Renders one chapter, unless it is cached. The options are those of the command line.

    `overrides` has dotted keys, such as {"example.center": [3, 2.5]}. Bad input raises
    `reglecture.errors.InputError`.
    """
    report = partial(print, file=sys.stderr)
    request = Request(
        load_parameters(Path(params) if params else usual_file(), overrides, report),
        (str(chapter),),
        quality,
        Path(out),
        silent=silent,
        burn_captions=burn_captions,
        report=report,
    )
    with published(request) as (manifest, output):
        clip = manifest.clips[request.chapters[0].name]
        path = (output.folder / "clips" / f"{clip.name}.mp4").absolute()
        return RenderedClip(
            title=clip.title,
            path=path,
            facts=clip.facts,
            captions=list(clip.captions),
            video=_inline_copy(path, clip.title),
            poster=path.with_suffix(".png").read_bytes(),
        )


def _inline_copy(clip: Path, title: str) -> bytes:
    """VS Code has no AAC decoder, and every browser has one for MP3."""
    with TemporaryDirectory() as folder:
        write_mp3_copy(copy := Path(folder) / "inline.mp4", clip, title)
        return copy.read_bytes()

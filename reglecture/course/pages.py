"""The text files that go with lecture.mp4: its page, its transcript and its chapter list."""

from reglecture.captions import programme_cues, to_vtt
from reglecture.course.explorer import EXPLORER, explorer_page
from reglecture.course.markup import clock, data_url, filled
from reglecture.course.snippets import snippets
from reglecture.course.timeline import Placed, timeline
from reglecture.manifest import Manifest
from reglecture.pipeline.keys import digest

_SHORTEST_ON_YOUTUBE = 10
# YouTube refuses a description that holds angle brackets, so their wide forms stand in.
_WIDE_BRACKETS = str.maketrans("<>", "＜＞")


def lecture_pages(manifest: Manifest) -> dict[str, str]:
    chapters = timeline(manifest)
    return {
        "index.html": course_page(manifest),
        EXPLORER: explorer_page(manifest),
        "transcript.md": filled("transcript.md", lecture=manifest.lecture, chapters=chapters),
        "chapters.txt": _youtube_chapters(chapters),
    }


def course_page(manifest: Manifest, *, scorm: bool = False) -> str:
    """The SCORM page is for learners: it reports to the LMS, and offers no clips to embed."""
    lecture = manifest.lecture
    assert lecture
    return filled(
        "index.html",
        lecture=lecture,
        chapters=timeline(manifest),
        # Inside the page, because browsers load no caption file for a page opened from disk.
        captions=data_url("text/vtt", to_vtt(programme_cues(lecture)).encode()),
        is_dark=_brightness(lecture.colors["background"]) < _brightness(lecture.colors["text"]),
        digest=digest,
        snippets=snippets,
        scorm=scorm,
    )


def _brightness(color: str) -> int:
    return sum(bytes.fromhex(color.removeprefix("#")))


def _youtube_chapters(chapters: list[Placed]) -> str:
    """One chapter that is too short makes YouTube ignore them all, so it joins its neighbour."""
    end = chapters[-1].start + chapters[-1].clip.duration
    titles: dict[int, list[str]] = {}
    mark = 0
    for chapter in chapters:
        if mark + _SHORTEST_ON_YOUTUBE <= chapter.start <= end - _SHORTEST_ON_YOUTUBE:
            mark = int(chapter.start)
        titles.setdefault(mark, []).append(chapter.clip.title.translate(_WIDE_BRACKETS))
    return "".join(f"{clock(start)} {' / '.join(names)}\n" for start, names in titles.items())

"""The text files that go with lecture.mp4: its pages, its transcript and its chapter list."""

from typing import Any

from reglecture.course.bundling import bundled
from reglecture.course.explorer import explorer_page
from reglecture.course.explorer_pictures import EXPLORER
from reglecture.course.markup import TEMPLATES, clock, filled
from reglecture.course.page_data import (
    clip_embed,
    explorer_embed,
    question_data,
    reel_data,
    step_data,
)
from reglecture.course.question_picture import question_picture
from reglecture.course.snippets import CLIP_KINDS, PLACES
from reglecture.course.timeline import Placed, further_clips, timed_questions, timeline
from reglecture.course.web_fonts import web_fonts
from reglecture.manifest import Manifest
from reglecture.pipeline.keys import digest

_SHORTEST_ON_YOUTUBE = 10
# YouTube refuses a description that holds angle brackets, so their wide forms stand in.
_WIDE_BRACKETS = str.maketrans("<>", "＜＞")


def lecture_pages(manifest: Manifest) -> dict[str, str]:
    chapters = timeline(manifest)
    return {
        "index.html": course_page(manifest),
        "present.html": presenter_page(manifest),
        EXPLORER: explorer_page(manifest),
        "transcript.md": filled("transcript.md", lecture=manifest.lecture, chapters=chapters),
        "chapters.txt": _youtube_chapters(chapters),
    }


def course_page(manifest: Manifest, *, scorm: bool = False) -> str:
    """The SCORM page is for learners: it reports to the LMS, and offers no clips to embed."""
    shared = _shared(manifest)
    offered = [] if scorm else [it.clip for it in shared["everything"] if it.has_files]
    scripts = ["scorm"] if scorm else ["storage", "embedding", "previews"]
    return filled(
        "index.html",
        **shared,
        scorm=scorm,
        key=digest([it.clip.key for it in shared["everything"]]),
        offered=offered,
        embeds=[*map(clip_embed, offered), explorer_embed()],
        clip_kinds=CLIP_KINDS,
        places=PLACES,
        script=_script("search", "try_it", "stops", *scripts),
    )


def presenter_page(manifest: Manifest) -> str:
    shared = _shared(manifest)
    steps = step_data(shared["everything"], shared["questions"])
    return filled("present.html", **shared, steps=steps, script=_script("presenter"))


def media_of_learners_page(manifest: Manifest) -> list[str]:
    """The files in clips/ that the SCORM page loads."""
    posters = [f"clips/{it.clip.name}.png" for it in timeline(manifest) if it.has_files]
    further = (f"clips/{it.clip.name}" for it in further_clips(manifest))
    return [*posters[:1], *(f"{stem}.{kind}" for stem in further for kind in ("mp4", "png"))]


def _shared(manifest: Manifest) -> dict[str, Any]:
    lecture = manifest.lecture
    assert lecture
    chapters, further = timeline(manifest), further_clips(manifest)
    everything = [*chapters, *further]
    questions = timed_questions(everything)
    return {
        "lecture": lecture,
        "chapters": chapters,
        "further": further,
        "everything": everything,
        "questions": questions,
        "question_data": list(map(question_data, questions)),
        "question_picture": question_picture,
        "reels": reel_data(lecture, everything),
        "fonts": web_fonts(),
    }


def _script(*names: str) -> str:
    return bundled(*(TEMPLATES / "scripts" / f"{name}.js" for name in names))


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

"""What the pages' scripts read. assets/page/scripts/types.d.ts describes each shape."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from reglecture.captions import Cue, programme_cues, to_vtt
from reglecture.course.explorer_pictures import EXPLORER, link_for
from reglecture.course.markup import data_url
from reglecture.course.snippets import CLIP_KINDS, clip_snippets, explorer_snippets
from reglecture.course.timeline import Placed, TimedQuestion
from reglecture.manifest import Clip, Programme
from reglecture.pipeline.keys import digest

Data = dict[str, Any]
# No title or name can hold these, so they mark what embedding.js fills into a snippet.
_FOLDER, _FRAGMENT, _CAPTIONS = "\0folder\0", "\0fragment\0", "\0captions\0"


def reel_data(lecture: Programme, chapters: Sequence[Placed]) -> list[Data]:
    def reel(index: int, file: str, title: str, captions: str) -> Data:
        held = [
            {
                "title": it.clip.title,
                "start": it.start,
                "end": it.end,
                "explorer": link_for(it.clip),
            }
            for it in chapters
            if it.reel == index
        ]
        source = {"file": file, "src": quote(file), "captions": captions}
        return {"title": title, "chapters": held, **source}

    return [
        reel(0, "lecture.mp4", lecture.title, _inline(programme_cues(lecture))),
        *(
            reel(it.reel, f"clips/{it.clip.name}.mp4", it.clip.title, _captions(it.clip))
            for it in chapters
            if it.reel
        ),
    ]


def question_data(timed: TimedQuestion) -> Data:
    question, (reel, start, end) = timed.question, timed.explanation
    identity = [timed.chapter.clip.name, question.ask, question.choices, question.answer]
    return question.model_dump(include={"answer", "solution", "tolerance", "why", "mistakes"}) | {
        "key": digest(*identity)[:8],
        "kind": question.kind,
        "reel": timed.chapter.reel,
        "time": timed.time,
        "explanation": {"reel": reel, "time": start, "end": end},
    }


def step_data(chapters: Sequence[Placed], questions: Sequence[TimedQuestion]) -> list[Data]:
    return [step for chapter in chapters for step in _steps(chapter, questions)]


def _steps(chapter: Placed, questions: Sequence[TimedQuestion]) -> list[Data]:
    """Times are the middles of frames, so that no browser's rounding shows a neighbour."""
    clip, half_frame = chapter.clip, 0.5 / chapter.clip.fps
    beats = [
        (it.name, it.start, it.end, it.text, it.shows) for it in clip.beats if it.end > it.start
    ]
    explorer = link_for(clip)
    return [
        {
            "name": f"{clip.name}.{name}",
            "reel": chapter.reel,
            "start": chapter.start + start + half_frame,
            "rest": chapter.start + end - half_frame,
            "chapter": clip.name,
            "title": clip.title,
            "words": words,
            "shows": shows,
            "explorer": explorer,
            "questions": [
                index
                for index, it in enumerate(questions)
                if it.chapter is chapter and it.question.before == name
            ],
        }
        for name, start, end, words, shows in beats or [("", 0, clip.duration, "", "")]
    ]


def clip_embed(clip: Clip) -> Data:
    beside, elsewhere = clip_snippets(clip, _FOLDER), clip_snippets(clip, _FOLDER, _CAPTIONS)
    return {
        "title": clip.title,
        "advice": "Upload the MP4, VTT and PNG to one folder, and give its address:",
        "folder": "clips/",
        "files": [f"{quote(clip.name)}.{kind}" for kind in CLIP_KINDS],
        "captions": _captions(clip),
        "snippets": {it: {"beside": beside[it], "elsewhere": elsewhere[it]} for it in beside},
    }


def explorer_embed() -> Data:
    snippets = explorer_snippets(_FOLDER, _FRAGMENT)
    return {
        "title": "The explorer",
        "advice": f"Upload {EXPLORER} and give its address. Whatever follows a # sets the picture:",
        "folder": EXPLORER,
        "files": [EXPLORER],
        "captions": "",
        "snippets": {place: {"beside": it, "elsewhere": it} for place, it in snippets.items()},
    }


def _captions(clip: Clip) -> str:
    return _inline(clip.captions)


def _inline(captions: Sequence[Cue]) -> str:
    """Browsers load no caption file for a page opened from disk, nor from another site."""
    return data_url("text/vtt", to_vtt(captions).encode())

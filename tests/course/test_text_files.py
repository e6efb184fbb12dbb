"""The transcript, the chapter list, and what the page offers."""

from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from reglecture.course.markup import markdown
from reglecture.course.pages import lecture_pages
from reglecture.course.publishing import publish
from tests.course.tiny_lecture import TITLE

pytestmark = pytest.mark.xdist_group("course")


def test_transcript_has_the_words_and_the_pictures_as_typed(manifest):
    parsed = MarkdownIt().parse(lecture_pages(manifest)["transcript.md"])
    pieces = [piece for token in parsed for piece in token.children or ()]
    assert {piece.type for piece in pieces} == {"text"}
    lines = [piece.content for piece in pieces]
    assert lines[:2] == [TITLE, f"0:00 One {TITLE}"]
    assert f"Here is {TITLE} again." in lines
    assert f"On screen: The diamond of {TITLE} shrinks." in lines


@pytest.mark.parametrize(
    "words", ["1. Then", "10. Then", "2027) Then", "3.", "- 2", "+ 2", "0.5 *x*"]
)
def test_words_never_start_a_list(words):
    assert MarkdownIt().render(markdown(words)) == f"<p>{words}</p>\n"


def test_chapter_list_keeps_to_youtubes_rules(manifest):
    seconds = {"A": 65, "B": 4, "C": 3600, "x < y": 20, "E": 5}
    clip = manifest.clips["first"]
    clips = [
        clip.model_copy(update={"title": title, "frames": length * clip.fps})
        for title, length in seconds.items()
    ]
    lecture = manifest.lecture.model_copy(update={"clips": clips})
    listed = lecture_pages(manifest.model_copy(update={"lecture": lecture}))["chapters.txt"]
    assert listed == "0:00 A\n1:05 B / C\n1:01:09 x ＜ y / E\n"


def test_the_run_says_when_youtube_would_show_no_chapters(tiny, manifest):
    said = []
    (tiny.folder / "chapters.txt").unlink()
    publish(replace(tiny, report=said.append))
    assert "YouTube will show no chapters: it needs 3, and chapters.txt has 1." in said
    assert "YouTube" not in (tiny.folder / "chapters.txt").read_text(encoding="utf-8")


def test_a_clip_rendered_with_other_parameters_is_not_offered(manifest):
    assert "first.mp4" in lecture_pages(manifest)["index.html"]
    other = manifest.clips["first"].model_copy(update={"key": "other"})
    changed = manifest.model_copy(update={"clips": manifest.clips | {"first": other}})
    page = lecture_pages(changed)["index.html"]
    assert "first.mp4" not in page
    assert "first.png" not in page
    assert "rendered with other settings" in page

import re
from pathlib import Path

import pytest

from reglecture.chapters.source import ChapterSource
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.rehearsal import rehearse
from reglecture.preparation import prepare

PAGE = Path(__file__).parents[2] / "docs/manim.md"
FILES = dict(re.findall(r"`(\w+\.\w+)`:\n\n```\w+\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL))


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("chapter", ["parabola", "ridge"])
def test_the_manuals_chapters_play_all_their_beats_without_a_fault(tmp_path, chapter, theme):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    source = ChapterSource(tmp_path / f"{chapter}.py")
    prepared = prepare(source, load_parameters(None, {"theme": theme}))
    rehearsal = rehearse(source, prepared)
    assert rehearsal.faults == []
    assert [beat.name for beat in rehearsal.beats] == list(prepared.script.beats)

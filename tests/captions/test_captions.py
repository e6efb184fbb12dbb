import html
import random
from itertools import pairwise

import pysubs2
import pytest

from reglecture.captions import Cue, cues, programme_cues, to_srt, to_vtt
from reglecture.manifest import Clip, PlayedBeat, Programme
from reglecture.narration import Beat, Sentence
from reglecture.parameters.sections.voice import Voice
from reglecture.voice.reading import reading_timing

MARKUP = '<b>R&D "50%" #1 $x$ --> </script>'
VOCABULARY = "a the of and it is lasso through straight coefficients, β₂ = −0.049, 5,000 2.00"


def played(*texts, speed=1.0, pause=0.0):
    sentences = tuple(Sentence(words=tuple(text.split()), pause=pause) for text in texts)
    beat = Beat(name="touch", sentences=sentences, cues={}, shows="")
    timing = reading_timing(beat, Voice(name="any", speed=speed, pronunciations={}))
    return PlayedBeat(name="touch", start=0, end=timing.duration, shows="", words=timing.words)


def lines(beat):
    return [cue.lines for cue in cues([beat], beat.end)]


@pytest.mark.parametrize("seed", range(30))
def test_every_rule_holds_in_the_written_file(seed):
    rng = random.Random(seed)
    words = [*VOCABULARY.split(), *["long_feature_name_" * 4] * (seed % 5 == 0)]
    texts = [" ".join(rng.choices(words, k=rng.choice([1, 2, 8, 30]))) + "." for _ in range(8)]
    beat = played(*texts, speed=rng.choice([0.7, 1, 1.4]), pause=rng.choice([0, 0, 8]))
    events = pysubs2.SSAFile.from_string(to_srt(cues([beat], beat.end)))

    assert "".join("".join(event.plaintext.split()) for event in events) == "".join(
        beat.text.split()
    )
    assert all(before.end <= after.start for before, after in pairwise(events))
    assert events[-1].end <= round(1000 * beat.end)
    for event in events:
        shown = event.plaintext.splitlines()
        assert len(shown) <= 2
        assert max(map(len, shown)) <= 42
        assert 5000 / 6 <= event.duration <= 7000
        assert len(event.plaintext) / event.duration <= 0.020


def test_cues_and_lines_break_at_phrases():
    beat = played(
        "The contour grows from the best fit until it touches the diamond, "
        "and the point where it touches is the solution of the lasso."
    )
    assert lines(beat) == [
        ("The contour grows from the best fit", "until it touches the diamond,"),
        ("and the point where it touches", "is the solution of the lasso."),
    ]


def test_a_cue_starts_with_its_first_word_and_keeps_an_answer_back():
    beat = played("Which one?", "The square.", pause=3)
    question, answer = cues([beat], beat.end)
    assert (question.start, answer.start) == (beat.words[0].start, beat.words[2].start)
    assert question.end < answer.start - 1


def test_a_beat_without_words_has_no_cue():
    assert lines(played()) == []


def test_the_lectures_cues_follow_its_clips():
    clip = Clip.model_construct(frames=300, fps=30, captions=cues([played("One more time.")], 10))
    programme = Programme.model_construct(clips=(clip, clip, clip))
    assert [cue.start for cue in programme_cues(programme)] == [0, 10, 20]


def test_times_are_rounded_before_they_are_split():
    cue = Cue(59.9996, 3723.5, ("β₂", "is 0"))
    assert to_vtt([cue]) == "WEBVTT\n\n00:01:00.000 --> 01:02:03.500\nβ₂\nis 0\n\n"
    assert to_srt([cue]) == "1\n00:01:00,000 --> 01:02:03,500\nβ₂\nis 0\n\n"


def test_markup_stays_text():
    cue = Cue(0, 3, (MARKUP, r"{\an8} a\Nb &amp;"))
    payload = to_vtt([cue]).split("\n", 3)[3].strip()
    assert not {"<", ">"} & set(payload)
    assert html.unescape(payload) == "\n".join(cue.lines)

    srt = to_srt([cue])
    assert srt.count("-->") == 1
    assert not any(markup in srt for markup in ("<b", "</", "{\\", r"\N", "&amp;"))
    assert srt.replace("\u2060", "").splitlines()[2:4] == list(cue.lines)

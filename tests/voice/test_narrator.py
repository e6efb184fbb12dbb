"""These speak with the real voice, which is downloaded once."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import tracemalloc
from contextlib import closing
from pathlib import Path

import numpy as np
import pyloudnorm
import pytest
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly

from reglecture.errors import InputError
from reglecture.voice.download import fetch_voice
from reglecture.voice.filters import resampled
from reglecture.voice.loudness import loudness
from reglecture.voice.narrator import Narrator
from reglecture.voice.network import WindowedSession
from reglecture.voice.pauses import sounding_stretches
from reglecture.voice.piper_voice import Piper
from reglecture.voice.reading import reading_timing
from reglecture.voice.soundtrack import mix
from reglecture.voice.speech import RATE
from reglecture.voice.spoken import Speller
from tests.voice.narrating import narrate

TEXTS = ("The lasso lands on the corner, where β₁ = −0.049.", "Why is that?")


@pytest.fixture(scope="module")
def first_run(make_beat, make_voice, tmp_path_factory):
    cache = tmp_path_factory.mktemp("speech")
    return narrate("tangency", [make_beat(*TEXTS, pause=1)], make_voice(), cache)["touch"], cache


@pytest.fixture
def speech(first_run):
    return first_run[0]


@pytest.fixture
def cache(first_run, tmp_path):
    return shutil.copytree(first_run[1], tmp_path / "cache")


@pytest.fixture
def spoken(monkeypatch):
    sentences, say = [], Piper.say

    def note_and_say(self, words):
        sentences.append(" ".join(words))
        return say(self, words)

    monkeypatch.setattr(Piper, "say", note_and_say)
    return sentences


def test_words_are_timed_where_the_sound_is(speech):
    def strength(start, end):
        return speech.samples[round(start * RATE) : round(end * RATE)].std()

    words = speech.timing.words
    assert [word.text for word in words] == " ".join(TEXTS).split()
    assert len(speech.samples) == round(speech.timing.duration * RATE)
    assert min(strength(word.start, word.end) for word in words) > 0.02
    assert words[-3].start - words[-4].end > 1.25
    assert strength(words[-4].end + 0.15, words[-3].start - 0.05) < 0.002
    assert max(words, key=lambda word: word.end - word.start).text == "−0.049."


def test_silent_pacing_is_close_to_the_voice(speech, make_beat, make_voice):
    read = reading_timing(make_beat(*TEXTS, pause=1), make_voice())
    assert read.duration == pytest.approx(speech.timing.duration, rel=0.08)


PROSE = (
    "Imagine that we move the best fit a little, and then solve the whole problem again.",
    "The answer on the circle follows smoothly, because a round boundary has nothing to hold it.",
    "The diamond's corner keeps its solution, and the first coefficient is still exactly zero.",
    "That is the reason why the lasso can remove a feature, while ridge only makes it smaller.",
    "You can find the same difference in the algebra, by asking what a single step would cost.",
    "Whenever the penalty charges more than the loss returns, there is simply no reason to move.",
)


def test_prose_flows_at_a_lectures_pace_and_as_it_is_read(make_beat, make_voice, tmp_path):
    beat = make_beat(*PROSE)
    timing, samples = narrate("zoom", [beat], make_voice(), tmp_path)["touch"]
    sounding = sum(end - start for start, end in sounding_stretches(samples))
    assert 145 < len(beat.words) / timing.duration * 60 < 165
    assert 0.12 < 1 - sounding / timing.duration < 0.19
    assert reading_timing(beat, make_voice()).duration == pytest.approx(timing.duration, rel=0.04)


def test_no_word_of_a_large_number_is_swallowed(make_beat, make_voice):
    words = Speller({}, make_voice().name).spell(
        make_beat("An error of about four thousand five hundred on new rows.").words
    )
    spans = fetch_voice(make_voice()).say(words).delivery.spans
    assert min(end - start for start, end in (spans[5], spans[7])) > 0.35


def test_the_mix_is_placed_levelled_and_limited(speech):
    track = np.concatenate(list(mix([(2, speech), (15, speech)])))
    assert track.dtype == np.float32
    assert not track[: 2 * RATE].any()
    assert np.array_equal(track[15 * RATE :], speech.samples)
    assert pyloudnorm.Meter(RATE).integrated_loudness(track) == pytest.approx(-16, abs=0.5)
    assert np.abs(track).max() < 10 ** (-1 / 20)


def test_beats_that_overlap_are_both_heard(speech):
    long, short = (speech._replace(samples=np.ones(it * RATE, np.float32)) for it in (3, 1))
    track = np.concatenate(list(mix([(0, long), (1, short), (4, short)])))
    assert track[::RATE].tolist() == [1, 2, 1, 0, 1]


def test_mixing_takes_the_memory_of_a_few_beats_however_many_there_are(speech):
    tracemalloc.start()
    try:
        samples = sum(map(len, mix((start, speech) for start in range(0, 601, 10))))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert samples == 600 * RATE + len(speech.samples)
    assert peak < 10 * speech.samples.nbytes


@pytest.mark.parametrize("seconds", [0.45, 1.03, 6.5])
def test_loudness_is_what_an_independent_meter_finds(speech, seconds):
    samples = speech.samples[: round(seconds * RATE)]
    expected = pyloudnorm.Meter(RATE).integrated_loudness(samples)
    assert loudness(samples) == pytest.approx(expected, abs=1e-3)
    assert loudness(0 * samples) == -np.inf


@pytest.mark.parametrize("rate", [16_000, 22_050, 24_000])
def test_resampling_is_scipys(speech, rate):
    samples = np.pad(speech.samples[:RATE], 50)
    np.testing.assert_allclose(
        resampled(samples, rate), resample_poly(samples, RATE, rate), atol=1e-3
    )


def test_a_sentence_that_two_chapters_share_is_spoken_once(tmp_path, spoken, make_beat, make_voice):
    with closing(Narrator(make_voice(), tmp_path, threads=2)) as narrator:
        first, second = (narrator.begin(it, [make_beat("Why?")]) for it in ("zoom", "sweep"))
        assert np.array_equal(second["touch"]().samples, first["touch"]().samples)
    assert spoken == ["Why?"]


def test_only_a_changed_sentence_is_spoken_again(cache, spoken, make_beat, make_voice):
    for file in cache.iterdir():
        os.utime(file, (0, 0))
    narrate("zoom", [make_beat(TEXTS[0], "How so?")], make_voice(), cache)
    assert spoken == ["How so?"]
    assert sorted(file.stat().st_mtime > 0 for file in cache.iterdir()) == [False, True, True]


def test_a_new_speed_is_spoken_again(speech, cache, make_beat, make_voice):
    slow = narrate("tangency", [make_beat(TEXTS[1])], make_voice(speed=0.7), cache)["touch"]
    usual = speech.timing.words[-1].end - speech.timing.words[-3].start
    assert slow.timing.words[-1].end > 1.2 * usual


def test_a_damaged_entry_is_rebuilt_exactly(speech, cache, spoken, make_beat, make_voice):
    file = min(cache.iterdir(), key=lambda file: file.stat().st_size)
    file.write_bytes(file.read_bytes()[:5000] + bytes(99) + file.read_bytes()[5099:])
    again = narrate("tangency", [make_beat(*TEXTS, pause=1)], make_voice(), cache)["touch"]
    assert spoken == [TEXTS[1]]
    assert again.timing == speech.timing
    assert np.array_equal(again.samples, speech.samples)


def test_ipa_is_spoken_in_context_and_signs_alone_are_silent(make_voice):
    synthesizer = fetch_voice(make_voice())
    respelt, ipa = (synthesizer.say(["A", word, "folded."]) for word in ("tocko,", "[[tˈɒkəʊ]],"))
    assert np.array_equal(ipa.samples, respelt.samples)
    assert synthesizer.say(["", ""]).delivery.spans == [(0, 0), (0, 0)]


def test_a_phoneme_that_the_voice_lacks_is_refused(tmp_path, make_beat, make_voice):
    voice = make_voice(pronunciations={"curve": "[[ˈkɝv]]"})
    with pytest.raises(InputError, match=r"voice.pronunciations: 'curve'.*no phoneme 'ɝ'"):
        narrate("zoom", [make_beat("The curve bends.")], voice, tmp_path)


def test_a_voice_with_fewer_phonemes_than_espeak_keeps_time(tmp_path, make_voice):
    model = fetch_voice(make_voice()).model
    settings = json.loads(Path(f"{model}.json").read_bytes())
    del settings["phoneme_id_map"]["ː"]
    (tmp_path / "mine.onnx.json").write_text(json.dumps(settings))
    (tmp_path / "mine.onnx").symlink_to(model)
    spans = Piper(tmp_path / "mine.onnx", 1).say(["Each", "curve", "bends."]).delivery.spans
    assert min(end - start for start, end in spans) > 0.1


def test_a_model_is_opened_without_a_file_to_delete_afterwards(tmp_path, monkeypatch, make_voice):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    monkeypatch.chdir(tmp_path)
    WindowedSession(fetch_voice(make_voice()).model)
    assert not list(tmp_path.iterdir())


FROM_A_DEEP_CHECKOUT = """
import pathlib, sys
from piper import espeakbridge, phonemize_espeak
from reglecture.parameters.sections.voice import Voice
from reglecture.voice import download, espeak

deep = pathlib.Path(sys.argv[1])
deep.symlink_to(phonemize_espeak.ESPEAK_DATA_DIR)
phonemize_espeak.ESPEAK_DATA_DIR = deep
initialize = espeakbridge.initialize
espeakbridge.initialize = lambda folder: (print(folder), initialize(folder))
assert download.fetch_voice(Voice()).say(["Hello."]).samples.any()
assert espeak.to_ipa("pull", "en-us") == "pˈʊl"
"""


def test_espeak_gets_a_path_that_fits_on_macos(tmp_path):
    command = [sys.executable, "-c", FROM_A_DEEP_CHECKOUT, tmp_path / ("deep" * 50)]
    (folder,) = set(subprocess.check_output(command, text=True).splitlines())
    assert len(folder) < 140
    assert not Path(folder).exists()


def test_windows_give_the_sound_of_the_whole_model(make_voice):
    model = fetch_voice(make_voice()).model
    whole = PiperVoice.load(model)
    windowed = PiperVoice(WindowedSession(model), whole.config)
    text = "An ellipsoid grows and grows until it meets the octahedron."
    manner = SynthesisConfig(noise_scale=0, noise_w_scale=0)
    (expected,), (actual,) = (voice.synthesize(text, manner) for voice in (whole, windowed))
    np.testing.assert_allclose(actual.audio_float_array, expected.audio_float_array, atol=1e-3)


def test_a_file_that_is_no_voice_is_named(tmp_path, make_beat, make_voice):
    for name in ("mine.onnx", "mine.onnx.json"):
        (tmp_path / name).write_text("{}")
    with pytest.raises(InputError, match=r"mine\.onnx is not a Piper voice"):
        narrate("zoom", [make_beat("Hello.")], make_voice(name=f"{tmp_path}/mine.onnx"), tmp_path)

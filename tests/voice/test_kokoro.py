"""These run the real model, which is downloaded once. A style of zeros gives a hoarse voice."""

import shutil
import subprocess
import tarfile
from itertools import pairwise

import huggingface_hub
import numpy as np
import pytest
from scipy.signal import spectrogram

from reglecture.errors import InputError, LectureError
from reglecture.parameters.load import load_parameters
from reglecture.parameters.sections.voice import Voice
from reglecture.voice import download, kokoro
from reglecture.voice.download import fetch_voice
from reglecture.voice.kokoro_phonemes import from_ipa, pieces
from reglecture.voice.speech import RATE
from tests.voice.narrating import narrate

pytestmark = pytest.mark.xdist_group("kokoro")
TEXT = "One more, sure."


def voice_in(folder, name="af_heart", style=0.0, **more):
    np.full((510, 256), style, "<f4").tofile(folder / f"{name}.bin")
    return Voice(name=name, kokoro_folder=folder, **more)


@pytest.fixture(scope="module")
def synthesizer(tmp_path_factory):
    return fetch_voice(voice_in(tmp_path_factory.mktemp("voices")))


@pytest.fixture(scope="module")
def heart(tmp_path_factory):
    """From the hub or, behind a mirror that lacks the voices, from their makers' npm package."""
    try:
        return fetch_voice(Voice(name="af_heart"))
    except LectureError:
        if not (npm := shutil.which("npm")):
            pytest.skip("af_heart.bin is out of reach")
    folder = tmp_path_factory.mktemp("npm")
    subprocess.run([npm, "pack", "--silent", "kokoro-js@1.2.1"], cwd=folder, check=True)
    with tarfile.open(folder / "kokoro-js-1.2.1.tgz") as package:
        styles = package.extractfile("package/voices/af_heart.bin").read()
    (folder / "af_heart.bin").write_bytes(styles)
    return fetch_voice(Voice(name="af_heart", kokoro_folder=folder))


@pytest.fixture
def said(monkeypatch):
    """Replaces the model with a tone that lasts two frames a symbol, and notes its inputs."""

    class Tone:
        def run(self, _, inputs):
            runs.append(inputs)
            frames = np.full(inputs["input_ids"].shape, 2)
            return np.sin(np.arange(600 * frames.sum()) / 9), frames

    runs = []
    monkeypatch.setattr(kokoro.Kokoro, "_session", property(lambda _: Tone()))
    return runs


def test_a_hiss_is_found_where_its_word_is_timed(heart):
    (spans, _), samples = heart.say(["We", "all", "see", "one", "more", "sign."])
    hertz, times, power = spectrogram(samples, RATE, nperseg=RATE // 100)
    hissing = times[power[hertz > 4000].sum(axis=0) > power[hertz < 4000].sum(axis=0)]
    for start, _ in (spans[2], spans[5]):
        assert hissing[hissing > start - 0.15][0] == pytest.approx(start, abs=0.1)
    audible = np.flatnonzero(np.abs(samples) > 0.02) / RATE
    assert (spans[0][0], spans[-1][1]) == pytest.approx(audible[[0, -1]], abs=0.07)


def test_slow_speech_opens_with_its_first_word(heart, monkeypatch):
    monkeypatch.setattr(heart, "speed", 0.7)
    samples = heart.say(["So", "it", "stays."]).samples
    hertz, times, power = spectrogram(samples, RATE, nperseg=RATE // 100)
    assert times[power[hertz > 4000].sum(axis=0) > power[hertz < 4000].sum(axis=0)][0] < 0.07


def test_words_keep_their_times_across_pieces(synthesizer, monkeypatch):
    monkeypatch.setattr(kokoro, "_MOST_SYMBOLS", 12)
    (spans, _), samples = synthesizer.say(TEXT.split())
    first, second, pause, third = (
        samples[round(start * RATE) : round(end * RATE)].std()
        for start, end in (*spans[:2], (spans[1][1], spans[2][0]), spans[2])
    )
    assert 0.2 < spans[2][0] - spans[1][1] < 0.4
    assert min(first, second, third) > 10 * pause


def test_a_sentence_past_the_models_limit_loses_no_word(synthesizer, said):
    spans = synthesizer.say(["diamond"] * 150).delivery.spans
    assert sum(inputs["input_ids"].size for inputs in said) > 1000
    assert max(inputs["input_ids"].size for inputs in said) <= 162
    assert min(end - start for start, end in spans) > 0.3
    assert all(before[1] <= after[0] for before, after in pairwise(spans))


def test_signs_alone_are_silent(synthesizer, said):
    for spoken in (["", ""], [",", "?"]):
        assert synthesizer.say(spoken).delivery.spans == [(0, 0), (0, 0)]
    assert not said


def test_pieces_end_at_punctuation_and_add_up():
    assert pieces("aa bb, cc dd ee ff", 12) == ["aa bb, ", "cc dd ee ff"]
    assert pieces("a" * 40, 12) == ["a" * 10] * 4


def test_each_accent_gets_its_own_symbols():
    assert from_ipa("ɡˈoʊ kˈɜːv dˈeɪɾə", "en-us") == "ɡˈO kˈɜɹv dˈATə"
    assert from_ipa("ɡˈəʊ kˈɜːv skwˈeə", "en") == "ɡˈQ kˈɜːv skwˈɛː"


def test_the_cache_follows_speed_accent_and_the_voices_file(tmp_path, make_beat, said):
    def runs(**voice):
        before = len(said)
        narrate("zoom", [make_beat(TEXT)], voice_in(tmp_path, **voice), tmp_path / "cache")
        return len(said) - before

    assert [runs(), runs(), runs(speed=1.4), runs(name="bf_emma"), runs(style=1)] == [1, 0, 1, 1, 1]
    usual, fast, british, _ = said
    assert fast["speed"] == pytest.approx(1.4 * usual["speed"])
    assert not np.array_equal(british["input_ids"], usual["input_ids"])


def test_a_phoneme_that_the_voice_lacks_is_refused(synthesizer):
    synthesizer.check_phonemes("curve", "[[kˈɝv]]")
    with pytest.raises(InputError, match=r"'curve'.*no phoneme 'ʘ'"):
        synthesizer.check_phonemes("curve", "[[kˈʘv]]")


def test_a_voice_that_the_hub_lacks_is_asked_for_in_a_folder(monkeypatch, tmp_path):
    def refuse(*_):
        raise ConnectionError("no route")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    monkeypatch.setattr(download, "_local_copy", lambda *_: None)
    with pytest.raises(LectureError, match=r'Put af_heart.bin in a folder.*kokoro_folder = "'):
        fetch_voice(Voice(name="af_heart"))
    with pytest.raises(LectureError, match=f"Put af_heart.bin in .*{tmp_path.name}"):
        fetch_voice(Voice(name="af_heart", kokoro_folder=tmp_path))


def test_a_folder_lies_beside_the_parameters_and_may_hold_every_file(synthesizer, tmp_path):
    (tmp_path / "mine.toml").write_text('[voice]\nname = "af_heart"\nkokoro_folder = "."')
    (tmp_path / "onnx").mkdir()
    (tmp_path / "onnx" / "model.onnx").write_text("not a model")
    shutil.copy(synthesizer.settings[0], tmp_path)
    voice_in(tmp_path)
    voice = load_parameters(tmp_path / "mine.toml").voice
    assert len(voice.own_files()) == 3
    with pytest.raises(InputError, match=r"model\.onnx is not Kokoro's model"):
        fetch_voice(voice).say(["Hello."])


def test_bad_names_and_files_are_named(tmp_path):
    with pytest.raises(InputError, match="Did you mean 'af_heart'"):
        fetch_voice(Voice(name="af_hart"))
    with pytest.raises(InputError, match="kokoro_folder: there is no folder"):
        fetch_voice(Voice(name="af_heart", kokoro_folder=tmp_path / "absent"))
    voice = voice_in(tmp_path, style=np.nan)
    with pytest.raises(InputError, match=r"af_heart\.bin is damaged"):
        fetch_voice(voice)
    (tmp_path / "af_heart.bin").write_text("<html>")
    with pytest.raises(InputError, match=r"af_heart\.bin is not a Kokoro voice"):
        fetch_voice(voice)

import av
import numpy as np
import pytest

from reglecture.errors import InputError
from reglecture.voice.loudness import loudness
from reglecture.voice.recordings import (
    find_recordings,
    recording_name,
    recording_notes,
    stray_recording_notes,
)
from reglecture.voice.speech import RATE
from tests.voice.narrating import narrate

TEXTS = ("The contour grows, and then it touches.", "Where?", "At the corner of the diamond.")
PHRASES = [(1.0, 2.2), (2.5, 3.9), (5.4, 5.9), (6.3, 8.1)]


@pytest.fixture
def voice(make_voice, tmp_path):
    return make_voice(recordings=tmp_path)


def record(file, phrases=PHRASES, codec="pcm_s16le", seconds=9):
    """A quiet hum for each phrase, over the noise of a room, in stereo at 44.1 kHz."""
    time = np.arange(seconds * 44_100) / 44_100
    sound = np.random.default_rng(0).normal(0, 3e-4, time.size)
    for start, end in phrases:
        sound += 0.03 * np.sin(2000 * time) * ((start < time) & (time < end))
    frame = av.AudioFrame.from_ndarray(np.float32([sound, sound]), "fltp", "stereo")
    frame.sample_rate = 44_100
    with av.open(file, "w") as container:
        stream = container.add_stream(codec, rate=44_100)
        container.mux(stream.encode(frame) + stream.encode())


@pytest.mark.parametrize(
    ("suffix", "codec"), [(".wav", "pcm_s16le"), (".m4a", "aac"), (".FLAC", "flac")]
)
def test_words_are_timed_to_the_recording(voice, make_beat, tmp_path, suffix, codec):
    beat = make_beat(*TEXTS)
    record((tmp_path / recording_name("zoom", beat)).with_suffix(suffix), codec=codec)
    timing, samples = narrate("zoom", [beat], voice, tmp_path / "cache")["touch"]
    starts = [timing.words[index].start for index in (0, 3, 7, 8)]
    assert starts == pytest.approx([start - 0.9 for start, _ in PHRASES], abs=0.05)
    assert len(samples) == round(timing.duration * RATE)
    assert loudness(samples) == pytest.approx(-16, abs=0.5)
    assert recording_notes("zoom", [beat], voice) == []
    assert not any((tmp_path / "cache").iterdir())


def test_the_scripts_pauses_are_added_between_sentences(voice, make_beat, tmp_path):
    beat = make_beat(*TEXTS, pause=2)
    record(tmp_path / recording_name("zoom", beat))
    timing, samples = narrate("zoom", [beat], voice, tmp_path / "cache")["touch"]
    assert timing.words[8].start == pytest.approx(6.3 - 0.9 + 4, abs=0.05)
    assert np.flatnonzero(samples > 0.05)[-1] / RATE == pytest.approx(
        timing.words[-1].end, abs=0.03
    )


def test_a_recording_of_other_numbers_is_reported_and_not_played(voice, make_beat, tmp_path):
    old, new = make_beat("It is 0.049."), make_beat("It is 0.048.")
    (tmp_path / recording_name("zoom", old)).touch()
    assert find_recordings("zoom", [new], voice) == {}
    (note,) = recording_notes("zoom", [new], voice)
    assert "other words" in note
    assert recording_name("zoom", new) in note


def test_misnamed_recordings_are_reported(voice, make_beat, tmp_path):
    for name in ("zoom.tuoch.wav", "zoom.touch.mp3", "zom.touch.wav", "notes.txt", "._zoom.wav"):
        (tmp_path / name).touch()
    unmarked, misspelt = recording_notes("zoom", [make_beat("Hello.")], voice)
    assert "Rename it zoom.touch." in unmarked
    assert "Did you mean 'touch'?" in misspelt
    (stray,) = stray_recording_notes(["zoom"], voice)
    assert stray.startswith("zom.touch.wav")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda file: file.write_text("not sound"), "not readable"),
        (lambda file: record(file, [(1, 1.8)]), "too little"),
        (lambda file: record(file, []), "too little"),
        (lambda file: record(file, PHRASES[:1] + PHRASES[2:3]), "too little"),
        (lambda file: record(file, [(1, 6), (7, 12), (13, 15)], seconds=16), "too much"),
        (lambda file: record(file, [(1, 3), (28, 30)], seconds=31), "too long"),
        (lambda file: (file.touch(), file.with_suffix(".mp3").touch()), "Keep one"),
    ],
)
def test_an_unusable_recording_is_named(voice, make_beat, tmp_path, make, message):
    beat = make_beat(*TEXTS)
    make(tmp_path / recording_name("zoom", beat))
    with pytest.raises(InputError, match=rf"zoom\.touch\..*{message}"):
        narrate("zoom", [beat], voice, tmp_path / "cache")


@pytest.mark.parametrize("pace", [0.6, 1.4])
def test_a_quick_or_a_slow_speaker_is_accepted(voice, make_beat, tmp_path, pace):
    beat, phrases = make_beat(" ".join(TEXTS)), pace * np.array(PHRASES)
    record(tmp_path / recording_name("zoom", beat), phrases, seconds=20)
    words = narrate("zoom", [beat], voice, tmp_path / "cache")["touch"].timing.words
    assert words[-1].end - words[0].start == pytest.approx(np.ptp(phrases), abs=0.05)


def test_a_missing_folder_is_named(make_voice, tmp_path):
    with pytest.raises(InputError, match="no folder"):
        recording_notes("zoom", [], make_voice(recordings=tmp_path / "absent"))

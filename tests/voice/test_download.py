import logging

import huggingface_hub
import pytest
from huggingface_hub.errors import RemoteEntryNotFoundError
from huggingface_hub.utils import are_progress_bars_disabled

from reglecture.errors import InputError, LectureError
from reglecture.voice.download import fetch_voice


@pytest.fixture
def go_offline(monkeypatch):
    def refuse(*_):
        raise ConnectionError("no route")

    return lambda: monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)


def test_a_fetched_voice_needs_no_network(make_voice, go_offline):
    model = fetch_voice(make_voice()).model
    go_offline()
    assert fetch_voice(make_voice()).model == model


def test_a_failed_download_offers_silence(make_voice, go_offline):
    go_offline()
    with pytest.raises(LectureError, match="--silent") as failure:
        fetch_voice(make_voice(name="en_US-absent-low"))
    assert failure.value.exit_code == 1


def test_a_voice_that_the_hub_lacks_is_bad_input(make_voice, monkeypatch):
    class Missing(RemoteEntryNotFoundError):
        def __init__(self):
            pass

    def answer(*_):
        raise Missing

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", answer)
    with pytest.raises(InputError, match="no voice 'en_US-absent-low'"):
        fetch_voice(make_voice(name="en_US-absent-low"))


def test_a_download_shows_one_bar_and_no_log(make_voice, monkeypatch, caplog):
    def download(_, file):
        logging.getLogger("transport").info("HTTP Request: GET %s", file)
        for group in ("huggingface_hub.xet_get", "huggingface_hub.xet_get.transfer"):
            bars.extend([file] * (not are_progress_bars_disabled(group)))
        return file

    bars = []
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    model = fetch_voice(make_voice(name="en_US-absent-low")).model
    assert bars == [str(model)]
    logging.getLogger("transport").info("afterwards")
    assert caplog.messages == ["afterwards"]


@pytest.mark.parametrize("name", ["ljspeech", "nowhere/voice.onnx"])
def test_an_impossible_name_is_refused_without_a_download(make_voice, go_offline, name):
    go_offline()
    with pytest.raises(InputError, match=name):
        fetch_voice(make_voice(name=name))

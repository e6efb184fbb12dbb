"""The presenter, in a real browser."""

from base64 import b64decode
from io import BytesIO

import av
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.course.browsing import on_video, wait_for
from tests.course.counting_lecture import BEATS, FRAMES

pytestmark = pytest.mark.xdist_group("course")

LAST_FRAMES = [after - 1 for _, after in BEATS.values()]
RESTS = [*LAST_FRAMES, *(FRAMES + it for it in LAST_FRAMES)]


@pytest.fixture
def presenter(tab, site):
    tab.goto((site / "present.html").as_uri())
    return tab


def decoded(file):
    with av.open(file) as container:
        return np.array([it.to_ndarray(format="gray") for it in container.decode(video=0)], float)


def frame_at_rest(page, frames):
    """The number of the decoded frame that the browser's own picture matches."""
    wait_for(page, "video.paused && !video.seeking && video.readyState > 1")
    address = on_video(
        page,
        """const canvas = document.createElement('canvas');
        [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
        canvas.getContext('2d').drawImage(video, 0, 0);
        return canvas.toDataURL();""",
    )
    shown = np.array(Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("L"))
    (number,) = np.flatnonzero(abs(frames - shown).mean(axis=(1, 2)) < 5)
    return number


def play_a_beat(page, key="PageDown"):
    on_video(page, "window.hasRested = false; video.onpause = () => hasRested = true")
    page.keyboard.press(key)
    page.wait_for_function("hasRested", polling=20)


def test_each_click_rests_on_exactly_the_last_frame_of_its_beat(tab, site, serve):
    # Served, because a canvas may not read a video from disk.
    tab.goto(f"{serve(site)}/present.html")
    lecture, extra = decoded(site / "lecture.mp4"), decoded(site / "clips" / "extra.mp4")
    on_video(tab, "video.defaultPlaybackRate = video.playbackRate = 3")
    for rest in RESTS:
        play_a_beat(tab)
        assert frame_at_rest(tab, lecture) == rest
    play_a_beat(tab)
    assert frame_at_rest(tab, extra) == LAST_FRAMES[0]
    for rest in RESTS[::-1]:
        tab.keyboard.press("PageUp")
        assert frame_at_rest(tab, lecture) == rest

    on_video(tab, "video.playbackRate = 0.1")
    for key in ("ArrowRight", "Space"):  # the second cuts the beat short
        tab.keyboard.press(key)
    assert frame_at_rest(tab, lecture) == RESTS[1]
    tab.reload()
    wait_for(tab, "video.currentTime > 1")
    assert frame_at_rest(tab, lecture) == RESTS[1]


def test_the_voice_is_off_until_asked_for(presenter):
    play_a_beat(presenter)
    assert on_video(presenter, "return video.muted && video.played.length")
    presenter.keyboard.press("v")
    assert not on_video(presenter, "return video.muted")


def test_the_notes_follow_and_take_the_clickers_keys(presenter):
    with presenter.expect_popup() as opening:
        presenter.keyboard.press("n")
    notes = opening.value
    notes.keyboard.press("PageDown")
    expect(notes.locator(".words")).to_contain_text("The start of one")
    expect(notes.locator(".next-words")).to_contain_text("The middle of one")
    expect(notes.locator(".due")).to_contain_text("question")
    expect(notes.locator(".state")).to_have_text("Beat 1 of 9, resting")
    expect(notes.locator(".elapsed")).not_to_have_text("0:00")


def test_one_key_shows_a_question_then_its_answer(presenter):
    play_a_beat(presenter)
    card = presenter.locator(".question:visible")
    presenter.keyboard.press("q")
    expect(card).to_contain_text("Which shape has corners?")
    expect(card).not_to_contain_text("The answer")
    presenter.keyboard.press("q")
    expect(card).to_contain_text("The answer: The diamond. Its edges meet on the axes.")
    presenter.keyboard.press("q")
    expect(card).to_have_count(0)
    assert presenter.url.endswith("#one.start")


@pytest.mark.parametrize(("key", "cover"), [("b", "#blank"), (".", "#blank"), ("e", "iframe")])
def test_a_blank_or_the_explorer_holds_the_beat_until_the_next_click(presenter, key, cover):
    on_video(presenter, "video.playbackRate = 0.1")
    presenter.keyboard.press("PageDown")
    wait_for(presenter, "!video.paused")
    presenter.keyboard.press(key)
    expect(presenter.locator(cover)).to_be_visible()
    assert on_video(presenter, "return video.paused")
    presenter.keyboard.press("PageDown")
    expect(presenter.locator(cover)).to_be_hidden()
    wait_for(presenter, "!video.paused")
    assert presenter.url.endswith("#one.start")


def test_a_clicker_closes_the_explorer_from_inside_it(presenter):
    presenter.keyboard.press("e")
    presenter.frame_locator("iframe").locator("#slide-budget").press("PageDown")
    expect(presenter.locator("iframe")).to_have_count(0)
    presenter.keyboard.press("PageDown")
    assert presenter.url.endswith("#one.start")


def test_the_menu_and_a_tap_reach_a_further_clip(presenter):
    presenter.set_viewport_size({"width": 360, "height": 640})
    presenter.get_by_role("button", name="Menu").click()
    presenter.get_by_role("button", name="Chapter extra").click()
    wait_for(
        presenter, "video.currentSrc.endsWith('extra.mp4') && video.paused && video.played.length"
    )
    presenter.locator("#stage").click()
    assert presenter.url.endswith("#extra.middle")

"""Questions on the course page, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.course.browsing import on_video, open_question, play, time_of, wait_for
from tests.course.counting_lecture import CLIPS

pytestmark = pytest.mark.xdist_group("course")


@pytest.fixture
def opened(tab, site):
    tab.goto((site / "index.html").as_uri())
    return tab


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_video_stops_for_a_question_and_only_the_first_answer_counts(opened):
    play(opened, rate=2)
    card = opened.locator(".question:visible")
    expect(card.locator("fieldset")).to_be_focused()
    assert on_video(opened, "return video.paused")
    assert 0 < CLIPS[0].beats[1].start - time_of(opened) < 0.5

    for key in ("Tab", "Enter"):
        opened.keyboard.press(key)
    expect(card).to_contain_text(
        "Not quite. A circle is smooth. The answer: The diamond. Its edges"
    )
    card.get_by_role("button", name="The diamond").dispatch_event("click")
    expect(opened.locator("#score")).to_have_text("0 right of 1 answered")
    opened.keyboard.press("Enter")
    wait_for(opened, "!video.paused")


def test_a_question_that_is_jumped_is_not_asked_and_one_skipped_is_marked(opened):
    opened.locator("nav button").nth(1).click()
    play(opened, rate=4)
    card = opened.locator(".question:visible")
    expect(card).to_contain_text("What is the solution?")
    card.get_by_label("Stop at questions").uncheck()
    card.get_by_role("button", name="Skip").click()
    wait_for(opened, "video.ended")
    expect(opened.locator("#questions .result")).to_have_text(["", "Skipped", "", ""])
    expect(opened.locator("#questions").get_by_label("Stop at questions")).not_to_be_checked()


def test_a_number_is_marked_within_its_tolerance(opened):
    card = open_question(opened, "the solution")
    for typed in ("", "0,125", "two", "1/0"):
        card.get_by_label("Your answer").fill(typed)
        opened.keyboard.press("Enter")
        assert card.get_by_role("status").inner_text().strip() == ""
    verdicts = {"−0.4": "Right.", " -1/3": "Right.", "-.41": "Not quite.", "1,000": "wrong way"}
    for typed, verdict in verdicts.items():
        card.get_by_label("Your answer").fill(typed)
        opened.keyboard.press("Enter")
        expect(card.get_by_role("status")).to_contain_text(verdict)
        opened.locator("#forget").press("Enter")


def test_a_point_is_read_from_where_the_picture_is_tapped(opened):
    card = open_question(opened, "first touch")
    expect(card.locator(".answer")).to_be_hidden()
    card.locator(".plane").click(trial=True)
    opened.mouse.click(*middle_of(card.locator("circle.fit")))
    typed = [float(card.get_by_label(axis).input_value()) for axis in ("w₁", "w₂")]
    assert typed == pytest.approx([3, 2.5], abs=0.04)

    diamond = card.locator(".shape").bounding_box()
    opened.mouse.click(diamond["x"] + diamond["width"], diamond["y"] + diamond["height"] / 2)
    card.get_by_role("button", name="Check").click()
    expect(card).to_contain_text("Not quite. The corner is farther. The answer: (1.25, 0.75).")
    assert card.locator(".contour.revealed").evaluate(
        """contour => {
            const {cx, cy} = contour.parentNode.querySelector('.answer');
            return contour.isPointInStroke({x: cx.baseVal.value, y: cy.baseVal.value});
        }"""
    )

    opened.locator("#forget").press("Enter")
    card.get_by_label("w₁").fill("1.1")
    card.get_by_label("w₂").fill("0.9")
    opened.keyboard.press("Enter")
    expect(card).to_contain_text("Right.")


def test_a_wrong_answer_plays_the_beat_that_explains_it_and_comes_back(opened):
    card = open_question(opened, "Which shape")
    asked_at = time_of(opened)
    expect(card.get_by_role("button", name="Watch")).to_be_hidden()
    card.get_by_role("button", name="Both").click()
    on_video(opened, "window.plays = []; video.onplay = () => plays.push(video.currentSrc)")
    on_video(opened, "video.onseeking = () => plays.push(video.currentTime)")
    card.get_by_role("button", name="Watch why").click()
    opened.wait_for_function("plays.length > 2")
    expect(card).to_contain_text("Only one.")
    expect(card).to_be_visible()
    plays = opened.evaluate("plays")
    assert pytest.approx(CLIPS[2].beats[1].start, abs=0.01) in plays[:2]
    assert any(str(it).endswith("extra.mp4") for it in plays[:2])
    assert on_video(opened, "return video.paused && video.currentSrc.endsWith('lecture.mp4')")
    assert time_of(opened) == pytest.approx(asked_at)


def test_an_explanation_that_is_not_in_the_cut_gives_way_to_the_chapter(opened):
    card = open_question(opened, "the solution")
    card.get_by_label("Your answer").fill("5")
    opened.keyboard.press("Enter")
    card.get_by_role("button", name="Watch the chapter").click()
    wait_for(opened, "video.played.length && Math.abs(video.played.start(0) - 4) < 0.05")


def test_stray_clicks_are_ignored(page, site):
    page.clock.install(time=0)
    page.goto((site / "index.html").as_uri())
    page.clock.pause_at(3600)
    card = open_question(page, "Which shape")
    page.mouse.click(*middle_of(card.locator(".choice").first))
    expect(page.locator("#score")).to_be_empty()

    page.clock.run_for(1000)
    on_video(page, "window.clicks = 0; document.body.onclick = () => clicks++")
    on_video(page, "video.playbackRate = 0.1")
    page.mouse.dblclick(*middle_of(card.get_by_role("button", name="Skip")))
    expect(card).to_be_hidden()
    assert page.evaluate("clicks") == 1
    assert on_video(page, "return !video.paused")


def test_on_a_phone_continue_brings_back_the_video_and_full_screen(opened):
    opened.set_viewport_size({"width": 360, "height": 560})
    card = open_question(opened, "Which shape")
    card.get_by_role("button", name="Both").click()
    expect(card.get_by_role("status")).to_be_in_viewport(ratio=0.99)
    expect(opened.locator("#lecture")).not_to_be_in_viewport()
    card.get_by_role("button", name="Continue").click()
    expect(opened.locator("#lecture")).to_be_in_viewport(ratio=0.99)

    on_video(opened, "video.pause(); return video.requestFullscreen()")
    on_video(opened, "video.currentTime = 4.6; video.play()")
    card = opened.locator(".question", has_text="the solution")
    expect(card.locator("fieldset")).to_be_focused()
    assert opened.evaluate("document.fullscreenElement") is None
    card.get_by_role("button", name="Skip").click()
    wait_for(opened, "document.fullscreenElement === video")


def test_on_a_phone_on_its_side_the_whole_question_is_in_view(opened):
    opened.set_viewport_size({"width": 667, "height": 340})
    for words in ("Which shape", "first touch"):
        expect(open_question(opened, words)).to_be_in_viewport(ratio=0.99)

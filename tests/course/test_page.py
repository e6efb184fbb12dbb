"""The course page's player and transcript, in a real browser."""

from http.server import SimpleHTTPRequestHandler
from threading import Event

import pytest
from playwright.sync_api import expect

from reglecture.parameters.theme import Theme
from tests.course.browsing import (
    accessibility_faults,
    captions_of,
    on_video,
    open_question,
    play,
    small_targets,
    time_of,
    wait_for,
)
from tests.course.counting_lecture import CLIPS, MANIFEST, changed, write_pages
from tests.course.tiny_lecture import TITLE

pytestmark = pytest.mark.xdist_group("course")


@pytest.fixture
def opened(tab, site):
    tab.goto((site / "index.html").as_uri())
    tab.locator("#questions").get_by_label("Stop at questions").uncheck()
    return tab


def first_played(page):
    wait_for(page, "!video.paused && video.played.length")
    return on_video(page, "return video.played.start(0)")


@pytest.mark.parametrize("place", ["disk", "server"])
def test_plays_with_captions_and_seeks_without_the_network(tab, tiny, manifest, serve, place):
    home = tiny.folder.as_uri() if place == "disk" else serve(tiny.folder)
    asked = []

    def note(request):
        asked.append(request.url)

    tab.on("request", note)
    tab.goto(f"{home}/index.html")
    said = [beat.text for clip in manifest.lecture.clips for beat in clip.beats if beat.text]
    assert captions_of(tab) == " ".join(said)

    tab.locator("nav button").nth(1).click()
    assert first_played(tab) == pytest.approx(manifest.lecture.starts[1], abs=0.1)
    wait_for(tab, "video.textTracks[0].activeCues.length")
    assert on_video(tab, "return video.textTracks[0].mode") == "showing"
    expect(tab.locator("nav [aria-current]")).to_contain_text("Two")
    tab.remove_listener("request", note)
    assert all(url.startswith((home, "data:", "blob:")) for url in asked)


def test_awkward_text_appears_as_typed_and_every_link_leads_to_a_file(tab, tiny, manifest, serve):
    tab.goto(serve(tiny.folder))
    assert tab.title() == tab.inner_text("h1") == TITLE
    expect(tab.locator("#clips h3")).to_contain_text([f"One {TITLE}", f"Two {TITLE}"])
    assert TITLE in tab.inner_text("#lines")
    assert TITLE in captions_of(tab)
    assert tab.locator("b").count() == 0
    links = tab.eval_on_selector_all("a, img", "all => all.map(it => it.href ?? it.src)")
    assert len(links) == 16
    assert all(tab.request.head(link).ok for link in links)


@pytest.mark.parametrize("name", ["index.html", "present.html"])
def test_the_course_is_named_with_its_author_and_logo(tab, site, name):
    tab.goto((site / name).as_uri())
    expect(tab.get_by_text("<i>STAT</i> · A & B")).to_be_visible()
    assert tab.get_by_alt_text("logo").evaluate("logo => logo.naturalWidth") > 0


def test_a_reload_keeps_everything_but_only_for_the_same_render(tab, own_site):
    tab.goto((own_site / "index.html").as_uri())
    open_question(tab, "Which shape").get_by_role("button", name="Both").click()
    open_question(tab, "the solution").get_by_role("button", name="Skip").click()
    tab.locator("#questions").get_by_label("Stop at questions").uncheck()
    tab.get_by_label("Describe the picture").check()
    settings = "video.muted, video.volume, video.playbackRate, video.textTracks[0].mode"
    on_video(tab, f"video.pause(); [{settings}] = [true, 0.5, 1.5, 'disabled']")
    on_video(tab, "video.currentTime = 6.5; return new Promise(it => video.onseeked = it)")

    tab.reload()
    wait_for(tab, "video.currentTime === 6.5")
    assert on_video(tab, f"return [{settings}]") == [True, 0.5, 1.5, "disabled"]
    expect(tab.locator("#questions .result")).to_have_text(["Wrong", "Skipped", "", ""])
    expect(tab.get_by_label("Describe the picture")).to_be_checked()
    expect(tab.locator("#questions").get_by_label("Stop at questions")).not_to_be_checked()

    write_pages(own_site, changed(clips=[CLIPS[0], CLIPS[1].model_copy(update={"key": "other"})]))
    tab.reload()
    expect(tab.locator("#questions .result")).to_have_text([""] * 4)
    assert time_of(tab) == 0

    write_pages(own_site, MANIFEST)
    tab.reload()
    tab.get_by_role("button", name="Clear my answers").click()
    tab.reload()
    expect(tab.locator("#questions .result")).to_have_text([""] * 4)


def test_the_video_never_slides_over_the_chapters(opened):
    opened.evaluate("document.querySelector('nav').scrollIntoView()")
    screen, chapters = (opened.locator(it).bounding_box() for it in (".screen", "nav"))
    assert screen["y"] + screen["height"] <= chapters["y"]


def test_a_second_tab_loses_no_answer(opened):
    other = opened.context.new_page()
    other.goto(opened.url)
    open_question(opened, "Which shape").get_by_role("button", name="The diamond").click()
    expect(other.locator("#score")).to_have_text("1 right of 1 answered")


def test_transcript_seeks_by_keyboard_and_follows(opened):
    opened.get_by_label("Describe the picture").focus()
    for key in ("Space", "Tab", "ArrowDown", "ArrowDown", "Enter"):
        opened.keyboard.press(key)
    expect(opened.get_by_text("A picture of the start.").first).to_be_visible()
    assert first_played(opened) == pytest.approx(CLIPS[0].beats[1].start, abs=0.05)

    play(opened, rate=8)
    last = opened.locator(".line", has_text="The end of two")
    expect(last).to_have_attribute("aria-current", "true")
    expect(last).to_be_in_viewport()


def test_following_stops_when_the_browser_finds_a_phrase_until_asked_for(opened):
    found, first = (opened.locator(".line", has_text=it) for it in ("end of two", "start of one"))
    opened.get_by_role("searchbox").scroll_into_view_if_needed()
    expect(first).to_be_in_viewport()
    found.evaluate("line => line.scrollIntoView({block: 'nearest'})")  # as Ctrl+F does
    on_video(opened, "video.currentTime = 0.5; return new Promise(it => video.onseeked = it)")
    expect(opened.get_by_role("button", name="Follow the video")).to_be_visible()
    expect(first).not_to_be_in_viewport()
    opened.get_by_role("button", name="Follow the video").click()
    expect(first).to_be_in_viewport()


def test_search_finds_typed_forms_in_the_lecture_and_the_further_clips(opened):
    opened.get_by_role("searchbox").fill("MIDDLE of")
    expect(opened.locator("#found")).to_have_text("3 lines")
    opened.get_by_role("searchbox").fill("end of extra has β2 = -1")
    expect(opened.locator(".line:visible mark")).to_have_text("end of extra has β₂ = −1")
    opened.locator(".line:visible").click()
    assert first_played(opened) == pytest.approx(CLIPS[2].beats[2].start, abs=0.05)
    assert on_video(opened, "return video.currentSrc").endswith("clips/extra.mp4")


def test_a_lines_time_plays_whatever_is_selected(opened):
    line = opened.locator(".line").nth(1)
    line.locator("p").first.select_text()
    line.dispatch_event("click")
    assert on_video(opened, "return video.paused")
    line.get_by_role("button").press("Enter")
    assert first_played(opened) == pytest.approx(CLIPS[0].beats[1].start, abs=0.05)


def test_a_jump_without_byte_ranges_shows_progress_and_can_be_tried_again(tab, site, serve):
    has_been_seen = Event()

    class DropsOneDownload(SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def copyfile(self, source, target):
            if self.headers["Sec-Fetch-Dest"] != "empty" or has_been_seen.is_set():
                return super().copyfile(source, target)
            content = source.read()
            target.write(content[: len(content) // 2])
            return has_been_seen.wait(30)

    tab.goto(serve(site, DropsOneDownload))
    tab.locator("nav button").nth(1).click()
    wait_for(tab, "Math.abs(document.querySelector('progress').value - 0.5) < 0.01")
    expect(tab.get_by_role("progressbar")).to_be_visible()
    has_been_seen.set()
    expect(tab.locator("#notice")).to_contain_text("cut short")
    tab.get_by_role("button", name="Try again").click()
    assert first_played(tab) == pytest.approx(4, abs=0.05)
    expect(tab.locator("#notice p")).to_be_empty()


def test_a_download_from_disk_keeps_the_page_and_its_place(opened):
    on_video(opened, "video.currentTime = 3; window.isSamePage = true")
    with opened.context.expect_page():
        opened.get_by_role("link", name="Video").click()
    assert opened.evaluate("window.isSamePage")
    assert time_of(opened) == 3


@pytest.mark.parametrize("name", ["index.html", "present.html"])
def test_a_missing_video_is_named_and_can_be_put_back(tab, own_site, name):
    moved = (own_site / "lecture.mp4").rename(own_site / "moved.mp4")
    tab.goto((own_site / name).as_uri())
    expect(tab.locator("#notice")).to_contain_text("lecture.mp4 is missing")
    moved.rename(own_site / "lecture.mp4")
    tab.get_by_role("button", name="Try again").click()
    wait_for(tab, "video.readyState")
    expect(tab.locator("#notice p")).to_be_empty()


def test_a_further_clip_plays_with_its_own_words_and_leads_back(opened):
    on_video(opened, "video.currentTime = 3; return new Promise(it => video.onseeked = it)")
    opened.get_by_role("button", name="Play Chapter extra").click()
    wait_for(opened, "video.currentSrc.endsWith('extra.mp4') && video.played.length")
    expect(opened.locator("#lecture")).to_be_in_viewport()
    assert captions_of(opened).startswith("The start of extra")
    expect(opened.locator("#lines h2:visible")).to_have_text("Chapter extra")

    opened.reload()
    opened.get_by_role("button", name="Back to the lecture").click()
    assert first_played(opened) == pytest.approx(3, abs=0.05)


def test_try_it_pauses_for_the_chapters_picture_and_carries_on(tab, own_site, monkeypatch):
    links = {"two": "explore.html#radius=1"}
    monkeypatch.setattr("reglecture.course.page_data.link_for", lambda clip: links.get(clip.name))
    write_pages(
        own_site, changed(clips=[it.model_copy(update={"questions": ()}) for it in CLIPS[:2]])
    )
    tab.goto((own_site / "index.html").as_uri())
    expect(tab.get_by_role("button", name="Try it")).to_be_hidden()
    play(tab, rate=0.1)
    tab.locator("nav button").nth(1).click()
    tab.get_by_role("button", name="Try it").click()
    assert on_video(tab, "return video.paused")
    expect(tab.locator("iframe")).to_have_attribute("src", links["two"])
    tab.frame_locator("iframe").get_by_role("slider", name="Best fit").press("Escape")
    wait_for(tab, "!video.paused")
    expect(tab.get_by_role("button", name="Try it")).to_be_focused()


@pytest.mark.parametrize(("theme", "width"), [("dark", 1280), ("light", 320)])
def test_no_accessibility_fault_small_target_or_sideways_scroll(tab, own_site, theme, width):
    def check():
        assert accessibility_faults(tab) == []
        assert small_targets(tab) == []
        assert tab.evaluate("document.documentElement.scrollWidth") <= width

    write_pages(own_site, changed(colors=Theme.model_validate(theme).model_dump()))
    tab.set_viewport_size({"width": width, "height": 720})
    tab.goto((own_site / "index.html").as_uri())
    tab.get_by_text("For instructors").click()
    tab.get_by_role("searchbox").fill("middle")
    check()
    open_question(tab, "Which shape").get_by_role("button", name="Both").click()
    check()
    open_question(tab, "first touch")
    check()
    tab.get_by_role("button", name="Embed Chapter one").click()
    check()

    tab.goto((own_site / "present.html").as_uri())
    for key in "qq":
        tab.keyboard.press(key)
    check()
    tab.keyboard.press("m")
    check()

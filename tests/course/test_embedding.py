"""The instructor's part of the course page, in a real browser."""

import ast

import pytest
from playwright.sync_api import expect

from tests.course.browsing import captions_of, on_video, play, wait_for
from tests.course.tiny_lecture import TITLE

pytestmark = pytest.mark.xdist_group("course")


@pytest.fixture
def teaching(tab, site):
    tab.goto((site / "index.html").as_uri())
    expect(tab.get_by_role("link", name="MP4")).to_have_count(0)
    tab.get_by_text("For instructors").click()
    return tab


def snippet_for(tab, address, place="HTML"):
    tab.locator("#embedding input").fill(address)
    return tab.get_by_label(f"The {place} snippet").input_value()


def test_copied_snippets_play_with_captions_on_another_site(tab, tiny, manifest, serve, tmp_path):
    home = serve(tiny.folder)
    tab.goto(home)
    tab.get_by_text("For instructors").click()
    tab.get_by_role("button", name="Embed Two").click()
    tab.locator("#embedding input").fill(f"{home.removeprefix('http://')}/clips")
    copied = {}
    for figure in tab.locator("#embedding figure").all():
        figure.get_by_role("button").click()
        expect(figure.get_by_role("button")).to_have_text("Copied")
        copied[figure.get_attribute("data-place")] = tab.evaluate("navigator.clipboard.readText()")

    assert list(copied) == ["HTML", "Markdown", "Quarto", "reveal.js", "Jupyter"]
    copied["Jupyter"] = ast.parse(copied["Jupyter"]).body[-1].value.args[0].value
    assert copied["HTML"] in copied["Quarto"]
    assert tab.request.head(copied["Markdown"].rpartition("(")[2].removesuffix(")")).ok
    tab.goto(serve(tmp_path))
    for place in ("HTML", "reveal.js", "Jupyter"):
        tab.set_content(copied[place])
        assert tab.get_attribute("video", "title") == f"Two {TITLE}"
        assert captions_of(tab).startswith(f"Here is {TITLE}")
        play(tab)
        wait_for(tab, "video.currentTime > 0")


def test_an_address_gives_a_working_snippet_or_the_reason(teaching):
    teaching.get_by_role("button", name="Embed Chapter one").click()
    folders = {
        "example.edu/stat": "https://example.edu/stat/",
        "https://example.edu/stat/one.mp4": "https://example.edu/stat/",
        "//example.edu": "//example.edu/",
        '../my "$&" 50%/v1.2': "../my%20%22$&%22%2050%25/v1.2/",
        "one.vtt": "",
    }
    for typed, folder in folders.items():
        assert f'<source src="{folder}one.mp4"' in snippet_for(teaching, typed)
    reasons = {
        "C:\\Users\\me\\clips": "your own disk",
        "file:///clips": "your own disk",
        "https://example.edu/files/7/download?key=1": "not to a folder",
        "https://example.edu/other.mp4": "the address of other.mp4",
        "https://": "the name of its site",
    }
    for typed, reason in reasons.items():
        teaching.locator("#embedding input").fill(typed)
        expect(teaching.locator("#remark")).to_contain_text(reason)
        expect(teaching.get_by_role("button", name="Copy")).to_have_count(0)


def test_quartos_snippet_links_to_what_quarto_would_not_publish(teaching):
    teaching.get_by_role("button", name="Embed Chapter one").click()
    teaching.set_content(snippet_for(teaching, "clips", "Quarto"))
    links = teaching.locator("a[hidden]").evaluate_all(
        "all => all.map(it => it.getAttribute('href'))"
    )
    assert links == ["clips/one.vtt", "clips/one.png"]


def test_the_explorers_snippet_keeps_the_state_in_its_link(teaching):
    teaching.get_by_role("button", name="Embed the explorer").click()
    teaching.set_content(snippet_for(teaching, "explore.html#a=1&b=2"))
    expect(teaching.locator("iframe")).to_have_attribute("src", "explore.html#a=1&b=2")
    expect(teaching.frame_locator("iframe").locator("h1")).to_be_attached()


def test_a_clips_poster_plays_that_clip_alone(teaching):
    play(teaching, rate=0.1)
    teaching.get_by_role("button", name="Preview Chapter two").click()
    teaching.wait_for_function(
        """(video => video.currentSrc.endsWith('clips/two.mp4') && video.played.length
            && video.textTracks[0].cues?.length)(document.querySelector('#clips video'))"""
    )
    assert on_video(teaching, "return video.paused")

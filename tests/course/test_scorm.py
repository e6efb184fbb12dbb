"""The SCORM package, run against scorm-again, an independent runtime."""

import shutil
from dataclasses import replace
from io import BytesIO
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

import av
import pytest
from playwright.sync_api import expect

from reglecture.course.exports import export, scorm
from reglecture.course.pages import course_page, media_of_learners_page
from reglecture.errors import InputError
from tests.course.browsing import (
    NODE_MODULES,
    accessibility_faults,
    on_video,
    open_question,
    play,
    wait_for,
)
from tests.course.counting_lecture import MANIFEST
from tests.course.tiny_lecture import TITLE

pytestmark = pytest.mark.xdist_group("course")

LMS = """<!doctype html><script src="scorm12.min.js"></script>
<script>
function launch(kept) {
  window.API = new Scorm12API({logLevel: 5});
  API.loadFromJSON(kept);
  window.refused = [];
  window.called = [];
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = API[name].bind(API);
    API[name] = (...given) => {
      called.push(name);
      const result = call(...given);
      if (API.LMSGetLastError() !== "0") refused.push([name, ...given]);
      return result;
    };
  }
  return go("index.html");
}
const go = (address) => new Promise((resolve) => {
  Object.assign(document.querySelector("iframe"), {onload: () => resolve(), src: address});
});
</script>
<iframe name="lesson" width="1200" height="700"></iframe>"""


@pytest.fixture(scope="module")
def package(tiny, manifest):
    (path,) = export("scorm", tiny)
    with ZipFile(path) as package:
        yield package


@pytest.fixture
def lms(tab, package, serve, tmp_path):
    package.extractall(tmp_path)
    shutil.copy(NODE_MODULES / "scorm-again" / "dist" / "scorm12.min.js", tmp_path)
    (tmp_path / "lms.html").write_text(LMS)
    tab.goto(f"{serve(tmp_path)}/lms.html")
    return tab


def launch(lms, before=None, mode="normal"):
    kept = {"core": {}}
    if before:
        core = {key: before["core"][key] for key in ("lesson_location", "lesson_status", "score")}
        kept = {"suspend_data": before["suspend_data"], "core": core}
    kept["core"]["lesson_mode"] = mode
    lms.evaluate("launch", kept)
    return lms.frame("lesson")


def leave(lms):
    lms.evaluate("go('about:blank')")
    assert lms.evaluate("API.isTerminated()")
    assert lms.evaluate("refused") == []
    return lms.evaluate("API.renderCMIToJSONObject().cmi")


def test_manifest_lists_exactly_the_files_and_has_the_title_as_typed(package):
    listing = ElementTree.fromstring(package.read("imsmanifest.xml"))
    listed = {unquote(file.get("href")) for file in listing.iterfind(".//{*}file")}
    assert listed == set(package.namelist()) - {"imsmanifest.xml"}
    assert listing.findtext(".//{*}schemaversion") == "1.2"
    assert {title.text for title in listing.iterfind(".//{*}title")} == {TITLE}


def test_reports_progress_and_score_then_resumes_and_completes(lms):
    lesson = launch(lms)
    play(lesson, rate=4)
    lesson.locator(".choice:visible", has_text="Yes").click()
    stopped_at = on_video(lesson, "return video.currentTime")
    first = leave(lms)
    assert first["core"]["lesson_status"] == "incomplete"
    assert first["core"]["score"]["raw"] == "50"
    assert first["core"]["exit"] == "suspend"
    assert first["interactions"]["0"]["result"] == "correct"

    lesson = launch(lms, first)
    expect(lesson.locator("#score")).to_have_text("1 right of 1 answered")
    wait_for(lesson, f"Math.abs(video.currentTime - {stopped_at}) < 0.1")
    assert stopped_at > 1
    play(lesson, rate=4)
    lesson.locator(".choice:visible", has_text="Yes").click()
    lesson.locator(".continue:visible").click()
    wait_for(lesson, "video.ended")
    second = leave(lms)
    assert second["core"]["lesson_status"] == "completed"
    assert second["core"]["score"]["raw"] == "100"

    launch(lms, second)
    assert leave(lms)["core"]["lesson_status"] == "completed"


def test_skipping_to_the_end_does_not_complete(lms):
    lesson = launch(lms)
    lesson.locator(".line").last.click()
    wait_for(lesson, "video.currentTime > video.duration / 2")  # playing sooner cancels the jump
    play(lesson, rate=4)
    wait_for(lesson, "video.ended")
    assert leave(lms)["core"]["lesson_status"] == "incomplete"


@pytest.fixture
def counting(lms, site, tmp_path):
    """The page of the counting lecture, with only the files that a package would hold."""
    (tmp_path / "index.html").write_text(course_page(MANIFEST, scorm=True), encoding="utf-8")
    for name in ("lecture.mp4", *media_of_learners_page(MANIFEST)):
        shutil.copy(site / name, tmp_path / name)
    return lms


def test_numbers_and_points_are_scored_and_further_clips_are_not(counting):
    lesson = launch(counting)
    for words, typed in (("the solution", ["-3e-1"]), ("first touch", ["2", "0"])):
        card = open_question(lesson, words)
        for field, value in zip(card.locator(".entry input").all(), typed, strict=True):
            field.fill(value)
        counting.keyboard.press("Enter")
    open_question(lesson, "Any ties").get_by_role("button", name="Yes").click()
    first = leave(counting)
    reported = [(it["student_response"], it["result"]) for it in first["interactions"].values()]
    assert reported == [("-0.3", "correct"), ("2, 0", "wrong"), ("a", "correct")]
    assert first["core"]["score"]["raw"] == "33"
    assert float(first["core"]["lesson_location"]) > 6

    results = launch(counting, first).locator("#questions .result")
    expect(results).to_have_text(["", "Right", "Wrong", "Right"])
    leave(counting)
    # The next student at this browser starts afresh.
    expect(launch(counting).locator("#questions .result")).to_have_text([""] * 4)


@pytest.mark.parametrize("mode", ["browse", "review"])
def test_records_nothing_in_browse_or_review_mode(counting, mode):
    lesson = launch(counting, mode=mode)
    expect(lesson.get_by_text("nothing is recorded")).to_be_visible()
    open_question(lesson, "Which shape").get_by_role("button", name="The diamond").click()
    expect(lesson.locator("#score")).to_have_text("1 right of 1 answered")
    leave(counting)
    assert set(counting.evaluate("called")) == {"LMSInitialize", "LMSGetValue", "LMSFinish"}


def test_says_so_when_there_is_no_lms(tab, package, tmp_path):
    package.extractall(tmp_path)
    tab.goto((tmp_path / "index.html").as_uri())
    expect(tab.get_by_text("progress is not being saved")).to_be_visible()
    assert accessibility_faults(tab) == []


def test_compresses_to_fit_the_limit_and_says_the_size(tiny, package, tmp_path, monkeypatch):
    said = []
    request = replace(tiny, out=shutil.copytree(tiny.out, tmp_path / "out"), report=said.append)
    path = request.folder / "exports" / "scorm.zip"
    assert package.read("lecture.mp4") == (tiny.folder / "lecture.mp4").read_bytes()

    def size_under(limit):
        said.clear()
        path.unlink()
        monkeypatch.setattr(scorm, "UPLOAD_LIMIT", limit)
        export("scorm", request)
        assert f"scorm.zip is {path.stat().st_size / 1000:.1f} kB." in said
        return path.stat().st_size

    limit = path.stat().st_size - 1
    assert size_under(limit) < limit
    assert not any("over the" in it for it in said)
    with ZipFile(path) as small, av.open(BytesIO(small.read("lecture.mp4"))) as video:
        assert set(small.namelist()) == set(package.namelist())
        with av.open(tiny.folder / "lecture.mp4") as original:
            assert video.streams.video[0].frames == original.streams.video[0].frames

    assert size_under(1000) == size_under(2000) > 2000
    assert "Package it in parts" in said[-1]
    assert not any("Compress" in it for it in said)  # the smallest copies were made already


def test_refuses_named_chapters_before_rendering(tiny, tmp_path):
    with pytest.raises(InputError, match="whole running order"):
        export("scorm", replace(tiny, names=("first",), out=tmp_path / "out"))
    assert not (tmp_path / "out").exists()

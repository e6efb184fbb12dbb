import os
import shutil

import pytest

from reglecture.chapters.selection import select
from reglecture.parameters.load import load_parameters
from reglecture.pipeline import cache, keys
from reglecture.pipeline.request import Request


def test_only_the_changed_chapter_renders_and_the_result_equals_a_fresh_build(project):
    project.run()
    assert "Rendered" not in project.run()
    reported = project.run("--set", "example.radius=3")
    assert "Reused second." in reported
    assert "Rendered first." in reported
    incremental = project.outputs()
    assert b"The budget is 3." in incremental["lecture.vtt"]
    shutil.rmtree(project.folder / "out")
    project.run("--set", "example.radius=3", "-j", "1")
    assert project.outputs() == incremental


def test_a_damaged_cache_entry_is_rebuilt(project):
    project.run()
    before, key = project.outputs(), project.manifest["clips"]["second"]["key"]
    (clip,) = project.folder.glob(f"out/.cache/**/{keys.cache_key(key)}/clip.mp4")
    clip.write_bytes(clip.read_bytes()[:-9] + b"corrupted")
    (project.out / "lecture.mp4").unlink()
    assert "Rendered second." in project.run()
    assert project.outputs() == before


def test_one_clip_leaves_the_lecture_in_place_and_is_not_listed_as_part_of_it(project):
    project.run()
    before, lecture = project.outputs(), project.manifest["lecture"]
    project.run("first", "--set", "example.radius=3")
    assert project.outputs()["lecture.mp4"] == before["lecture.mp4"]
    assert project.manifest["lecture"] == lecture
    assert project.manifest["clips"]["first"]["key"] != lecture["clips"][0]["key"]


def test_watch_renders_on_save_and_survives_a_bad_edit(project):
    process = project.start("first", "--watch")

    def next_run():
        return "".join(iter(process.stderr.readline, WATCHING))

    try:
        assert "Rendered first." in next_run()
        project.write("lecture.toml", "chapters = [")
        assert "not valid TOML" in next_run()
        project.write("lecture.toml", 'chapters = ["first.py"]\nexample.radius = 5')
        assert "Rendered first." in next_run()
        assert "is 5." in (project.out / "clips/first.vtt").read_text()
    finally:
        process.kill()


WATCHING = "Watching for changes. Press Ctrl-C to stop.\n"


def key_of(chapter, overrides=None, **options):
    parameters = load_parameters(None, overrides)
    (source,) = select(parameters, [chapter])
    return keys.ClipKeys(Request(parameters, **options)).of(source)


@pytest.mark.parametrize(
    "overrides",
    [
        {"example.c": 0.5},
        {"theme.l1": "#FF0000"},
        {"symbol": "w"},
        {"voice.speed": 1.1},
        {"voice.pronunciations.diamond": "die mond"},
        {"script.tangency.beats.walk": "Walk."},
        {"script.common.labels.l1_name": "Lasso"},
        {"chapters": ["tangency"]},
    ],
)
def test_each_parameter_that_a_chapter_reads_changes_its_key(overrides):
    assert key_of("tangency", overrides) != key_of("tangency")


def test_other_chapters_parameters_leave_a_key_alone():
    overrides = {"descent.start": 0.07, "title": "New", "script.zoom.title": "Closer"}
    assert key_of("tangency", overrides) == key_of("tangency")


def test_options_and_library_versions_change_the_key(monkeypatch):
    found = {key_of("tangency"), key_of("tangency", silent=True)}
    found |= {key_of("tangency", burn_captions=True), key_of("tangency", quality_name="4k")}
    monkeypatch.setattr(keys, "version", lambda name: "0")
    assert len(found | {key_of("tangency")}) == 5


def test_a_data_files_contents_change_the_key_even_at_the_same_size_and_time(tmp_path):
    file, found = tmp_path / "table.csv", set()
    for text in ("x,y\n1,2\n", "x,y\n1,3\n"):
        file.write_text(text)
        os.utime(file, (0, 0))
        found.add(key_of("paths", {"data.file": str(file), "data.target": "y"}))
    assert len(found) == 2


def test_the_cache_keeps_what_is_in_use_and_only_the_newest_of_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "SPARE_CLIP_BYTES", 250)
    monkeypatch.setattr(cache, "SPEECH_BYTES", 150)
    names = [f"{age:024x}" for age in range(5)]
    with cache.Cache(tmp_path).held(print) as held:
        for age, name in enumerate(names):
            (folder := held.root / "clips" / name).mkdir()
            for path in (folder / "clip.mp4", held.speech / name):
                path.write_bytes(bytes(100))
            for path in (folder, held.speech / name):
                os.utime(path, (0, 1000 - age))
        held.prune({names[4]})
        assert {it.name for it in (held.root / "clips").iterdir()} == {*names[:2], names[4]}
        assert [it.name for it in held.speech.iterdir()] == names[:1]

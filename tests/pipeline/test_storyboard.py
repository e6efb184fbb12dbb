from dataclasses import replace

from reglecture.parameters.load import load_parameters
from reglecture.pipeline.request import Request
from reglecture.pipeline.storyboard import storyboard


def pictures_in(out):
    return {str(it.relative_to(out)): it.read_bytes() for it in out.rglob("*.png")}


def test_workers_draw_what_one_process_does(tmp_path):
    shared = Request(load_parameters(None), ("sweep", "max_norm"), "draft", tmp_path / "a", jobs=2)
    assert storyboard(shared) == []
    storyboard(replace(shared, names=("max_norm",), out=tmp_path / "b"))
    both, alone = pictures_in(tmp_path / "a"), pictures_in(tmp_path / "b")
    assert len(alone) > 3
    assert {name: png for name, png in both.items() if "max_norm" in name} == alone
    assert len(both) > len(alone) + 3


def test_a_beats_name_makes_a_file_name_that_windows_takes(tmp_path):
    (scene := tmp_path / "asking.py").write_text(
        "from reglecture.stage import Chapter\n"
        "class Asking(Chapter):\n"
        "    def construct(self):\n"
        "        with self.beat('../why: 1/2?'):\n"
        "            pass\n"
    )
    scene.with_suffix(".toml").write_text('[beats]\n"../why: 1/2?" = "Why a half?"\n')
    storyboard(Request(load_parameters(), (str(scene),), "draft", tmp_path / "out"))
    stills = [it.name for it in (tmp_path / "out/storyboard/asking").iterdir()]
    assert stills == ["01-..%2Fwhy%3A 1%2F2%3F.png"]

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

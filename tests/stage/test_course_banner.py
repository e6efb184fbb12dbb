"""The course's name, author and logo, from the file to the frame."""

import numpy as np
import pytest
from PIL import Image

from reglecture.cli.watch import _named_in_parameters
from reglecture.errors import InputError
from reglecture.parameters.load import load_parameters
from reglecture.parameters.logo import logo_on, read_logo
from reglecture.pipeline.keys import ClipKeys
from reglecture.pipeline.rehearsal import rehearse
from reglecture.pipeline.request import Request
from reglecture.stage.course_banner import BANNER
from tests.staging import prepared

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}</svg>'
LONG = {"name": ("Statistical Learning " * 4)[:80], "author": ("PROF. WYNNE-WILLIAMS " * 4)[:80]}


def red_logo(file, size):
    if file.suffix == ".svg":
        file.write_text(SVG.format(*size, '<rect width="100%" height="100%" fill="red"/>'))
    else:
        Image.new("RGB", size, "red").save(file)
    return str(file)


@pytest.mark.parametrize(
    ("name", "size", "words"),
    [("wide.png", (900, 100), LONG), ("tall.jpg", (40, 80), {}), ("a.svg", (3, 2), {"name": "S"})],
)
def test_a_logo_keeps_its_shape_on_the_title_card_and_the_credits(tmp_path, name, size, words):
    (scene := tmp_path / "brief.py").write_text(
        "from reglecture.stage import Chapter\n"
        "class Brief(Chapter):\n    def construct(self):\n        self.wait()"
    )
    course = words | {"logo": red_logo(tmp_path / name, size)}
    for order, beat in (([str(scene), "zoom"], "opening"), (["zoom", str(scene)], "credits")):
        stills = {}
        chapter = prepared("brief", {"chapters": order, "course": course})
        assert rehearse(*chapter, on_still=stills.__setitem__).faults == []
        pixels = np.asarray(stills[beat], int)
        red = np.argwhere(np.abs(pixels - (255, 0, 0)).max(axis=-1) < 60)[:, ::-1]
        width, height = np.ptp(red, axis=0) + 1
        assert BANNER.holds(red).all() and max(width, height) > 160
        assert width / height == pytest.approx(size[0] / size[1], rel=0.04)
        beside = pixels[: int(BANNER.bottom), red[:, 0].max() + 5 :]
        assert (beside.min(axis=-1) > 200).any() == bool(words)


def test_only_a_logo_that_would_be_lost_gets_a_plate(tmp_path):
    (file := tmp_path / "navy.svg").write_text(
        SVG.format(10, 10, '<circle cx="5" cy="5" r="3" fill="#10204A"/>')
    )
    assert logo_on("#FFFFFF", file) == read_logo(file)
    plated = logo_on("#0F1218", file)
    assert plated.getpixel((plated.width // 2, 5)) == (255, 255, 255, 255)


def test_only_the_chapters_that_show_a_logo_follow_its_contents(tmp_path):
    def keys(size):
        logo = red_logo(tmp_path / "logo.png", size)
        changes = {"chapters": ["zoom", "sweep", "recap"], "course.logo": logo}
        request = Request(load_parameters(None, changes))
        return map(ClipKeys(request).of, request.chapters)

    before, after = list(keys((8, 8))), list(keys((8, 9)))
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, True, False]


def test_a_logo_is_watched_even_while_it_is_missing(tmp_path):
    (file := tmp_path / "lecture.toml").write_text('course.logo = "logo.png"')
    assert tmp_path / "logo.png" in _named_in_parameters(file, None)


@pytest.mark.parametrize(
    ("name", "write", "reason"),
    [
        ("gone.png", lambda file: None, "there is no file"),
        ("logo.gif", lambda file: red_logo(file, (4, 4)), "must be a .png"),
        ("text.png", lambda file: file.write_text("words"), "cannot be read"),
        ("cut.svg", lambda file: file.write_text("<svg"), "cannot be read"),
        ("heavy.jpg", lambda file: file.write_bytes(bytes(2_000_001)), "over 2 MB"),
        ("vast.png", lambda file: Image.new("1", (6000, 5000)).save(file), "25 million pixels"),
        ("clear.png", lambda file: Image.new("RGBA", (9, 9)).save(file), "is blank"),
    ],
)
def test_a_bad_logo_is_refused_by_name_before_any_work(tmp_path, name, write, reason):
    write(tmp_path / name)
    with pytest.raises(InputError, match=reason) as refusal:
        Request(load_parameters(None, {"course.logo": str(tmp_path / name)}))
    assert str(refusal.value).startswith("course.logo: ") and name in str(refusal.value)

"""Vector figures, checked by drawing them with another renderer than the video's."""

from io import BytesIO

import numpy as np
import pytest
import typst
from PIL import Image

from reglecture.course.exports import export
from reglecture.errors import InputError
from reglecture.parameters.contrast import contrast, hex_color
from reglecture.parameters.load import load_parameters
from reglecture.parameters.theme import PAPER
from reglecture.pipeline.figures import converted, figures
from reglecture.pipeline.quality import QUALITIES
from reglecture.pipeline.rehearsal import key_frame
from reglecture.pipeline.request import Request
from tests.staging import prepared

OURS = """
import numpy as np

from reglecture.stage.marks import Dots
from reglecture.stage import Box, Chapter, Figure, Ink, Layer, Mark, Shape, fade_in, paths
from reglecture.stage.panels.veil import fading_edges

AREA = Box(400, 300, 1400, 800)


class Ours(Chapter):
    def construct(self):
        plate = Shape(
            paths.rectangle(Box(600, 500, 1000, 600)), Ink.BACKGROUND, fill=1, erases_lines=True
        )
        centers = np.array([(500, 700), (1000, 700), (1600, 700)])
        with self.beat("cloud"):
            self.play(
                fade_in(
                    Figure(paths.rectangle(Box(800, 300, 1400, 620)), Ink.L1, width=0, fill=0.5),
                    Figure(paths.segments((0, 550), (1900, 550)), width=2, clip=AREA),
                    Mark(lambda: [Dots(centers, Ink.ZERO, 20, ring=True)], clip=AREA),
                    Mark(lambda: fading_edges(AREA), layer=Layer.VEIL),
                    Mark(lambda: [plate], layer=Layer.TEXT),
                )
            )
        with self.beat("aside"):
            self.play(fade_in(Figure(paths.circle((200, 550), 50))))
"""
SCRIPT = """
poster = "cloud"
[beats]
cloud = "A cloud."
aside = { say = "An aside.", optional = true }
"""
THEIRS = """
from manim import *


class Theirs(Scene):
    def construct(self):
        line = Line(3 * LEFT, 3 * RIGHT, color=WHITE, stroke_width=20)
        cover = Square(1, color=BLACK, fill_opacity=1)
        self.add(Title("Left out"), line, cover, Dot(2 * RIGHT + UP, 0.4, color=YELLOW))
        self.wait()
"""


@pytest.fixture
def ours(tmp_path):
    (tmp_path / "ours.toml").write_text(SCRIPT)
    (file := tmp_path / "ours.py").write_text(OURS)
    return str(file)


def in_frame(svg):
    """Its pixels where they were in the 1080p frame, and the box that it was cropped to."""
    left, top, width, height = map(int, svg.split(b'viewBox="')[1].split(b'"')[0].split())
    frame = Image.new("RGBA", (1920, 1080))
    frame.paste(Image.open(BytesIO(converted(svg, "png", 288))), (left, top))
    return frame, (left, top, left + width, top + height)


def has_raster(pdf):
    return b"/Subtype/Image" in pdf.replace(b" ", b"")


def test_plates_and_veils_erase_and_the_figure_is_cropped_without_its_title(ours):
    frame, crop = in_frame(figures(*prepared(ours), [None])["cloud"])
    alpha = np.asarray(frame)[..., 3].T
    assert crop == pytest.approx((400, 300, 1400, 800), abs=85)
    assert alpha[550, 550] == 255 and alpha[700, 550] == 0  # the plate hides a thin line,
    assert alpha[900, 520] == alpha[900, 450] == pytest.approx(128, abs=2)  # but not a tint
    assert 0 < alpha[1390, 450] < alpha[1360, 450] < alpha[1300, 450]  # the veil
    assert alpha[1016, 700] == 255 and alpha[1000, 700] == 0  # a ring
    assert hex_color(*np.divide(frame.getpixel((1016, 700))[:3], 255)) == "#006B41"


def test_colours_that_a_manim_scene_chose_for_the_screen_are_made_fit_to_print(tmp_path):
    (file := tmp_path / "theirs.py").write_text(THEIRS)
    frame, crop = in_frame(figures(*prepared(str(file)), [None])["end"])
    assert crop[1] > 300
    assert frame.getpixel((700, 540)) == (0, 0, 0, 255)
    assert frame.getpixel((960, 540))[3] == 0
    red, green, blue, _ = np.divide(frame.getpixel((1230, 405)), 255)
    assert red > green > blue and contrast(hex_color(red, green, blue), PAPER) >= 3


def test_a_figure_with_a_cloud_of_dots_is_the_key_frame_and_holds_no_raster():
    source, chapter = prepared("sweep", {"theme": {"base": "light", "background": PAPER}})
    (svg,) = figures(source, chapter, [None]).values()
    assert b"<image" not in svg and not has_raster(converted(svg, "pdf"))
    printed = Image.alpha_composite(Image.new("RGBA", (1920, 1080), PAPER), in_frame(svg)[0])
    figure, frame = (
        np.asarray(it.convert("RGB").reduce(6), int)[25:]  # from under the title
        for it in (printed, key_frame(source, chapter, QUALITIES["1080p"]))
    )
    assert (np.abs(figure - frame).max(axis=-1) > 40).mean() < 0.0005


def test_the_export_needs_no_render_and_takes_a_beat_that_the_cut_leaves_out(ours, tmp_path):
    parameters = load_parameters(None, {"chapters": [ours]})
    files = export("figures", Request(parameters, ("ours", "ours.aside"), out=tmp_path / "out"))
    assert [it.name for it in files] == [
        f"ours.{beat}.{kind}" for beat in ("cloud", "aside") for kind in ("svg", "pdf")
    ]
    assert not list(tmp_path.rglob("*.mp4"))
    assert in_frame(files[2].read_bytes())[1][0] < 150
    (notes := files[1].with_name("notes.typ")).write_text('#image("ours.cloud.pdf")')
    assert not has_raster(typst.compile(notes))


def test_an_unknown_beat_is_refused_by_name(ours):
    with pytest.raises(InputError, match=r"ours\.clowd: .* Did you mean 'cloud'"):
        figures(*prepared(ours), ["clowd"])

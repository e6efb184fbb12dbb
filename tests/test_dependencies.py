import tomllib
from pathlib import Path

import numpy as np
from manim import Camera, ImageMobject
from PIL import Image


def test_manim_draws_a_png_with_the_locked_pillow(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "red.png")
    camera = Camera(pixel_width=160, pixel_height=90)
    camera.capture_mobjects([ImageMobject(tmp_path / "red.png").scale_to_fit_height(4)])
    assert np.array_equal(camera.pixel_array[45, 80], [255, 0, 0, 255])
    assert not camera.pixel_array[0, 0, :3].any()


def test_every_install_has_psutil_or_a_bare_system_could_not_stop_its_workers():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    (needed,) = (it for it in project["project"]["dependencies"] if it.startswith("psutil"))
    assert ";" not in needed  # no marker confines it to some systems

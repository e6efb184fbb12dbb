import numpy as np
from manim import Camera, ImageMobject
from PIL import Image


def test_manim_draws_a_png_with_the_locked_pillow(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "red.png")
    camera = Camera(pixel_width=160, pixel_height=90)
    camera.capture_mobjects([ImageMobject(tmp_path / "red.png").scale_to_fit_height(4)])
    assert np.array_equal(camera.pixel_array[45, 80], [255, 0, 0, 255])
    assert not camera.pixel_array[0, 0, :3].any()

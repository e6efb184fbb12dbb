import numpy as np
import pytest

from reglecture.video.colour import Converter, Picture


def bt709(pixels):
    """The standard's formulas, laid out as yuv420p."""
    red, green, blue = np.moveaxis(pixels[..., :3] / 255, -1, 0)
    luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    height, width = luma.shape
    chroma = [
        (128 + 224 * difference).reshape(height // 2, 2, width // 2, 2).mean(axis=(1, 3))
        for difference in ((blue - luma) / 1.8556, (red - luma) / 1.5748)
    ]
    return np.concatenate([plane.ravel() for plane in (16 + 219 * luma, *chroma)])


@pytest.mark.parametrize("width", [128, 854])
def test_patches_add_up_to_the_whole_frame_in_bt709(width):
    height, random = 60, np.random.default_rng(0)
    converter, picture = Converter(width, height), Picture(width, height)
    pixels = np.zeros((height, width, 4), np.uint8)
    for _ in range(40):
        boxes = []
        for _ in range(3):  # they overlap, have odd edges and overhang the frame
            left, right = sorted(random.integers(-20, width + 20, 2))
            top, bottom = sorted(random.integers(-20, height + 20, 2))
            area = pixels[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)]
            area[:] = random.integers(0, 256, area.shape)
            boxes.append((left, top, right, bottom))
        if patch := converter.patch(pixels, boxes):
            picture.paste(patch)
        assert np.abs(picture.frame.to_ndarray().ravel() - bt709(pixels)).max() < 0.6


def test_only_tiles_that_differ_are_converted():
    converter, everything = Converter(128, 60), [(0, 0, 128, 60)]
    pixels = np.full((60, 128, 4), 90, np.uint8)
    converter.patch(pixels, everything)
    assert converter.patch(pixels, everything) is None
    pixels[31, 70, 0] = 91
    assert np.unique(converter.patch(pixels, everything).chroma_runs).size == 1


def test_boxes_that_are_empty_or_off_the_frame_change_nothing():
    pixels = np.full((60, 854, 4), 90, np.uint8)
    boxes = [(-9, -9, -1, -1), (900, 0, 990, 60), (0, 70, 854, 80), (320, 10, 64, 20)]
    assert Converter(854, 60).patch(pixels, boxes) is None

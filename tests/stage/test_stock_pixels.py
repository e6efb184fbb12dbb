"""A plain scene looks as it does under a Manim that we have never touched."""

import subprocess
import sys

import numpy as np
import pytest

from tests.stage import plain_scenes
from tests.stage.conftest import QUALITY

WHITE_ON_BLACK = {"theme.text": "#FFFFFF", "theme.background": "#000000"}

pytestmark = pytest.mark.xdist_group("stock_pixels")


@pytest.fixture(scope="module")
def stock_frames(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stock")
    command = [sys.executable, plain_scenes.__file__, *map(str, QUALITY)]
    subprocess.run(command, cwd=folder, check=True)
    with np.load(folder / "frames.npz") as frames:
        return dict(frames)


@pytest.mark.parametrize("kind", plain_scenes.SCENES)
def test_every_frame_is_manims(plain, stock_frames, kind):
    ours = np.array(plain.film(kind.construct, kind.__base__, settings=WHITE_ON_BLACK).whole)
    stock = stock_frames[kind.__name__]
    assert ours.shape == stock.shape and stock.std() > 5
    # An image that the frame's edge cuts is resampled from another origin, so may round apart.
    assert np.abs(ours - stock).max() <= 1

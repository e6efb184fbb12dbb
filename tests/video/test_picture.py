"""What the encoder does to the picture: ghosts, and its worst frames."""

import av
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont
from scipy.ndimage import maximum_filter

from reglecture.video import VideoWriter
from reglecture.video.reader import ACCURATE

WIDTH, HEIGHT = 480, 272
DARK, LIGHT = (15, 18, 24), (251, 250, 247)
INKS = [(235, 235, 235), (255, 209, 102), (76, 201, 240), (30, 30, 40)]
SIZES_AND_FADES = [(44, 0.5), (32, 1.5), (24, 1), (36, 1.2)]
RINGING = 16
"""Pixels from anything drawn within which its own error may lie: one macroblock."""


def fading_text(background, fps):
    """Lines of text fade at different speeds, while a dot keeps the picture from resting."""
    for seconds in np.arange(0, 1.8, 1 / fps):
        image = Image.new("RGB", (WIDTH, HEIGHT), background)
        draw = ImageDraw.Draw(image)
        for line, (ink, (size, fade)) in enumerate(zip(INKS, SIZES_AND_FADES, strict=True)):
            left = max(0, 1 - seconds / fade)
            colour = tuple(round(b + (i - b) * left) for b, i in zip(background, ink, strict=True))
            font = ImageFont.load_default(size)
            draw.text((12, 6 + 52 * line), "Why 60% are zeros", colour, font)
        draw.circle((20 + 180 * seconds, 250), 6, (61, 220, 151))
        yield np.asarray(image.convert("RGBA"))


def zooming_lines(background, fps):
    for seconds in np.arange(0, 1, 1 / fps):
        image = Image.new("RGB", (2 * WIDTH, 2 * HEIGHT), background)
        draw = ImageDraw.Draw(image)
        for ring in range(1, 9):
            radius = 30 * ring * 2**seconds
            draw.circle((WIDTH, HEIGHT), radius, outline=INKS[ring % 4], width=4)
            draw.line((WIDTH - radius, 0, WIDTH - radius, 2 * HEIGHT), (120, 120, 130), 2)
        yield np.asarray(image.reduce(2).convert("RGBA"))


def sweeping_curves(background, fps):
    """Thin coloured lines cross the frame, and then leave it."""
    across = np.linspace(0, 2 * WIDTH, 200)
    for seconds in np.arange(0, 1.8, 1 / fps):
        image = Image.new("RGB", (2 * WIDTH, 2 * HEIGHT), background)
        draw = ImageDraw.Draw(image)
        for line, ink in enumerate(INKS[:3]):
            down = 500 * seconds - 70 * line + 60 * np.sin(across / (90 + 40 * line) + 3 * seconds)
            draw.line(np.column_stack([across, down]).ravel().tolist(), ink, 6)
        draw.circle((40 + 360 * seconds, 500), 12, (61, 220, 151))
        yield np.asarray(image.reduce(2).convert("RGBA"))


def write_ours(path, pictures, fps):
    with VideoWriter(path, WIDTH, HEIGHT, fps) as writer:
        for picture in pictures:
            writer.write(picture)
    return path


def write_as_stock_manim(path, pictures, fps):
    with av.open(path, "w") as container:
        options = {"crf": "23"}
        stream = container.add_stream("libx264", fps, options, width=WIDTH, height=HEIGHT)
        for picture in pictures:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgba")))
        container.mux(stream.encode(None))
    return path


def as_rgb(frames):
    return np.int16([frame.to_ndarray(format="rgb24", interpolation=ACCURATE) for frame in frames])


@pytest.mark.parametrize("scene", [fading_text, sweeping_curves])
@pytest.mark.parametrize(("background", "fps"), [(DARK, 15), (DARK, 30), (LIGHT, 30), (DARK, 60)])
def test_what_has_gone_leaves_no_ghost(tmp_path, decode, scene, background, fps):
    pictures = list(scene(background, fps))
    frames = decode(write_ours(tmp_path / "fade.mp4", pictures, fps))
    assert not any(frame.key_frame for frame in frames[1:])  # one would wipe the ghosts
    is_drawn = (np.array(pictures)[..., :3] != background).any(axis=-1)
    is_flat = ~maximum_filter(is_drawn, 2 * RINGING + 1, axes=(1, 2))
    assert is_flat[-1, :200].all()
    shown = as_rgb(frames)
    untouched = shown[0, 0, -1]
    assert np.abs(untouched - background).max() <= 1
    assert np.abs(shown[is_flat] - untouched).max() <= 3


@pytest.mark.parametrize("scene", [fading_text, zooming_lines])
def test_the_worst_frame_is_no_worse_than_stock_manims(tmp_path, decode, scene):
    pictures = list(scene(DARK, 30))

    def worst_error(write):
        shown = as_rgb(decode(write(tmp_path / "video.mp4", pictures, 30)))
        return np.square(shown - np.float32(pictures)[..., :3]).mean(axis=(1, 2, 3)).max()

    assert worst_error(write_ours) <= worst_error(write_as_stock_manim)

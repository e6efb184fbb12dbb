"""Reads a course's logo as a picture, and makes sure that it shows on its background."""

import shutil
import warnings
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import typst
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from reglecture.errors import InputError
from reglecture.parameters.contrast import contrast, hex_color, is_dark

MOST_MEGABYTES, MOST_MEGAPIXELS = 2, 25
_SIDE = 1_600
_SVG_PAGE = f"""#set page(width: {_SIDE}pt, height: {_SIDE}pt, margin: 0pt, fill: none)
#image("logo.svg", width: 100%, height: 100%, fit: "contain")"""
_LEAST_CONTRAST = 1.8
_MOST_LOST_SHARE = 0.2


def read_logo(file: Path) -> Image.Image:
    """In RGBA, without its transparent margins."""
    kind = file.suffix.lower()
    if not file.is_file():
        raise InputError(f"course.logo: there is no file {file}.")
    if kind not in (".png", ".jpg", ".jpeg", ".svg"):
        raise InputError(f"course.logo: {file} must be a .png, .jpg or .svg file.")
    if file.stat().st_size > MOST_MEGABYTES * 10**6:
        raise InputError(f"course.logo: {file} is over {MOST_MEGABYTES} MB. Save a smaller copy.")
    try:
        picture = _from_svg(file) if kind == ".svg" else _from_pixels(file)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        limit = f"{MOST_MEGAPIXELS} million pixels"
        raise InputError(f"course.logo: {file} has over {limit}. Save a smaller copy.") from error
    except (OSError, ValueError, SyntaxError, typst.TypstError) as error:
        raise InputError(f"course.logo: {file} cannot be read as a picture: {error}") from error
    if not (inked := picture.getchannel("A").getbbox()):
        raise InputError(f"course.logo: {file} is blank.")
    return picture.crop(inked)


def logo_on(background: str, file: Path) -> Image.Image:
    """A logo that would be lost there, as dark letters are on a dark theme, gets a plate."""
    logo, plate = read_logo(file), "#FFFFFF" if is_dark(background) else "#161A22"
    rim = _rim_colors(logo)
    lost, lost_on_plate = (
        sum(contrast(color, it) < _LEAST_CONTRAST for color in rim) for it in (background, plate)
    )
    if lost <= max(_MOST_LOST_SHARE * len(rim), lost_on_plate):
        return logo
    margin = round(0.15 * min(logo.size)) + 1
    width, height = logo.width + 2 * margin, logo.height + 2 * margin
    plated = Image.new("RGBA", (width, height))
    ImageDraw.Draw(plated).rounded_rectangle((0, 0, width - 1, height - 1), margin, plate)
    plated.alpha_composite(logo, (margin, margin))
    return plated


def _from_pixels(file: Path) -> Image.Image:
    with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
        opened = Image.open(file, formats=["PNG", "JPEG"])
    with opened:
        if opened.width * opened.height > MOST_MEGAPIXELS * 10**6:
            raise Image.DecompressionBombError
        picture = ImageOps.exif_transpose(opened)
    if picture.mode == "I;16":  # which `convert` would clip, and not scale
        picture = picture.point(lambda level: level / 257)
    picture = picture.convert("RGBA")
    picture.thumbnail((_SIDE, _SIDE))
    return picture


def _from_svg(file: Path) -> Image.Image:
    # In a folder of its own, so that it can link to no other file.
    with TemporaryDirectory() as folder:
        shutil.copyfile(file, Path(folder, "logo.svg"))
        (page := Path(folder, "page.typ")).write_text(_SVG_PAGE)
        png = typst.compile(page, root=Path(folder), format="png", ppi=72)
    return Image.open(BytesIO(png)).convert("RGBA")


def _rim_colors(logo: Image.Image) -> list[str]:
    """Of the pixels that meet the background. A logo with no transparency has none."""
    small = logo.copy()
    small.thumbnail((200, 200))
    solid = small.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    rim = np.asarray(solid) > np.asarray(solid.filter(ImageFilter.MinFilter(3)))
    return [hex_color(*pixel) for pixel in (np.asarray(small)[rim, :3] / 255).tolist()]

"""How well one colour reads on another, by WCAG 2's contrast ratio."""

from colorsys import hls_to_rgb, rgb_to_hls

FOR_TEXT, FOR_MARKS = 4.5, 3.0
_LIGHTNESSES = [step / 200 for step in range(201)]


def channels(color: str) -> tuple[float, float, float]:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(color.removeprefix("#")))
    return red, green, blue


def hex_color(red: float, green: float, blue: float) -> str:
    return "#" + bytes(round(255 * min(max(it, 0), 1)) for it in (red, green, blue)).hex().upper()


def contrast(color: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (color, other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(color: str) -> bool:
    return contrast(color, "#FFFFFF") > contrast(color, "#000000")


def readable(color: str, background: str, least: float) -> str:
    """The colour of the same hue, and the nearest lightness, that has that contrast."""
    hue, lightness, saturation = rgb_to_hls(*channels(color))
    nearest_first = sorted([lightness, *_LIGHTNESSES], key=lambda it: abs(it - lightness))
    shades = (hex_color(*hls_to_rgb(hue, it, saturation)) for it in nearest_first)
    # Black or white, the two ends, has 4.58 on any background.
    return next(shade for shade in shades if contrast(shade, background) >= least)


def _luminance(color: str) -> float:
    red, green, blue = (
        it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in channels(color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

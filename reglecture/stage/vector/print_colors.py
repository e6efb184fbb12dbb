"""Brings to paper the colours that a scene names, which were chosen for the screen."""

from dataclasses import replace

import numpy as np

from reglecture.parameters.contrast import (
    FOR_MARKS,
    channels,
    contrast,
    hex_color,
    is_dark,
    readable,
)
from reglecture.parameters.theme import PAPER
from reglecture.stage.ink import Ink
from reglecture.stage.theming import rgb
from reglecture.stage.vector.tracing import Coat, Photo

_GREYEST_HUE = 0.05


def for_print(drawn: list[Coat | Photo], screen: str) -> list[Coat | Photo]:
    """`screen` is the background that the video has. The inks are print colours already."""
    printed = {color: color for color in (hex_color(*rgb(ink)) for ink in Ink)}

    def recoloured(rgba: np.ndarray) -> list[float]:
        if (color := hex_color(*rgba[:3])) not in printed:
            printed[color] = _on_paper(color, screen)
        return [*channels(printed[color]), rgba[3]]

    def printable(coat: Coat) -> Coat:
        if not coat.is_themed:
            return replace(coat, rgbas=np.array([recoloured(rgba) for rgba in coat.rgbas]))
        if (coat.rgbas[:, :3] == rgb(Ink.GRID)).all():
            return replace(coat, rgbas=_as_a_glaze(coat.rgbas))
        return coat

    return [printable(it) if isinstance(it, Coat) else it for it in drawn]


def _as_a_glaze(rgbas: np.ndarray) -> np.ndarray:
    """The same on white, but darker than any other paper, where a pale grey would be lost."""
    strength = 1 - rgbas[:, :3].min(axis=1, keepdims=True)
    return np.hstack([1 - (1 - rgbas[:, :3]) / strength, rgbas[:, 3:] * strength])


def _on_paper(color: str, screen: str) -> str:
    if color in (screen, "#000000" if is_dark(screen) else "#FFFFFF"):
        return PAPER
    if contrast(color, PAPER) >= FOR_MARKS or not is_dark(screen):
        return color
    if np.ptp(channels(color)) < _GREYEST_HUE:
        return hex_color(*(1 - it for it in channels(color)))
    return readable(color, PAPER, FOR_MARKS)

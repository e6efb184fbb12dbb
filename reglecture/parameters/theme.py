"""The lecture's colours, one for each meaning."""

from math import floor
from typing import Annotated, Any

from pydantic import AfterValidator, model_validator

from reglecture.parameters.contrast import FOR_MARKS, FOR_TEXT, contrast, is_dark, readable
from reglecture.parameters.presets import over_its_base
from reglecture.parameters.section import Section

PAPER = "#FEFEFE"
"""Just off white, so that a figure can tell the background from a WHITE that a scene names."""
_MEANT_TO_BE_FAINT = ("background", "grid")


def _least_contrast(name: str) -> float:
    """Labels take the colours of their marks, and only these dots have none."""
    return FOR_MARKS if name == "not_zero" else FOR_TEXT


def _hex_color(text: str) -> str:
    digits = text.upper().removeprefix("#")
    if len(digits) not in (3, 6) or set(digits) - set("0123456789ABCDEF"):
        raise ValueError('expected a colour such as "#FFD166"')
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


Color = Annotated[str, AfterValidator(_hex_color)]


class Theme(Section):
    background: Color
    grid: Color
    text: Color
    quiet: Color
    l1: Color
    l2: Color
    loss: Color
    zero: Color
    near_zero: Color
    not_zero: Color
    other_norm: Color
    variance: Color
    bias: Color

    @model_validator(mode="before")
    @classmethod
    def start_from_a_named_theme(cls, given: Any) -> Any:
        return over_its_base("theme", given, "dark")

    def faint_colors(self) -> list[str]:
        """A note on each, with a colour that would do."""
        notes = []
        for name, color in self._meaningful.items():
            least, ratio = _least_contrast(name), contrast(color, self.background)
            if ratio < least:
                notes.append(
                    f"theme.{name}: {color} is too faint on {self.background}. Its contrast is "
                    f"{floor(10 * ratio) / 10}:1, and should be {least:g}:1; "
                    f'"{readable(color, self.background, least)}" would do.'
                )
        return notes

    def for_print(self) -> "Theme":
        """A dark theme gives way to the light one, but for the hues that the user chose."""
        colors = self._meaningful
        if is_dark(self.background):
            ours = Theme.model_validate("dark").model_dump() | {"text": self.text}
            colors = {name: color for name, color in colors.items() if color != ours[name]}
        on_paper = {name: readable(it, PAPER, _least_contrast(name)) for name, it in colors.items()}
        return Theme.model_validate({"base": "light", "background": PAPER} | on_paper)

    @property
    def _meaningful(self) -> dict[str, str]:
        return {name: color for name, color in self if name not in _MEANT_TO_BE_FAINT}

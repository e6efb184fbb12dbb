"""The lecture's colours, one for each meaning."""

from typing import Annotated, Any

from pydantic import AfterValidator, model_validator

from reglecture.parameters.presets import over_its_base
from reglecture.parameters.section import Section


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

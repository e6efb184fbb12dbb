"""How numbers are written, on screen and in captions. Only a true zero is written "0"."""

import math
from numbers import Integral

_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip


def number(value: float, digits: int = 2) -> str:
    """`digits` decimals, or as many significant digits where the value is small."""
    size = abs(value)
    if not math.isfinite(value):
        written = "∞"
    elif size == 0 or isinstance(value, Integral):
        written = f"{size:,.0f}"
    elif size < 1e-4 or size >= 1e7:
        mantissa, exponent = f"{size:.{max(digits - 1, 0)}e}".split("e")
        written = f"{mantissa}×10{str(int(exponent)).translate(_SUPERSCRIPTS)}"
    elif size < 1:
        exponent = f"{size:.{max(digits - 1, 0)}e}".split("e")[1]
        written = f"{size:.{max(digits, 1) - 1 - min(int(exponent), -1)}f}"
    else:
        written = f"{size:,.{max(digits - max(int(math.log10(size)) - 1, 0), 0)}f}"
    return f"−{written}" if value < 0 else written


def short(value: float, digits: int = 2) -> str:
    """`number` without trailing zeros: "2", not "2.00"."""
    mantissa, times, power = number(value, digits).partition("×")
    if "." in mantissa:
        mantissa = mantissa.rstrip("0").rstrip(".")
    return mantissa + times + power


def significant(value: float, digits: int) -> float:
    """The number that has only its first `digits` digits."""
    return float(f"{value:.{digits}g}")


def words(count: float) -> str:
    """A whole number under 13 as a word, as prose has it; any other in digits."""
    return _WORDS[int(count)] if count in range(len(_WORDS)) else short(count)


def percent(share: float, decimals: int = 0) -> str:
    """A share of 0 to 1, with more decimals where rounding would claim none or all."""
    if share in (0, 1):
        return f"{share:.0%}"
    while decimals < 6 and round(100 * share, decimals) in (0, 100):
        decimals += 1
    return f"{share:.{decimals}%}"

"""Fills the script's placeholders. What is filled in stays text: it is never read as markup."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from numbers import Real
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, Undefined, meta
from jinja2.sandbox import SandboxedEnvironment

from reglecture.errors import InputError, suggestion
from reglecture.script.numbers import number, percent, short, words

# Private-use characters fence each filled-in value off from the template around it.
OPEN, CLOSE = "\ue000", "\ue001"
VALUE = f"{OPEN}[^{CLOSE}]*{CLOSE}"
_NO_FENCES = str.maketrans("", "", OPEN + CLOSE)
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Markup(str):
    """A filled template. Outside its values, `backticks` hold formulas and [brackets] cues."""

    @property
    def plain(self) -> str:
        return unicodedata.normalize("NFC", self.translate(_NO_FENCES))


def fill(template: str, values: Mapping[str, Any], *, where: str, spoken: bool) -> Markup:
    """Spoken numbers drop their trailing zeros; those on screen keep them, so as not to jitter."""
    try:
        compiled, names = _compile(template, values["symbol"], spoken)
        if unknown := sorted(names - values.keys()):
            raise InputError(
                f"{where}: unknown placeholder {{{unknown[0]}}}. {suggestion(unknown[0], values)}"
            )
        return Markup(compiled.render(values))
    except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
        raise InputError(f"{where}: cannot fill its placeholders: {error}") from error


@cache
def _compile(template: str, symbol: str, spoken: bool) -> tuple[Template, set[str]]:
    environment = _environment(spoken)
    parsed = environment.parse(template.replace("β", symbol))
    return environment.from_string(parsed), meta.find_undeclared_variables(parsed)


@cache
def _environment(spoken: bool) -> SandboxedEnvironment:
    def fence(value: Any) -> str:
        if isinstance(value, Markup):
            return value
        return OPEN + _written(value, spoken).translate(_NO_FENCES) + CLOSE

    environment = SandboxedEnvironment(
        variable_start_string="{",
        variable_end_string="}",
        undefined=StrictUndefined,
        finalize=fence,
        optimized=False,
    )
    environment.filters.update(
        number=number,
        short=short,
        percent=percent,
        size=abs,
        words=words,
        listed=lambda items: _listed([_written(item, spoken) for item in items]),
        plural=_plural,
        subscript=lambda index: str(index + 1).translate(_SUBSCRIPTS),
    )
    return environment


def _written(value: Any, spoken: bool) -> str:
    if isinstance(value, str | Undefined):
        return str(value)
    if getattr(value, "ndim", None) == 0:
        value = value.item()
    if isinstance(value, Real):
        return short(value) if spoken else number(value)  # type: ignore[arg-type]
    if isinstance(value, Iterable):
        return f"({', '.join(_written(item, spoken) for item in value)})"
    raise TypeError(f"one stands for {type(value).__name__}, which is neither a number nor text")


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _plural(count: int, one: str, many: str | None = None) -> str:
    return f"{number(count)} {one if count == 1 else many or one + 's'}"

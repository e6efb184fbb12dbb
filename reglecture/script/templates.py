"""Fills the script's placeholders. What is filled in stays text: it is never read as markup."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

from jinja2 import Template, TemplateError, Undefined

from reglecture.errors import InputError, suggestion
from reglecture.script.allowance import allowance
from reglecture.script.latex import latex_advice
from reglecture.script.markup import Markup, fenced, unfenced
from reglecture.script.numbers import number, percent, short, words
from reglecture.script.plain_data import Array, Record, plain
from reglecture.script.sandbox import Sandbox
from reglecture.script.vocabulary import of_a_number, size

LONGEST_NARRATION = 10_000
LONGEST_LABEL = 2_000
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_NO_FACTS = Record(None)
# Python's own errors, from an expression such as {1 / 0} or {"a" + 1}.
_FAULTS = (
    TemplateError, ArithmeticError, AssertionError, AttributeError, LookupError, NameError,
    SyntaxError, TypeError, ValueError,
)  # fmt: skip


def fill(
    template: str,
    values: Mapping[str, Any],
    facts: Record = _NO_FACTS,
    *,
    where: str,
    spoken: bool,
    exact: bool = False,
) -> Markup:
    """Spoken numbers drop their trailing zeros; those on screen keep them, so as not to jitter."""
    with _blaming(where, template):
        compiled, names = _compile(template, spoken, exact)
        if unknown := sorted(names - values.keys() - facts.names):
            hint = suggestion(unknown[0], sorted({*values, *facts.names}))
            raise ValueError(f"unknown placeholder {{{unknown[0]}}}. {hint}")
        data = {it: plain(values[it]) if it in values else facts.read(it) for it in names}
        with allowance():
            text = Markup(compiled.render(data))
        longest = LONGEST_NARRATION if spoken else LONGEST_LABEL
        if len(text) > longest:
            raise ValueError(f"it fills to more than {longest:,} characters")
        text.encode()  # refuses half a surrogate pair, which no file could hold
    return text.written_at(where)


def check_syntax(template: str, *, where: str) -> None:
    """For a label, which cannot be filled until its scene is played."""
    with _blaming(where, template):
        _compile(template, False)


@contextmanager
def _blaming(where: str, template: str) -> Iterator[None]:
    try:
        yield
    except RecursionError as error:
        raise InputError(f"{where}: it is nested too deeply, or calls itself.") from error
    except _FAULTS as error:
        reason = latex_advice(template) or str(error)
        raise InputError(
            f"{where}: {reason}{'' if reason.endswith(('.', '?')) else '.'}"
        ) from error


@lru_cache(maxsize=4_096)
def _compile(template: str, spoken: bool, exact: bool = False) -> tuple[Template, set[str]]:
    return _sandbox(spoken, exact).compiled(unfenced(template))


@cache
def _sandbox(spoken: bool, exact: bool) -> Sandbox:
    def fence(value: Any) -> str:
        return value if isinstance(value, Markup) else fenced(_written(value, spoken, exact))

    filters: dict[str, Callable[..., Any]] = {
        "number": of_a_number(number),
        "short": of_a_number(short),
        "percent": of_a_number(percent),
        "size": size,
        "words": of_a_number(words),
        "listed": lambda items: _listed([_written(item, spoken) for item in items]),
        "plural": _plural,
        "subscript": lambda index: str(index + 1).translate(_SUBSCRIPTS),
    }
    return Sandbox(filters, fence)


def _written(value: Any, spoken: bool, exact: bool = False) -> str:
    if isinstance(value, str | Undefined):
        return str(value)
    if isinstance(value, int | float):
        if exact:
            return str(value)
        return short(value) if spoken else number(value)
    if isinstance(value, list | tuple | dict | Array):
        return f"({', '.join(_written(item, spoken, exact) for item in value)})"
    kind = repr(value) if isinstance(value, Record) else type(value).__name__
    raise TypeError(f"a placeholder stands for {kind}, which is neither a number nor text")


def _listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} and {items[-1]}"


def _plural(count: int, one: str, many: str | None = None) -> str:
    return f"{number(count)} {one if count == 1 else many or one + 's'}"

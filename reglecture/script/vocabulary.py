"""The operators, filters, methods and functions that a template may use. No other exists."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, MappingView, Sized
from functools import partial, wraps
from string import Formatter
from typing import Any

import numpy as np
from jinja2 import Undefined, filters, pass_environment, tests
from jinja2.runtime import LoopContext
from jinja2.utils import Namespace

from reglecture.script.allowance import check_bits, paid_for, pay_for_copies, spend
from reglecture.script.plain_data import Array, plain

MOST_DIGITS = 99
_ARRAY_ITEMS_IN_A_STEP = 1_000
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "//": operator.floordiv, "%": operator.mod, "**": operator.pow,
}  # fmt: skip
# Each of these gives a result no more than a few times the size of its arguments.
_JINJA_FILTERS = (
    "capitalize", "count", "d", "default", "dictsort", "first", "float", "int", "items",
    "last", "length", "list", "lower", "map", "max", "min", "reject", "rejectattr", "reverse",
    "select", "selectattr", "sort", "string", "sum", "title", "trim", "truncate", "unique",
    "upper", "wordcount",
)  # fmt: skip
_JINJA_TESTS = (
    "!=", "<", "<=", "==", ">", ">=", "boolean", "defined", "eq", "equalto", "false", "float", "ge",
    "greaterthan", "gt", "in", "integer", "iterable", "le", "lessthan", "lower", "lt", "mapping",
    "ne", "none", "number", "sameas", "sequence", "string", "true", "undefined", "upper",
)  # fmt: skip
_METHODS: dict[type, tuple[str, ...]] = {
    str: (
        "capitalize", "count", "endswith", "find", "index", "isalpha", "isdigit", "islower",
        "isupper", "lower", "lstrip", "partition", "removeprefix", "removesuffix", "rsplit",
        "rstrip", "split", "startswith", "strip", "title", "upper",
    ),
    float: ("is_integer",),
    list: ("count", "index"),
    tuple: ("count", "index"),
    dict: ("get", "items", "keys", "values"),
    LoopContext: ("changed", "cycle"),
}  # fmt: skip
_ARRAY_SUMMARIES = ("all", "any", "argmax", "argmin", "max", "mean", "min", "std", "sum")
_LOOP_FIELDS = (
    "first", "index", "index0", "last", "length", "nextitem", "previtem", "revindex", "revindex0",
)  # fmt: skip


class Variables(Namespace):
    def __repr__(self) -> str:
        # Its contents have not been paid for.
        return "namespace"


def counted(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, with its result paid for even where `map` calls it."""

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        paid_for([arguments[1:], named])
        result = function(*arguments, **named)
        is_lazy = isinstance(result, Iterator | MappingView) and not isinstance(result, LoopContext)
        return paid_for(list(result) if is_lazy else result)

    return call


def arithmetic(sign: str, left: Any, right: Any) -> Any:
    if isinstance(left, Array) or isinstance(right, Array):
        return _item_by_item(partial(arithmetic, sign), left, right)
    if sign == "%" and isinstance(left, str):
        return _percent_formatted(left, right)
    if sign == "**" and isinstance(left, int) and isinstance(right, int):
        check_bits((left.bit_length() - 1) * right)
    if sign == "*":
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, Sized) and isinstance(times, int):
                pay_for_copies(repeated, times)
    return OPERATORS[sign](left, right)


def _item_by_item(function: Callable[..., Any], *operands: Any) -> Array:
    count = next(len(it) for it in operands if isinstance(it, Array))
    columns = [it if isinstance(it, Array | list | tuple) else [it] * count for it in operands]
    if any(len(column) != count for column in columns):
        raise ValueError("the lists differ in length")
    results = [paid_for(function(*row)) for row in zip(*columns, strict=True)]
    if not all(isinstance(it, int | float | Array) for it in results):
        raise TypeError("arithmetic on an array needs numbers")
    return Array(np.array([it.values if isinstance(it, Array) else it for it in results]))


def size(value: Any) -> Any:
    return _item_by_item(size, value) if isinstance(value, Array) else abs(value)


def of_a_number(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, held to a number and a modest count of digits."""

    def call(value: Any, /, *arguments: Any, **named: Any) -> Any:
        _number(value)
        counts = [it for it in (*arguments, *named.values()) if isinstance(it, int | float)]
        if any(abs(count) > MOST_DIGITS for count in counts):
            raise ValueError(f"a number may have up to {MOST_DIGITS} decimals")
        return function(value, *arguments, **named)

    return call


def _number(value: Any) -> float:
    """On text, `*` and `%` would repeat and format it."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if not isinstance(value, int | float):
        raise TypeError(f"expected a number, not {value!r:.40}")
    return value


def _check_widths(specifications: Iterable[str]) -> None:
    if any(re.search(r"\d{3}|[*{]", it) for it in specifications):
        raise ValueError(f"a format's width and decimals must be written out, up to {MOST_DIGITS}")


def _percent_formatted(text: str, values: Any) -> str:
    if "%(" in text:
        raise ValueError("a format takes its values in order, not by name")
    _check_widths(re.findall(r"%%|%[^a-zA-Z%]*", text))
    return str(text % values)


def _brace_formatted(text: str, /, *values: Any, **named: Any) -> str:
    fields = [(name, style) for _, name, style, _ in Formatter().parse(text) if name is not None]
    if not all(re.fullmatch(r"\w*", name) for name, _ in fields):
        raise ValueError("a format's fields must be plain names or numbers")
    _check_widths(style or "" for _, style in fields)
    pay_for_copies([values, named], len(fields))
    return text.format(*values, **named)


def _replaced(text: Any, old: Any, new: Any, count: int = -1) -> str:
    text, old, new = str(text), str(old), str(new)
    pay_for_copies(new, text.count(old))
    return str(text.replace(old, new, count))


def _joined(separator: str, items: Iterable[str]) -> str:
    listed = list(items)
    pay_for_copies(separator, len(listed))
    return separator.join(listed)


@pass_environment
def _join(environment: Any, items: Any, d: str = "", attribute: str | None = None) -> str:
    read = filters.make_attrgetter(environment, attribute)
    return _joined(str(d), (str(read(item)) for item in items))


def _range(*limits: int) -> list[int]:
    numbers = range(*limits)
    spend(len(numbers))
    return list(numbers)


def _summary(array: Array, name: str) -> Any:
    spend(array.values.size // _ARRAY_ITEMS_IN_A_STEP)
    return plain(getattr(array.values, name)())


def members(value: Any) -> dict[str, Any]:
    """What may follow a dot after `value`, besides its own data."""
    if not isinstance(value, Array):
        paid_for(value)
    found: dict[str, Any] = {
        name: getattr(value, name)
        for kind, names in _METHODS.items()
        if isinstance(value, kind)
        for name in names
    }
    if isinstance(value, str):
        ours = {"format": _brace_formatted, "join": _joined, "replace": _replaced}
        found |= {name: partial(function, value) for name, function in ours.items()}
    elif isinstance(value, Array):
        found |= {name: partial(_summary, value, name) for name in _ARRAY_SUMMARIES}
        found |= {"shape": value.values.shape, "size": value.values.size}
        found["tolist"] = lambda: list(paid_for(value))
    elif isinstance(value, LoopContext):
        found |= {name: getattr(value, name) for name in _LOOP_FIELDS}
    return found


FUNCTIONS = {"range": _range, "dict": dict, "namespace": Variables}
FILTERS: dict[str, Callable[..., Any]] = {name: filters.FILTERS[name] for name in _JINJA_FILTERS}
FILTERS |= {
    "abs": size,
    "format": lambda text, *values: _percent_formatted(str(text), values),
    "join": _join,
    "replace": _replaced,
    "round": of_a_number(filters.do_round),
}
TESTS: dict[str, Callable[..., Any]] = {name: tests.TESTS[name] for name in _JINJA_TESTS}  # type: ignore[misc]
TESTS |= {
    "divisibleby": lambda value, num: _number(value) % num == 0,
    "even": lambda value: _number(value) % 2 == 0,
    "odd": lambda value: _number(value) % 2 == 1,
}

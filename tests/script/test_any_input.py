"""Any input gives a result or a refusal that names its key."""

import random
from types import SimpleNamespace

import jinja2
import numpy as np
import pytest

from reglecture.errors import InputError
from reglecture.script import vocabulary
from reglecture.script.beats import inherit_cues, parse_beat
from reglecture.script.markup import CLOSE, OPEN
from reglecture.script.plain_data import Record
from reglecture.script.templates import fill
from reglecture.stage.lettering.text import Text

FACTS = Record(
    SimpleNamespace(
        point=np.array([0.0, -2.5]),
        grid=np.eye(3),
        fit=SimpleNamespace(zeros=(0,), loss=float("inf")),
        names=["a`b", '"$#', ""],
        shares={"l1": 0.5},
    )
)
ATOMS = [
    *sorted(FACTS.names), "0", "-1", "2", "2.5", "10**9", "1e999", "none", "true", "''", "'%s'",
    "'{}'", "'upper'", "'l1'", r"'\ud800'", "x", "loop", "self", "range", "namespace()", "dict",
]  # fmt: skip
FILTERS = [*vocabulary.FILTERS, "number", "percent", "listed", "plural", "subscript", "words"]
MEMBERS = [
    "zeros", "loss", "l1", "max", "tolist", "index", "format", "join", "replace", "split", "items",
    "get", "cycle", "values", "record", "__class__",
]  # fmt: skip
NARRATION = [
    "word", " ", " ", ". ", "?", "”", "[cue]", "[other]", "[pause]", "[pause 29.5]", "[", "]", "(",
    "{names[0]}", "{names[2]}", "{' '}", "{point}", "\n", "\u00a0", "\u0301", OPEN, CLOSE,
]  # fmt: skip
MATHS = [
    *"`\"\\#$/*^_()[]|,;:.&'!√ \nx1é\u0301\u200d\t\0", "frac(", "sqrt(", "mat(", "cases(", "lr(",
    "cancel(", "underbrace(", "hat(", "stretch(", "accent(", "op(", "text(", "class(", "attach(",
    'ink("l1",', ")", ")", "sum", "arrow.r", "std", "delim:", "size: #300%", "limits: #true",
    "{names[0]}", "{names[1]}", "{names[2]}", "{point}", "{'{'}", OPEN, CLOSE,
]  # fmt: skip


def expression(rng, depth=3):
    if not depth or rng.random() < 0.2:
        return rng.choice(ATOMS)
    a, b, c = (expression(rng, rng.randrange(depth)) for _ in range(3))
    arguments = rng.choice(["()", "()", f"({b})", f"({b}, {c})", f"(*{b})", f"(attribute={b})"])
    sign = rng.choice([*vocabulary.OPERATORS, "~", "<", "==", "in", "and", "or"])
    test = rng.choice([name for name in vocabulary.TESTS if name.isalpha()])
    forms = [
        f"{a} {sign} {b}", f"{a}|{rng.choice(FILTERS)}{arguments}", f"{a} is {test}{arguments}",
        f"{a}.{rng.choice(MEMBERS)}{rng.choice(['', arguments])}", f"{a}[{b}]", f"{a}[{b}:{c}]",
        f"[{a}, {b}]", f"{{{a}: {b}}}", f"{a} if {b}", f"-{a}", f"{a}{arguments}",
    ]  # fmt: skip
    return f"({rng.choice(forms)})"


def template(rng, depth=2):
    if not depth:
        return f"{{{expression(rng)}}}"
    value, body = expression(rng), template(rng, depth - 1)
    text = rng.choice(
        [
            f"{{% if {value} %}}{body}{{% endif %}}",
            f"{{% for x in {value} %}}{body}{{% endfor %}}",
            f"{{% set x = {value} %}}{body}",
            f"{{% macro x(loop) %}}{body}{{% endmacro %}}{{x({value})}}",
            f"{{% filter {rng.choice(FILTERS)} %}}{body}{{% endfilter %}}",
            body,
        ]
    )
    gap = rng.randrange(len(text))
    return text[:gap] + text[gap + 1 :] if rng.random() < 0.1 else text


def filled(text, spoken=True):
    return fill(text, {"symbol": "β", "x": 1, "loop": 2}, FACTS, where="the.key", spoken=spoken)


def try_template(rng):
    filled(template(rng, rng.randrange(3)))


def try_narration(rng):
    new, old = (
        parse_beat("beat", filled("".join(rng.choices(NARRATION, k=rng.randrange(30)))), "")
        for _ in range(2)
    )
    beat = inherit_cues(new, old)
    assert beat.cues.keys() == new.cues.keys() | old.cues.keys()
    assert all(0 <= index <= len(beat.words) for index in beat.cues.values())
    assert not {OPEN, CLOSE} & set(beat.text)


def try_label(rng):
    pieces = "".join(rng.choices(MATHS, k=rng.randrange(1, 9)))
    closing = ")" * (pieces.count("(") - pieces.count(")"))
    text = Text(filled(f"a `{pieces}{closing}` b", spoken=False), (0, 0), max_width=200, lines=2)
    assert np.isfinite(tuple(text.box)).all()


@pytest.mark.parametrize("attempt", [try_template, try_narration, try_label])
def test_random_input_gives_a_result_or_a_named_refusal(attempt):
    refusals = []
    for seed in range(300):
        try:
            attempt(random.Random(seed))
        except InputError as error:
            refusals.append(str(error))
    assert all(refusal.startswith("the.key: ") for refusal in refusals)
    assert len(refusals) < 270


def whole_number(rng, depth=4):
    if not depth:
        return str(rng.randrange(9))
    a, b, c = (whole_number(rng, rng.randrange(depth)) for _ in range(3))
    forms = [
        f"{a} {rng.choice('+-*')} {b}", f"{a} if {b} < {c} else {c}", f"[{a}, {b}]|max",
        f"range({a} % 5)|select('odd')|sum", f"[{a}, {b}, {c}][1:]|sort|first", f"{a} or {b}",
    ]  # fmt: skip
    return f"({rng.choice(forms)})"


def test_counting_steps_does_not_change_what_jinja_computes():
    rng, jinja = random.Random(0), jinja2.Environment()
    for _ in range(100):
        source = whole_number(rng)
        assert filled(f"{{{source}|string}}").plain == str(jinja.compile_expression(source)())

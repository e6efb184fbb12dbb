"""Templates do what ordinary Jinja does, and nothing else."""

import pickle
import tracemalloc
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from reglecture.errors import InputError
from reglecture.script.plain_data import Record
from reglecture.script.templates import fill
from regmath import Quadratic
from tests.staging import prepared


class Pair(NamedTuple):
    l1: float
    l2: float


@dataclass
class Fit:
    name: str
    point: np.ndarray
    reads: list = field(default_factory=list)

    @property
    def zeros(self):
        self.reads.append("zeros")
        return tuple(np.flatnonzero(self.point == 0))

    def forget(self):
        self.name = ""


@dataclass
class Facts:
    fits: list
    center: np.ndarray
    cloud: np.ndarray
    shares: Pair
    by_grid: dict
    file: Path


@pytest.fixture
def facts(tmp_path):
    fits = [Fit("lasso", np.array([0.0, 2.0])), Fit("ridge", np.array([0.5, 1.5]))]
    cloud = np.broadcast_to(0.25, (1_000_000, 2))
    center, file = np.array([1.0, -4.0]), tmp_path / "victim.txt"
    return Facts(fits, center, cloud, Pair(0.65, 0.0), {np.int64(9): 0.5}, file)


def said(template, facts):
    return fill(template, {}, Record(facts), where="the.key", spoken=True).plain


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{center} {2 * center} {center|abs} {(-center)}", "(1, −4) (2, −8) (1, 4) (−1, 4)"),
        ("{center - fits[0].point} {center[::-1]}", "(1, −6) (−4, 1)"),
        ("{center.max()} {center|min} {center.tolist()|sum}", "1 −4 −3"),
        ("{% if center.all() and not fits[0].point.all() %}yes{% endif %}", "yes"),
        ("{fits[0].zeros[0]|subscript} {fits[1].zeros|length|words}", "₁ zero"),
        ("{shares.l1|percent} {shares} {shares[1]} {by_grid[9]}", "65% (0.65, 0) 0 0.5"),
        ("{cloud|length} {cloud[-1, 0]} {cloud[:2]|length}", "1,000,000 0.25 2"),
        ("{cloud.mean()} {cloud.shape[1]}", "0.25 2"),
        ("{fits|selectattr('zeros')|map(attribute='name')|map('upper')|listed}", "LASSO"),
        ("{[]|listed}/{center|listed}/{['a', 'b', 'c']|listed}", "/1 and −4/a, b and c"),
        ("{fits|sort(attribute='name', reverse=true)|join('/', 'name')}", "ridge/lasso"),
        ("{% for it in fits %}{loop.index}:{it.name}{'.' if loop.last else ' '}{% endfor %}",
         "1:lasso 2:ridge."),
        ("{% for i in range(9) if i is odd and i > 4 %}{i}{% else %}none{% endfor %}", "57"),
        ("{% set ns = namespace(n=0) %}{% for x in center %}{% set ns.n = ns.n + x %}{% endfor %}"
         "{ns.n}", "−3"),
        ("{% set a, b = center %}{% with c = a ** 2 // 1 % 7 %}{c ~ '!'}{% endwith %}", "1.0!"),
        ("{% for k, v in {'a': 1}.items() %}{k}={v}{% endfor %} {dict(b=2).b}", "a=1 2"),
        ("{% macro both(x) %}{x} and {x}{% endmacro %}{both(2)}", "2 and 2"),
        ("{% filter upper %}a{% endfilter %}{% set b %}c{% endset %}{b}{# d #}", "Ac"),
        ("{'%.3f'|format(0.5)} {'%d%%' % 5} {'{:.1f}'.format(2)}", "0.500 5% 2.0"),
        ("{'a_b'.replace('_', ' ').title()} {'-'.join(['a', 'b'])} {'ab' * 2}", "A B a-b abab"),
        ("{shares.l3|default('none')} {shares.l1 is defined|int} {2.567|round(1)}", "none 1 2.6"),
        ("{% raw %}{center}{% endraw %} {'{'}β{'}'}", "{center} {β}"),
    ],
)  # fmt: skip
def test_ordinary_jinja_works(facts, template, text):
    assert said(template, facts) == text


@pytest.mark.parametrize(
    "template",
    [
        "{center.tofile(file)}",
        "{center['dump'](file)}",
        "{center.values.tofile(file)}",
        "{center.fill(0)}",
        "{center.take(7)}",
        "{center.max(out=center)}",
        "{file.write_text('a')}",
        "{fits[0].forget()}",
        "{fits.pop()}",
        "{by_grid.clear()}",
        "{fits[0]._source}",
        "{fits[0].read('forget')}",
        "{center.__class__}",
        "{range.__globals__}",
        "{namespace().__class__}",
        "{center|attr('tofile')}",
        "{[center]|map(attribute='tofile')|first}",
        "{'{0.values}'.format(center)}",
        "{lipsum(5)}",
        "{fits|random}",
        "{% include file %}",
        "{% import file as it %}",
        "{% extends file %}",
    ],
)
def test_a_template_reaches_only_data(facts, template):
    with pytest.raises(InputError, match=r"^the\.key: "):
        said(template, facts)
    assert not facts.file.exists()
    assert [fit.name for fit in facts.fits] == ["lasso", "ridge"]
    assert (list(facts.center), facts.by_grid) == ([1, -4], {9: 0.5})


def doubling(start, step):
    return f"{{% set a = {start} %}}" + f"{{% set a = {step} %}}" * 60 + "{a}"


@pytest.mark.parametrize(
    ("template", "reason"),
    [
        ("{9 ** (9 ** 9)}", "number beyond"),
        (doubling(3, "a * a"), "number beyond"),
        (doubling("'ab'", "a ~ a"), "steps"),
        (doubling("[1]", "[a, a]"), "steps"),
        (doubling("'aa'", "a.replace('a', a)"), "steps"),
        (doubling("'aa'", "a|join(a)"), "steps"),
        ("{'a' * 10 ** 10}", "steps"),
        ("{10 ** 10 * [1]}", "steps"),
        ("{range(10 ** 10)|length}", "steps"),
        ("{cloud}", "steps"),
        ("{(cloud * 2)|length}", "steps"),
        ("{cloud[[0, 1]]}", "no item"),
        ("{range(999)|map('string')|map('replace', '', 'a' * 9999)|length}", "steps"),
        ("{('{0}' * 9999).format('a' * 9999)}", "steps"),
        ("{['a']|map(attribute='0.' * 30000 ~ '0')|first}", "steps"),
        ("{% for a in range(999) %}" * 3 + "{% endfor %}" * 3, "steps"),
        ("{% for a in range(999) %}" + "a" * 999 + "{% endfor %}", "steps"),
        ("{'a' * 10001}", "more than 10,000 characters"),
        ("{'%9999999999d' % 1}", "width"),
        ("{'%*d'|format(10 ** 10, 1)}", "width"),
        ("{'{:9999999999}'.format(1)}", "width"),
        ("{'%9999999999d' is odd}", "expected a number"),
        ("{'a'|round(10, 'ceil')}", "expected a number"),
        ("{1|round(-10 ** 10)}", "decimals"),
        ("{1.5|number(10 ** 9)}", "decimals"),
        ("{% macro f() %}{f()}{% endmacro %}{f()}", "calls itself"),
        ("{" + "(" * 2000 + "1" + ")" * 2000 + "}", "nested"),
        ("{1" + "+1" * 60 + "}", "nested"),
    ],
    ids=lambda it: it[:40],
)
def test_a_template_past_a_limit_is_refused_in_little_memory(facts, template, reason):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=rf"^the\.key: .*{reason}"):
            said(template, facts)
        assert tracemalloc.get_traced_memory()[1] < 10e6
    finally:
        tracemalloc.stop()


def test_a_property_is_read_only_when_it_is_used_and_only_once(facts):
    record = Record(facts)
    for _ in range(3):
        fill("{fits[0].zeros}", {}, record, where="the.key", spoken=False)
    assert [fit.reads for fit in facts.fits] == [["zeros"], []]
    assert pickle.loads(pickle.dumps(record.read("shares"))).record.read("l1") == 0.65


def test_a_misspelt_field_gets_a_suggestion(facts):
    with pytest.raises(InputError, match=r"there is no \.zeroes\. Did you mean 'zeros'"):
        said("{fits[0].zeroes}", facts)


@pytest.mark.parametrize(
    ("key", "text", "reason"),
    [
        ("title", "{9 ** (9 ** 9)}", "number beyond"),
        ("labels.growing", "{% if %}", "Expected an expression"),
        ("beats.regions", "Wait. [pause 30] " * 5, "pauses add up"),
    ],
)
def test_a_fault_is_found_before_the_scene_plays(key, text, reason):
    with pytest.raises(InputError, match=f"^script.tangency.{key}: .*{reason}"):
        prepared("tangency", {f"script.tangency.{key}": text})


def test_a_loss_shows_its_matrix_and_centre_and_cannot_be_called():
    values = {"loss": Quadratic.from_coefficients(1, 4, 2, center=(3, 1.5))}
    filled = fill("{loss.matrix} at {loss.center[1]}", values, where="it", spoken=True)
    assert filled.plain == "((1, 1), (1, 4)) at 1.5"
    for template in ("{loss([0, 0])}", "{loss.gradient([0, 0])}"):
        with pytest.raises(InputError, match="cannot call their methods"):
            fill(template, values, where="it", spoken=True)

"""Formulas are Typst's mathematics, and nothing else of Typst."""

import re
import tomllib

import pytest

from reglecture.errors import InputError
from reglecture.script.templates import fill
from reglecture.stage.lettering import typesetting
from reglecture.stage.lettering.text import text_width
from reglecture.stage.lettering.typesetting import typeset


def label(template, **values):
    text = fill(template, {"symbol": "β"} | values, where="the.key", spoken=False)
    text_width(text, 40)
    return text


def glyphs(line):
    return [glyph.name for glyph in line.glyphs]


@pytest.mark.parametrize(
    "formula",
    [
        "frac(a, b) + a/b + sqrt(x) + root(3, x) + binom(n, k)",
        "abs(x) <= norm(y)_2^2 != floor(x)",
        'cases(1 "if" x > 0, 0 "otherwise")',
        'mat(1, 2; 3, 4) vec(1, 2, delim: "[") mat(delim: #none, a; b)',
        'underbrace(sum_(i=1)^n x_i, "L1: a # or a $ // b")',
        'op("argmin", limits: #true)_β lr([0, 1), size: #150%)',
        "x arrow.r.double y dots.c RR nabla hat(β) tilde(x) f'(x) n! ...",
        "attach(x, tl: 1, b: 2) bold(x) cal(L) upright(d) max(a, b) thin sin x",
        r"\(a\) \# 1.5 x.y a: b",
    ],
)
def test_ordinary_mathematics_is_set_as_typst_sets_it(formula):
    assert glyphs(typeset(label(f"`{formula}`"))) == glyphs(typesetting._trace(f"${formula}$"))


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ('std.read("note.txt")', "std is no symbol"),
        (r'\\#read("note.txt")', "read is no symbol"),
        ('$#eval("1")$', "eval is no symbol"),
        ('lr(x, size: #read("note.txt"))', "read is no symbol"),
        ("lr(x, size: #100% * 99999)", "expected relative length"),
        ("inks.len()", "inks is no symbol"),
        ("sin.func()", "only a symbol"),
        ("frac.with(a)", "only a symbol"),
        ("lamda", "Did you mean 'lambda'"),
        ("arrow.nowhere", "unknown symbol modifier"),
        ("frac(a)", "missing argument"),
        ('ink("red", x)', 'the inks are .*"l1"'),
        ('"open', "not closed"),
        ("sqrt(" * 13 + "x" + ")" * 13, "nested more than 12"),
        ("sqrt(]" * 13, "nested more than 12"),
        ("a^" * 400 + "a", "more than 50"),
        ("a/" * 400 + "a", "more than 50"),
        ("arrow" + ".r" * 400, "more than 50"),
        ("√" * 400 + "a", "more than 50"),
        ("text(size: #3em, " * 12 + "x" + ")" * 12, "lines tall"),
        ("mat(" + "1;" * 200 + ")", "lines tall"),
    ],
    ids=lambda it: it[:30],
)
def test_anything_else_is_refused_by_key(formula, reason):
    with pytest.raises(InputError, match=rf"^the\.key: .*{reason}"):
        label(f"`{formula}`")


def test_typst_itself_can_read_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "note.txt").write_text("secret")
    typesetting._compiler.cache_clear()
    with pytest.raises(typesetting.typst.TypstError, match="file"):
        typesetting._trace('#read("note.txt")')


@pytest.mark.parametrize("template", ["{name}", "`{name}`", '`"{name}"`', r"`\{name}`"])
def test_a_value_is_shown_as_text_wherever_it_stands(template):
    name = '"std.read(\\)$#`'
    assert len(glyphs(typeset(label(template, name=name)))) == len(name)


def test_an_unclosed_backtick_before_many_values_is_plain_text():
    assert len(glyphs(typeset(label("`" + "{1}" * 60)))) == 61


@pytest.mark.parametrize(
    ("toml", "spelling"),
    [
        (r"'`\frac{a}{b}`'", "frac(a, b)"),
        (r"'$\frac{a}{b}$'", "frac(a, b)"),
        (r"'`\frac12`'", "frac(a, b)"),
        (r'"`\frac{1}{2}`"', "frac(a, b)"),
        (r'"`\beta_1`"', "β"),
        (r'"`2 \times 3`"', "times"),
        (r"'`\|x\| \leq t`'", "<="),
        (r"'`\pi`'", "pi"),
    ],
)
def test_latex_is_pointed_to_its_typst_spelling(toml, spelling):
    advice = rf"^the\.key: .* is LaTeX, .*Typst.* {re.escape(spelling)}"
    with pytest.raises(InputError, match=advice):
        label(tomllib.loads(f"text = {toml}")["text"])


def test_a_backslash_outside_a_formula_appears_as_typed():
    assert len(glyphs(typeset(label(r"C:\beta")))) == 7

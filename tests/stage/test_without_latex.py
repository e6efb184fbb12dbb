import manim
import pytest

from reglecture.errors import InputError
from reglecture.stage.adapter import without_latex


@pytest.fixture(autouse=True)
def no_latex(monkeypatch):
    monkeypatch.setattr(without_latex, "which", lambda _: None)


def made(studio, make):
    return studio.film(lambda scene: scene.add(make()), draws=False).scene.backstage.mobjects[0]


@pytest.mark.parametrize(
    ("make", "glyphs"),
    [
        (lambda: manim.DecimalNumber(-1234.5, unit=r"\%"), len("-1,234.50%")),
        (lambda: manim.Integer(90, unit=r"^\circ"), len("90°")),
        (lambda: manim.Integer(7).set_value(42), 2),
        (lambda: manim.Variable(2, r"\lambda"), len("λ=2.00")),
        (lambda: manim.NumberLine((0, 2), include_numbers=True).numbers, 3),
        (lambda: manim.Axes().get_axis_labels("x_{1}", "f(x)"), len("x1f(x)")),
        (lambda: manim.Matrix([[1, 2], [3, 4]]), len("[1234]")),
        (lambda: manim.Tex("Loss (in $x^2$)"), len("Loss(inx2)")),
    ],
)
def test_typst_sets_numbers_and_simple_labels(studio, make, glyphs):
    assert len(made(studio, make).family_members_with_points()) == glyphs


def test_parts_scripts_and_sizes_are_as_with_latex(plain):
    left, equals, right = made(plain, lambda: manim.MathTex("x^23", "=", "10"))
    x, two, three = left
    assert (len(equals), len(right)) == (1, 2)
    assert two.get_bottom()[1] > x.get_center()[1] > three.get_bottom()[1]
    # Computer Modern's digits are 0.666 em high, and Manim's em is half a unit.
    assert right[0].height == pytest.approx(0.333, abs=0.003)


@pytest.mark.parametrize("latex", [r"\frac{a}{b}", r"\sum_i x_i", "a &= b"])
def test_the_rest_is_refused_with_a_pointer_to_typst(studio, latex):
    with pytest.raises(InputError, match=r"needs LaTeX.*Formula.*MathTypst") as refusal:
        made(studio, lambda: manim.MathTex(latex))
    assert f"set {latex}," in str(refusal.value)

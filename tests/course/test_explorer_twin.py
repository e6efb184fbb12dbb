"""Holds the explorer's JavaScript solvers to regmath."""

import json
from itertools import product

import numpy as np
import pytest

from reglecture.course.bundling import bundled
from reglecture.course.markup import EXPLORER_SOURCES
from regmath import L1, L2, ElasticNet, MaxNorm, Quadratic, constrained, penalized, proximal_descent

pytestmark = pytest.mark.xdist_group("course")

NORMS = {"l1": L1(), "l2": L2(), "net": ElasticNet(0.5), "max": MaxNorm()}
TWIN = bundled(*(EXPLORER_SOURCES / "scripts" / "twin" / name for name in ("norms.js", "solve.js")))


def in_twin(tab, name, rows, expression):
    script = f"""text => {{ {TWIN}
        const norm = normNamed("{name}");
        return JSON.stringify(JSON.parse(text).map(([a, b, c, x, y, value]) => {{
            const bowl = {{a, b, h: c / 2, x, y}};
            return {expression};
        }}));
    }}"""
    return np.array(json.loads(tab.evaluate(script, json.dumps(rows.tolist()))))


def random_problems(count):
    rng = np.random.default_rng(0)
    a, b, value = 10 ** rng.uniform(-1, 1, (3, count))
    c = rng.uniform(-1.95, 1.95, count) * np.sqrt(a * b)
    return np.column_stack([a, b, c, *rng.uniform(-8, 8, (2, count)), value])


def round_problems():
    """As sliders give. Many are exactly on a border between zones."""
    shapes = [(1, 1, 0), (1, 2, 1), (0.3, 0.1, -0.2)]
    places = np.arange(-21, 22, 3) / 10
    cases = product(shapes, places, places, [0.3, 0.6, 1.2, 2.1])
    return np.array([(*shape, *rest) for shape, *rest in cases])


@pytest.mark.parametrize("solve", [constrained, penalized])
@pytest.mark.parametrize("name", NORMS)
def test_solutions_and_exact_zeros_are_regmaths(tab, name, solve):
    rows = np.vstack([random_problems(500), round_problems()])
    loss = Quadratic.from_coefficients(*rows.T[:3], rows[:, 3:5])
    ours = solve(loss, NORMS[name], rows[:, 5])
    fields = "(it => [...it.point, it.loss, it.strength, it.radius])"
    twins = in_twin(tab, name, rows, f"{fields}({solve.__name__}(bowl, norm, value))")
    expected = np.column_stack([ours.point, ours.loss, ours.strength, ours.radius])
    np.testing.assert_allclose(twins, expected, rtol=1e-8, atol=1e-9)
    np.testing.assert_array_equal(twins[:, :2] == 0, ours.point == 0)
    if name == "max":
        ties = [abs(points[:, 0]) == abs(points[:, 1]) for points in (twins, ours.point)]
        np.testing.assert_array_equal(*ties)


@pytest.mark.parametrize("name", NORMS)
def test_descent_takes_regmaths_steps(tab, name):
    rows = random_problems(10)
    run = "{start: [3, -1], rate: 0.04, strength: value, steps: 20}"
    twins = in_twin(tab, name, rows, f"descend(bowl, norm, {run}).map(it => it.landed)")
    for (a, b, c, x, y, strength), twin in zip(rows, twins, strict=True):
        loss = Quadratic.from_coefficients(a, b, c, (x, y))
        ours = proximal_descent(NORMS[name], (3, -1), 0.04, 20, strength=strength, loss=loss)
        np.testing.assert_allclose(twin, ours.points[1:], atol=1e-10)
        np.testing.assert_array_equal(twin == 0, ours.points[1:] == 0)


@pytest.mark.parametrize("name", ["l1", "net", "max"])
def test_a_wedge_ends_where_regmath_leaves_its_corner(tab, name):
    rows = random_problems(5)
    found = in_twin(
        tab, name, rows, "wedges(bowl, norm, value).map(it => [it.corner, ...it.borders])"
    )
    for (a, b, c, _, _, radius), wedges in zip(rows, found, strict=True):
        for (corner, *borders), share in product(wedges, [-0.001, 0.001, 0.999, 1.001]):
            center = corner + np.array([share, 1 - share]) @ borders
            loss = Quadratic.from_coefficients(a, b, c, center)
            point = constrained(loss, NORMS[name], radius).point
            assert np.allclose(point, corner, rtol=0, atol=1e-12) == (0 < share < 1)

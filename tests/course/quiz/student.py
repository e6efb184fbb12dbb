"""Solves each kind of problem from its text alone, without regmath.

Each solver also asserts that its problem is well clear of any border between two answers.
"""

import re
from functools import cache
from math import sqrt

import numpy as np
from scipy.optimize import brentq, minimize_scalar
from sklearn.linear_model import Lasso

NUMBER = r"−?\d+(?:\.\d+)?"
STEP = 1e-3


@cache
def compiled(formula):
    code = re.sub(r"\|([^|]*)\|", r"abs(\1)", formula.rstrip("."))
    code = code.translate(str.maketrans({"−": "-", "×": "*", "₁": "1", "₂": "2", "√": "sqrt"}))
    code = re.sub(r"(?<=[\d)λβr])(?=[(λβ]|abs)", "*", code).replace("²", "**2")
    return compile(code.strip(), formula, "eval")


def value(formula, **variables):
    return eval(compiled(formula), {"sqrt": sqrt}, variables)


def numbers(text):
    return [value(it) for it in re.findall(NUMBER, text)]


def after(words, text):
    return value(re.search(rf"{re.escape(words)}\$?({NUMBER})", text)[1])


def formula(start, text):
    return re.search(rf"\${start}([^$]*)\$", text)[1]


def row(heading, text):
    return np.array(numbers(re.search(rf"^{re.escape(heading)} ¦(.*)", text, re.M)[1]))


def slope(function, at):
    return (function(at + STEP) - function(at - STEP)) / (2 * STEP)


def lowest(function, low=-20, high=20):
    options = {"xatol": 1e-8}
    return minimize_scalar(function, bounds=(low, high), method="bounded", options=options).x


def over_rows(text):
    return np.sum if "the sum of the squared errors" in text else np.mean


def named(indices):
    return {f"x{'₁₂₃₄₅₆'[index]}" for index in indices}


def objective(text):
    _, *slopes = numbers(formula("", text).replace("− ", "−"))
    penalty = np.abs(slopes) if "L1 penalty" in text else np.square(slopes)
    errors = numbers(formula(r"\(", text))
    return over_rows(text)(np.square(errors)) + after("λ = ", text) * penalty.sum()


def bias_variance(text):
    truth, variance = after("coefficient is ", text), after("has variance ", text)
    estimates = truth + sqrt(variance) * np.array([-1, 1])
    error = np.mean((after("estimate to ", text) * estimates - truth) ** 2)
    assert abs(error / variance - 1) > 0.09
    return error


def one_coefficient(text):
    loss, penalty = formula("L = ", text), formula(r"L \+ ", text)
    strength, rows = after("λ = ", text), after("feature, and ", text)
    feature, best_fit = np.resize([-1, 1], rows), lowest(lambda β: value(loss, β=β))
    assert np.isclose(value(loss, β=0), over_rows(text)((best_fit * feature) ** 2))
    if "|" in penalty:
        assert abs(abs(slope(lambda β: value(loss, β=β), 0)) / strength - 1) > 0.08
    return lowest(lambda β: value(loss, β=β) + value(penalty, β=β, λ=strength))


ridge_solution = lasso_solution = one_coefficient


def best_on_diamond(text):
    budget = after("≤ ", text)
    along = np.linspace(-budget, budget, 400 * budget + 1).round(9)
    β1, β2 = np.tile(along, 2), np.outer([-1, 1], budget - np.abs(along)).ravel()
    losses = value(formula("L = ", text), β1=β1, β2=β2)
    return np.array([β1[losses.argmin()], β2[losses.argmin()]])


def corner_or_edge(text):
    best, loss = best_on_diamond(text), formula("L = ", text)
    if best.all():
        assert np.abs(best).min() > 0.24 * after("≤ ", text)
        return "On an edge, with neither coefficient zero"
    pulls = [
        abs(slope(lambda it: value(loss, β1=it, β2=best[1]), best[0])),
        abs(slope(lambda it: value(loss, β1=best[0], β2=it), best[1])),
    ]
    assert max(pulls) > 1.2 * min(pulls)
    return f"At a corner, with $β{'₂' if best[0] else '₁'} = 0$"


def lasso_budget(text):
    best = best_on_diamond(text)
    assert np.abs(best).min() > 0.4
    return best[0 if "What is $β₁$" in text else 1]


def ridge_budget(text):
    loss = formula("L = ", text)
    size, bound = re.search(r"budget \$(.*?) ≤ (.*?)\$", text).groups()

    def overspent(strength):
        def best(name, other):
            """Of a parabola, from its slope at two points."""
            slopes = [slope(lambda β: value(loss, **{name: β, other: 0}), it) for it in (0, 1)]
            return -slopes[0] / (slopes[1] - slopes[0] + 2 * strength)

        return value(size, β1=best("β1", "β2"), β2=best("β2", "β1")) - value(bound)

    assert overspent(0) > 0.2 * value(bound)
    return brentq(overspent, 0, 100, xtol=1e-6)


def gradient_step(text):
    total, start = formula("", text), after("$β = ", text)
    gradient = slope(lambda β: value(total, β=β, λ=after("λ = ", text)), start)
    return start - after("r = ", text) * gradient


def threshold_step(text):
    loss, start = formula("", text).removesuffix(" + λ|β|"), after("$β = ", text)
    rate, strength = after("r = ", text), after("λ = ", text)
    moved = start - rate * slope(lambda β: value(loss, β=β), start)
    assert abs(abs(moved) - rate * strength) > 0.14
    return lowest(lambda β: (β - moved) ** 2 / (2 * rate) + strength * abs(β))


def least_strength(text):
    table, target = np.array([row(f"$x{it}$", text) for it in "₁₂₃"]).T, row("$y$", text)
    assert np.allclose([*table.mean(axis=0), *table.std(axis=0) - 1, target.mean()], 0)
    *_, second, largest = sorted(
        abs(slope(lambda β, x=x: over_rows(text)((target - β * x) ** 2), 0)) for x in table.T
    )
    assert largest - second > 0.9
    return largest


def which_stay(text):
    pulls, strength = row("Pull", text), after("λ = ", text)
    assert np.abs(np.abs(pulls) - strength).min() >= 2
    table = sqrt(6) * np.eye(6)
    fit = Lasso(alpha=strength / 2, fit_intercept=False).fit(table, table @ pulls / 2)
    return named(np.flatnonzero(fit.coef_))


def reading_a_path(text):
    ends = np.array(numbers(" ".join(re.findall(r"reaches zero at (\S+)", text))))
    assert np.abs(ends - after("λ = ", text)).min() > 0.5
    return named(np.flatnonzero(ends > after("λ = ", text)))


def choosing_strength(text):
    errors = row("Held-out error", text)
    limit = errors.min() + row("Standard error", text)[errors.argmin()]
    assert np.abs(errors - limit).min() >= 2
    return row("$λ$", text)[errors <= limit].max()


def copies(text):
    total = formula("", text)
    grid = np.zeros((2, 1, 1))
    for reach in (10, 1, 0.1, 0.01):
        grid = grid + reach * np.mgrid[-1:1:201j, -1:1:201j]
        losses = value(total, β1=grid[0], β2=grid[1])
        grid = grid.reshape(2, -1)[:, losses.argmin(), None, None]
    assert np.abs(grid).min() > 0.4
    return grid[0].item()

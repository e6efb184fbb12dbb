import numpy as np
import pytest
from scipy import stats

from regmath.one_coefficient import Objective
from regmath.posterior import Belief, gaussian_strength, laplace_strength


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("prior", "strength", "kink"),
    [(stats.norm, gaussian_strength, 0), (stats.laplace, laplace_strength, 1)],
)
def test_it_agrees_with_bayes_rule_on_the_rows_themselves(prior, strength, kink, seed):
    rng = np.random.default_rng(seed)
    rows, noise, width = rng.integers(5, 30), rng.uniform(1, 3), rng.uniform(0.3, 1)
    feature = stats.zscore(rng.normal(size=rows))
    target = rng.normal() * feature + noise * rng.normal(size=rows)
    values = np.arange(-8_000, 8_001) / 1_000
    likelihood = stats.norm.pdf(target, values[:, None] * feature, noise).prod(axis=1)
    density = likelihood * prior.pdf(values, scale=width)
    density /= np.trapezoid(density, values)

    objective = Objective(feature @ target / rows, strength(noise, rows, width), kink)
    belief = Belief(objective, noise**2 / rows)
    assert belief.density(values) == pytest.approx(density, abs=2e-4)
    assert belief.peak == pytest.approx(values[density.argmax()], abs=1e-3)
    assert belief.mean == pytest.approx(np.trapezoid(values * density, values), abs=1e-4)
    assert belief.probability(0, np.inf) == pytest.approx(
        np.trapezoid(density[8_000:], dx=1e-3), abs=1e-4
    )
    own_prior = Belief(objective, belief.variance, Objective.penalty)
    assert own_prior.density(values) == pytest.approx(prior.pdf(values, scale=width), abs=5e-4)


def test_a_peak_on_zero_has_no_probability_and_is_not_the_mean():
    belief = Belief(Objective(best_fit=1, strength=3), variance=0.75)
    assert belief.peak == belief.probability(0, 0) == 0 < belief.mean


def test_a_flat_prior_is_refused():
    with pytest.raises(ValueError, match="strength"):
        Belief(Objective(1, 0), 1)

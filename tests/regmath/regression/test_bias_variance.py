import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from regmath.regression import OverfittingDemo
from regmath.regression.bias_variance import Resampling


@pytest.mark.parametrize("strength", [1e-7, 1e-3, 0.1, 10])
def test_bias_variance_and_noise_add_up_to_the_test_error_of_scikit_learns_refits(strength):
    demo, rng = OverfittingDemo(noise=0.4), np.random.default_rng(0)
    resampling = Resampling(demo)
    targets, x = resampling.samples(8000, seed=0).T, np.linspace(-1, 1, 601)[1::2]
    ridge = Ridge(alpha=len(demo.x) * strength, solver="svd")
    model = make_pipeline(PolynomialFeatures(demo.degree), StandardScaler(), ridge)
    fits = model.fit(demo.x[:, None], targets).predict(x[:, None])
    fresh = demo.truth(x)[:, None] + demo.noise * rng.standard_normal(fits.shape)

    parts = resampling.errors(strength)
    assert parts.test == pytest.approx(((fits - fresh) ** 2).mean(), rel=0.03)
    assert parts.variance == pytest.approx(fits.var(axis=1).mean(), rel=0.04)
    bias = fits.mean(axis=1) - demo.truth(x)
    assert parts.squared_bias == pytest.approx((bias**2).mean(), rel=0.02, abs=1e-3)
    training = (model.predict(demo.x[:, None]) - targets) ** 2
    assert parts.training == pytest.approx(training.mean(), rel=0.04)


def test_the_first_sample_gives_the_demos_own_fit():
    demo = OverfittingDemo()
    resampling, strengths = Resampling(demo), [0, 0.01]
    fits = resampling.weights(demo.fresh_x, strengths) @ resampling.samples(3, seed=5)[0]
    assert fits == pytest.approx(demo.predict(demo.fresh_x, strengths), abs=1e-5)


def test_a_stronger_penalty_has_less_variance_and_more_training_error():
    parts = Resampling(OverfittingDemo()).errors(np.logspace(-9, 2, 40))
    assert (np.diff(parts.variance) < 0).all()
    assert (np.diff(parts.training) > 0).all()

import numpy as np
import pytest
from sklearn.linear_model import Lasso, Ridge

from regmath.regression.recovery import PlantedModel


@pytest.mark.parametrize(("rows", "noise"), [(30, 3), (60, 0.1), (200, 1)])
def test_the_fits_are_optimal(rows, noise):
    model = PlantedModel.draw(rows, 300, 5, noise=noise, seed=rows)
    data, strength = (model.features, model.target), model.noise_strength
    lasso = model.lasso(strength)
    pulls, kept = model.pulls(lasso), lasso != 0
    assert pulls[kept] == pytest.approx(strength * np.sign(lasso[kept]))
    assert np.abs(pulls[~kept]).max() <= strength
    reference = Lasso(strength / 2, tol=1e-10, max_iter=100_000).fit(*data)
    assert lasso == pytest.approx(reference.coef_, abs=1e-5)
    assert model.ridge(0.3) == pytest.approx(Ridge(0.3 * rows).fit(*data).coef_)


def test_many_different_models_fit_perfectly():
    model = PlantedModel.draw(40, 100, 3)
    shortest, other = (model.perfect_fit(np.full(100, it)) for it in (0.0, 1.0))
    assert max(model.loss(shortest), model.loss(other)) < 1e-20
    assert shortest == pytest.approx(np.linalg.pinv(model.features, rtol=1e-10) @ model.target)
    assert np.linalg.norm(other - shortest) > 5


def test_the_lasso_recovers_a_sparse_truth_and_ridge_does_not():
    errors, noise_pulls = [], []
    for model in (PlantedModel.draw(seed=seed) for seed in range(10)):
        lasso, ridge = model.lasso(model.noise_strength), model.ridge(model.best_ridge_strength)
        assert lasso[model.truth != 0].all()
        assert np.count_nonzero(lasso) < 25
        errors.append([model.squared_error(lasso), model.squared_error(ridge)])
        noise_pulls.append(np.abs(model.pulls(model.truth)).max() / model.noise_strength)
    assert np.median(errors, axis=0) == pytest.approx([0.9, 18], rel=0.2)
    assert np.median(noise_pulls) == pytest.approx(1, abs=0.15)


def test_it_needs_at_least_as_many_features_as_rows():
    with pytest.raises(ValueError, match="features"):
        PlantedModel.draw(rows=50, features=20)

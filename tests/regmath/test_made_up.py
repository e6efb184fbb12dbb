import numpy as np
import pytest

from regmath import Quadratic
from regmath.made_up import MadeUpData


@pytest.mark.parametrize(("a", "b", "c"), [(1, 2, 1), (10, 1, 0), (9, 1, -5.9), (0.01, 1000, 2)])
def test_the_table_has_the_bowl_as_its_loss_and_needs_no_intercept(a, b, c):
    loss = Quadratic.from_coefficients(a, b, c, [1.2, -3.4])
    data = MadeUpData.with_loss(loss, noise=0.3)
    for model in np.random.default_rng(0).normal(size=(5, 2)):
        assert data.error(model) == pytest.approx(loss(model) + 0.3**2)
    with_intercept = np.c_[np.ones(len(data.target)), data.features]
    assert np.linalg.lstsq(with_intercept, data.target)[0] == pytest.approx([0, 1.2, -3.4])

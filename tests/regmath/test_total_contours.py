import numpy as np
import pytest

from regmath import L1, L2, Quadratic, penalized
from regmath.total_contours import total_contours


@pytest.mark.parametrize("norm", [L1(), L2()])
@pytest.mark.parametrize("strength", [0, 1.5, 40])
def test_the_total_is_level_along_each_contour(norm, strength):
    loss, rises = Quadratic.from_coefficients(1, 2, 1, (1.2, 3.4)), np.array([0.5, 4])
    best = penalized(loss, norm, strength).point
    rings = total_contours(loss, norm, strength, rises)
    above = loss(rings) - loss(best) + strength * (norm.penalty(rings) - norm.penalty(best))
    assert above / rises[:, None] == pytest.approx(1, rel=1e-4)

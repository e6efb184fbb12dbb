import numpy as np
import pytest

from regmath import L1, constrained
from regmath.tacos import count_zeros, least_best_to_drop, rescaled, taco


def test_a_taco_is_the_squared_error_when_one_feature_barely_varies():
    features = np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]]) / np.sqrt([1, 20])
    center, point = np.array([2.8, 3.0]), np.array([0.5, -1.0])
    error = np.mean((features @ center - features @ point) ** 2)
    assert taco(center, 1, 20)(point) == pytest.approx(error)


@pytest.mark.parametrize("ratio", [4, 20, 1000])
def test_the_counts_match_the_areas_of_the_wedges(ratio):
    # In a quadrant of side 5, the strong coefficient goes in a triangle behind the weak corner.
    outside, trials = 25 - 0.5, 100_000
    strong_area = 4**2 / (2 * ratio)
    weak_area = 4 * 5 - 5**2 / (2 * ratio)
    expected = np.array([weak_area, strong_area]) / outside
    assert np.divide(count_zeros(ratio, trials), trials) == pytest.approx(expected, abs=0.004)


@pytest.mark.parametrize("ratio", [4, 20, 1000])
def test_a_rescaled_feature_does_the_same_job_and_is_dropped_past_the_bound(ratio):
    bound = least_best_to_drop(ratio, radius=2)
    assert rescaled(3, ratio)([np.sqrt(ratio), 1]) == pytest.approx(rescaled(3, 1)([1, 1]))
    assert constrained(rescaled(1.01 * bound, ratio), L1(), 2).point[0] == 0
    assert constrained(rescaled(0.99 * bound, ratio), L1(), 2).point[0] > 0

import pickle

import numpy as np
import pytest

from regmath import FAMILIES, L1, L2, best_on_grid, constrained, simulate
from regmath.tally import KEPT, compare, false_zero


@pytest.mark.parametrize("family", FAMILIES)
def test_the_shares_are_those_of_the_full_simulations(family):
    field = {"seed": 4, "radius": 3, "half_width": 7}
    comparison = compare(family, 3000, **field)
    for tally, norm in ((comparison.l1, L1()), (comparison.l2, L2())):
        run = simulate(family, norm, 3000, **field)
        assert tally.after(3000) == (3000, run.zero_share)
        assert tally.near_miss.mean() == tally.near_miss_share == run.near_miss_share
        for size, share in tally.refined_zero_shares.items():
            assert share == simulate(family, norm, 3000, **field, grid=size).zero_share


def test_counting_starts_with_the_trials_asked_for():
    zero = simulate("round", L1(), 200).zero
    l1 = compare("round", 200, first=[zero.argmax(), zero.argmin()]).l1
    assert list(constrained(l1.first_losses, L1(), 2).contact[:2]) == ["corner", "edge"]
    assert np.allclose(l1.first_losses.center, l1.centers[:50])
    assert [l1.after(count) for count in (0, 1.9, 2)] == [(0, 0), (1, 1), (2, 0.5)]


def test_a_long_run_is_counted_in_full_but_stays_small():
    comparison = compare("round", 60_000)
    assert comparison.l1.zero_share == simulate("round", L1(), 60_000).zero_share
    assert len(comparison.l1.centers) == KEPT
    assert len(pickle.dumps(comparison)) < 300_000


@pytest.mark.parametrize(("radius", "seed"), [(1, 1), (2, 0), (5, 2)])
def test_a_false_zero_is_zero_on_the_coarse_grid_only(radius, seed):
    loss = false_zero(radius, seed)
    assert best_on_grid(loss, L2(), radius, 100).tolist() == [radius, 0]
    assert best_on_grid(loss, L2(), radius, 1000)[1] > 0
    assert 0.02 < constrained(loss, L2(), radius).point[1] / radius < 0.033

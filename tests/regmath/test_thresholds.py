import numpy as np
import pytest

from regmath import L1, L2, Quadratic, penalized
from regmath.thresholds import (
    hard_edge,
    hard_shrinkage,
    proportional_shrinkage,
    soft_edge,
    soft_shrinkage,
)

PENALTIES = {
    hard_shrinkage: lambda beta: beta != 0,
    soft_shrinkage: np.abs,
    proportional_shrinkage: np.square,
}


@pytest.mark.parametrize("shrinkage", PENALTIES)
def test_no_other_coefficient_does_better(shrinkage):
    random = np.random.default_rng(0)
    best_fits, strengths = random.uniform(-3, 3, (200, 1)), random.uniform(0, 5, (200, 1))

    def objective(beta):
        return (beta - best_fits) ** 2 + strengths * PENALTIES[shrinkage](beta)

    rivals = objective(np.arange(-3000, 3001) / 1000)
    assert (objective(shrinkage(best_fits, strengths)) <= rivals + 1e-12).all()
    assert (shrinkage(best_fits, 0) == best_fits).all()


@pytest.mark.parametrize(
    ("shrinkage", "edge"), [(hard_shrinkage, hard_edge), (soft_shrinkage, soft_edge)]
)
def test_a_best_fit_just_past_the_edge_survives(shrinkage, edge):
    assert shrinkage(edge(7), 7) == 0 < shrinkage(1.000001 * edge(7), 7)


def test_the_thresholds_are_half_the_strength_and_its_root():
    best_fits = [-5, -4.5, -3, 0, 3, 4, 5]
    assert hard_shrinkage(best_fits, 9).tolist() == [-5, -4.5, 0, 0, 0, 4, 5]
    assert soft_shrinkage(best_fits, 9).tolist() == [-0.5, 0, 0, 0, 0, 0, 0.5]
    assert proportional_shrinkage(best_fits, 9).tolist() == [-0.5, -0.45, -0.3, 0, 0.3, 0.4, 0.5]
    assert str(hard_shrinkage(-1, 9)) == str(soft_shrinkage(-1, 9)) == "0.0"


@pytest.mark.parametrize(
    ("shrinkage", "norm"), [(soft_shrinkage, L1()), (proportional_shrinkage, L2())]
)
def test_a_round_bowl_shrinks_each_coefficient_alone(shrinkage, norm):
    center = [2, -0.4, 0.9]
    assert shrinkage(center, 1) == pytest.approx(
        penalized(Quadratic(np.eye(3), center), norm, 1).point
    )


@pytest.mark.parametrize("shrinkage", PENALTIES)
def test_bad_arguments_are_named(shrinkage):
    with pytest.raises(ValueError, match="strength"):
        shrinkage(1, -1)
    with pytest.raises(ValueError, match="best_fit"):
        shrinkage(np.nan, 1)

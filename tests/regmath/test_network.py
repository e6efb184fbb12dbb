import numpy as np
import pytest

from regmath.network import Network, Training, bent_sample


def example(widths=(6, 4, 3, 1)):
    rng = np.random.default_rng(3)
    return *bent_sample(64, widths[0], rng), Network.random(widths, rng)


def test_backpropagation_agrees_with_finite_differences():
    features, target, network = example()
    gradient = network.gradient(features, target)
    layers = [*network.weights, *network.biases], [*gradient.weights, *gradient.biases]
    for values, slopes in zip(*layers, strict=True):
        for index in np.ndindex(values.shape):
            values[index] += 1e-6
            above = network.loss(features, target)
            values[index] -= 2e-6
            below = network.loss(features, target)
            values[index] += 1e-6
            assert slopes[index] == pytest.approx((above - below) / 2e-6, abs=1e-6)


def test_training_ends_where_the_pulls_balance_and_predicts_fresh_rows():
    features, target, network = example((6, 7, 5, 1))
    trained = Training.of(network, features, target, rate=0.1, strength=0.02, steps=4_000).network
    weights, slopes = trained.connections, trained.gradient(features, target).connections
    kept = weights != 0
    assert kept.mean() < 0.25
    assert slopes[kept] == pytest.approx(-0.02 * np.sign(weights[kept]), abs=1e-3)
    assert np.abs(slopes[~kept]).max() <= 0.02
    fresh, outcomes = bent_sample(500, 6, np.random.default_rng(9))
    assert trained.loss(fresh, outcomes) < 0.05 * outcomes.var()


def test_without_a_penalty_no_weight_is_zero():
    features, target, network = example()
    assert Training.of(network, features, target, rate=0.1, strength=0, steps=200).history.all()


def test_the_result_does_not_hang_on_rounding():
    features, target, network = example((6, 7, 5, 1))
    one, other = (
        Training.of(network, it, target, rate=0.15, strength=0.015, steps=1_100).history[-1]
        for it in (features, np.nextafter(features, 0))
    )
    assert np.array_equal(one == 0, other == 0)
    assert one == pytest.approx(other, abs=1e-6)

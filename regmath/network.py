"""A tiny neural network, trained by proximal descent under the L1 penalty.

Training magnifies rounding errors. So it uses only arithmetic that every processor rounds alike:
no matrix product, and no tanh.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from regmath.arrays import Array, at_least, non_negative, positive
from regmath.thresholds import soft_threshold


@dataclass(frozen=True, eq=False)
class Network:
    """Hidden units apply x / (1 + |x|), and the one output is linear."""

    weights: list[Array]
    """For each layer, a row per unit that feeds it and a column per unit of its own."""
    biases: list[Array]

    @classmethod
    def random(cls, widths: Sequence[int], rng: np.random.Generator) -> "Network":
        weights = [2 * rng.random(shape) - 1 for shape in pairwise(widths)]
        return cls(weights, [np.zeros(width) for width in widths[1:]])

    @property
    def connections(self) -> Array:
        """Every weight, layer by layer and row by row."""
        return np.concatenate([layer.ravel() for layer in self.weights])

    def loss(self, features: Array, target: Array) -> float:
        return float(np.square(self._activity(features)[-1][:, 0] - target).mean())

    def gradient(self, features: Array, target: Array) -> "Network":
        """Of the mean squared error, by backpropagation."""
        *inputs, output = self._activity(features)
        blame = 2 * (output - target[:, None]) / len(target)
        weights, biases = [], []
        for layer, feeding in zip(self.weights[::-1], inputs[::-1], strict=True):
            weights.append(_product(feeding.T, blame))
            biases.append(blame.sum(axis=0))
            blame = _product(blame, layer.T) * np.square(1 - np.abs(feeding))
        return Network(weights[::-1], biases[::-1])

    def stepped(self, gradient: "Network", rate: float, strength: float) -> "Network":
        """A gradient step, then the soft threshold. Biases, like an intercept, are free."""
        moved = (it - rate * by for it, by in zip(self.weights, gradient.weights, strict=True))
        return Network(
            [np.asarray(soft_threshold(layer, rate * strength)) for layer in moved],
            [it - rate * by for it, by in zip(self.biases, gradient.biases, strict=True)],
        )

    def _activity(self, features: Array) -> list[Array]:
        layers = [features]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            total = _product(layers[-1], weights) + biases
            is_output = len(layers) == len(self.weights)
            layers.append(total if is_output else total / (1 + np.abs(total)))
        return layers


@dataclass(frozen=True, eq=False)
class Training:
    network: Network
    history: Array
    """Its `connections` at the start, and after each step."""

    @classmethod
    def of(
        cls,
        network: Network,
        features: Array,
        target: Array,
        *,
        rate: float,
        strength: float,
        steps: int,
    ) -> "Training":
        positive("rate", rate)
        non_negative("strength", strength)
        at_least("steps", steps, 0)
        history = [network.connections]
        for _ in range(steps):
            network = network.stepped(network.gradient(features, target), rate, strength)
            history.append(network.connections)
        return cls(network, np.array(history))


def bent_sample(rows: int, columns: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Features, and a target that no straight line fits. Only four columns affect it."""
    at_least("columns", columns, 5)
    features = 4 * rng.random((rows, columns)) - 2
    first, second, third, fourth = features[:, [0, 1, -3, -1]].T
    return features, np.clip(first - second, -1, 1) + np.clip(2 * (third + fourth), -1, 1)


def _product(left: Array, right: Array) -> Array:
    return (left[:, :, None] * right).sum(axis=1)

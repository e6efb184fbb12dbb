"""The solver for mean log loss + λ·R(β), with a free intercept."""

import numpy as np

from regmath.arrays import Array
from regmath.l1 import L1
from regmath.norm import Norm
from regmath.regression.homotopy import l1_violation, lasso_knots
from regmath.regression.model import chance_of

TOLERANCE = 1e-9  # on the optimality conditions; a standardized feature's gradient is at most 1
STALLED = 1e-5  # the violation that is accepted where near copies stop all progress
PATIENCE = 6
DAMPING = 1e-7
MAX_STEPS = 200
MAX_HALVINGS = 40
GUESSES = 4
BLOCK_CELLS = 100_000  # a block of rows that stays in the processor's cache


class ProximalNewton:
    """Minimise a quadratic model of the loss plus the penalty exactly, and repeat.

    A point is [intercept, β]. The Hessian costs p times more than the gradient, so it is updated
    by BFGS and computed afresh only when progress slows.
    """

    def __init__(
        self, scaled: Array, labels: Array, norm: Norm, start: Array | None = None
    ) -> None:
        count = 1 + scaled.size // BLOCK_CELLS
        self.blocks = list(
            zip(np.array_split(scaled, count), np.array_split(1 - 2 * labels, count), strict=True)
        )
        self.rows, self.norm = len(labels), norm
        spreads = np.sqrt(np.einsum("ij,ij->j", scaled, scaled) / self.rows)
        self.spreads = np.where(spreads > 0, spreads, 1.0)
        self.empty = np.zeros(1 + scaled.shape[1])
        self.empty[0] = np.log(labels.mean() / (1 - labels.mean()))
        self._restart(self.empty if start is None else start)

    def _restart(self, point: Array) -> None:
        self.point = point
        self.loss, self.gradient = self._loss_and_gradient(point)
        self.hessian = self._hessian()

    def solve_each(self, strengths: Array) -> tuple[Array, float]:
        """The minimiser at each strength, and the worst violation that is left."""
        if not (strengths > 0).all():
            raise ValueError(f"strengths must be positive, not {strengths.min()}")
        points, residual = np.empty((len(strengths), len(self.point))), 0.0
        for index in np.argsort(-strengths):
            residual = max(residual, self.solve(strengths[index]))
            points[index] = self.point
        return points, residual

    def solve(self, strength: float) -> float:
        """Move to the minimiser at this strength, and return the violation that is left."""
        if strength == np.inf:
            self._restart(self.empty)
            return 0.0
        violations = [np.inf] * PATIENCE
        for _ in range(MAX_STEPS):
            violations.append(self._violation(strength))
            stalled = min(violations[-PATIENCE:]) > min(violations[:-PATIENCE]) / 2
            if violations[-1] <= (STALLED if stalled else self._tolerance):
                return violations[-1]
            if violations[-1] > violations[-3] / 10:
                self.hessian = self._hessian()
            if stalled:
                # A little more curvature gives the valley between near copies a lowest point.
                self.hessian += DAMPING * np.diag(self.hessian.diagonal())
            self._step_towards(self._model_minimizer(strength), strength)
        raise ArithmeticError(f"logistic regression did not converge at strength {strength:.3g}")

    @property
    def _tolerance(self) -> float:
        """Once the classes are separated the loss all but vanishes, and its slopes with it."""
        return TOLERANCE * min(1.0, self.loss)

    def _violation(self, strength: float) -> float:
        slopes, gradient = self.point[1:], self.gradient[1:] / self.spreads
        if self.norm == L1():
            worst = l1_violation(gradient, slopes, strength / self.spreads)
        else:
            worst = np.abs(gradient + 2 * strength * slopes / self.spreads).max()
        return float(max(worst, abs(self.gradient[0])))

    def _model_minimizer(self, strength: float) -> Array:
        # Minimising over the intercept first leaves βᵀ·gram·β − 2·crossᵀβ.
        coupling = self.hessian[0, 1:] / self.hessian[0, 0]
        gram = (self.hessian[1:, 1:] - np.outer(coupling, self.hessian[0, 1:])) / 2
        cross = gram @ self.point[1:] - (self.gradient[1:] - coupling * self.gradient[0]) / 2
        if self.norm == L1():
            slopes = self._lasso_nearby(gram, cross, strength)
        else:
            slopes = np.linalg.solve(gram + strength * np.eye(len(gram)), cross)
        shift = self.gradient[0] / self.hessian[0, 0] + coupling @ (slopes - self.point[1:])
        return np.concatenate([[self.point[0] - shift], slopes])

    def _step_towards(self, point: Array, strength: float) -> None:
        def cost(point: Array) -> float:
            return strength * float(self.norm.penalty(point[1:]))

        ceiling = (self.loss + cost(self.point)) * (1 + 1e-12)  # allows for rounding in the sums
        for _ in range(MAX_HALVINGS):
            loss, gradient = self._loss_and_gradient(point)
            if loss + cost(point) <= ceiling:
                break
            point = (point + self.point) / 2
        else:
            return
        step, change = point - self.point, gradient - self.gradient
        expected = self.hessian @ step
        if min(step @ change, step @ expected) > 0:
            self.hessian += np.outer(change, change) / (step @ change)
            self.hessian -= np.outer(expected, expected) / (step @ expected)
        self.point, self.loss, self.gradient = point, loss, gradient

    def _loss_and_gradient(self, point: Array) -> tuple[float, Array]:
        loss, gradient = 0.0, np.zeros(len(point))
        for block, wrong_way in self.blocks:
            # The log odds of the wrong class keep their digits where a probability rounds to 1.
            against = wrong_way * (point[0] + block @ point[1:])
            misses = wrong_way * chance_of(against)
            loss += np.logaddexp(0, against).sum()
            gradient[0] += misses.sum()
            gradient[1:] += misses @ block
        return loss / self.rows, gradient / self.rows

    def _hessian(self) -> Array:
        hessian = np.zeros((len(self.point), len(self.point)))
        for block, _ in self.blocks:
            chance = chance_of(-np.abs(self.point[0] + block @ self.point[1:]))
            root = np.sqrt(chance * (1 - chance))[:, None]
            weighted = np.hstack([root, root * block])
            hessian += weighted.T @ weighted
        return hessian / self.rows

    def _lasso_nearby(self, gram: Array, cross: Array, strength: float) -> Array:
        """The lasso solution: a few linear solves if its signs are near ours, else a whole path."""
        spreads, slack = self.spreads, self._tolerance / 100
        signs, limits = np.sign(self.point[1:]), strength / spreads
        even_gram, even_cross = gram / np.outer(spreads, spreads), cross / spreads
        for _ in range(GUESSES):
            active, point = np.flatnonzero(signs), np.zeros(len(signs))
            forces = (even_cross - limits / 2 * signs)[active]
            point[active] = np.linalg.lstsq(even_gram[np.ix_(active, active)], forces)[0]
            pulls = 2 * (even_cross - even_gram @ point)
            if l1_violation(-pulls, point, limits) <= slack:
                return point / spreads
            if (point * signs < 0).any():
                signs = np.where(point * signs < 0, 0.0, signs)
            else:
                excess = np.abs(pulls) - limits
                # Taking the first of tied features prefers a column to its copy.
                hardest = np.argmax(excess >= excess.max() - slack)
                signs[hardest] = np.sign(pulls[hardest])
        return lasso_knots(gram, cross, stop=strength)[1][-1]

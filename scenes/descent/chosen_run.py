"""The starts and rates that the run with the loss can show."""

import numpy as np

from reglecture.errors import InputError
from reglecture.facts.descent_limits import FARTHEST, NOTICEABLE, SLOWEST
from reglecture.script.numbers import short
from regmath import L1, Quadratic
from regmath.descent import stable_rate
from regmath.loss_runs import LossRuns


def require_a_steady_rate(rate: float, loss: Quadratic) -> None:
    diverging = 2 * stable_rate(L1(), loss=loss)
    if not SLOWEST * diverging <= rate < diverging:
        fault = "would never settle" if rate >= diverging else "would hardly move"
        raise InputError(
            f"descent.fit_rate: at {rate:g} the run {fault}. On this example's loss, choose from "
            f"{short(SLOWEST * diverging, 3)} to less than {short(diverging, 3)}."
        )


def require_a_telling_start(fits: LossRuns, loss: Quadratic) -> None:
    def distance(point: np.ndarray) -> float:
        return float(np.abs(fits.start - point).max()) / fits.size

    first = fits.round(0)
    if distance(np.zeros(2)) > FARTHEST:
        reach = short(FARTHEST * fits.size, 3)
        fault = f"is too far out for the solutions to be told apart. Stay within ±{reach}"
    elif distance(fits.l1.solution) < NOTICEABLE:
        fault = "is at the lasso's solution, or too near it to show a run"
    elif distance(loss.center) < NOTICEABLE:
        fault = "is at the best fit, or too near it to show a gradient step"
    elif first.before == first.after == fits.l1.solution[fits.held] == 0:
        fault = "is already held on the axis that the lasso is to snap onto"
    else:
        return
    raise InputError(f"descent.fit_start: {fits.start.tolist()} {fault}.")

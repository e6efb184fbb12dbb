"""Whether a growing contour first meets the diamond at a corner."""

from random import Random

import numpy as np

from reglecture.course.quiz.problem import Axis, Curve, Option, Plot, Problem, Spot, Table
from reglecture.course.quiz.wording import bowl, pair, signed
from reglecture.parameters.notation import Notation
from regmath import L1, Quadratic, Solution, constrained
from regmath.arrays import Array

TITLE = "Corner or edge?"
_CLEAR_LEAD = 1.25
_OUTCOMES = (
    "At a corner, with $β₂ = 0$",
    "At a corner, with $β₁ = 0$",
    "On an edge, with neither coefficient zero",
)


def draw(rng: Random, notation: Notation) -> Problem | None:
    budget = rng.choice([2, 3])
    center = [signed(rng, set(range(1, 7)) - {budget}) for _ in range(2)]
    loss = Quadratic.from_coefficients(rng.randint(1, 4), rng.randint(1, 4), 0, center)
    best = constrained(loss, L1(), budget)
    signs = np.sign(center)
    corners = np.diag(budget * signs) + 0.0
    outward = -loss.gradient(corners) * signs + 0.0
    own, other = outward.diagonal(), np.fliplr(outward).diagonal()
    is_close = (own < _CLEAR_LEAD * other) & (other < _CLEAR_LEAD * own)
    is_near_corner = best.contact == "edge" and np.abs(best.point).min() < 0.25 * budget
    if L1().size(center) < budget + 2 or is_close.any() or is_near_corner:
        return None
    outcome = 2 if best.contact == "edge" else int(np.abs(best.point).argmax())
    pulls = [
        f"{2 * weight:g}({abs(middle):g} − |{name}|)"
        for weight, middle, name in zip(loss.matrix.diagonal(), center, ("β₁", "β₂"), strict=True)
    ]
    return Problem(
        question=[
            f"The figure shows the budget $|β₁| + |β₂| ≤ {budget}$, and some contours of",
            f"$L = {bowl(loss)}.$",
            "Where is the point of least loss that the budget allows? Guess from the figure, "
            "then check by comparing the slopes of the loss at the corners.",
            _figure(loss, budget, best, touching=False),
        ],
        solution=[
            f"The least-squares fit, ${pair(center)}$, is over budget, so the solution lies on "
            "the edge that faces it, or at one of that edge's two corners. There, the loss pulls "
            f"each coefficient away from zero with ${pulls[0]}$ and ${pulls[1]}$:",
            Table(
                [
                    ["Corner", *(f"${pair(corner)}$" for corner in corners)],
                    ["Pull on $β₁$", *(f"${pull:g}$" for pull in outward[:, 0])],
                    ["Pull on $β₂$", *(f"${pull:g}$" for pull in outward[:, 1])],
                ]
            ),
            "Leaving a corner hands some of the budget to the coefficient that was zero, which "
            "pays only if that one has the greater pull. "
            + (
                "It does at both corners, so the solution lies between them."
                if best.contact == "edge"
                else f"At ${pair(best.point)}$ it does not, since ${other[outcome]:g} < "
                f"{own[outcome]:g}$, so that corner is the solution."
            ),
            _figure(loss, budget, best, touching=True),
        ],
        answer=_options(outcome, corners),
    )


def _options(outcome: int, corners: Array) -> list[Option]:
    why_not = [
        *(f"From ${pair(it)}$, sliding along the edge lowers the loss." for it in corners),
        "Along the edge, the loss keeps falling all the way into a corner.",
    ]
    why_not[outcome] = ""
    return list(map(Option, _OUTCOMES, why_not))


def _figure(loss: Quadratic, budget: int, best: Solution, *, touching: bool) -> Plot:
    def axis(label: str, center: float) -> Axis:
        low = -4 if center > 0 else -8
        return Axis(label, (low, low + 12), list(range(low, low + 13, 2)))

    def contour(level: float, dashed: bool = False) -> Curve:
        return Curve(loss.contour(level).points(65).round(3).tolist(), "loss", dashed=dashed)

    diamond = L1().corners(budget).tolist()
    curves = [Curve([*diamond, diamond[0]], "l1", filled=True)]
    curves += map(contour, Quadratic.levels(0.45 * float(best.loss), 2))
    spots = [Spot(tuple(loss.center.tolist()), "loss")]
    description = (
        f"A diamond with corners ${budget}$ from the origin, and contours around "
        f"${pair(loss.center)}$"
    )
    if touching:
        curves.append(contour(float(best.loss), dashed=True))
        spots.append(Spot(tuple(best.point.tolist()), "text"))
        description += f". The largest touches it at ${pair(best.point.round(2))}$"
    x, y = map(axis, ("$β₁$", "$β₂$"), loss.center)
    return Plot(f"{description}.", (46, 46), x, y, curves, spots)

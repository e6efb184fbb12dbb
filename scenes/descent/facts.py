"""What `descent` shows and says, computed from its parameters."""

from dataclasses import astuple, dataclass, field

import numpy as np
from pydantic import Field, field_validator

from reglecture.facts.descent_limits import NOTICEABLE
from reglecture.facts.landing import loss_of
from reglecture.parameters.bowl import SMALLEST, Center, Coordinate
from reglecture.parameters.section import Count, Number, Section
from reglecture.parameters.sections.example import Example
from reglecture.script.numbers import short
from regmath import L2, Quadratic, gradient_descent
from regmath.loss_runs import LossRuns, Round
from regmath.network import Network, Training, bent_sample
from regmath.one_coefficient import Objective
from regmath.penalty_runs import PenaltyRuns, Run

from .asked_round import AskedRound
from .chosen_run import require_a_steady_rate, require_a_telling_start

OPENING = Objective(best_fit=0.8, strength=1, kink=0)
"""The valley in which descent is first shown, with no numbers."""
WIDTHS = (6, 7, 5, 1)


class Descent(Section):
    """Descent on each penalty alone, at strength 1; then on the loss in [example] as well."""

    start: Coordinate = Field(default=0.05, description="either sign, 0.0001 to 10,000 in size")
    rate: Number = Field(
        default=0.01,
        ge=SMALLEST,
        le=100,
        description="0.0001 to 100; L2 overshoots above 0.5 and diverges above 1",
    )
    steps: Count = Field(
        default=150,
        ge=10,
        le=5_000,
        description="the most that L2 is followed for, 10 to 5,000; L1 runs until it arrives",
    )
    fit_steps: Count = Field(default=30, ge=5, le=300, description="with the loss, 5 to 300")
    fit_start: Center | None = Field(
        default=None, examples=[[3, 1]], description="with the loss; otherwise well off the axis"
    )
    fit_rate: Number | None = Field(
        default=None,
        gt=0,
        examples=[0.1],
        description="with the loss; otherwise about a quarter of the rate that diverges",
    )

    @field_validator("start")
    @classmethod
    def must_have_somewhere_to_go(cls, start: float) -> float:
        if start == 0:
            raise ValueError("must not be 0, where there is nothing left to descend")
        return start


@dataclass(frozen=True)
class PlainStep:
    """One step down a penalty alone, and where it would end with no threshold."""

    before: float
    change: float
    after: float

    @classmethod
    def of(cls, run: Run, step: int) -> "PlainStep":
        before, after = run.at([step, step + 1]).tolist()
        return cls(before, after - before, after)


@dataclass(frozen=True)
class Facts:
    start: float
    rate: float
    equal_pull: float
    first_step: dict[str, float]
    l2_step: PlainStep
    l2_factor: float
    """What each step multiplies the coefficient by."""
    l2_loses: float
    l2_course: str
    """One of "fades", "lands", "overshoots", "flips" and "diverges"."""
    l2_end: float
    l2_fades_from_sight: bool
    arrival: int
    """The step at which L1 reaches or passes zero."""
    unlucky_start: float
    crossing: PlainStep
    """The step on which L1 passes zero, from the unlucky start."""
    shortfall: float
    """|β| − rλ before that step."""
    runs: PenaltyRuns
    names: tuple[str, str]
    is_exam: bool
    is_from_data: bool
    fits: LossRuns
    first_round: Round
    is_rounded: bool
    """Whether that round's numbers have more digits than are shown."""
    held_round: Round | None
    """The first round that starts on the axis, if the run snaps to it."""
    l1_ending: str
    """One of "snaps", "not_yet", "passing" (on an axis, unlike its solution) and "off_axes"."""
    l2_ending: str
    """One of "off_axes", "near_axis" and "unsettled"."""
    slides: bool
    settled: bool
    connections: int
    zero_connections: int
    training: Training = field(repr=False)
    opening: Run = field(repr=False)
    loss: Quadratic
    asked: AskedRound


def compute_facts(descent: Descent, example: Example) -> Facts:
    loss, runs = loss_of(example), PenaltyRuns.of(descent.start, descent.rate, descent.steps)
    fits = _runs_with_the_loss(descent, loss, example.radius)
    snap, noticeable = fits.snap_step, NOTICEABLE * fits.size
    held_round = fits.round(snap) if snap and snap < descent.fit_steps else None
    crossing, first = PlainStep.of(runs.chatter, runs.chatter.arrival - 1), fits.round(0)
    l2_loses, training = descent.rate * L2().curvature, _train_network()
    return Facts(
        start=descent.start,
        rate=descent.rate,
        equal_pull=1 / L2().curvature,
        first_step={"l1": float(runs.l1.at(1)), "l2": float(runs.l2.at(1))},
        l2_step=PlainStep.of(runs.l2, 0),
        l2_factor=1 - l2_loses,
        l2_loses=l2_loses,
        l2_course=_l2_course(1 - l2_loses),
        l2_end=float(runs.l2.values[-1]),
        l2_fades_from_sight=l2_loses < 1 and runs.l2.values[-1] / descent.start < NOTICEABLE,
        arrival=runs.l1.arrival,
        unlucky_start=float(runs.chatter.values[0]),
        crossing=crossing,
        shortfall=-abs(crossing.after),
        runs=runs,
        names=example.names,
        is_exam=example.is_exam,
        is_from_data=bool(example.features),
        fits=fits,
        first_round=first,
        is_rounded=not all(map(_is_short, (*astuple(first), fits.l1.strength))),
        held_round=held_round,
        l1_ending="snaps" if held_round else _l1_ending_without_a_snap(fits),
        l2_ending=_l2_ending(fits, noticeable),
        slides=bool(snap and np.ptp(fits.l1.run.points[snap:, 1 - fits.held]) > noticeable),
        settled=all(
            np.abs(it.end - it.solution).max() < noticeable for it in (fits.l1, fits.plain_l2)
        ),
        connections=training.history.shape[1],
        zero_connections=int(np.count_nonzero(training.history[-1] == 0)),
        training=training,
        opening=_opening_run(),
        loss=loss,
        asked=AskedRound.of(before=0.5, slope=9, rate=0.1, strength=3),
    )


def _runs_with_the_loss(descent: Descent, loss: Quadratic, radius: float) -> LossRuns:
    if descent.fit_rate:
        require_a_steady_rate(descent.fit_rate, loss)
    fits = LossRuns.of(loss, radius, descent.fit_steps, descent.fit_start, descent.fit_rate)
    if descent.fit_start:
        require_a_telling_start(fits, loss)
    return fits


def _l2_course(factor: float) -> str:
    if factor >= 0:
        return "fades" if factor else "lands"
    if factor == -1:
        return "flips"
    return "overshoots" if factor > -1 else "diverges"


def _l1_ending_without_a_snap(fits: LossRuns) -> str:
    if not fits.l1.solution.all():
        return "not_yet"
    return "off_axes" if fits.l1.end.all() else "passing"


def _l2_ending(fits: LossRuns, noticeable: float) -> str:
    if np.abs(fits.plain_l2.end - fits.plain_l2.solution).max() > noticeable:
        return "unsettled"
    return "off_axes" if np.abs(fits.plain_l2.solution).min() > noticeable else "near_axis"


def _is_short(value: float) -> bool:
    return short(value, 3) == short(value, 9)


def _opening_run() -> Run:
    loss = Quadratic(np.eye(1), np.array([OPENING.best_fit]))
    values = gradient_descent(L2(), -0.65, 0.05, 20, strength=OPENING.strength, loss=loss).points
    return Run(np.arange(len(values), dtype=float), values)


def _train_network() -> Training:
    rng = np.random.default_rng(3)
    features, target = bent_sample(64, WIDTHS[0], rng)
    network = Network.random(WIDTHS, rng)
    return Training.of(network, features, target, rate=0.15, strength=0.015, steps=1_100)

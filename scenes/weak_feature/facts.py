"""What `weak_feature` shows and says, computed from its parameters."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from reglecture.data import load_dataset
from reglecture.data.fitting import ridge_path
from reglecture.facts.landing import Landing, land
from reglecture.facts.opening_fit import opening_fit
from reglecture.facts.table_paths import TablePaths
from reglecture.parameters.bowl import Center, Positive, Seed
from reglecture.parameters.notation import Notation
from reglecture.parameters.section import Count, Number, Section
from reglecture.parameters.sections import require_outside
from reglecture.parameters.sections.data import Data
from regmath import L1, L2, Quadratic
from regmath.regression import Task
from regmath.tacos import count_zeros, least_best_to_drop, taco

from .table_pulls import TablePulls

FARTHEST = 5
WEAK_FEATURES = (1, 1, 0, 0)
CLEAR_MARGIN = 1.1  # so that the rescaled feature is not dropped by a whisker


class WeakFeature(Section):
    """Losses in which one feature barely varies."""

    ratio: Number = Field(
        default=20,
        ge=4,
        le=1000,
        description="the strong feature's variance over the weak one's, 4 to 1,000",
    )
    centers: tuple[Center, Center, Center, Center] = Field(
        default=((2.8, 3.0), (-2.7, -2.6), (-2.4, 2.9), (2.6, -2.8)),
        description="the optional beats' four best fits, off the axes and 1 to 5 radii from zero",
    )
    radius: Positive = 2
    trials: Count = Field(
        default=5000, ge=50, le=500_000, description="random tacos in the count, 50 to 500,000"
    )
    seed: Seed = 0

    @model_validator(mode="after")
    def must_need_the_budget(self) -> Self:
        for center in self.centers:
            require_outside("circle", self.radius, center, FARTHEST)
            if not all(center):
                raise ValueError(f"centers must lie off the axes, but one is {list(center)}")
        return self


@dataclass(frozen=True)
class Taco:
    loss: Quadratic = field(repr=False)
    center: np.ndarray
    weak: int
    l1: Landing
    l2: Landing

    @classmethod
    def of(cls, center: np.ndarray, weak: int, ratio: float, radius: float) -> "Taco":
        loss = taco(center, weak, ratio)
        return cls(loss, center, weak, land(loss, L1(), radius), land(loss, L2(), radius))

    @property
    def drops_the_strong(self) -> bool:
        return bool(self.l1.point[1 - self.weak] == 0)


@dataclass(frozen=True)
class Facts:
    name: str
    task: Task
    count: int
    pulls: TablePulls
    ratio: float
    radius: float
    equal_best: float
    """The best coefficient of each of two equally useful features, before one is rescaled."""
    examples: list[Taco]
    weak_dropped: int
    """In how many examples L1 sets the weak coefficient to zero."""
    strong_dropped: int
    l2_is_small: bool
    trials: int
    weak_zero_share: float
    notes: list[str]
    table_paths: TablePaths = field(repr=False)
    quiz_pulls: tuple[int, ...] = field(default=(4, -7, 2), repr=False)


def compute_facts(data: Data, weak_feature: WeakFeature, notation: Notation) -> Facts:
    table = load_dataset(data)
    fit = opening_fit(table, data.lasso_strength)
    ratio, radius, trials = weak_feature.ratio, weak_feature.radius, weak_feature.trials
    places = zip(np.array(weak_feature.centers), WEAK_FEATURES, strict=True)
    examples = [Taco.of(center, weak, ratio, radius) for center, weak in places]
    weak_zeros, strong_zeros = count_zeros(ratio, trials, weak_feature.seed)
    return Facts(
        name=table.name,
        task=table.task,
        count=len(table.feature_names),
        pulls=TablePulls.of(table, fit, notation.loss_scale(table.rows)),
        ratio=ratio,
        radius=radius,
        equal_best=CLEAR_MARGIN * least_best_to_drop(ratio, radius),
        examples=examples,
        weak_dropped=sum(int(it.l1.point[it.weak] == 0) for it in examples),
        strong_dropped=sum(it.drops_the_strong for it in examples),
        l2_is_small=all(
            abs(it.l2.point[it.weak]) < min(abs(it.center[it.weak]), radius) / 4 for it in examples
        ),
        trials=trials,
        weak_zero_share=weak_zeros / (weak_zeros + strong_zeros),
        notes=table.notes,
        table_paths=TablePaths.of(table, fit, ridge_path(table)),
    )

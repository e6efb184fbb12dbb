"""The [simulation] table."""

from pydantic import Field

from reglecture.parameters.bowl import Seed
from reglecture.parameters.section import Count, Number, Section

HALF_WIDTH = 10.0
"""Of the box that holds the best fits, as in the published experiment."""


class Simulation(Section):
    """Random bowls, each with its lowest point anywhere from -10 to 10 in both coefficients."""

    trials: Count = Field(
        default=5000,
        ge=50,
        le=1_000_000,
        description="for each kind of bowl, 50 to 1,000,000; at most 10,000 are drawn",
    )
    seed: Seed = 0
    radius: Number = Field(
        default=2, ge=1, le=5, description="the budget, 1 to 5; the published rates are for 2"
    )

"""The lap that the least-squares fit makes round the budget."""

from pydantic import Field, field_validator

from reglecture.parameters.section import Number, Section


class Sweep(Section):
    """The lap that the least-squares fit makes round the budget, in `sweep` and `max_norm`."""

    distance: Number = Field(
        default=2.25, ge=1.6, le=5, description="the lap's radius, in budgets: 1.6 to 5"
    )
    stretch: Number = Field(
        default=2,
        ge=1.5,
        le=10,
        description="the ratio of the bowl's curvatures in the optional beat `shear`: 1.5 to 10",
    )
    tilt: Number = Field(
        default=0.35,
        ge=-0.9,
        le=0.9,
        description="the correlation that then tilts it: 0.1 to 0.9, of either sign",
    )

    @field_validator("tilt")
    @classmethod
    def must_show(cls, tilt: float) -> float:
        if abs(tilt) < 0.1:
            raise ValueError("must be at least 0.1 in size, or the bowl does not visibly tilt")
        return tilt

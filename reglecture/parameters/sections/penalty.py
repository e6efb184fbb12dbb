"""The cloud of least-squares fits that a penalty pulls in."""

from pydantic import Field

from reglecture.parameters.section import Count, Number, Section


class Penalty(Section):
    """The cloud of least-squares fits that a penalty pulls in, in `penalty` and `max_norm`."""

    strength: Number = Field(default=1, ge=0.1, le=10, description="λ, 0.1 to 10")
    spread: Number = Field(
        default=2, ge=1, le=5, description="the cloud's radius, in multiples of λ: 1 to 5"
    )
    count: Count = Field(default=500, ge=100, le=2_000, description="100 to 2,000 fits")

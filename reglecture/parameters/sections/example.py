"""The running example, shared by the chapters that need one loss."""

from pydantic import Field

from reglecture.parameters.bowl import Bowl, Center, Coordinate, Positive


class Example(Bowl):
    """The running example: the loss a·d₁² + b·d₂² + c·d₁·d₂, where d is the step from `center`."""

    a: Positive = 1
    b: Positive = 2
    c: Coordinate = Field(default=1, description="tilts the bowl; c² must be less than 4ab")
    center: Center = Field(default=(1.2, 3.4), description="the least-squares fit")
    radius: Positive = Field(default=2, description="the budget, 0.0001 to 10,000")

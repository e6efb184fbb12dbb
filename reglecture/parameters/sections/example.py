"""The running example, shared by the chapters that need one loss."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from reglecture.parameters.bowl import Bowl, Center, Coordinate, Positive
from reglecture.parameters.sections.data import Name as Column

LONGEST_NAME = 24
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME)
]
EXAM_FEATURES = ("video", "practice")
EXAM_TARGET = "score"
FROM_THE_TABLE = ("a", "b", "c", "center", "names", "target")


class Example(Bowl):
    """The running example: the loss a·d₁² + b·d₂² + c·d₁·d₂, where d is the step from `center`."""

    a: Positive = 1
    b: Positive = 2
    c: Coordinate = Field(default=1, description="tilts the bowl; c² must be less than 4ab")
    center: Center = Field(default=(1.2, 3.4), description="the least-squares fit")
    radius: Positive = Field(default=2, description="the budget, 0.0001 to 10,000")
    names: tuple[Name, Name] = Field(
        default=EXAM_FEATURES, description="the two features, in up to 24 characters each"
    )
    target: Name = Field(default=EXAM_TARGET, description="what they predict")
    features: tuple[Column, Column] | None = Field(
        default=None,
        examples=[["bmi", "s6"]],
        description="two columns of [data], in place of every key above but radius",
    )

    @model_validator(mode="after")
    def features_leave_only_the_radius(self) -> Self:
        clashes = [key for key in FROM_THE_TABLE if key in self.model_fields_set]
        if self.features and clashes:
            raise ValueError(
                f"features takes the bowl and its names from [data], so remove {', '.join(clashes)}"
                ". To rename a column, use data.names"
            )
        return self

    @model_validator(mode="after")
    def names_must_differ(self) -> Self:
        if self.names[0] == self.names[1]:
            raise ValueError(f"the two names must differ, but both are {self.names[0]!r}")
        return self

    @property
    def is_exam(self) -> bool:
        """Whether the words may speak of an exam, and of hours."""
        return not self.features and self.names == EXAM_FEATURES and self.target == EXAM_TARGET

    @property
    def has_own_radius(self) -> bool:
        return "radius" in self.model_fields_set

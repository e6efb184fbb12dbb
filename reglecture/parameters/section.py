"""The base of every table in a parameters file."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Strict

# Strict, or `true` and "3" would pass as numbers.
Number = Annotated[float, Strict()]
Count = Annotated[int, Strict()]


class Section(BaseModel):
    """`reglecture init` shows a table's docstring, and its fields' defaults and descriptions."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, validate_default=True
    )

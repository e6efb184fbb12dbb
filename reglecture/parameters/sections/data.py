"""The table that the chapters on real data fit."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictBool

from reglecture.parameters.section import Count, Number, Section


def _as_text(value: object) -> object:
    """TOML reads an unquoted 2024 as a number, and 2024-01-31 as a date."""
    return str(value) if type(value) in (int, float, date) else value


def _as_class(value: object) -> object:
    return str(value).lower() if isinstance(value, bool) else _as_text(value)


Name = Annotated[str, BeforeValidator(_as_text)]
ClassName = Annotated[str, BeforeValidator(_as_class)]


class Data(Section):
    """The real data. With no file: the diabetes study."""

    file: Path | None = Field(
        default=None,
        examples=["prostate.data"],
        description="CSV, TSV or xlsx, relative to this file",
    )
    target: Name | None = Field(
        default=None, examples=["lpsa"], description="the column to predict; needed with a file"
    )
    task: Literal["classification", "regression"] | None = Field(
        default=None, examples=["regression"], description="needed if the target may be class codes"
    )
    positive: ClassName | None = Field(
        default=None, examples=["malignant"], description="the class to tell from the rest"
    )
    title: Name | None = Field(
        default=None,
        min_length=1,
        examples=["Prostate"],
        description="the data's name in the lecture; otherwise the file's",
    )
    sheet: Name | None = Field(
        default=None,
        examples=["Sheet1"],
        description="needed if several sheets of a workbook have the target",
    )
    header: StrictBool = Field(
        default=False, description="true takes the first row as names, even if it looks like data"
    )
    decimal: Literal[".", ","] | None = Field(
        default=None,
        examples=["."],
        description="needed if the file does not show what 1,234 means",
    )
    keep: tuple[Name, ...] = Field(
        default=(), description="use only these columns as features; empty means all"
    )
    drop: tuple[Name, ...] = Field(default=(), description="leave these columns out")
    categories: tuple[Name, ...] = Field(
        default=(), description="columns whose numbers are codes, not amounts"
    )
    names: dict[str, str] = Field(
        default={}, description='names to show and speak, such as { lcavol = "cancer volume" }'
    )
    lasso_strength: Number | None = Field(
        default=None,
        gt=0,
        examples=[0.3],
        description="the opening bars' λ, for the mean loss; otherwise one that keeps a few",
    )
    folds: Count = Field(default=10, ge=2, le=20, description="of cross-validation, 2 to 20")
    seed: Count = Field(default=0, ge=0, description="deals the rows into folds")

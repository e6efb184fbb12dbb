"""The table that the `sparsity` and `paths` chapters fit."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from reglecture.parameters.section import Count, Section


class Data(Section):
    """The real data. With no file: the diabetes study."""

    file: Path | None = Field(
        default=None,
        examples=["prostate.data"],
        description="CSV, TSV or xlsx, relative to this file",
    )
    target: str | None = Field(
        default=None, examples=["lpsa"], description="the column to predict; needed with a file"
    )
    title: str | None = Field(
        default=None,
        min_length=1,
        examples=["Prostate"],
        description="the data's name in the lecture; otherwise the file's",
    )
    sheet: str | None = Field(
        default=None,
        examples=["Sheet1"],
        description="needed if several sheets of a workbook have the target",
    )
    decimal: Literal[".", ","] | None = Field(
        default=None,
        examples=["."],
        description="needed if the file does not show what 1,234 means",
    )
    keep: tuple[str, ...] = Field(
        default=(), description="use only these columns as features; empty means all"
    )
    drop: tuple[str, ...] = Field(default=(), description="leave these columns out")
    categories: tuple[str, ...] = Field(
        default=(), description="columns whose numbers are codes, not amounts"
    )
    names: dict[str, str] = Field(
        default={}, description='names to show and speak, such as { lcavol = "cancer volume" }'
    )
    folds: Count = Field(default=10, ge=2, le=20, description="of cross-validation, 2 to 20")
    seed: Count = Field(default=0, ge=0, description="deals the rows into folds")

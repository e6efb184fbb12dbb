"""The default table: the diabetes study of Efron, Hastie, Johnstone and Tibshirani (2004)."""

import numpy as np
import polars as pl

from reglecture.data.table import Table

TITLE = "diabetes"
TARGET = "progression"
LABELS = {
    "bmi": "body mass index",
    "bp": "blood pressure",
    "s1": "total cholesterol",
    "s2": "LDL cholesterol",
    "s3": "HDL cholesterol",
    "s4": "cholesterol ratio",
    "s5": "triglycerides",
    "s6": "blood sugar",
    TARGET: "diabetes progression",
}


def diabetes_table() -> Table:
    from sklearn.datasets import load_diabetes  # slow to import, and needed only here

    study = load_diabetes(scaled=False)
    columns = dict(zip(study.feature_names, study.data.T, strict=True)) | {TARGET: study.target}
    return Table(
        {name: pl.Series(values).cast(pl.String) for name, values in columns.items()},
        row_numbers=np.arange(1, len(study.target) + 1),
    )

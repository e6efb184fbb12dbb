"""The default table: the diabetes study of Efron, Hastie, Johnstone and Tibshirani (2004)."""

from importlib.metadata import distribution

import numpy as np
import polars as pl

from reglecture.data.table import Table

TITLE = "diabetes"
FEATURES = ("age", "sex", "bmi", "bp", "s1", "s2", "s3", "s4", "s5", "s6")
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
    features, target = _shipped("diabetes_data_raw.csv.gz"), _shipped("diabetes_target.csv.gz")
    columns = dict(zip(FEATURES, features.T, strict=True)) | {TARGET: target}
    return Table(
        {name: pl.Series(values).cast(pl.String) for name, values in columns.items()},
        row_numbers=np.arange(1, len(target) + 1),
    )


def _shipped(name: str) -> np.ndarray:
    """One of the files that `load_diabetes` reads. To import scikit-learn takes a second."""
    file = distribution("scikit-learn").locate_file(f"sklearn/datasets/data/{name}")
    return np.loadtxt(str(file))

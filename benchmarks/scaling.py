"""Seconds without a voice: ten times the usual work, and four times the pixels."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.timing import timed
from reglecture.data import load_dataset
from reglecture.parameters.load import load_parameters
from scenes.descent.facts import Descent


def measure() -> dict[str, float]:
    parameters, figures = load_parameters(), {}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        diabetes = load_dataset(parameters.data)
        rows = np.tile(np.c_[diabetes.features, diabetes.target], (10, 1))
        header = ",".join([*diabetes.feature_names, "y"])
        np.savetxt(folder / "tall.csv", rows, delimiter=",", header=header, comments="")
        tenfold = {
            "simulation": [f"--set=simulation.trials={10 * parameters.simulation.trials}"],
            "descent": [f"--set=descent.steps={10 * Descent().steps}"],
            "paths": ["--set=data.file=tall.csv", "--set=data.target=y"],
        }

        def run(*arguments: str) -> float:
            with TemporaryDirectory() as out:  # empty, so that no piece is reused
                result = timed("reglecture", "--silent", "-o", out, *arguments, folder=folder)
            figures["peak_mb"] = max(result.peak_mb, figures.get("peak_mb", 0))
            return result.seconds

        for chapter, options in tenfold.items():
            figures[f"{chapter}_1080p"] = run(chapter)
            figures[f"{chapter}_tenfold"] = run(chapter, *options)
        figures["paths_4k"] = run("paths", "-q", "4k")
    return figures

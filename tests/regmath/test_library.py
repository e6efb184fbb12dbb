import re
import subprocess
import sys
from pathlib import Path

import matplotlib
import numpy as np
from PIL import Image

MANUAL = Path(__file__).parents[2] / "docs" / "regmath.md"


def test_import_loads_nothing_heavy():
    code = "import sys, regmath.regression; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"manim", "scipy", "sklearn", "reglecture"} & set(loaded)


def test_manual_prints_what_it_says_and_draws_what_it_shows(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    matplotlib.use("agg")
    code = "\n".join(re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL))
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)
    # Coarsely, since each Matplotlib sets its type a little differently.
    drawn, shown = (
        np.array(Image.open(folder / "regmath_paths.png").convert("L").reduce(20), dtype=float)
        for folder in (tmp_path, MANUAL.parent / "pictures")
    )
    assert np.corrcoef(drawn.ravel(), shown.ravel())[0, 1] > 0.9

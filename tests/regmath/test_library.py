import re
import subprocess
import sys
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "regmath.md"


def test_import_loads_nothing_heavy():
    code = "import sys, regmath.regression; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"manim", "scipy", "sklearn", "reglecture"} & set(loaded)


def test_manual_prints_what_it_says(capsys):
    code = "\n".join(re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL))
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)

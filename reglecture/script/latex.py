"""Tells someone who wrote LaTeX how Typst spells it."""

import re

_SPELLINGS = {
    "bar": "overline(x)", "begin": "mat(1, 2; 3, 4) or cases(a, b)", "beta": "β", "cdot": "dot",
    "frac": "frac(a, b)", "ge": ">=", "geq": ">=", "hat": "hat(x)", "in": "in", "infty": "oo",
    "lambda": "λ", "le": "<=", "left": "lr((x))", "leq": "<=", "lVert": "norm(x)",
    "mathbb": "bb(R)", "mathbf": "bold(x)", "mathrm": "upright(x)", "nabla": "nabla", "ne": "!=",
    "neq": "!=", "rho": "rho", "sqrt": "sqrt(x)", "sum": "sum_(i=1)^n", "text": '"words"',
    "theta": "theta", "times": "times", "to": "->",
}  # fmt: skip
# Between double quotes, TOML reads the start of \beta or \frac as a control character.
_AS_TYPED = str.maketrans({"\b": r"\b", "\f": r"\f", "\t": r"\t", "\r": r"\r"})


def latex_advice(text: str) -> str:
    """Empty if `text` holds nothing like a LaTeX command."""
    for command in re.finditer(r"\\\\|\\([A-Za-z]{2,})", text.translate(_AS_TYPED)):
        name = command[1]
        typed_so = name and command[0] in text
        if name in _SPELLINGS or typed_so:
            spelling = _SPELLINGS.get(name, f"a name such as {name} with no backslash")
            return (
                f"\\{name} is LaTeX, and formulas are Typst, between backticks: write "
                f"{spelling}. "
                "See https://typst.app/docs/reference/math/."
            )
    return ""

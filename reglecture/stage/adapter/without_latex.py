"""Where LaTeX is not installed, Typst sets the simple things for which Manim would run it.

Those are numbers, axis labels, matrices and plain words. The rest is refused.
"""

import re
from hashlib import sha256
from pathlib import Path
from shutil import which

from manim import TexTemplate, config
from manim.utils import tex_file_writing

from reglecture.errors import InputError
from reglecture.script.markup import fenced
from reglecture.stage.lettering.typesetting import EM, Glyph, typeset

_POINTS_IN_EM = 9.963
# Manim brackets each part of a formula with these, to find it again in the SVG.
_GROUP_TAG = r"\\special\{dvisvgm:raw (<[^}]*>)\}"
_MATRIX_BRACKET = re.compile(r"\\left(\\?.)\s*\\begin\{array\}.*\\right(\\?.)", re.DOTALL)
_SAME_NAME = (
    "alpha|beta|gamma|delta|eta|theta|lambda|mu|pi|rho|sigma|tau|omega|Delta|Sigma|Omega"
    "|sin|cos|tan|exp|log|ln|dots|times|quad"
)
_TOKEN = re.compile(rf"([_^]?)(\\(?:{_SAME_NAME}|cdot|circ)(?![A-Za-z])|\\%|.)", re.DOTALL)
_RENAMED = {"\\cdot": "dot.op", "\\circ": "∘", "\\%": "%", "/": "\\/", ",": "\\,", "}": ")"}


def tex_to_svg_file(
    expression: str, environment: str | None = None, tex_template: TexTemplate | None = None
) -> Path:
    compilers = (tex_template or config.tex_template).tex_compiler
    programs = ["dvisvgm", *([compilers] if isinstance(compilers, str) else compilers)]
    if all(map(which, programs)):
        return tex_file_writing.tex_to_svg_file(expression, environment, tex_template)
    try:
        svg = _svg(expression, is_maths=environment == "align*")
    except InputError as error:
        raise InputError(
            f"Manim needs LaTeX to set {re.sub(_GROUP_TAG, '', expression)}, and it is not "
            "installed. Typst needs nothing: use reglecture.stage.Formula or Manim's MathTypst."
        ) from error
    file = config.get_dir("tex_dir") / f"typst-{sha256(svg.encode()).hexdigest()[:16]}.svg"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(svg, encoding="utf-8")
    return file


def _svg(expression: str, is_maths: bool) -> str:
    def glyphs_of(latex: str) -> list[Glyph]:
        return typeset(_maths(latex) if is_maths else _words(latex)).glyphs

    glyphs = iter(glyphs_of(re.sub(_GROUP_TAG, "", expression)))
    pieces = re.split(_GROUP_TAG, expression)
    pieces[::2] = [
        "".join(_path(glyph) for _, glyph in zip(glyphs_of(piece), glyphs, strict=False))
        for piece in pieces[::2]
    ]
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(pieces)}</svg>'


def _words(latex: str) -> str:
    pieces = latex.split("$")
    if len(pieces) % 2 == 0 or any(re.search(r"[\\{}%&#~^_]", it) for it in pieces[::2]):
        raise InputError("It holds a command.")
    return "".join(_maths(it) if index % 2 else fenced(it) for index, it in enumerate(pieces))


def _maths(latex: str) -> str:
    if brackets := _MATRIX_BRACKET.fullmatch(latex.strip()):
        bracket = brackets[1 if brackets[2] == "." else 2][-1]
        return f"`stretch(\\{bracket}, size: #240%)`"
    source = ""
    for script, token in _TOKEN.findall(latex.strip()):
        is_known = token in _RENAMED or (script and token == "{")
        if not is_known and token[-1] in '\\#$%&~"`{':
            raise InputError("It holds a command.")
        # Typst would read letters side by side as one name, and a script needs a base.
        if script:
            source = (source or '""') + script
        elif not (token in "0123456789." and re.search(r"(^| )[\d.]+$", source)):
            source += " "
        source += _RENAMED.get(token, token.lstrip("\\").replace("{", "("))
    return f"`{source}`" if source.strip() else ""


def _path(glyph: Glyph) -> str:
    commands, last = [], None
    for start, *rest in (glyph.outline * _POINTS_IN_EM / EM).round(4).tolist():
        if start != last:
            commands.append(f"M{start[0]} {start[1]}")
        commands.append("C" + " ".join(f"{x} {y}" for x, y in rest))
        last = rest[-1]
    return f'<path d="{"".join(commands)}"/>'

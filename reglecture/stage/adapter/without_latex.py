"""Where LaTeX is not installed, Typst sets the simple things for which Manim would run it.

Those are numbers, axis labels, matrices and plain words. The rest is refused.
"""

import re
from hashlib import sha256
from itertools import islice
from pathlib import Path
from shutil import which

from manim import TexTemplate, config
from manim.utils import tex_file_writing

from reglecture.errors import InputError
from reglecture.stage.adapter.simple_latex import from_maths, from_words
from reglecture.stage.lettering.typesetting import EM, Glyph, typeset

_POINTS_IN_EM = 9.963
# Manim brackets each part of a formula with these, to find it again in the SVG.
_GROUP_TAG = r"\\special\{dvisvgm:raw (<[^}]*>)\}"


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
        return typeset(from_maths(latex) if is_maths else from_words(latex)).glyphs

    glyphs = iter(glyphs_of(re.sub(_GROUP_TAG, "", expression)))
    # Runs of LaTeX alternate with tags. A run set alone only says how many glyphs are its own.
    pieces = re.split(_GROUP_TAG, expression)
    pieces[::2] = ["".join(map(_path, islice(glyphs, len(glyphs_of(run))))) for run in pieces[::2]]
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(pieces)}</svg>'


def _path(glyph: Glyph) -> str:
    commands, last = [], None
    for start, *rest in (glyph.outline * _POINTS_IN_EM / EM).round(4).tolist():
        if start != last:
            commands.append(f"M{start[0]} {start[1]}")
        commands.append("C" + " ".join(f"{x} {y}" for x, y in rest))
        last = rest[-1]
    return f'<path d="{"".join(commands)}"/>'

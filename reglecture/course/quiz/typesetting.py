"""Sets a problem's text in the course's notation, for the web and for Typst."""

import re
from dataclasses import dataclass

from markupsafe import Markup, escape

from reglecture.parameters.notation import Notation

_SYMBOL = re.compile(r"(?P<letter>[A-Za-zα-ω])(?P<hat>\u0302)?")
_SUBSCRIPT = re.compile("[₁-₉]")


def is_display(text: str) -> bool:
    return bool(re.fullmatch(r"\$[^$]*\$", text))


@dataclass(frozen=True)
class Typesetter:
    notation: Notation

    def plain(self, text: str) -> str:
        return "".join(
            _SYMBOL.sub(self._plain_symbol, run) if is_formula else run
            for run, is_formula in self._runs(text)
        )

    def html(self, text: str) -> Markup:
        """Needs no MathJax, which a course's site may have turned off."""
        space = " " if is_display(text) else "\N{NO-BREAK SPACE}"
        return Markup().join(
            self._html_formula(run.replace(" ", space)) if is_formula else run
            for run, is_formula in self._runs(text)
        )

    def typst(self, text: str) -> list[dict[str, str]]:
        return [
            {"formula": self._typst_formula(run)} if is_formula else {"words": run}
            for run, is_formula in self._runs(text)
        ]

    def _runs(self, text: str) -> list[tuple[str, bool]]:
        return [
            (run.replace("-", "−"), True) if index % 2 else (self.notation.restate(run), False)
            for index, run in enumerate(text.split("$"))
            if run
        ]

    def _name(self, found: re.Match[str]) -> str:
        renamed = dict(zip("βλtrL", self.notation.symbols, strict=True))
        return renamed.get(found["letter"], found["letter"])

    def _plain_symbol(self, found: re.Match[str]) -> str:
        return self._name(found) + (found["hat"] or "")

    def _html_formula(self, formula: str) -> Markup:
        def symbol(found: re.Match[str]) -> str:
            name = self._name(found)
            return name if len(name) > 1 else f"<i>{self._plain_symbol(found)}</i>"

        pieces = re.split("([<>])", formula)
        return Markup().join(
            escape(it) if it in "<>" else Markup(_SYMBOL.sub(symbol, it)) for it in pieces
        )

    def _typst_formula(self, formula: str) -> str:
        def symbol(found: re.Match[str]) -> str:
            name = self._name(found)
            name = f'"{name}"' if len(name) > 1 else name
            return f" hat({name})" if found["hat"] else f" {name}"

        formula = _SYMBOL.sub(symbol, formula)
        formula = _SUBSCRIPT.sub(lambda it: f"_{ord(it[0]) - ord('₀')} ", formula)
        formula = re.sub(r"\|([^|]*)\|", r" abs(\1)", formula)
        return formula.replace("√", "sqrt").replace("²", "^2 ").replace("/", r"\/")

"""The symbols, words and conventions of the instructor's course."""

import re
import unicodedata
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, Strict, model_validator

from reglecture.parameters.presets import over_its_base
from reglecture.parameters.renaming import renamed
from reglecture.parameters.section import Section

_GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
_ROLES = {"coefficient": "β", "strength": "λ", "budget": "t", "rate": "r", "loss": "L"}
# Features, the outcome, an index, a power and the elastic net's mix.
_TAKEN = "xyjpρ"
# Rows, a row's index and the table of features. A coefficient may be any of these.
_ALSO_TAKEN = "niX"
LONGEST_WORD = 24
LONGEST_LOSS = 5


def letter(given: str) -> str:
    """One letter, or a Greek letter's name."""
    greek = {unicodedata.name(it).split()[-1]: it for it in _GREEK}
    symbol = greek.get(given.upper().replace("LAMBDA", "LAMDA"), given)
    if not (len(symbol) == 1 and (symbol in _GREEK or (symbol.isascii() and symbol.isalpha()))):
        raise ValueError('expected one Latin or Greek letter, such as "w" or "θ"')
    return symbol


def _letter_or_name(given: str) -> str:
    if re.fullmatch(f"[A-Za-z]{{1,{LONGEST_LOSS}}}|[{_GREEK}ℓ]", given):
        return given
    raise ValueError(f'expected a letter, or a name of up to {LONGEST_LOSS}, such as "J" or "RSS"')


def _noun(given: str) -> str:
    word = " ".join(given.split())
    if len(word) > LONGEST_WORD or not re.fullmatch(r"[^\W_]+(?:[ -][^\W_]+)*", word):
        raise ValueError(f"expected up to {LONGEST_WORD} letters, digits, spaces and hyphens")
    return word


def check_free(symbol: str, role: str) -> None:
    reserved = {it for other, it in _ROLES.items() if other != role}.union(_TAKEN)
    if symbol in reserved or (role != "coefficient" and symbol in set(_ALSO_TAKEN)):
        raise ValueError("the lecture uses this letter for something else")


Letter = Annotated[str, AfterValidator(letter)]
Noun = Annotated[str, AfterValidator(_noun)]
Switch = Annotated[bool, Strict()]


class Notation(Section):
    """Your course's symbols and words, in formulas, speech, captions, questions and exports."""

    base: str = Field(default="default", description='or "islr", or "deep_learning"')
    coefficient: Letter = Field(default="β", description='Latin or Greek, such as "w" or "θ"')
    strength: Letter = "λ"
    budget: Letter = "t"
    rate: Letter = "r"
    loss: Annotated[str, AfterValidator(_letter_or_name)] = Field(
        default="loss", description='as formulas write it, such as "J" or "RSS"'
    )
    coefficient_word: Noun = "coefficient"
    strength_word: Noun = "strength"
    budget_word: Noun = "budget"
    rate_word: Noun = "learning rate"
    loss_word: Noun = "loss"
    ridge_word: Noun = "ridge"
    squared_budget: Switch = Field(
        default=False, description="ridge's budget bounds the sum of squares, and not its root"
    )
    summed_loss: Switch = Field(
        default=False, description="the loss is the sum over the rows, and not the mean"
    )

    @model_validator(mode="before")
    @classmethod
    def start_from_a_named_notation(cls, given: Any) -> Any:
        return over_its_base("notation", given, "default")

    @model_validator(mode="after")
    def nothing_clashes(self) -> Self:
        for keys in (_ROLES, _WORD_KEYS):
            first_use: dict[str, str] = {}
            for key in keys:
                if (other := first_use.setdefault(name := getattr(self, key), key)) != key:
                    raise ValueError(f"{other} and {key} are both {name!r}")
        for role in _ROLES:
            try:
                check_free(getattr(self, role), role)
            except ValueError as error:
                raise ValueError(f"{role} cannot be {getattr(self, role)!r}: {error}") from error
        return self

    @property
    def symbols(self) -> tuple[str, ...]:
        return tuple(getattr(self, role) for role in _ROLES)

    def loss_scale(self, rows: int) -> int:
        """What a loss, a pull or a strength on data is multiplied by, to be shown."""
        return rows if self.summed_loss else 1

    def ridge_budget(self, radius: float) -> float:
        return radius**2 if self.squared_budget else radius

    def restate(self, text: str) -> str:
        """Plain text that is written in the default notation, in this one."""
        return self.with_words(self.with_greek(text))

    def with_greek(self, text: str) -> str:
        """β and λ can mean nothing else, so they are replaced in anyone's wording."""
        return text.translate({ord("β"): self.coefficient, ord("λ"): self.strength})

    def with_words(self, text: str) -> str:
        """Replaces the nouns, and the letters t and r where they stand alone."""
        words = {key: getattr(self, key) for key in _WORD_KEYS}
        changed = {key: it for key, it in words.items() if it != Notation.model_fields[key].default}
        return renamed(text, {"t": self.budget, "r": self.rate}, changed)


_WORD_KEYS = [key for key in Notation.model_fields if key.endswith("_word")]

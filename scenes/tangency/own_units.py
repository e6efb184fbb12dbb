"""The lasso's model in the units of the user's table, with its intercept."""

from reglecture.data.labels import cut
from reglecture.parameters.sections.example import LONGEST_NAME
from reglecture.stage import Group, Ink, Labels, Paint, Text, text_width, zero_or
from reglecture.stage.exhibits.budget_picture import COLUMN
from reglecture.stage.exhibits.named_model import SIZE, model_caption, short_names

from .facts import Facts, OwnUnits

_LINE = 76
_SIZE = 56
_GAP = 14


class OwnUnitsModel(Group):
    """A slope may be 120,000, so each name goes under its slope if one has no room beside it."""

    def __init__(self, labels: Labels, facts: Facts, model: OwnUnits) -> None:
        slopes = [labels("own_slope", value=float(it)) for it in model.slopes]
        numbers = [labels("own_intercept"), *slopes]
        right = max(text_width(it, _SIZE) for it in numbers)
        widest = max(text_width(labels("model_feature", name=it), 44) for it in facts.names)
        wraps = right + _GAP + widest > COLUMN.width
        indent = _SIZE if wraps else right + _GAP
        lines = (1, 2, 4) if wraps else (1, 2, 3)
        inks = [Ink.TEXT, *(zero_or(Ink.TEXT, it) for it in model.slopes)]
        self.numbers = [
            _line(words, line, ink, 0 if wraps else right - text_width(words, _SIZE))
            for words, line, ink in zip(numbers, lines, inks, strict=True)
        ]
        names = short_names(facts.names, COLUMN.width - indent - _SIZE)
        features = [
            _line(
                labels("model_feature", name=name),
                line + 1 if wraps else line,
                Ink.TEXT if slope else Ink.QUIET,
                indent,
            )
            for name, line, slope in zip(names, lines[1:], model.slopes, strict=True)
        ]
        target = _line(labels("model_target", target=cut(facts.target, LONGEST_NAME)), 0, size=SIZE)
        super().__init__(model_caption(labels("own_units"), COLUMN), target, self.numbers, features)


def _line(
    words: str, line: int, ink: Paint = Ink.TEXT, indent: float = 0, size: float = _SIZE
) -> Text:
    at = (COLUMN.left + indent, COLUMN.top + 45 + line * _LINE)
    return Text(words, at, ink, size=size, align="left", max_width=COLUMN.width - indent)

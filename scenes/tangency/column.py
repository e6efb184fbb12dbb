"""What is written beside the picture: the model, and the loss that the contour stands for."""

from reglecture.stage import Group, Ink, Live, Text
from reglecture.stage.exhibits.budget_picture import COLUMN
from reglecture.stage.exhibits.named_model import ModelFormula
from reglecture.stage.panels.norm_panel import Labels

from .facts import Facts
from .first_touch import FirstTouch

MODEL_ALONE = COLUMN._replace(bottom=410)


class Column:
    """`trial` is the model at the picture's probe, and `answer` the one at its contact."""

    def __init__(self, labels: Labels, facts: Facts, picture: FirstTouch) -> None:
        self.trial = ModelFormula(labels, COLUMN, facts.target, facts.names, picture.tried)
        self.answer = ModelFormula(labels, COLUMN, facts.target, facts.names, picture.solution)
        self.meter = Group(
            _line(labels("growing"), 500, lines=2),
            _line(lambda: labels("extra_loss", value=picture.level()), 595),
        )


def _line(words: Live[str], y: float, lines: int = 1) -> Text:
    at = (COLUMN.left, y)
    return Text(words, at, Ink.LOSS, size=48, align="left", max_width=COLUMN.width, lines=lines)

"""The two lines at the top of the frame: a rule, and beneath it the rule in numbers."""

from reglecture.stage import Arrow, Box, Formula, Group, Ink, Label, Labels, Live, Text

BOARD = Box(480, 54, 1440, 285)
"""The pictures keep clear of it."""
RULE, LINE = 110, 225
LARGE, MEDIUM, WORDS = 80, 66, 52
_MIDDLE = BOARD.center[0]


class Board:
    def __init__(self, labels: Labels) -> None:
        self.labels = labels

    def formula(self, name: str, y: float = RULE, size: float = LARGE) -> Formula:
        return Formula(self.labels(name), (_MIDDLE, y), size=size, max_width=BOARD.width)

    def line(self, name: str) -> Formula:
        return self.formula(name, LINE, MEDIUM)

    def words(
        self, content: Live[str], y: float, ink: Ink = Ink.TEXT, size: float = MEDIUM
    ) -> Text:
        return Text(content, (_MIDDLE, y), ink, size=size, max_width=BOARD.width)

    def over_contours(self, content: Live[str], y: float = RULE, x: float = _MIDDLE) -> Label:
        return Label(content, (x, y - 38), angle=270, gap=0, size=MEDIUM)

    def note(self, name: str, part: Box, ink: Ink = Ink.TEXT) -> Group:
        """Names a part of a formula, from below."""
        x, y = part.at(0.5, 1)
        words = Text(self.labels(name), (x, y + 110), ink, size=WORDS, max_width=500)
        return Group(Arrow((x, y + 72), (x, y + 16), ink), words)

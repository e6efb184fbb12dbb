"""The right-hand column, where the updates are built and worked."""

from collections.abc import Iterator
from itertools import pairwise

from reglecture.stage import (
    SAFE,
    Box,
    Formula,
    Group,
    Ink,
    Layer,
    Live,
    Mark,
    Shape,
    Text,
    paths,
)
from reglecture.stage.layout import FRAME
from reglecture.stage.marks import Arrow
from reglecture.stage.panels.norm_panel import Labels
from regmath.penalty_runs import Run

COLUMN = SAFE._replace(left=940)
PLANE_ENDS = 916
LARGE, MEDIUM, WORDS = 84, 66, 52


class Column:
    def __init__(self, labels: Labels) -> None:
        self.labels = labels

    def rule(self, name: str, y: float, size: float = LARGE) -> Formula:
        words = self.labels(name)
        return Formula(words, (COLUMN.left, y), size=size, align="left", max_width=COLUMN.width)

    def sequel(self, name: str, y: float, size: float = LARGE) -> Formula:
        """A line that begins with an equals sign, under a rule's arrow."""
        left = COLUMN.left + 0.95 * size
        words = self.labels(name)
        return Formula(words, (left, y), size=size, align="left", max_width=COLUMN.right - left)

    def over_the_frame(self, name: str) -> Formula:
        return Formula(self.labels(name), (SAFE.center[0], 100), size=MEDIUM)

    def words(self, content: Live[str], y: float, ink: Ink = Ink.TEXT, size: float = WORDS) -> Text:
        return Text(content, (COLUMN.left, y), ink, size=size, align="left", max_width=COLUMN.width)

    def aside(self, name: str, y: float) -> Text:
        """At the right end of a line that holds a name."""
        at, width = (COLUMN.right, y), 0.45 * COLUMN.width
        return Text(self.labels(name), at, size=MEDIUM, align="right", max_width=width)

    def note(self, name: str, part: Box, ink: Ink = Ink.TEXT) -> Group:
        """Names a part of a formula, from below."""
        x, y = part.at(0.5, 1)
        width = 2 * (COLUMN.right - x)
        words = Text(self.labels(name), (x, y + 135), ink, size=WORDS, max_width=width)
        return Group(Arrow((x, y + 95), (x, y + 22), ink), words)

    def l1_step(self, run: Run, step: int, y: float) -> Text:
        before, after = run.at([step, step + 1]).tolist()
        return self.words(self.labels("l1_line", before=before, after=after), y, size=76)


def veil() -> Mark:
    """Lets a plane fade away under the column."""

    def shapes() -> Iterator[Shape]:
        lefts = range(PLANE_ENDS - 120, PLANE_ENDS + 1, 12)
        for index, (left, right) in enumerate(pairwise([*lefts, FRAME.right]), start=1):
            strip = paths.rectangle(FRAME._replace(left=left, right=right))
            yield Shape(strip, Ink.BACKGROUND, fill=index / len(lefts))

    return Mark(shapes, layer=Layer.REGION)

"""Numbers, shown as the lengths of bars."""

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.ink import Ink, Layer, Paint, Size
from reglecture.stage.layout import Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Group
from reglecture.stage.values import Live, read

_THICKNESS = 30
_NUMBER_WIDTH = 170


class LevelBar(Group):
    """The bar fills `share` (0 to 1) of `box`, and is at least `shortest` pixels long."""

    def __init__(
        self, box: Live[Box], share: Live[float], ink: Paint, *, shortest: float = 3
    ) -> None:
        def bar(filled: float) -> paths.Path:
            track = read(box)
            length = max(min(filled, 1) * track.width, shortest)
            return paths.rectangle(track._replace(right=track.left + length))

        super().__init__(
            Figure(lambda: bar(1), Ink.GRID, width=0, fill=1, layer=Layer.GRID),
            Figure(lambda: bar(read(share)), ink, width=0, fill=1),
        )


class Gauge(Group):
    """A name and a number over a `LevelBar`, at the bottom of `box`."""

    def __init__(
        self, box: Box, name: str, number: Live[str], share: Live[float], ink: Paint
    ) -> None:
        track = box._replace(top=box.bottom - _THICKNESS)
        line, room = track.top - 36, box.width - _NUMBER_WIDTH
        self.bar = Group(
            LevelBar(track, share, ink, shortest=0),
            Text(name, (box.left, line), ink, size=Size.LABEL, align="left", max_width=room),
        )
        self.number = Text(
            number, (box.right, line), ink, align="right", max_width=_NUMBER_WIDTH - 10
        )
        super().__init__(self.bar, self.number)

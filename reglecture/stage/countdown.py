"""A pause to think, with a countdown."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.basic_marks import Figure
from reglecture.stage.effects import fade_in, fade_out
from reglecture.stage.ink import Ink, Layer, Size
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Group
from reglecture.stage.motion import Motion, linear, together
from reglecture.stage.values import Value

THINKING_SECONDS = 4


def count_down(at: tuple[float, float]) -> Motion:
    """The ring arrives, runs out and leaves. Play it for `THINKING_SECONDS`."""
    left = Value(float(THINKING_SECONDS))
    outline = paths.ellipse(at, 72 * np.array([[0, -1], [-1, 0]]))

    def seconds() -> float:
        return max(left(), 1e-3)

    ring = Group(
        Figure(outline, Ink.GRID, width=8, layer=Layer.GRID),
        Figure(lambda: paths.beginning(outline, seconds() / THINKING_SECONDS), Ink.TEXT, width=8),
        Text(lambda: str(int(np.ceil(seconds()))), at, size=Size.DISPLAY),
        Figure(paths.circle(at, 68), Ink.BACKGROUND, width=0, fill=1),
    )
    return together(
        fade_in(ring).during(0, 0.08), left.to(0.0, linear), fade_out(ring).during(0.94, 1)
    )

"""Shows where a magnified plane lies within a wider one."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import THIN, Ink, Layer
from reglecture.stage.layout import Box
from reglecture.stage.marks import Figure, Group
from reglecture.stage.panels.plane import Plane


def viewfinder(overview: Plane, close_up: Plane) -> Group:
    """The close-up's window, framed in the overview on its left and joined to it by two lines."""

    def frame() -> Box:
        return Box.around(overview.to_screen(close_up.window)).within(overview.box())

    def joins() -> paths.Path:
        starts, ends = np.array(frame().corners), np.array(close_up.box().corners)
        return paths.segments(starts[[1, 2]], ends[[0, 3]])

    return Group(
        Figure(lambda: paths.rectangle(frame()), width=2.5, layer=Layer.MARKER),
        Figure(joins, Ink.QUIET, width=THIN, opacity=0.7, layer=Layer.FAINT),
        Figure(lambda: paths.rectangle(close_up.box()), Ink.QUIET, width=THIN, layer=Layer.FAINT),
    )

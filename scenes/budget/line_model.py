"""The straight line that a point of the coefficient plane stands for, with its errors."""

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import BOLD, Ink
from reglecture.stage.layout import Box
from reglecture.stage.marks import Figure, Group
from reglecture.stage.panels.axis import Axis
from reglecture.stage.panels.chart import Chart
from reglecture.stage.values import Live, read_array
from regmath import Quadratic
from regmath.line_fit import points_with_loss


class LineModel(Group):
    """`model` is an intercept and a slope, whose loss stays below `top`."""

    def __init__(
        self, box: Box, heading: str, loss: Quadratic, top: float, model: Live[np.ndarray]
    ) -> None:
        x, y = points_with_loss(loss, noise=0.12 * np.sqrt(top / loss.matrix[0, 0]))
        ends = x[[0, -1]] + 0.06 * np.ptp(x) * np.array([-1, 1])
        heights = loss.contour(top).points() @ np.array([(1, 1), ends])
        across, up = (Axis(it.min(), it.max(), ticks={}) for it in (ends, heights))
        chart = Chart(box, across, up)

        def on_line(places: np.ndarray) -> np.ndarray:
            intercept, slope = read_array(model)
            return np.c_[places, intercept + slope * places]

        def errors() -> paths.Path:
            return paths.segments(chart.to_screen(np.c_[x, y]), chart.to_screen(on_line(x)))

        self.data = Group(chart, [chart.dot(it, Ink.QUIET) for it in np.c_[x, y]])
        self.line = [chart.curve(lambda: on_line(ends)), chart.heading(heading, align="center")]
        self.errors = Figure(errors, Ink.LOSS, width=BOLD + 1, clip=chart.box)
        super().__init__(self.data, self.line, self.errors)

"""Both penalties' update rules, their first steps worked out, and one chart of their runs."""

from dataclasses import replace

import numpy as np

from reglecture.stage.ink import Ink, Size
from reglecture.stage.layout import PANELS, Box
from reglecture.stage.lettering.text import Text, text_width
from reglecture.stage.marks import Group
from reglecture.stage.panels.axis import Axis, Window
from reglecture.stage.panels.norm_panel import Labels
from reglecture.stage.panels.plane import zero_or
from reglecture.stage.panels.step_chart import StepChart, Trace
from reglecture.stage.values import Derived, Live, Value
from regmath.penalty_runs import PenaltyRuns, Run


class Race(Group):
    """The chart starts under the large rules, and takes `full_box` once they are headings."""

    def __init__(self, labels: Labels, runs: PenaltyRuns, rate: float) -> None:
        near, last = runs.chatter.resumes, runs.chatter.last_step
        self.windows = {
            "first": Window.of(0, 1, runs.l1.at([0, 1]), runs.l2.at(1)),
            "l2": Window.of(0, runs.l2.last_step, 0, runs.l2.values, runs.l1.at(1)),
            "l1": Window.of(0, last, -rate, rate, runs.chatter.values),
            "near": Window.of(near, last, -rate, rate, runs.chatter.at(near)),
        }
        scales = [Axis(it.low, it.high).labelled(5) for it in self.windows.values()]
        ticks = [text for scale in scales for text in scale.values()]
        gutter = 24 + max(76, *(text_width(text, Size.SMALL) for text in ticks))
        self.full_box = PANELS.inset(left=gutter, bottom=44)
        low_box = self.full_box.inset(top=230)
        self.chart = StepChart(low_box, self.windows["first"], labels("step_name"))
        left, right = PANELS.columns(1, 1)
        self.l1 = Lane(labels, left, "l1", runs.l1, self.chart)
        self.l2 = Lane(labels, right, "l2", runs.l2, self.chart)
        super().__init__(self.chart, self.l1.name, self.l2.name)


class Lane:
    """One penalty's words, in its half of the stage, and its trace on the chart."""

    def __init__(self, labels: Labels, box: Box, key: str, run: Run, chart: StepChart) -> None:
        self.labels, self.box, self.ink, self.chart = labels, box, Ink(key), chart
        self.name = Text(labels(f"{key}_name"), (box.left, box.top - 38), self.ink, align="left")
        self.shift = Value(0.0)
        self.trace = self.follow(lambda: replace(run, values=run.values + self.shift()))
        self.rule, self.worked = (
            Text(text, np.add(box.at(0.5, 0), (0, down)), size=Size.TITLE, max_width=box.width)
            for text, down in ((labels(f"{key}_update"), 55), (labels(f"{key}_worked"), 150))
        )
        self.heading = self.headed(labels(f"{key}_update"))
        start = Derived(lambda: float(run.values[0] + self.shift()))
        self.start_name = chart.label(
            lambda: labels("start_is", value=start()), lambda: (0, start()), angle=0
        )

    def headed(self, rule: str) -> Text:
        return Text(rule, (self.box.left + 260, self.box.top - 38), align="left", max_width=560)

    def follow(self, run: Live[Run], from_step: float = 0) -> "ReadTrace":
        trace = ReadTrace(self, run)
        trace.reached.set(float(from_step))
        return trace


class ReadTrace(Trace):
    """A trace with its step and value read out under the chart."""

    def __init__(self, lane: Lane, run: Live[Run]) -> None:
        super().__init__(lane.chart, run, lane.ink)
        self.reading = self.include(
            Text(
                lambda: lane.labels("reading", step=self.step(), value=self.value()),
                (lane.box.left + 150, lane.box.bottom + 52),
                lambda: zero_or(lane.ink, self.value()),
                align="left",
                max_width=lane.box.width - 150,
            )
        )

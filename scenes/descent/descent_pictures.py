"""The pictures of descent: a penalty's slope, the soft threshold, and iterates in the plane."""

from dataclasses import replace

import numpy as np

from reglecture.stage.effects import jump
from reglecture.stage.ink import THIN, Ink, Layer, Size
from reglecture.stage.layout import BODY, Box
from reglecture.stage.marks import Group
from reglecture.stage.motion import Motion, by_ratio, linear, together
from reglecture.stage.panels.axis import Axis
from reglecture.stage.panels.chart import Chart
from reglecture.stage.panels.norm_panel import Labels, NormPanel
from reglecture.stage.panels.panel import DotStyle
from reglecture.stage.panels.plane import ink_of
from reglecture.stage.values import Derived, Live, Value, read
from regmath import L1, L2, Descent, Norm, soft_threshold

REACH = 1.25
"""How far either side of zero a penalty is drawn."""


class Valley:
    """A penalty with a ball on its side, above the graph of its slope."""

    def __init__(self, labels: Labels, box: Box, norm: Norm, key: str) -> None:
        ink, across = ink_of(norm), Axis(-REACH, REACH, ticks={-1: "−1", 0: "0", 1: "1"})
        whole = box._replace(bottom=BODY.bottom)
        self.upper_box, lower = whole.rows(1, 1.15, gap=88)
        height = Axis(-0.08, REACH**2, ticks={})
        self.chart = chart = Chart(whole.inset(bottom=20), replace(across, ticks={}), height)
        self.slope_chart = below = Chart(lower, across, Axis(-2 * REACH, 2 * REACH, ticks={}))
        self.at = at = Value(0.9 * REACH)
        self.slope = slope = Derived(lambda: float(norm.subgradient([at()])[0]))
        ball = Derived(lambda: np.array([at(), norm.penalty([at()])]))
        xs = np.linspace(-REACH, REACH, 81)[:, None]
        self.curve = chart.curve(np.c_[xs, norm.penalty(xs)], ink)
        self.frame = Group(
            chart,
            chart.heading(labels(f"{key}_name"), ink, share=0.4),
            chart.heading(labels(f"{key}_penalty"), ink, align="right", share=0.55),
            chart.label(labels("symbol"), (REACH, 0), Ink.QUIET, angle=135),
        )
        pull = chart.arrow(ball, lambda: ball() - (0.36 * slope(), 0), width=6)
        self.ball = Group(pull, chart.dot(ball, radius=13))
        # In two halves, because L1's slope jumps at zero.
        halves = [np.array([[1e-9], [REACH]]) * side for side in (-1, 1)]
        self.slope_curve = [below.curve(np.c_[it, norm.subgradient(it)], ink) for it in halves]
        self.slope_graph = Group(
            below,
            self.slope_curve,
            below.heading(labels(f"{key}_slope"), ink, align="right", share=0.5),
            below.curve(lambda: [(at(), 0), (at(), slope())], width=3),
            below.dot(lambda: (at(), slope())),
            below.heading(lambda: labels("pull_is", value=slope()), share=0.45),
        )


class Contest:
    """On a chart of both slopes: where they tie, and where each is the steeper."""

    def __init__(self, labels: Labels, chart: Chart, tie: float) -> None:
        level = float(L1().subgradient([tie])[0])
        self.names = Group(
            chart.label(labels("symbol"), (REACH, 0), Ink.QUIET, angle=225),
            chart.label(labels("l1_slope"), (-0.25, -level), Ink.L1, angle=270),
            chart.label(labels("l2_slope"), (-0.9, *L2().subgradient([-0.9])), Ink.L2, angle=-45),
        )
        self.tie = Group(
            chart.dot((tie, level)),
            chart.curve([(tie, 0), (tie, level)], width=THIN, dashed=True),
            chart.label(labels("tie", value=tie), (tie, 0), angle=270),
        )
        self.leads = {}
        for key, end, angle in (("l1", 0, 90), ("l2", REACH, 270)):
            corners = np.array([(tie, level), (end, level), (end, *L2().subgradient([end]))])
            middle = (tie + end) / 2, level
            self.leads[key] = Group(
                [chart.area(side * corners, Ink(key), fill=0.3) for side in (1, -1)],
                chart.label(labels(f"{key}_harder"), middle, Ink(key), angle=angle, size=Size.BODY),
            )


class ThresholdGraph(Group):
    """What one soft-threshold step does to each value. `probe` rides it at `value`."""

    def __init__(self, labels: Labels, box: Box, threshold: float, value: Live[float]) -> None:
        reach = 3.6 * threshold
        ticks = {-threshold: labels("minus_rate"), 0: "0", threshold: labels("rate")}
        across, up = Axis(-reach, reach, labels("before"), ticks), Axis(-reach, reach, ticks={})
        chart = Chart(box, across, up)
        knots = np.array([-reach, -threshold, threshold, reach])
        graph = np.c_[knots, soft_threshold(knots, threshold)]
        super().__init__(
            chart,
            chart.label(labels("after"), (0, 0.97 * reach), Ink.QUIET, angle=180, size=Size.SMALL),
            chart.label(
                labels("unchanged"), (0.8 * reach,) * 2, Ink.QUIET, angle=135, size=Size.SMALL
            ),
            chart.curve(np.c_[knots, knots], Ink.QUIET, width=THIN, dashed=True, layer=Layer.FAINT),
        )
        self.formula = chart.heading(labels("threshold_name"), Ink.L1, align="center")
        self.curve = chart.curve(graph, Ink.L1)
        self.dead_zone = Group(
            chart.area(np.c_[knots[[1, 2, 2, 1]], knots[[0, 0, 3, 3]]], Ink.ZERO, fill=0.14),
            chart.curve(graph[1:3], Ink.ZERO, width=7),
            chart.label(labels("dead_zone"), (threshold, -0.6 * reach), Ink.ZERO, angle=0),
        )
        self.probe = chart.dot(
            lambda: (read(value), soft_threshold(read(value), threshold)), radius=12
        )


class Iterates:
    """Proximal descent in a plane. In each unit of `time`: a gradient step, then a shrink."""

    def __init__(self, labels: Labels, panel: NormPanel, run: Descent) -> None:
        self.labels, self.panel, self.time = labels, panel, Value(0.0)
        self._last = float(len(run.after_gradient))
        self.whole_arrows = Value(0.0)
        """At 1 the arrows no longer grow, which would flicker at speed."""
        step = Derived(lambda: max(int(np.ceil(self.time())) - 1, 0))

        def leg(start: np.ndarray, end: np.ndarray, half: int) -> Derived[np.ndarray]:
            def tip() -> np.ndarray:
                share = np.clip(2 * (self.time() - step()) - half, self.whole_arrows(), 1)
                return (1 - share) * start[step()] + share * end[step()]

            return Derived(tip)

        moved = leg(run.points, run.after_gradient, 0)
        shrunk = leg(run.after_gradient, run.points[1:], 1)
        done = Derived(lambda: run.points[: int(self.time()) + 1])
        self.arrows = [
            panel.arrow(lambda: run.points[step()], moved, Ink.LOSS),
            panel.arrow(lambda: run.after_gradient[step()], shrunk, panel.ink),
        ]
        self.trail = [
            panel.curve(done, panel.ink, width=3, layer=Layer.FAINT),
            panel.cloud(lambda: done()[done().all(axis=1)], DotStyle(panel.ink, 6.5)),
            panel.cloud(lambda: done()[~done().all(axis=1)], DotStyle(Ink.ZERO, 7.5)),
        ]
        for dots in self.trail[1:]:
            dots.layer = Layer.REGION
        self.head = panel.solution(lambda: done()[-1], panel.ink)
        self.readout = panel.readout(lambda: done()[-1])
        turn, end = run.after_gradient[0], run.points[1]
        self.gradient_name = panel.label(labels("gradient"), turn, Ink.LOSS, angle=100)
        self.shrink_name = panel.label(
            labels("shrink"), (turn + end) / 2, panel.ink, angle=20, gap=30
        )

    def run_to_the_end(self) -> Motion:
        """Ever faster, as the steps get smaller."""
        return together(self.time.to(self._last, linear, by_ratio), jump(self.whole_arrows, 1.0))

    def dead_zone(self, axis: int, width: float) -> Group:
        """A gradient step that ends in this strip has that coefficient set to zero."""
        window = self.panel.window
        corners = np.roll([width, np.abs(window).max()], axis) * [
            (-1, -1),
            (1, -1),
            (1, 1),
            (-1, 1),
        ]
        # Named near the panel's lower or left edge.
        along = 0.8 * window[3] + 0.2 * window[1]
        edge = np.where(np.arange(2) == axis, np.minimum(width, window[1]), along)
        return Group(
            self.panel.area(corners, Ink.ZERO, fill=0.14),
            self.panel.label(self.labels("dead_zone"), edge, Ink.ZERO, angle=90 * axis),
        )

"""What is written and marked on the charts of paths."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.optimize import isotonic_regression

from reglecture.stage import (
    SAFE,
    THIN,
    Chart,
    Derived,
    Figure,
    Group,
    Ink,
    Layer,
    Mark,
    Mix,
    Motion,
    Shape,
    Text,
    Value,
    fade_in,
    fade_out,
    paths,
    together,
)
from reglecture.stage.exhibits.names import distinct_names
from reglecture.stage.exhibits.path_chart import PathChart
from reglecture.stage.panels.norm_panel import Labels

_NAME_WIDTH, _PITCH = 370, 54
_CAPTION_WIDTH = 620


class PathNames(Group):
    """Each beside its path's left end: the lasso's, or ridge's once `share` is 1."""

    def __init__(
        self, label: Labels, named: dict[int, str], lasso: PathChart, ridge: PathChart
    ) -> None:
        self.share, self._box = Value(0.0), lasso.box()
        self._lasso, self._lit = lasso, Value(np.zeros(len(named)))
        before, after = _left_ends(lasso), _left_ends(ridge)
        self._ends = Derived(lambda: before() + self.share() * (after() - before()))
        first, last = self._spaced(before()), Derived(lambda: self._spaced(after()))
        self._heights = Derived(lambda: first + self.share() * (last() - first))
        names = zip(named, distinct_names(list(named.values()), _NAME_WIDTH), strict=True)
        self.rows = {it: self._name(row, it, name) for row, (it, name) in enumerate(names)}
        leaders = Figure(self._leaders, Ink.QUIET, width=THIN, opacity=0.55, layer=Layer.GRID)
        super().__init__(list(self.rows.values()), leaders)
        if others := len(lasso.now()) - len(named):
            at = SAFE.left + _NAME_WIDTH, self._box.bottom + 70
            self.include(Text(label("more", more=others), at, Ink.QUIET, align="right"))

    def keep_lit(self, features: Sequence[int]) -> Motion:
        """Other names go dark while the lasso drops them."""
        return self._lit.to(np.isin(list(self.rows), features).astype(float)).during(0, 0.01)

    def beside_its_path(self, feature: int, strength: float) -> Text:
        height = self._lasso.trace.at(strength)[feature]
        name, angle = self.rows[feature].content(), np.copysign(60, height)
        return self._lasso.label(name, (strength, height), angle=angle, size=42)

    def _spaced(self, ends: np.ndarray) -> np.ndarray:
        """The nearest heights that are a line apart, in the same order."""
        order, steps = np.argsort(ends, kind="stable"), _PITCH * np.arange(len(ends))
        tops = isotonic_regression(ends[order] - steps).x
        heights = tops.clip(self._box.top, self._box.bottom - steps[-1]) + steps
        return np.asarray(heights[np.argsort(order)])

    def _name(self, row: int, feature: int, name: str) -> Text:
        lit = Derived(lambda: self._lasso.now()[feature] or self._lit()[row] or self.share())
        return Text(
            name,
            lambda: (SAFE.left + _NAME_WIDTH, self._heights()[row]),
            lambda: Ink.TEXT if lit() else Ink.QUIET,
            size=42,
            align="right",
            max_width=_NAME_WIDTH + 1,
        )

    def _leaders(self) -> paths.Path:
        starts = [(SAFE.left + _NAME_WIDTH + 14, y) for y in self._heights()]
        return paths.segments(starts, [(self._box.left, y) for y in self._ends()])


def _left_ends(chart: PathChart) -> Derived[np.ndarray]:
    def heights() -> np.ndarray:
        shares = chart.y.share(chart.trace.at(chart.x.low)[chart.named]).clip(0, 1)
        return np.asarray(chart.box().bottom - shares * chart.box().height)

    return Derived(heights)


def model_caption(label: Labels, chart: Chart, model: PathChart) -> Text:
    """Above the chart, at the model's λ: that λ, and how many features it keeps."""

    def words() -> str:
        kept = label("kept", kept=np.count_nonzero(model.now()))
        return label("model", value=model.strength(), kept=kept)

    def at() -> tuple[float, float]:
        x, box = chart.to_screen((model.strength(), 0))[0], chart.box()
        margin = _CAPTION_WIDTH / 2
        return float(np.clip(x, box.left + margin, box.right - margin)), box.top - 44

    return Text(words, at, size=46, max_width=_CAPTION_WIDTH)


def landings(chart: PathChart) -> Mark:
    """A dot wherever a named path has hit zero, as far as the slice."""
    zero = chart.trace.coefficients[:, chart.named] == 0
    strengths = chart.trace.strengths[1:][(zero[1:] & ~zero[:-1]).any(axis=1)]

    def shapes() -> Iterator[Shape]:
        for strength in strengths[strengths <= chart.strength()]:
            yield Shape(paths.circle(chart.to_screen((strength, 0)), 11), Ink.ZERO, fill=1)

    return Mark(shapes, layer=Layer.MARKER)


def near_misses(label: Labels, chart: PathChart) -> Group:
    """Rings on the slice, around the coefficients that are not zero, and their key."""

    def shapes() -> Iterator[Shape]:
        for tip in chart.tips()[chart.named][chart.now()[chart.named] != 0]:
            yield Shape(paths.circle(tip, 10), Ink.NEAR_ZERO, 3.5)

    at = chart.box().right, chart.box().top - 120
    key = Text(label("near_zero"), at, Ink.NEAR_ZERO, size=48, align="right", max_width=600)
    return Group(Mark(shapes, layer=Layer.MARKER), key)


def turning_into(old: PathChart, new: PathChart, share: Value[float]) -> Motion:
    """Each named path bends into the same feature's on the other chart."""
    before, after = _sampled(old), _sampled(new)

    def lines() -> paths.Path:
        return paths.joined([paths.polyline(it) for it in before + share() * (after - before)])

    between = Figure(lines, lambda: Mix(old.ink, new.ink, share()), width=4.5)
    return together(
        together(fade_in(between), fade_out(old.lines)).during(0, 0.1),
        share.to(1.0).during(0.1, 0.9),
        together(fade_out(between), fade_in(new.lines)).during(0.9, 1),
    )


def _sampled(chart: PathChart) -> np.ndarray:
    strengths = np.geomspace(chart.x.low, chart.x.high, 200)
    values = np.array([chart.trace.at(it)[chart.named] for it in strengths]).T
    return chart.to_screen(np.stack(np.broadcast_arrays(strengths, values), axis=-1))

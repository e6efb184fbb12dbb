"""What is written and marked on the charts of paths."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    Box,
    Chart,
    Derived,
    Figure,
    Group,
    Ink,
    Label,
    Labels,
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

from .folds import HEADINGS

_NAME_WIDTH, _CAPTION_WIDTH = 520, 620
_HEADING_END = 700


def path_name(chart: PathChart, named: dict[int, str], feature: int, strength: float) -> Label:
    """Beside the feature's path at that λ, on the side away from zero."""
    names = dict(zip(named, distinct_names(list(named.values()), _NAME_WIDTH), strict=True))
    height = chart.trace.at(strength)[feature]
    return chart.label(names[feature], (strength, height), angle=np.copysign(50, height), size=46)


def outer_names(chart: PathChart, named: dict[int, str]) -> list[Label]:
    """For the paths that start highest and lowest, which have room beside them."""
    strength = chart.x.low * (chart.x.high / chart.x.low) ** 0.02
    values = chart.trace.at(strength)
    outer = [int((side * values).argmax()) for side in (1, -1) if (side * values).max() > 0]
    return [path_name(chart, named, it, strength) for it in outer if it in named]


def model_caption(label: Labels, chart: Chart, model: PathChart) -> Text:
    """Above the chart, at the model's λ: that λ, and how many features it keeps."""

    def words() -> str:
        kept = label("kept", kept=np.count_nonzero(model.now()))
        return label("model", value=model.strength(), kept=kept)

    def at() -> tuple[float, float]:
        x, box = chart.to_screen((model.strength(), 0))[0], chart.box()
        margin = _CAPTION_WIDTH / 2
        return float(np.clip(x, _HEADING_END + margin, box.right - margin)), HEADINGS

    return Text(words, at, size=46, max_width=_CAPTION_WIDTH)


def landings(chart: PathChart) -> Mark:
    """As far as the slice: a dot wherever a named path hits zero, and a line while one is there."""
    zero, strengths = chart.trace.coefficients[:, chart.named] == 0, chart.trace.strengths
    hits = strengths[1:][(zero[1:] & ~zero[:-1]).any(axis=1)]
    stays = np.column_stack([strengths[:-1], strengths[1:]])[(zero[1:] & zero[:-1]).any(axis=1)]

    def shapes() -> Iterator[Shape]:
        spans = stays[stays[:, 0] < chart.strength()].clip(max=chart.strength())
        ends = chart.to_screen(spans[..., None] * (1, 0))
        yield Shape(paths.segments(ends[:, 0], ends[:, 1]), Ink.ZERO, 6)
        for strength in hits[hits <= chart.strength()]:
            yield Shape(paths.circle(chart.to_screen((strength, 0)), 11), Ink.ZERO, fill=1)

    return Mark(shapes, layer=Layer.MARKER)


def magnifier(label: Labels, chart: PathChart) -> tuple[Figure, Text]:
    """A box around the chart's tail, and how much the heights are magnified."""
    first, last, low, high = chart.tail
    whole = chart.y.high - chart.y.low

    def outline() -> paths.Path:
        corners = chart.to_screen([(first, high), (last, low)])
        return paths.rectangle(Box(*corners.ravel()).grown(14))

    words = Derived(lambda: label("magnified", times=whole / (chart.y.high - chart.y.low)))
    times = Text(words, (_HEADING_END, HEADINGS), size=48, align="left", max_width=340)
    return Figure(outline, Ink.TEXT, width=4), times


def near_misses(label: Labels, chart: PathChart) -> Group:
    """Rings on the slice, around the coefficients that are not zero, and their name."""

    def shapes() -> Iterator[Shape]:
        for tip in chart.tips()[chart.named][chart.now()[chart.named] != 0]:
            yield Shape(paths.circle(tip, 10), Ink.NEAR_ZERO, 3.5)

    largest = max(chart.now()[chart.named], key=abs)
    tip, angle = (chart.strength(), largest), np.copysign(110, largest)
    name = chart.label(label("near_zero"), tip, Ink.NEAR_ZERO, angle=angle, gap=80, size=52)
    return Group(Mark(shapes, layer=Layer.MARKER), name)


def turning_into(old: PathChart, new: PathChart) -> Motion:
    """Each named path bends into the same feature's on the other chart."""
    before, after, share = _sampled(old), _sampled(new), Value(0.0)

    def lines() -> paths.Path:
        return paths.joined([paths.polyline(it) for it in before + share() * (after - before)])

    between = Figure(lines, lambda: Mix(old.ink, new.ink, share()), width=6)
    return together(
        together(fade_in(between), fade_out(old.lines)).during(0, 0.1),
        share.to(1.0).during(0.1, 0.9),
        together(fade_out(between), fade_in(new.lines)).during(0.9, 1),
    )


def _sampled(chart: PathChart) -> np.ndarray:
    strengths = np.geomspace(chart.x.low, chart.x.high, 200)
    values = np.array([chart.trace.at(it)[chart.named] for it in strengths]).T
    return chart.to_screen(np.stack(np.broadcast_arrays(strengths, values), axis=-1))

"""Stretches of the β axis that are too short to see, magnified."""

import numpy as np

from reglecture.stage import Arrow, Derived, Dot, Figure, Group, Ink, Labels, Layer, Text, paths

from .facts import PlainStep
from .valley import Valley
from .walk import Walk
from .working import WORDS

_LENS_MIDDLE, _LENS_REACH = np.array([1100, 850]), np.array([380, 0])
_GAP_REACH, _GAP_RISE = 230, 250


class Lens(Group):
    """The stretch of the axis that one step covers, magnified beneath it."""

    def __init__(self, labels: Labels, valley: Valley, step: PlainStep) -> None:
        reach = np.sign(step.change) * _LENS_REACH
        start, end = _LENS_MIDDLE - reach, _LENS_MIDDLE + reach

        def number(value: float, at: np.ndarray, drop: float, ink: Ink = Ink.TEXT) -> Text:
            return Text(labels("value", value=value), np.add(at, (0, drop)), ink, size=WORDS)

        def beam() -> paths.Path:
            return paths.polygon(
                [start, end, *valley.to_screen([(step.after, 0), (step.before, 0)])]
            )

        length = number(abs(step.change), _LENS_MIDDLE, -42, Ink.L2)
        self.step = Group(Arrow(start, end, Ink.L2, width=9), length)
        self.after = number(step.after, end, 56)
        light = Figure(beam, Ink.QUIET, width=0, fill=0.16, layer=Layer.AREA)
        name = Text(labels("magnified"), np.add(_LENS_MIDDLE, (0, 56)), Ink.QUIET, size=44)
        super().__init__(light, name, Dot(start, radius=12), number(step.before, start, 56))


def magnified_gap(labels: Labels, walk: Walk) -> Group:
    """What is left between the ball and zero, above the axis."""
    origin, foot = walk.valley.pixel((0, 0)), walk.valley.pixel(lambda: (walk.at(), 0))

    def above(across: float, higher: float = 0) -> Derived[np.ndarray]:
        return Derived(lambda: np.add(origin(), (across, -_GAP_RISE - higher)))

    reach = _GAP_REACH * np.sign(walk.at())
    zero, ball = above(-reach), above(reach)
    return Group(
        Figure(
            lambda: paths.polygon([zero(), ball(), foot(), origin()]),
            Ink.QUIET,
            width=0,
            fill=0.16,
            layer=Layer.AREA,
        ),
        Figure(lambda: paths.segments(zero(), ball()), width=9),
        Dot(zero, Ink.ZERO, radius=10),
        Dot(ball, radius=15, glow=True),
        Text("0", above(-reach, 50), Ink.ZERO, size=WORDS),
        Text(labels("magnified"), above(0, 50), Ink.QUIET, size=WORDS),
    )

"""The kink's journey through the soft threshold and the corner to the wedge, with its names."""

from reglecture.stage import (
    SAFE,
    Box,
    Derived,
    Group,
    Ink,
    Labels,
    Live,
    Motion,
    Part,
    Size,
    Text,
    Value,
    View,
    fade_in,
    fade_out,
    in_turn,
    together,
)
from regmath import L1

from .descents import descents
from .kink import CORNER, KINK, RADIUS, THRESHOLD, Kink

_THIRDS = Box(40, 110, 1880, 810).columns(1, 1, 1, gap=70)
_WIDE_VIEW, _WIDE_STRETCH = View(0, 2.2, 4.4, 4.4), 3.5
_SMALL_VIEW = View(0, 0.9, 4.2, 4.2)
_OUT_OF_SIGHT = 14


class ThreePictures:
    """One picture fills the frame at a time, until all three stand side by side."""

    def __init__(self, label: Labels) -> None:
        self._label = label
        self.kink = kink = Kink(KINK)
        self.l1, self.l2 = descents(kink)
        self.absolute = self._name("absolute", (-3, 3), Ink.L1, 225, 24, Size.DISPLAY)
        self.square = self._name("square", (-1.7, 1.3), Ink.L2, 215, 30, Size.DISPLAY)
        self.axis_name = self._axis_name("symbol")
        self.l1_row, self.l2_row = (
            Text(label(name), kink.to_screen((-0.2, it.row)), it.ink, size=52, align="right")
            for name, it in (("l1_row", self.l1), ("l2_row", self.l2))
        )
        self._gives_zero = self._write("gives_zero", lambda: kink.end(0), (112, -48), 46)
        self.diamond = kink.region(L1(), RADIUS)
        self.wedge = kink.wedge(kink.half)
        self._along = Value(-0.9)
        self._pull = kink.resisted_pull(self._along)
        names = self.absolute, self.square, self.axis_name, self.l1_row, self.l2_row
        self._passing: Part = Group(self.l1, self.l2, self.l2.graph, names)

    def bend_into_the_threshold(self) -> Motion:
        kink = self.kink
        leaving = fade_out(self._passing, kink.tip)
        self._passing = Group(
            self._write("lower_edge", lambda: kink.end(-1), (-70, -56), Size.TITLE),
            self._write("upper_edge", lambda: kink.end(1), (50, 56), Size.TITLE),
            Text(self._label("pull_is"), (520, 250), Ink.LOSS, size=Size.DISPLAY),
            self._name("flat", (2.2, 1.2), Ink.L1, -35, 30),
            self._axis_name("best_fit"),
        )
        return together(
            leaving.during(0, 0.25),
            kink.bend_into(THRESHOLD).during(0.1, 0.8),
            fade_in(kink.stretch, self._gives_zero, self._passing).during(0.7, 1),
        )

    def bend_into_the_corner(self) -> Motion:
        return together(fade_out(self._passing).during(0, 0.25), self.kink.bend_into(CORNER))

    def complete_the_diamond(self, *, with_stretch: bool) -> Motion:
        self._passing = self._name("corner", (0, RADIUS), Ink.TEXT, 0, 110)
        upright = Text(self._label("second_axis"), (905, 90), Ink.QUIET, size=Size.TITLE)
        self._axes = Group(self._axis_name("first_axis"), upright)
        self._within = self._write("within", lambda: self.kink.end(1), (230, 0), 52)
        stretch = [self.kink.stretch, self._gives_zero, self._within] if with_stretch else []
        arriving = fade_in(self.diamond, self.kink.tip, stretch, self._axes, self._passing)
        return together(arriving, fade_out(self.kink.line))

    def press_on_the_corner(self) -> Motion:
        return together(fade_in(self._pull), fade_out(self._passing))

    def try_every_pull(self) -> Motion:
        swinging = in_turn(self._along.to(1.0), self._along.to(-1.0))
        return together(fade_in(self.wedge).during(0, 0.3), swinging)

    def sweep_out_the_wedge(self) -> Motion:
        kink = self.kink
        widening = kink.move_out(_WIDE_STRETCH), kink.zoom_to(_WIDE_VIEW), self._along.to(0.35)
        self._wedges = [kink.wedge(_OUT_OF_SIGHT, turns) for turns in range(4)]
        self._passing = self._write("wedge", (-1.3, 4.5), (0, 0), Size.TITLE + 8)
        leaving = fade_out(self.wedge, kink.stretch, self._pull)
        return together(
            together(*widening).during(0, 0.7),
            fade_out(self._axes, self._within).during(0, 0.2),
            fade_in(self._passing).during(0.3, 0.5),
            together(leaving, fade_in(self._wedges)).during(0.65, 1),
        )

    def line_up(self) -> Motion:
        """The kink and the threshold return beside the corner."""
        kink, earlier = self.kink, [Kink(KINK, _THIRDS[0]), Kink(THRESHOLD, _THIRDS[1])]
        for it in earlier:
            it.extent.set(it.box())
        names = [
            Text(self._label(name), (box.center[0], 880), size=Size.DISPLAY)
            for name, box in zip(("kink", "threshold", "corner"), _THIRDS, strict=True)
        ]
        zeros = Group(earlier[0].tip, earlier[1].stretch, self._wedges, kink.tip)
        moving = kink.box.to(_THIRDS[2]), kink.extent.to(_THIRDS[2]), kink.zoom_to(_SMALL_VIEW)
        return together(
            fade_out(self._passing, self._gives_zero).during(0, 0.25),
            together(*moving).during(0, 0.75),
            fade_in([(it, it.line) for it in earlier], zeros, names).during(0.6, 1),
        )

    def _name(
        self,
        name: str,
        point: tuple[float, float],
        ink: Ink,
        angle: float,
        gap: float,
        size: float = Size.TITLE,
    ) -> Text:
        return self.kink.label(self._label(name), point, ink, angle=angle, gap=gap, size=size)

    def _write(
        self, name: str, point: Live[tuple[float, float]], shift: tuple[float, float], size: float
    ) -> Text:
        at = self.kink.pixel(point)
        return Text(self._label(name), lambda: at() + shift, Ink.ZERO, size=size)

    def _axis_name(self, name: str) -> Text:
        origin = self.kink.pixel((0, 0))
        at = Derived(lambda: (SAFE.right, origin()[1] - 56))
        return Text(self._label(name), at, Ink.QUIET, size=Size.TITLE, align="right")

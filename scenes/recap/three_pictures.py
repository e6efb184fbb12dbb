"""The kink's journey through the soft threshold and the corner to the wedge, with its names."""

from collections.abc import Callable

from reglecture.stage import (
    SAFE,
    Box,
    Derived,
    Group,
    Ink,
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

from .kink import CORNER, KINK, RADIUS, THRESHOLD, Kink, descents

_KEEPSAKES = Box(96, 70, 456, 870).rows(1, 1, gap=110)
_AS_LARGE = Box(512, SAFE.top, 1408, SAFE.bottom)
_BESIDE_KEEPSAKES = 510
_WIDE_VIEW, _WIDE_STRETCH = View(0, 2.2, 4.4, 4.4), 4.2
_OUT_OF_SIGHT = 12


class ThreePictures:
    """Each picture that the kink leaves stays at the side, small."""

    def __init__(self, label: Callable[..., str]) -> None:
        self._label = label
        self.kink = kink = Kink(KINK)
        self.l1, self.l2 = descents(kink)
        self.absolute = self._name("absolute", (2.9, 2.9), Ink.L1, -45, 24, Size.DISPLAY)
        self.square = self._name("square", (-1.7, 1.3), Ink.L2, 215, 30, Size.DISPLAY)
        self.axis_name = self._axis_name(label("symbol"))
        self.limits = self._limits("lower_gate", "upper_gate", 0)
        self.limits.include(self._write("resisted", kink.end(1), (290, 14), Size.BODY + 4))
        self.diamond = kink.region(L1(), RADIUS)
        self.wedge = kink.wedge(kink.half)
        self._along = Value(-0.9)
        self._bowl = kink.touching_bowl(self._along)
        self._pose, self._pose_name, self._places = KINK, "kink", iter(_KEEPSAKES)
        self._passing: Part = Group(
            self.l1, self.l2, self.l2.graph, self.absolute, self.square, self.axis_name, self.limits
        )

    def bend_into_the_threshold(self) -> Motion:
        leaving = self._leave_a_keepsake(), fade_out(self.kink.tip).during(0, 0.2)
        self._pose, self._pose_name = THRESHOLD, "threshold"
        return together(*leaving, self.kink.bend_into(THRESHOLD).during(0.2, 1))

    def ride_the_flat_stretch(self) -> Motion:
        kink = self.kink
        self._passing = Group(
            kink.dot(lambda: kink.end(self._along()), radius=14),
            self._name("flat", (2.2, 1.2), Ink.L1, 150, 30),
            self._limits("lower_edge", "upper_edge", 56),
            self._axis_name(self._label("best_fit")),
        )
        return together(fade_in(self._passing).during(0, 0.3), self._along.to(0.6))

    def bend_into_the_corner(self) -> Motion:
        return together(self._leave_a_keepsake(), self.kink.bend_into(CORNER))

    def complete_the_diamond(self) -> Motion:
        self._passing = self._name("corner", (0, RADIUS), Ink.TEXT, 0, 110)
        first = self._axis_name(self._label("coefficient", index=0))
        return fade_in(self.diamond, self.kink.tip, self._passing, first)

    def press_on_the_corner(self) -> Motion:
        return together(fade_in(self._bowl), fade_out(self._passing))

    def try_every_pull(self) -> Motion:
        swinging = in_turn(self._along.to(1.0), self._along.to(-1.0))
        return together(fade_in(self.wedge).during(0, 0.3), swinging)

    def sweep_out_the_wedge(self) -> Motion:
        kink = self.kink
        widening = kink.move_out(_WIDE_STRETCH), kink.zoom_to(_WIDE_VIEW), self._along.to(0.35)
        return together(*widening, fade_out(kink.contour_line).during(0, 0.5))

    def show_all_four_wedges(self) -> Motion:
        others = [self.kink.wedge(_OUT_OF_SIGHT, turns) for turns in (1, 2, 3)]
        return fade_in(others, self._write("wedge", (-1.3, 5.1), (0, 0), Size.TITLE + 8))

    def _leave_a_keepsake(self) -> Motion:
        kink, copy = self.kink, Kink(self._pose, _AS_LARGE, bleed=False)
        return together(
            together(fade_out(self._passing), fade_in(kink.line)).during(0, 0.25),
            fade_in(copy.line, copy.stretch).during(0.2, 0.8),
            fade_in(copy, copy.footing(self._label(self._pose_name))).during(0.8, 1),
            copy.box.to(next(self._places)),
            kink.extent.to(kink.extent()._replace(left=_BESIDE_KEEPSAKES)),
            kink.box.to(SAFE._replace(left=_BESIDE_KEEPSAKES)),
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
        self, name: str, point: tuple[float, float], shift: tuple[float, float], size: float
    ) -> Text:
        at = self.kink.pixel(point)
        return Text(self._label(name), lambda: at() + shift, Ink.ZERO, size=size)

    def _limits(self, lower: str, upper: str, rise: float) -> Group:
        """At the ends of the stretch, raised and lowered by `rise` to clear the line."""
        return Group(
            self._write(lower, self.kink.end(-1), (-70, -rise), Size.TITLE),
            self._write(upper, self.kink.end(1), (50, rise), Size.TITLE),
        )

    def _axis_name(self, words: str) -> Text:
        origin = self.kink.pixel((0, 0))
        at = Derived(lambda: (SAFE.right, origin()[1] - 56))
        return Text(words, at, Ink.QUIET, size=Size.TITLE, align="right")

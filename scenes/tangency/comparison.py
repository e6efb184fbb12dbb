"""The diamond and the circle side by side, each with its name and its solution."""

import numpy as np

from reglecture.stage import (
    FRAME,
    SAFE,
    Box,
    Group,
    Ink,
    Label,
    Labels,
    Motion,
    View,
    fade_out,
    text_width,
    together,
)
from reglecture.stage.exhibits.budget_picture import Framing
from reglecture.stage.exhibits.named_model import whole_if_exact

from .boundary_walk import BoundaryWalk
from .facts import Facts
from .first_touch import FirstTouch

HALVES = FRAME.columns(1, 1, gap=50)
ABOVE_CHART = 540


class Half:
    """One norm's side of the frame."""

    def __init__(self, labels: Labels, facts: Facts, picture: FirstTouch, extent: Box) -> None:
        self._labels, self._facts, self.picture = labels, facts, picture
        self.room = extent.within(SAFE).inset(left=20, right=20)
        # The contour may run off the top, but not into the other half.
        flanks = np.multiply(facts.loss.contour(facts.l1.loss).bounds, (1, 0))
        view = View.of_contact(facts.radius, facts.center, flanks, margin=0.04)
        box = extent.inset(left=56, top=90, right=56, bottom=120).within(SAFE)
        self.framing = Framing(view, box, extent)

        plane, key = picture.plane, picture.key()
        side = 1 if facts.center[1] < 0 else -1  # away from the contour
        on_the_boundary = 0.5 if key == "l1" else np.sqrt(0.5)
        spot, angle = on_the_boundary * facts.radius * np.array([1, side]), 45 * side
        name = labels(f"{key}_name")
        size = 58 if text_width(name, 58) < 330 else 42
        self.name = plane.label(name, spot, picture.ink(), angle=angle, gap=24, size=size)
        pair = labels("pair", values=[whole_if_exact(float(it)) for it in picture.solution()])
        self.solution = plane.label(pair, picture.solution, angle=67.5, gap=52, size=50)
        # Half a frame has no room for the features' names.
        across, up = plane.axis_names
        ends = (lambda: across.point() - (70, 0), up.point)
        symbols = [
            Label(labels("coefficient", index=i), end, Ink.QUIET, angle=(-90, 180)[i], size=48)
            for i, end in enumerate(ends)
        ]
        best_fit = plane.label(labels("best_fit"), facts.center, angle=22.5, size=50)
        self.words = Group(self.name, self.solution, best_fit, symbols)

    def take_place(self) -> Motion:
        leaving = fade_out(self.picture.plane.axis_names, self.picture.best_fit_name).during(0, 0.2)
        return together(self.picture.move_to(self.framing), leaving)

    def left_of_the_frame(self) -> Framing:
        view, box, extent = self.framing
        shift = -extent.right - 40
        return Framing(view, *(it.inset(left=shift, right=-shift) for it in (box, extent)))

    def make_room_for_chart(self) -> Motion:
        view, extent = View.of_budget(self._facts.radius), self.framing.extent
        above = extent._replace(bottom=ABOVE_CHART)
        return self.picture.move_to(Framing(view, above.within(SAFE), above))

    def chart_of_walk(self) -> BoundaryWalk:
        box = self.room._replace(top=ABOVE_CHART + 20, bottom=SAFE.bottom)
        return BoundaryWalk(self._labels, box, self.picture, self._facts.walks[self.picture.key()])

"""A contour that grows until it touches the budget, and what is pointed out on the way."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Derived,
    Group,
    Ink,
    Label,
    Labels,
    Layer,
    Mark,
    Motion,
    Value,
    View,
    in_turn,
)
from reglecture.stage.exhibits.budget_picture import (
    COLUMN,
    STROKE,
    BudgetPicture,
    Framing,
    clear_of,
    framing_of_touch,
    rings_to_touch,
)
from regmath import L1, L2, constrained
from regmath.contact import better_region

from .facts import Facts

TOUR = np.array([(0.6, 0.2), (-0.2, 0.65), (-0.6, 0.15)])
"""Some models that the diamond allows, in budgets."""
MODEL_ALONE = COLUMN._replace(bottom=410)


class FirstTouch(BudgetPicture):
    """The contour reaches the diamond when `grown` is 1, and the circle when `settled` is too."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        super().__init__(labels, facts.loss, facts.radius, facts.names)
        plane = self.plane
        self.grown, self.settled = Value(0.0), Value(0.0)
        self.tried = Value(facts.radius * TOUR[0])
        self.solution = Derived(self._solution)
        self.level = Derived(lambda: float(self.loss()(self.solution())) * self.grown() ** 2)
        self._rings = Derived(lambda: rings_to_touch(self.loss(), self.radius()))

        self.contour = plane.contour(self.loss, self.level, width=STROKE)
        self.wake = plane.bands(self.loss, self._rings_behind)
        self.contact = plane.solution(self.solution, self.ink, radius=15)
        self.probe = plane.dot(self.tried, radius=12)
        self.probe_contour = plane.contour(
            self.loss, lambda: float(self.loss()(self.tried())), dashed=True
        )
        self.rival = Group(self.probe, self.probe_contour)
        self.name_in_the_way = plane.axis_names[1]
        """It stands aside while the contour sweeps past."""
        self.better_points = plane.area(
            lambda: better_region(self.loss(), self.level(), self.norm(), self.radius()),
            Ink.L2,
            fill=0.7,
        )
        self.better_name = plane.label(
            labels("better"), lambda: self._contacts()[1], angle=-112.5, gap=100, size=52
        )
        self.circle_rule = plane.label(
            labels("l2_rule", bound=facts.radius),
            lambda: 0.62 * L2().boundary(facts.radius, L2().turn_of(self._contacts()[1])),
            Ink.L2,
            angle=0,
            gap=0,
            size=58,
        )
        """For the close-up, where `rule` is out of view."""
        self.contact_name = plane.label(
            labels("solution"), self.solution, angle=180, gap=60, size=52
        )
        self.contour_name, self.extra_loss = (
            Label(words, self._beside_the_flank, Ink.LOSS, angle=-45, size=52)
            for words in (labels("growing"), lambda: labels("extra_loss", value=self.level()))
        )
        self.corners = [plane.dot(it, Ink.ZERO, radius=13) for it in L1().corners(facts.radius)]
        self.zero_lines = [self._zero_line(index) for index in range(2)]
        self.marks = Group(plane, self.region, self.wake, self.contour, self.best_fit, self.contact)

    def grow_to_ring(self, ring: float) -> Motion:
        """The rings count from 0, and the last one touches."""
        sizes = np.sqrt(self._rings() / self._rings()[-1])
        return self.grown.to(float(np.interp(ring, range(len(sizes)), sizes)))

    def probe_the_budget(self) -> Motion:
        return in_turn(*(self.tried.to(self.radius() * stop) for stop in TOUR[1:]))

    def probe_the_contour(self) -> Motion:
        """Once round, from where the probe is."""
        contour = self.loss().contour(self.level())
        start = L2().turn_of(np.linalg.solve(contour.axes, self.tried() - contour.center))
        return self.tried.to(
            self.tried(), way=lambda _, __, turn: contour.at(L2().boundary(1, start + turn))
        )

    def probe_to_the_contour(self) -> Motion:
        return self.tried.to(self.center() + self.grown() * (self.solution() - self.center()))

    def probe_along_an_edge(self) -> Motion:
        return self.tried.to(L1().boundary(self.radius(), L1().turn_of(self.solution()) - 0.11))

    def close_in(self) -> Motion:
        """On both contacts, across the whole frame."""
        contacts = self._contacts()
        around = contacts.mean(axis=0) + self.radius() * np.array([[-0.6], [0.6]])
        return self.move_to(Framing(View.of(contacts, around), SAFE))

    def frame(self, center: np.ndarray, column: Box = COLUMN) -> Motion:
        """Fits the view to the contact that this best fit gives."""
        loss = self.loss().moved_to(center)
        return self.move_to(framing_of_touch(loss, self.radius(), column=column))

    def frame_the_budget(self) -> Motion:
        whole = Framing(View.of_budget(self.radius(), margin=0.08))
        return self.move_to(clear_of(MODEL_ALONE, whole, self.loss(), 0))

    def _rings_behind(self) -> np.ndarray:
        """Those that the contour has passed. A bowl inside the diamond opens out again."""
        depth = 1 - L1().size(self.center()) / self.radius()
        rings = self._rings()
        return rings[1::2] * depth if depth >= 0 else np.unique(rings.clip(max=self.level()))

    def _zero_line(self, index: int) -> Mark:
        """The axis on which that coefficient is zero."""

        def ends() -> np.ndarray:
            _, top_right, _, bottom_left = self.plane.window
            return np.where(np.arange(2) == index, 0, [bottom_left, top_right])

        return self.plane.curve(ends, Ink.ZERO, layer=Layer.FAINT)

    def _beside_the_flank(self) -> np.ndarray:
        """A pixel just outside the contour, well to the right of where it will touch."""
        x, y = self.solution() - self.center()
        sideways = np.array([abs(y), x if y < 0 else -x])
        rise = float(self.loss()(self.center() + sideways))
        flank = self.center() + sideways * np.sqrt(self.level() / (rise or 1))
        outwards = self.loss().gradient(self.center() + sideways) * (1, -1)
        return self.plane.to_screen(flank) + 24 * outwards / (np.hypot(*outwards) or 1)

    def _contacts(self) -> np.ndarray:
        return np.array([constrained(self.loss(), it, self.radius()).point for it in (L1(), L2())])

    def _solution(self) -> np.ndarray:
        on_diamond, on_circle = self._contacts()
        return (1 - self.settled()) * on_diamond + self.settled() * on_circle

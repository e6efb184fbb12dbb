"""Features enter as their pulls reach λ. A pull depends on units, so standardize."""

import numpy as np

from reglecture.stage import (
    FRAME,
    FROM_ABOVE,
    SAFE,
    Box,
    CoefficientPlane,
    Derived,
    Group,
    Ink,
    Space,
    Text,
    Value,
    View,
    Viewpoint,
    by_ratio,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
)
from regmath import L1, L2, Quadratic, constrained
from regmath.tacos import rescaled

from .pull_beats import PullBeats
from .rescaling import FeatureStrips, bowl_bounds, bowl_over
from .taco_marks import TacoMarks

ROUND_VIEWPOINT, TACO_VIEWPOINT = Viewpoint(-25, 22), Viewpoint(-36, 20)
UNDER_THE_AXIS = Box(1060, 815, SAFE.right, SAFE.bottom)
UNDER_THE_LINE, BESIDE_THE_TACO = (70, 72), (-270, 90)
FARTHEST_IN_SIGHT = 6  # bowl radii; to see an origin beyond that, the bowl would be too small
SLIDE_ORIGIN, SLIDE_HEADROOM = (640, 850), 170
ORIGIN, RADIUS_PIXELS = (560, 760), 440


class WeakFeature(PullBeats):
    title_seconds = 2.5

    def construct(self) -> None:
        self.show_the_pulls()
        self.close_the_gates()
        self.let_the_first_in()
        self.let_more_in()
        if self.plays("redundant"):
            self.compare_with_the_start()
        if self.plays("largest"):
            self.explain_the_largest_bar()
        if not self.plays("flatten"):
            if self.plays("unscaled"):
                self.return_in_raw_units()
            return
        self.flatten_a_bowl()
        self.spend_the_budget()
        if any(map(self.plays, ("examples", "circle", "count"))):
            self.solve_more_tacos()
        self.return_in_raw_units()
        self.standardize()

    def flatten_a_bowl(self) -> None:
        facts, reach = self.facts, 1.4 * self.facts.radius
        self.ratio = Value(1.0)
        self.loss = loss = Derived(lambda: rescaled(facts.equal_best, self.ratio()))
        start, end = loss().center, rescaled(facts.equal_best, facts.ratio).center

        def tail(center: np.ndarray) -> np.ndarray:
            return np.array([max(center[0] - FARTHEST_IN_SIGHT * reach, 0), center[1]])

        def in_sight(center: np.ndarray) -> np.ndarray:
            corners = np.append(tail(center), 0) * [(1, 1, 0), (1, 0, 0)]
            return np.vstack([bowl_bounds(center, reach), corners])

        def around(ratio: float) -> View:
            return ROUND_VIEWPOINT.view_of(in_sight(rescaled(facts.equal_best, ratio).center))

        self.plane = CoefficientPlane(self.label, SAFE.inset(bottom=190), around(1), bleed=True)
        self.space = space = Space(self.plane, ROUND_VIEWPOINT)
        self.bowl = bowl_over(space, loss, reach)
        self.strips = strips = FeatureStrips(self.label, UNDER_THE_AXIS, self.ratio)
        axis_ends = np.diag([end[0], start[1]]) + 1.1 * reach * np.eye(2)
        axes = [
            space.axis(self.label("coefficient", index=index), np.zeros(2), axis_ends[index])
            for index in range(2)
        ]
        grown = space.arrow(lambda: loss().center * (0, 1), lambda: loss().center, width=7)
        self.bounds = in_sight(end)
        floor = space.floor(max(facts.radius / 2, end[0] / 30), depth=0.9)
        self.ground = Group(floor, axes, grown, space.dot(lambda: loss().center))
        words = Derived(lambda: self.label("best_is", index=0, value=loss().center[0]))
        along = Derived(lambda: (tail(loss().center) + loss().center) * (0.5, 0))
        best = Text(words, lambda: space.to_screen(along()) + UNDER_THE_LINE, size=52)
        corner = Derived(lambda: space.to_screen(bowl_bounds(end, reach)).min(axis=0))
        flat = Text(
            self.label("flat_along"), lambda: corner() + BESIDE_THE_TACO, size=56, max_width=360
        )
        self.notes = Group(best, flat)
        following = self.plane.view.to(
            around(facts.ratio), way=lambda _, __, share: around(facts.ratio**share)
        )
        with self.beat("flatten"):
            self.play(pulse(self.board.arrows), on="pull", seconds=1)
            picture = fade_in(self.ground, self.bowl, strips, best)
            self.play(in_turn(self.clear_stage(), picture, overlap=0.4), on="take", seconds=1)
            rescaling = self.ratio.to(facts.ratio, way=by_ratio)
            self.play(rescaling, following, on="vary", until="flattens", seconds=2.5)
            turn = space.fly_to(TACO_VIEWPOINT, self.bounds)
            self.play(turn, fade_in(flat).during(0, 0.3), seconds=1.2)

    def spend_the_budget(self) -> None:
        plane, radius, loss = self.plane, self.facts.radius, self.loss
        self.best = best = Derived(lambda: constrained(loss(), L1(), radius))
        even, self.traded = np.full(2, radius / 2), Value(0.0)
        point = Derived(lambda: (1 - self.traded()) * even + self.traded() * best().point)
        self.contour = plane.contour(loss, lambda: float(loss()(point())), width=7)
        self.diamond, self.solution = plane.region(L1(), radius), plane.solution(point, Ink.L1)
        bands = plane.bands(loss, lambda: Quadratic.levels(best().loss, 6)[:-1])
        self.taco = Group(bands, self.contour, plane.best_fit(lambda: loss().center))
        old_name = plane.label(self.label("old_solution"), even, angle=20, gap=40, size=46)
        bend, step = (0, even[1]), radius / 2
        self.legs = plane.arrow(even, bend, width=8), plane.arrow(bend, (0, radius), width=8)
        prices = [
            plane.label(self.label("traded", value=-step), (step / 2, step), angle=-90, size=52),
            plane.label(self.label("traded", value=step), (0, 1.3 * step), angle=180, size=52),
        ]
        old = Group(plane.dot(even), old_name)
        self.trade = Group(old, self.legs, prices)
        zero = self.label("coefficient_is", index=0, value=0.0)
        self.zero = plane.label(zero, (0, radius), Ink.ZERO, angle=180, gap=56, size=52)
        above = view_with_origin(plane.box(), ORIGIN, RADIUS_PIXELS / radius)
        with self.beat("trade"):
            self.play(
                self.space.fly_to(FROM_ABOVE, self.bounds),
                fade_out(self.notes).during(0, 0.3),
                fade_out(self.bowl, self.ground).during(0.75, 1),
                fade_in(bands, plane).during(0.75, 1),
                seconds=1.3,
            )
            arriving = fade_in(self.taco, old).during(0.7, 1)
            self.play(plane.zoom_to(above), draw(self.diamond), arriving, seconds=1)
            self.play(draw(self.legs, prices), on="price", seconds=0.6)
            moving = self.traded.to(1.0), fade_out(old_name).during(0, 0.2)
            self.play(*moving, on="move", until="arrive", seconds=1.3)
            self.play(draw(self.zero, self.solution))
            self.play(pulse(self.strips), on="useful", seconds=1)
        self.taco.include(self.solution)

    def solve_more_tacos(self) -> None:
        plane, facts = self.plane, self.facts
        self.tacos = tacos = [TacoMarks(plane, it) for it in facts.examples]
        self.circle = plane.region(L2(), facts.radius)
        view = View.of_budget(facts.radius, *(it.center for it in facts.examples), margin=0.3)
        with self.beat("examples"):
            leaving = fade_out(self.taco, self.trade, self.zero, self.strips).during(0, 0.3)
            self.play(leaving, plane.box.to(SAFE), plane.zoom_to(view), seconds=1)
            for it in tacos:
                self.play(in_turn(it.grow(), it.step_back().during(0, 0.3)), seconds=1.2)
            self.play(pulse(it.l1 for it in tacos), on="verdict")
            if facts.strong_dropped:
                self.play(pulse(it.l1 for it in tacos if it.example.drops_the_strong), on="strong")
        with self.beat("circle"):
            levels = (it.level.to(it.example.l2.loss) for it in tacos)
            self.play(fade_out(self.diamond, (it.l1 for it in tacos)), draw(self.circle), *levels)
            self.play(draw(it.l2 for it in tacos))
        tally = Text(self.label("tally"), (SAFE.left, 120), Ink.ZERO, align="left", size=52)
        with self.beat("count"):
            leaving = fade_out(self.circle, ([it.l2, it.contour, it.best_fit] for it in tacos))
            self.play(leaving, fade_in(self.diamond, (it.l1 for it in tacos)))
            self.play(draw(tally), on="share")
            self.play(pulse(it.l1 for it in tacos), on="weak")

    def standardize(self) -> None:
        plane, board, radius = self.plane, self.board, self.facts.radius
        raw, even = self.loss(), rescaled(self.facts.equal_best, 1)
        before, after = (constrained(it, L1(), radius) for it in (raw, even))
        outline = raw.contour(before.loss)
        height = max(outline.bounds[1][1], even.contour(after.loss).bounds[1][1])
        scale = (SLIDE_ORIGIN[1] - SLIDE_HEADROOM) / height
        plane.view.set(view_with_origin(plane.box(), SLIDE_ORIGIN, scale))
        plane.extent.set(FRAME._replace(top=SLIDE_HEADROOM - 50))
        ghost = Group(
            plane.contour(raw, before.loss, dashed=True), plane.dot(before.point, Ink.ZERO)
        )
        rim = outline.points(400)
        in_sight = rim[np.linalg.norm(plane.to_screen(rim) - (1550, 0), axis=1).argmin()]
        raw_name = plane.label(self.label("in_raw_units"), in_sight, Ink.LOSS, angle=-70, size=52)
        side = even.contour(after.loss).bounds[1][0], even.center[1]
        even_name = plane.label(self.label("on_one_scale"), side, Ink.LOSS, angle=0, size=52)
        kept = plane.label(self.label("both_kept"), after.point, Ink.L1, angle=235, gap=30, size=52)
        with self.beat("moral"):
            picture = fade_in(plane, self.taco, self.diamond, ghost, raw_name, self.zero)
            if self.plays("unscaled"):
                self.play(board.rawness.to(0.0), board.focus(), on="standardize", seconds=1.4)
                self.play(in_turn(self.clear_stage(), picture), on="taco", seconds=0.7)
            else:
                self.play(picture)
            rounding = self.ratio.to(1.0, way=by_ratio), dim(ghost, to=0.75)
            self.play(*rounding, on="taco", seconds=2.6)
            self.play(draw(even_name, kept), pulse(self.solution))
            self.play(self.conclude("conclusion"), on="explains")


def view_with_origin(box: Box, origin: tuple[float, float], scale: float) -> View:
    """The origin is at that pixel, and a unit is `scale` pixels long."""
    x, y = np.subtract(box.center, origin) * (1, -1) / scale
    return View(x, y, box.width / scale / 2, box.height / scale / 2)

"""Features enter as their pulls reach λ. A pull depends on units, so standardize."""

import numpy as np

from reglecture.stage import (
    FROM_ABOVE,
    SAFE,
    Box,
    CoefficientPlane,
    Derived,
    Figure,
    Group,
    Ink,
    Layer,
    Plane,
    Space,
    Surface,
    Text,
    Value,
    View,
    Viewpoint,
    by_ratio,
    draw,
    fade_in,
    fade_out,
    in_turn,
    paths,
    pulse,
)
from reglecture.stage.layout import FRAME
from regmath import L1, L2, Quadratic, constrained
from regmath.tacos import rescaled

from .pull_beats import PullBeats
from .rescaling import FeatureStrips, bowl_bounds, bowl_over
from .taco_marks import TacoMarks

ROUND_VIEWPOINT, TACO_VIEWPOINT = Viewpoint(-25, 22), Viewpoint(-52, 20)
UNDER_THE_AXIS = Box(860, 815, SAFE.right, SAFE.bottom)
SLIDE_PLANE, SLIDE_BOWL = Box(96, 150, 1000, 950), Box(1060, 170, SAFE.right, 760)
ORIGIN, RADIUS_PIXELS = (345, 715), 220


class WeakFeature(PullBeats):
    title_seconds = 2.5

    def construct(self) -> None:
        self.show_the_pulls()
        self.close_the_gates()
        self.let_the_first_in()
        self.let_more_in()
        self.compare_with_the_start()
        self.explain_the_largest_bar()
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
        view = ROUND_VIEWPOINT.view_of(bowl_bounds(start, reach), (0, 0))
        self.plane = CoefficientPlane(self.label, SAFE.inset(bottom=150), view, bleed=True)
        self.space = space = Space(self.plane, ROUND_VIEWPOINT)
        self.bowl = bowl_over(space, loss, reach)
        self.strips = strips = FeatureStrips(self.label, UNDER_THE_AXIS, 1.0, loss)
        axis_ends = np.diag([end[0], start[1]]) + 1.1 * reach * np.eye(2)
        axes = [
            space.axis(self.label("coefficient", index=index), np.zeros(2), axis_ends[index])
            for index in range(2)
        ]
        grown = space.arrow(lambda: loss().center * (0, 1), lambda: loss().center, width=7)
        grown.layer = Layer.AXES
        self.bounds = bowl_bounds(end, reach)
        floor = space.floor(max(facts.radius / 2, end[0] / 30), depth=0.9)
        self.solid = Group(floor, axes, grown)
        behind = max(end[0] - 7 * facts.radius, 0), 0
        with self.beat("flatten"):
            self.play(self.board.focus())
            self.play(pulse(self.board.arrows), on="pull", seconds=1)
            picture = fade_in(self.solid, self.bowl, strips)
            self.play(in_turn(self.clear_stage(), picture), on="take", seconds=1.2)
            self.play(strips.ratio.to(facts.ratio, way=by_ratio), on="vary", seconds=2.5)
            self.play(
                self.ratio.to(facts.ratio, way=by_ratio),
                space.fly_to(ROUND_VIEWPOINT, self.bounds, behind),
                on="needs",
                until="flattens",
                seconds=2.5,
            )
            closer = space.fly_to(TACO_VIEWPOINT, self.bounds)
            self.play(closer, fade_out(axes, grown).during(0, 0.5), until="end", seconds=2)

    def spend_the_budget(self) -> None:
        plane, radius, loss = self.plane, self.facts.radius, self.loss
        self.best = best = Derived(lambda: constrained(loss(), L1(), radius))
        even, self.traded = np.full(2, radius / 2), Value(0.0)
        point = Derived(lambda: (1 - self.traded()) * even + self.traded() * best().point)
        self.contour = plane.contour(loss, lambda: float(loss()(point())))
        self.diamond, self.solution = plane.region(L1(), radius), plane.solution(point, Ink.L1)
        bands = plane.bands(loss, lambda: Quadratic.levels(best().loss, 6)[:-1])
        self.taco = Group(bands, self.contour, self.solution, plane.best_fit(lambda: loss().center))
        zero = self.label("coefficient_is", index=0, value=0.0)
        self.zero = plane.label(zero, (0, radius), Ink.ZERO, angle=180, gap=56, size=52)
        box, scale = plane.box(), RADIUS_PIXELS / radius
        x, y = np.subtract(box.center, ORIGIN) * (1, -1) / scale
        above = View(x, y, box.width / scale / 2, box.height / scale / 2)
        with self.beat("trade"):
            self.play(
                self.space.fly_to(FROM_ABOVE, self.bounds, L1().corners(radius)),
                fade_out(self.solid).during(0, 0.3),
                fade_out(self.bowl).during(0.7, 1),
                fade_in(bands).during(0.75, 1),
                seconds=1.3,
            )
            arriving = fade_in(plane, self.taco).during(0.5, 1)
            self.play(plane.zoom_to(above), draw(self.diamond), arriving, seconds=1)
            self.play(self.traded.to(1.0), on="move", until="arrive", seconds=1.5)
            self.play(draw(self.zero), pulse(self.solution))
            self.play(pulse(self.strips.fits), on="useful", seconds=1)

    def solve_more_tacos(self) -> None:
        plane, facts = self.plane, self.facts
        self.tacos = tacos = [TacoMarks(plane, it) for it in facts.examples]
        self.circle = plane.region(L2(), facts.radius)
        view = View.of_budget(facts.radius, *(it.center for it in facts.examples), margin=0.3)
        with self.beat("examples"):
            leaving = fade_out(self.taco, self.zero, self.strips).during(0, 0.3)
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
        plane, board, facts = self.plane, self.board, self.facts
        plane.box.set(SLIDE_PLANE)
        plane.view.set(View.of_budget(facts.radius, (3 * facts.radius, facts.equal_best)))
        self.strips.box.set(UNDER_THE_AXIS._replace(left=1000))
        even = rescaled(facts.equal_best, 1)
        touching = even.contour(constrained(even, L1(), facts.radius).loss)
        view = View.of_budget(facts.radius, *touching.bounds, margin=0.05)
        round_again = [it.to(1.0, way=by_ratio) for it in (self.ratio, self.strips.ratio)]
        bowl = self.small_bowl()
        top = paths.rectangle(FRAME._replace(bottom=SLIDE_PLANE.top - 20))
        headroom = Figure(top, Ink.BACKGROUND, width=0, fill=1, layer=Layer.MARKER)
        with self.beat("moral"):
            evened = board.rawness.to(0.0), self.spreads.lengths.to(self.even_spreads)
            self.play(*evened, board.focus(), on="standardize", seconds=1.4)
            picture = fade_in(plane, self.taco, self.diamond, self.strips, bowl, headroom)
            self.play(in_turn(self.clear_stage(), picture), on="taco", seconds=0.7)
            self.play(*round_again, plane.zoom_to(view), seconds=3)
            self.play(pulse(self.solution), self.conclude("conclusion"), on="explains")

    def small_bowl(self) -> Surface:
        """The same loss, seen from the side."""
        loss = Derived(lambda: self.loss().moved_to([0, 0]))
        view = TACO_VIEWPOINT.view_of(bowl_bounds(np.zeros(2), 1))
        return bowl_over(Space(Plane(SLIDE_BOWL, view), TACO_VIEWPOINT), loss, 1)

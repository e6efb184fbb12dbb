"""Why we accept a worse fit; the loss as a bowl; and the two shapes of a budget."""

import numpy as np

from reglecture.stage import (
    BODY,
    FROM_ABOVE,
    PANELS,
    THIN,
    Chapter,
    Derived,
    Group,
    Ink,
    Space,
    Stem,
    Surface,
    Text,
    Value,
    View,
    Viewpoint,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    side_by_side,
    swap,
    together,
)

from .facts import Facts
from .line_model import LineModel
from .noisy_fit import NoisyFit
from .tracer import Tracer, spending

FIRST_VIEWPOINT, SECOND_VIEWPOINT = Viewpoint(-50, 21), Viewpoint(-34, 24)
SOLID_BOX, LINE_BOX = BODY.columns(5, 2, gap=56)
LEFT, RIGHT = PANELS.columns(1, 1)
NESTED = np.arange(1, 4) / 4


class Budget(Chapter[Facts]):
    def construct(self) -> None:
        self.follow_the_noise()
        self.shrink_the_coefficients()
        self.set_up_the_floor()
        self.lift_one_model()
        self.raise_the_bowl()
        self.rise_to_the_flat_view()
        self.walk_round_a_contour()
        self.set_a_budget()
        self.trace_the_diamond()
        self.trace_the_circle()
        self.nest_the_budgets()

    def follow_the_noise(self) -> None:
        self.fit = fit = NoisyFit(self.label, BODY, self.facts.demo, self.facts.strengths)
        with self.beat("overfit"):
            self.play(fade_in(fit.chart), in_turn(*map(draw, fit.points), overlap=0.7), seconds=1.5)
            self.play(
                draw(fit.curve), fade_in(fit.training).during(0, 0.3), on="curve", seconds=2.5
            )
            self.play(fade_in(fit.fresh_points, fit.fresh), on="fresh")

    def shrink_the_coefficients(self) -> None:
        fit = self.fit
        with self.beat("shrink"):
            self.play(fade_in(fit.largest), on="large")
            self.play(fade_in(fit.ghost), fit.calm.to(1.0), on="shrink", until="better", seconds=3)
            self.play(pulse(fit.fresh))

    def set_up_the_floor(self) -> None:
        facts = self.facts
        self.rim = rim = facts.loss.contour(facts.levels[-1])
        span = float(np.linalg.norm(rim.axes[:, 0]))
        self.flat_view = View.of_budget(facts.radius, *rim.bounds, margin=0.1)
        self.budget = Value(facts.radius)
        self.panels = side_by_side(self.label, self.flat_view, self.budget)
        self.panels[0].box.set(SOLID_BOX)
        self.space = space = Space(self.panels[0], FIRST_VIEWPOINT)
        self.grown = Value(1e-3)
        base = Derived(lambda: facts.loss.contour(facts.levels[-1] * self.grown()))
        self.bowl = Surface(space, facts.loss, base, span / facts.levels[-1], facts.levels[:-1])
        lows, highs = np.minimum(facts.center, 0), np.maximum(facts.center, 0)
        lows, highs = lows - 0.4 * span, highs + np.array([0.9, 1.7]) * span
        ends = [np.outer((lows[i], highs[i]), np.eye(2)[i]) for i in range(2)]
        self.outline = [self.bowl.above(rim.points(33)), rim.center, np.zeros(2), lows]
        self.extent = [*self.outline, *ends]
        space.plane.view.set(FIRST_VIEWPOINT.view_of(*self.extent))
        self.floor = space.floor(2.0 ** round(np.log2(span / 4)))
        self.axes = [space.axis(self.label("coefficient", index=i), *ends[i]) for i in range(2)]

    def lift_one_model(self) -> None:
        facts, space = self.facts, self.space
        self.stem = stem = Stem(space, self.bowl, self.rim)
        self.ring = facts.loss.contour(facts.levels[3])
        self.out, self.angle, self.kept = Value(0.0), Value(0.0), Value(1.0)
        self.model = Derived(self.place_of_the_model)
        box, formula = LINE_BOX.inset(top=130, bottom=70), self.label("line")
        self.line = line = LineModel(box, formula, facts.loss, facts.levels[-1], self.model)
        model = [stem.foot, space.label(self.label("model"), stem.place, angle=-60)]
        name = space.label(self.label("loss_name"), stem.top, Ink.LOSS, angle=0, gap=30)
        self.names = Group(model[1], name)
        with self.beat("floor"):
            self.play(self.clear_stage(), self.retitle("loss_title"), seconds=0.5)
            self.play(fade_in(self.floor, line.data), draw(line.line), on="line")
            self.play(draw(self.axes), on="two", seconds=1.2)
            self.play(draw(model), pulse(line.line[0]), on="point")
            self.play(fade_in(name), stem.lift(), draw(line.errors), on="height")
            self.play(stem.cross(), until="end", seconds=3)

    def place_of_the_model(self) -> np.ndarray:
        on_ring = self.ring.at((np.cos(self.angle()), np.sin(self.angle())))
        return self.kept() * self.stem.place()[:2] + self.out() * (on_ring - self.ring.center)

    def raise_the_bowl(self) -> None:
        space, bowl, center = self.space, self.bowl, self.facts.center
        self.best_fit = [space.dot(center), space.label(self.label("best_fit"), center, angle=-50)]
        with self.beat("bowl"):
            self.play(
                fade_in(bowl.skin, bowl.rim).during(0, 0.1),
                self.grown.to(1.0),
                fade_out(self.names).during(0, 0.3),
                space.fly_to(SECOND_VIEWPOINT, *self.extent),
                until="bottom",
                seconds=2.2,
            )
            self.play(self.stem.settle(), seconds=1.2)
            self.play(fade_out(self.stem), draw(self.best_fit))

    def rise_to_the_flat_view(self) -> None:
        facts, bowl, plane = self.facts, self.bowl, self.panels[0]
        self.contours = [panel.contours(facts.loss, facts.levels) for panel in self.panels]
        with self.beat("rise"):
            self.play(draw(bowl.rings), on="slice", until="rise", seconds=1.2)
            self.play(
                self.space.fly_to(FROM_ABOVE, *self.outline),
                self.retitle("contour_title").during(0.5, 1),
                until="end",
                seconds=2.6,
            )
            solid = fade_out(bowl, self.floor, self.axes)
            self.play(solid, fade_in(plane, self.contours[0]), seconds=0.6)

    def walk_round_a_contour(self) -> None:
        plane, loss, level = self.panels[0], self.facts.loss, self.facts.levels[3]
        at = (LINE_BOX.center[0], LINE_BOX.bottom - 30)
        reading = Text(self.label("loss_is", value=level), at, Ink.LOSS)
        self.walker = [plane.contour(loss, level), plane.dot(self.model), reading]
        with self.beat("contour"):
            self.play(draw(self.walker[:2]), self.out.to(1.0))
            self.play(draw(reading), seconds=0.4)
            self.play(self.angle.to(2 * np.pi), on="walk", until="end", seconds=3)

    def set_a_budget(self) -> None:
        left, right = self.panels
        right.view.set(View.of_budget(self.facts.radius, margin=0.3))
        quadrant = View.of(self.facts.radius * np.eye(2), margin=0.36)
        self.tracers = [Tracer(self.label, panel, self.facts.radius) for panel in self.panels]
        self.paid = Value(0.0)
        spent = Derived(lambda: self.paid() * self.tracers[0].point())
        self.gauges = spending(self.label, RIGHT, spent, self.facts.radius)
        self.reaches = [
            panel.label(self.label("t"), lambda: (self.budget(), 0), angle=-45)
            for panel in self.panels
        ]
        self.span = left.curve([(0, 0), (self.facts.radius, 0)])
        pull = left.arrow(self.facts.center, self.model)
        with self.beat("budget"):
            self.play(fade_out(self.walker), self.out.to(0.0), self.retitle("budget_title"))
            self.play(fade_in(pull).during(0, 0.2), self.kept.to(0.15), until="instead", seconds=2)
            self.play(
                fade_out(pull, self.best_fit, self.line).during(0, 0.4),
                left.box.to(LEFT),
                left.zoom_to(quadrant),
                together(draw(self.span), fade_in(self.gauges)).during(0.7, 1),
                until="limit",
                seconds=1.5,
            )
            self.play(draw(self.reaches[0]), pulse(self.span))

    def trace_the_diamond(self) -> None:
        tracer, whole = self.tracers[0], self.panels[1].view()
        with self.beat("l1"):
            self.play(draw(tracer.panel.name), fade_out(self.contours[0]))
            shares = draw(tracer.legs), self.paid.to(1.0)
            self.play(dim(self.span), tracer.appear(), *shares, on="size")
            self.play(tracer.go_to_the_axis(), on="trade", until="zero", seconds=3)
            self.play(pulse(tracer.ruler[1], tracer.sum))
            away = fade_out(tracer.legs, self.span).during(0, 0.2)
            back = tracer.panel.zoom_to(whole).during(0, 0.5)
            self.play(away, back, tracer.go_round().during(0.25, 1), on="trace", seconds=2.4)
            self.play(tracer.fill_in(), seconds=0.4)

    def trace_the_circle(self) -> None:
        right, tracer = self.panels[1], self.tracers[1]
        with self.beat("l2"):
            self.play(swap(self.gauges, [right, right.name, self.reaches[1]]), seconds=0.9)
            self.play(tracer.appear(), on="size")
            self.play(tracer.go_round(), until="end", seconds=2)
            self.play(tracer.fill_in(), seconds=0.4)

    def nest_the_budgets(self) -> None:
        radius = self.facts.radius
        balls = [panel.ball for panel in self.panels]
        meter = Text(lambda: self.label("budget_is", value=self.budget()), (PANELS.center[0], 914))
        with self.beat("nested"):
            rulers = fade_out([it.ruler, it.sum] for it in self.tracers)
            self.play(rulers, fade_in(meter), seconds=0.5)
            self.play(self.budget.to(radius / 4), until="larger", seconds=1.5)
            steps = (
                together(
                    fade_in(
                        panel.curve(panel.norm.outline(size), panel.ink, width=THIN, opacity=0.6)
                        for panel in self.panels
                    ).during(0, 0.1),
                    self.budget.to(larger),
                )
                for size, larger in zip(radius * NESTED, radius * (NESTED + 0.25), strict=True)
            )
            self.play(in_turn(*steps), on="larger", until="task", seconds=2.4)
            self.play(
                *(panel.zoom_to(self.flat_view) for panel in self.panels),
                fade_in(self.contours, (it.best_fit(self.facts.center) for it in self.panels)),
                seconds=1.8,
            )
            self.play(pulse(balls), on="inside")
            self.play(self.retitle("result"), on="name")

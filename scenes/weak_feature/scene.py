"""A bowl flattens into a taco, and L1 drops the coefficient that the loss hardly feels."""

import numpy as np

from reglecture.stage import (
    BODY,
    Box,
    Cell,
    Chapter,
    CoefficientPlane,
    Derived,
    Gauge,
    Ink,
    Part,
    Plane,
    Space,
    Surface,
    Table,
    Text,
    Value,
    View,
    Viewpoint,
    by_ratio,
    dim,
    draw,
    fade_in,
    fade_out,
    pulse,
)
from regmath import L1, L2, Ellipse, Quadratic
from regmath.tacos import taco

from .facts import Facts, Taco
from .taco import TacoMarks, feature_spreads

FIRST_VIEWPOINT, SECOND_VIEWPOINT = Viewpoint(48, 24), Viewpoint(17, 22)
SOLID_BOX, FLAT_BOX = BODY.columns(3, 2, gap=48)
SIDE_BOX, PLANE_BOX = BODY.columns(4, 7)


class WeakFeature(Chapter[Facts]):
    def construct(self) -> None:
        self.show_a_round_bowl()
        self.flatten_it()
        self.step_across_and_along()
        self.spend_the_budget()
        self.solve_three_more()
        self.compare_with_l2()
        self.count_the_zeros()
        self.standardize()

    def show_a_round_bowl(self) -> None:
        first = self.facts.examples[0]
        center, self.step = first.center, self.facts.radius
        disc = Ellipse(center, self.step * np.eye(2))
        levels = Quadratic.levels(self.step**2, 6)[:-1]
        self.ratio = Value(1.0)
        self.loss = Derived(lambda: taco(center, first.weak, self.ratio()))
        view = View.of(*disc.bounds, (0, 0), margin=0.2)
        self.plane = plane = CoefficientPlane(self.label, FLAT_BOX.inset(top=170), view)
        self.tacos = [TacoMarks(plane, it) for it in self.facts.examples]
        self.space = space = Space(Plane(SOLID_BOX, view), FIRST_VIEWPOINT)
        self.bowl = bowl = Surface(space, self.loss, disc, 1 / self.step, levels)
        edges = center + self.step * np.array([[[-0.7, -1], [0.6, -1]], [[1, -0.6], [1, 0.7]]])
        axes = [space.axis(self.label("coefficient", index=i), *edges[i]) for i in range(2)]
        self.extent = [bowl.above(disc.points(33)), edges]
        space.plane.view.set(FIRST_VIEWPOINT.view_of(*self.extent))
        self.solid: list[Part] = [space.floor(self.step / 4, depth=0.7), axes, bowl.skin, bowl.rim]
        self.rings = plane.contours(self.loss, levels)
        spreads = feature_spreads(self.label, FLAT_BOX._replace(bottom=296), self.ratio)
        with self.beat("round"):
            self.play(fade_in(self.solid, plane, self.tacos[0].best_fit), seconds=1.2)
            self.play(fade_in(spreads), on="features")
            self.play(draw(self.rings, bowl.rings), on="loss", seconds=1.5)
        self.solid += [spreads, bowl.rings]

    def flatten_it(self) -> None:
        with self.beat("flatten"):
            self.play(
                self.ratio.to(self.facts.ratio, way=by_ratio),
                self.space.fly_to(SECOND_VIEWPOINT, *self.extent),
                self.retitle("flattening").during(0, 0.3),
                on="vary",
                until="end",
                seconds=3,
            )

    def step_across_and_along(self) -> None:
        ends = self.facts.examples[0].center + np.outer(np.linspace(-1, 1, 25), (0, self.step))
        fold = self.space.curve(self.bowl.above(ends), width=3, dashed=True)
        self.solid.append(fold)
        with self.beat("steps"):
            self.play(draw(fold), seconds=0.4)
            self.take_a_step("across", np.array([-self.step, 0]))
            self.take_a_step("along", np.array([0, -self.step]))
            self.play(self.retitle("weak_title"), on="weak")

    def take_a_step(self, cue: str, step: np.ndarray) -> None:
        space, center, taken = self.space, self.facts.examples[0].center, Value(0.0)
        route = Derived(lambda: center + np.linspace(0, taken(), 25)[:, None] * step)
        climb = Derived(lambda: self.bowl.above(route()))
        cost = self.label("cost", value=self.loss()(center + step))
        trail = [space.curve(climb), space.dot(lambda: climb()[-1])]
        arrow = self.plane.arrow(center, lambda: route()[-1])
        price = space.label(
            cost, lambda: climb()[-1], angle=90 if step[0] else 190, gap=30, size=44
        )
        self.solid += [trail, price, arrow]
        self.play(fade_in(trail, arrow).during(0, 0.1), taken.to(1.0), on=cue, seconds=1.4)
        self.play(draw(price), seconds=0.5)

    def spend_the_budget(self) -> None:
        plane, radius, marks = self.plane, self.facts.radius, self.tacos[0]
        first = marks.example
        # The budget starts on the coefficient that loses it.
        giver = np.eye(2)[first.weak if first.l1.point[0] else 1 - first.weak]
        self.spent = spent = Value(radius * np.sign(first.center) * giver)
        level = Derived(lambda: float(first.loss(spent())))
        self.probe = [plane.contour(first.loss, level), plane.solution(spent, Ink.L1)]
        self.diamond = plane.region(L1(), radius)
        self.gauges = [
            self.gauge(0, "on_strong", Derived(lambda: abs(spent()[0])), radius, Ink.L1),
            self.gauge(1, "on_weak", Derived(lambda: abs(spent()[1])), radius, Ink.L1),
            self.gauge(2, "loss_name", level, level(), Ink.LOSS),
        ]
        with self.beat("diamond"):
            self.play(fade_out(self.solid), self.retitle("choosing"), seconds=0.5)
            view = View.of_budget(radius, first.center, margin=0.25)
            self.play(plane.box.to(PLANE_BOX), plane.zoom_to(view), draw(self.diamond), seconds=1.2)
            self.play(fade_in(self.probe, self.gauges), dim(self.rings, to=0.5))
        with self.beat("trade"):
            self.play(spent.to(first.l1.point), on="move", until="arrive", seconds=3)
            marks.level.set(first.l1.loss)
            self.play(fade_out(self.probe), fade_in(marks.contour), draw(marks.l1))

    def gauge(self, row: int, name: str, value: Derived[float], most: float, ink: Ink) -> Gauge:
        box = SIDE_BOX.inset(bottom=110).rows(1, 1, 1)[row]
        number = Derived(lambda: self.label("amount", value=value()))
        return Gauge(box, self.label(name), number, lambda: value() / most, ink)

    def solve_three_more(self) -> None:
        examples, tacos = self.facts.examples, self.tacos
        heads: list[Cell] = [(self.label(it), Ink.QUIET) for it in ("weak", "unlimited")]
        heads += [(self.label("l1"), Ink.L1), (self.label("l2"), Ink.L2)]
        self.table = table = Table(SIDE_BOX.inset(0, 30, 0, 30), [heads, *map(self.row, examples)])
        view = View.of_budget(self.facts.radius, *(it.center for it in examples), margin=0.3)
        with self.beat("examples"):
            self.play(fade_out(self.gauges, self.rings), seconds=0.3)
            known: list[Part] = [table.rules, table.cells[0][:3], table.cells[1][:3]]
            self.play(self.plane.zoom_to(view), fade_in(known), self.retitle("four"), seconds=0.8)
            for last, new, cells in zip(tacos, tacos[1:], table.cells[2:], strict=False):
                written = fade_in(cells[:3]).during(0.6, 1)
                self.play(last.step_back().during(0, 0.3), new.grow(), written, seconds=1.2)
            zeros = pulse(table.column(2)[1:], (it.l1 for it in tacos))
            self.play(tacos[-1].step_back(), zeros, on="verdict")
            if self.facts.strong_dropped:
                lost = (it.l1 for it in tacos if it.example.drops_the_strong)
                self.play(pulse(lost), on="strong")

    def row(self, example: Taco) -> list[Cell]:
        points = example.center, example.l1.point, example.l2.point
        return [
            self.label("coefficient", index=example.weak),
            *(
                (self.label("amount", value=point[example.weak]), ink)
                for point, ink in zip(points, (Ink.TEXT, Ink.L1, Ink.L2), strict=True)
            ),
        ]

    def compare_with_l2(self) -> None:
        self.circle = self.plane.region(L2(), self.facts.radius)
        with self.beat("circle"):
            self.play(
                dim(self.diamond, (it.l1 for it in self.tacos)),
                draw(self.circle),
                *(it.level.to(it.example.l2.loss) for it in self.tacos),
                seconds=1,
            )
            self.play(draw(self.table.column(3), (it.l2 for it in self.tacos)))

    def count_the_zeros(self) -> None:
        weak, counted, tacos = self.facts.weak_zero_share, Value(0.0), self.tacos
        top, *rows = SIDE_BOX.inset(bottom=330).rows(1, 1, 1, gap=20)
        heading = Text(self.label("zeros"), top.at(0, 0.5), align="left", max_width=top.width)

        def bar(box: Box, name: str, share: float) -> Gauge:
            number = self.label("share", value=share)
            return Gauge(box, self.label(name), number, lambda: share * counted(), Ink.ZERO)

        bars = [bar(rows[0], "weak_zeros", weak), bar(rows[1], "strong_zeros", 1 - weak)]
        with self.beat("count"):
            self.play(
                fade_out(self.table, self.circle, (it.l2 for it in tacos)),
                fade_in(self.diamond, (it.l1 for it in tacos)),
                *(it.level.to(it.example.l1.loss) for it in tacos),
            )
            self.play(fade_in(heading, (it.bar for it in bars)), seconds=0.4)
            self.play(counted.to(1.0), until="share", seconds=1)
            self.play(draw(it.number for it in bars))
            self.play(self.retitle("result"), on="weak")

    def standardize(self) -> None:
        box, ratio = SIDE_BOX.inset(top=620, bottom=20), Value(self.facts.ratio)
        name = Text(self.label("standardized"), (box.left, box.top - 40), align="left")
        with self.beat("moral"):
            self.play(fade_in(feature_spreads(self.label, box, ratio)))
            self.play(ratio.to(1.0, way=by_ratio), draw(name), on="standardize", seconds=1.5)

"""An ellipsoid meets the octahedron, and zeros multiply with the number of coefficients."""

import numpy as np

from reglecture.stage import (
    BODY,
    BOLD,
    FROM_ABOVE,
    PANELS,
    Bubble,
    Cell,
    Chapter,
    Derived,
    Dot,
    Gem,
    Group,
    Ink,
    Mark,
    Plane,
    Space,
    Table,
    Text,
    Value,
    by_ratio,
    dim,
    draw,
    fade_in,
    fade_out,
    pulse,
    swap,
    zero_or,
)
from reglecture.stage.three_d.solids import raised_towards, side_view, surface_points
from regmath import Ellipse, Octahedron

from .coefficient_block import coefficient_block
from .facts import Facts
from .trend import Trend

SOLID_BOX, SIDE_BOX = BODY.columns(7, 4, gap=40)
BLOCK_BOXES = dict(zip(("l1", "l2"), PANELS.columns(1, 1), strict=True))
PLACES = {"vertex": (0, 0, 1), "edge": (0.5, 0, 0.5), "face": (0.2, -0.3, 0.5)}
"""A point of each kind, on the side of the unit octahedron that faces an azimuth of 0."""


class Dimensions(Chapter[Facts]):
    def construct(self) -> None:
        self.raise_the_octahedron()
        self.count_zeros_on_its_parts()
        self.grow_the_ellipsoid()
        self.read_off_coefficients()
        self.try_the_sphere()
        self.add_coefficients()
        self.chart_the_trend()

    def raise_the_octahedron(self) -> None:
        facts, ball = self.facts, Octahedron(self.facts.radius)
        self.viewpoint = side_view(facts.loss.gradient(facts.l1.point))
        self.space = space = Space(
            Plane(BODY, FROM_ABOVE.view_of(1.3 * ball.vertices)), self.viewpoint
        )
        depth = Value(0.0)
        self.gem = Gem(space, ball, depth)
        self.extent = [1.1 * self.gem.tips, 1.1 * ball.vertices]
        axes = self.gem.axes([self.label("coefficient", index=i) for i in range(3)])
        space.viewpoint.set(FROM_ABOVE)
        space.plane.view.set(FROM_ABOVE.view_of(*self.extent, -self.extent[0]))
        with self.beat("solid"):
            floor = space.floor(facts.radius / 2, depth=0.8)
            self.play(fade_in(floor, axes[:2]), draw(self.gem), seconds=1.5)
            tilt = space.fly_to(self.viewpoint, *self.extent)
            self.play(tilt, on="survive", until="third", seconds=2.4)
            self.play(draw(axes[2]))
            self.play(depth.to(1.0), on="grows", seconds=1.8)

    def count_zeros_on_its_parts(self) -> None:
        space, radius = self.space, self.facts.radius
        self.rules = [self.rule("l1"), self.rule("l2")]
        quarter = self.viewpoint._replace(
            azimuth=90 * round(self.viewpoint.azimuth / 90), elevation=90
        )
        places = {kind: radius * (it @ quarter.frame.round()) for kind, it in PLACES.items()}
        counts = {kind: int((place == 0).sum()) for kind, place in places.items()}
        rows: list[list[Cell]] = [
            [self.label(kind), (self.label("zero_count", value=n), Ink.ZERO if n else Ink.TEXT)]
            for kind, n in counts.items()
        ]
        heads: list[Cell] = [(self.label(it), Ink.QUIET) for it in ("part", "holds")]
        self.table = table = Table(SIDE_BOX.inset(30, 160, 30, 230), [heads, *rows])
        self.spot = spot = Value(places["vertex"])
        self.marker = self.mark_the_spot(Ink.L1)
        self.readout = [self.coefficient(index) for index in range(3)]
        edges = self.gem.edges_in(Ink.ZERO, BOLD)
        corners = [space.dot(it, Ink.ZERO) for it in Octahedron(radius).vertices]
        self.rows = dict(zip(places, table.cells[1:], strict=True))
        sheet = self.sheet(int(np.abs(places["edge"]).argmin()))
        with self.beat("parts"):
            self.play(space.box.to(SOLID_BOX), self.retitle("parts"))
            self.play(draw(self.rules[0]), fade_in(table.rules, table.cells[0]), seconds=0.4)
            self.play(draw(corners, self.marker, self.rows["vertex"], self.readout), on="vertex")
            self.play(spot.to(places["edge"]), fade_in(self.rows["edge"]), on="edge", seconds=1.2)
            self.play(fade_in(sheet), on="plane")
            self.play(swap(sheet, edges), spot.to(places["face"]), on="only")
            self.play(fade_in(self.rows["face"]))
        self.highlights = Group(edges, corners)

    def rule(self, key: str) -> Text:
        rule = self.label(f"{key}_budget")
        return Text(rule, SIDE_BOX.at(0.5, 0.1), Ink(key), max_width=SIDE_BOX.width)

    def sheet(self, index: int) -> Group:
        return self.gem.sheet(index, self.label("coefficient_is", index=index, value=0))

    def mark_the_spot(self, ink: Ink) -> Dot:
        return self.space.dot(self.spot, lambda: zero_or(ink, self.spot()), radius=11, glow=True)

    def coefficient(self, index: int) -> Text:
        return Text(
            lambda: self.label("coefficient_is", index=index, value=self.spot()[index]),
            (SIDE_BOX.center[0] - 110, SIDE_BOX.bottom - 160 + 64 * index),
            lambda: zero_or(Ink.TEXT, self.spot()[index]),
            align="left",
        )

    def grow_the_ellipsoid(self) -> None:
        facts, space, grown = self.facts, self.space, Value(1e-3)
        self.level = Value(facts.l1.loss)
        self.bubble = Bubble(space, lambda: facts.loss.contour(self.level() * grown() ** 2))
        # A very long ellipsoid may run off the panel; the octahedron must stay large enough to see.
        reach = 2 * max(facts.radius, *np.abs(facts.center))
        self.extent.append(surface_points(facts.loss.contour(facts.l1.loss)).clip(-reach, reach))
        best_fit = [space.dot(facts.center), space.label(self.label("best_fit"), facts.center)]
        with self.beat("grow"):
            self.play(
                fade_out(self.highlights, self.marker, self.readout).during(0, 0.4),
                space.plane.zoom_to(self.viewpoint.view_of(*self.extent)),
                self.retitle("growing"),
                seconds=1,
            )
            self.play(draw(best_fit), fade_in(self.bubble), grown.to(0.3), on="ellipsoid")
            self.play(grown.to(1.0), on="grow", until="touch", seconds=2)
            self.spot.set(facts.l1.point)
            self.play(draw(self.marker), pulse(self.bubble.outline))

    def read_off_coefficients(self) -> None:
        # The ellipsoid is drawn over the octahedron, so the camera turns towards it.
        facts = self.facts
        nearer = raised_towards(self.viewpoint, -facts.loss.gradient(facts.l1.point))
        self.sheets = [self.sheet(index) for index in facts.zeros if facts.contact == "edge"]
        with self.beat("contact"):
            others = (row for kind, row in self.rows.items() if kind != facts.contact)
            self.play(dim(others), draw(self.readout), seconds=0.4)
            self.play(self.space.fly_to(nearer, *self.extent), fade_in(self.sheets), seconds=2.2)
            self.play(pulse(self.marker, (self.readout[index] for index in facts.zeros)))

    def try_the_sphere(self) -> None:
        facts = self.facts
        self.sphere = Bubble(self.space, Ellipse(np.zeros(3), facts.radius * np.eye(3)), Ink.L2)
        self.l2_marker = self.mark_the_spot(Ink.L2)
        both = self.both_solutions()
        with self.beat("sphere"):
            leaving = fade_out(self.sheets, self.marker).during(0, 0.5)
            arriving = both.rules, both.column(0), both.column(1)
            self.play(leaving, swap([self.table, self.readout], arriving), self.retitle("sphere"))
            self.play(
                self.space.fly_to(self.viewpoint, *self.extent),
                swap(*self.rules),
                fade_out(self.gem),
                fade_in(self.sphere),
                self.level.to(facts.l2.loss),
                self.spot.to(facts.l2.point),
                seconds=1.8,
            )
            self.play(draw(self.l2_marker), fade_in(both.column(2)))

    def both_solutions(self) -> Table:
        points = {"l1": self.facts.l1.point, "l2": self.facts.l2.point}
        heads: list[Cell] = [(self.label(f"{key}_head"), Ink(key)) for key in points]
        rows: list[list[Cell]] = [[(self.label("solution"), Ink.QUIET), *heads]]
        for index, pair in enumerate(zip(*points.values(), strict=True)):
            cells = ((self.label("entry", value=it), zero_or(Ink.TEXT, it)) for it in pair)
            rows.append([self.label("coefficient", index=index), *cells])
        return Table(SIDE_BOX.inset(30, 160, 30, 60), rows)

    def add_coefficients(self) -> None:
        size = Value(9.0)
        self.blocks = [self.typical_model(key, size) for key in BLOCK_BOXES]
        with self.beat("many"):
            self.play(self.clear_stage(), self.retitle("many"), seconds=0.5)
            self.play(fade_in(self.blocks))
            self.play(size.to(self.facts.sizes[-1], way=by_ratio), on="add", until="keeps")
            self.play(pulse(self.blocks[0][-1]))

    def typical_model(self, key: str, size: Value[float]) -> list[Mark]:
        box, sizes, shares = BLOCK_BOXES[key], np.log(self.facts.sizes), self.facts.zero_share[key]
        count = Derived(lambda: round(size()))
        zeros = Derived(lambda: round(count() * np.interp(np.log(count()), sizes, shares)))
        return [
            coefficient_block(box, size, zeros),
            Text(self.label(f"{key}_typical"), (box.center[0], box.top - 38), Ink(key)),
            Text(
                lambda: self.label("tally", zeros=zeros(), count=count()),
                (box.center[0], box.bottom + 46),
                max_width=box.width,
            ),
        ]

    def chart_the_trend(self) -> None:
        upper, lower = BODY.columns(1, 1)[1].rows(1, 1.13, gap=40)
        facts, label = self.facts, self.label
        chance = Trend(label, upper, label("any_zero"), facts.sizes, facts.any_zero)
        share = Trend(label, lower, label("zero_share"), facts.sizes, facts.zero_share, named=True)
        with self.beat("trend"):
            self.play(swap(self.blocks[1], [chance.chart, share.chart]))
            self.play(chance.trace("l1"), on="chance", until="share")
            self.play(share.trace("l1"), until="most", seconds=1.5)
            self.play(chance.trace("l2"), share.trace("l2"), on="ridge", seconds=1.2)
            self.play(self.retitle("result"))

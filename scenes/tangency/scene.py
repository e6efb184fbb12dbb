"""A contour grows until it touches the diamond, and then the circle."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Chapter,
    Derived,
    Ink,
    Landing,
    Layer,
    Mark,
    Motion,
    NormPanel,
    Value,
    View,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    side_by_side,
    together,
)
from regmath import L1, Quadratic

from .boundary_walk import BoundaryWalk
from .facts import Facts


class Side:
    """One norm's panel: the contour that grows in it, and what its contact is read against."""

    def __init__(self, scene: "Tangency", panel: NormPanel) -> None:
        facts = scene.facts
        levels = Quadratic.levels(facts.l1.loss, 6)[:-1]
        self.panel, self.home = panel, panel.box()
        self.landing: Landing = getattr(facts, panel.key)
        self.grown = Value(0.0)
        # Squared, so that the contour's size grows evenly.
        level = Derived(lambda: self.landing.loss * self.grown() ** 2)
        self.best_fit = panel.best_fit(facts.center)
        self.contour = panel.contour(facts.loss, level)
        self.left_behind = panel.contours(facts.loss, lambda: levels[levels < level()])
        self.meter = panel.footing(lambda: scene.label("loss_is", value=level()), Ink.LOSS)
        self.contact = panel.solution(self.landing.point, panel.ink)
        self.readout = panel.readout(self.landing.point)
        self.against_axis = self._against_axis(scene)

    def _against_axis(self, scene: "Tangency") -> list[Mark]:
        """The axis that the contact is on, or else its distance from the nearer one."""
        panel, point, index = self.panel, self.landing.point, self.landing.smaller
        name, foot = scene.label("coefficient_is", index=index, value=point[index]), self.foot
        if self.landing.zeros:
            along = np.arange(2) != index
            axis = panel.curve(lambda: panel.window[[3, 1]] * along, Ink.ZERO, layer=Layer.FAINT)
            return [axis, panel.label(name, 0.68 * foot, Ink.ZERO, angle=90 * index)]
        inwards = np.degrees(np.arctan2(-foot[1], -foot[0]))
        return [
            panel.curve([point, foot], Ink.TEXT),
            panel.label(name, (point + foot) / 2, angle=inwards, gap=26),
        ]

    @property
    def foot(self) -> np.ndarray:
        return np.where(np.arange(2) == self.landing.smaller, 0, self.landing.point)

    def close_in(self, radius: float) -> Motion:
        """Centred on the axis, so that the eye can judge the contact against it."""
        across, up = np.maximum(1.3 * abs(self.landing.point - self.foot), 0.55 * radius)
        return self.panel.zoom_to(View(self.foot[0], self.foot[1], across, up))


class Tangency(Chapter[Facts]):
    def construct(self) -> None:
        self.show_both_regions()
        self.mark_the_best_fit()
        for side in self.sides:
            self.grow_contour_until_it_touches(side)
            self.read_off_coefficients(side)
        self.walk_the_boundaries()
        self.close_in_on_the_minima()
        self.return_to_the_whole_picture()

    def show_both_regions(self) -> None:
        facts = self.facts
        widest = facts.loss.contour(facts.l1.loss).bounds
        # A very thin contour may run off the panel; the regions must stay large enough to see.
        reach = 2 * max(facts.radius, *np.abs(facts.center))
        self.whole = View.of_budget(
            facts.radius, facts.center, np.clip(widest, -reach, reach), margin=0.2
        )
        self.budget = View.of_budget(facts.radius, margin=0.3)
        self.panels = diamond, circle = side_by_side(self.label, self.budget, facts.radius)
        self.sides = [Side(self, diamond), Side(self, circle)]
        with self.beat("regions"):
            self.play(fade_in(self.panels), draw([it.ball, it.name] for it in self.panels))
            for panel, cue in ((diamond, "diamond"), (circle, "circle")):
                self.play(pulse(panel.ball), draw(panel.rule), fade_in(panel.reach), on=cue)

    def mark_the_best_fit(self) -> None:
        with self.beat("best_fit"):
            self.play(*(it.zoom_to(self.whole) for it in self.panels), until="center", seconds=1.2)
            self.play(draw(side.best_fit for side in self.sides), on="center")

    def grow_contour_until_it_touches(self, side: Side) -> None:
        arrival = in_turn(fade_in(side.contour, side.left_behind), fade_in(side.meter))
        arrival = arrival.during(0, 0.25)
        if side is self.sides[0] and side.landing.contact != "inside":
            arrival = together(arrival, self.retitle("growing").during(0, 0.2))
        with self.beat(f"grow_{side.panel.key}"):
            self.play(arrival, side.grown.to(1.0), on="grow", until="touch")
            self.play(draw(side.contact), pulse(side.contour), seconds=0.7)

    def read_off_coefficients(self, side: Side) -> None:
        landing, radius, corners = side.landing, self.facts.radius, []
        with self.beat(f"read_{side.panel.key}"):
            if landing.contact == "corner":
                corners = [side.panel.dot(it, Ink.ZERO) for it in L1().corners(radius)]
                self.play(pulse(side.contact), on="contact")
                self.play(in_turn(*map(draw, corners), overlap=0.5), on="corners", seconds=1.2)
                self.play(pulse(side.panel.axes, corners), on="axis")
            leaving = fade_out(side.meter, corners).during(0.5, 1)
            self.play(side.close_in(radius), leaving, on="closer", seconds=1.5)
            self.play(draw(side.against_axis, side.readout[landing.smaller]), on="smaller")
            self.play(draw(side.readout[landing.larger]), on="larger")

    def walk_the_boundaries(self) -> None:
        facts, moves, self.walks = self.facts, [], []
        for side in self.sides:
            panel, walk = side.panel, facts.walks[side.panel.key]
            above, below = side.home._replace(bottom=SAFE.bottom).rows(1, 1, gap=24)
            self.walks.append(
                BoundaryWalk(self.label, below, panel, facts.loss, facts.radius, walk)
            )
            leaving = fade_out(side.readout, side.against_axis, side.left_behind, side.best_fit)
            moves += [leaving.during(0, 0.3), panel.box.to(above), panel.zoom_to(self.budget)]
        with self.beat("walk"):
            self.play(self.retitle("walking"), *moves, seconds=1.6)
            self.play(fade_in([it, it.trace, it.probes] for it in self.walks))
            self.play(*(it.go_around() for it in self.walks), on="walk", until="end", seconds=5.5)

    def close_in_on_the_minima(self) -> None:
        with self.beat("minimum"):
            self.play(*(it.turn.to(it.walk.best_turn) for it in self.walks), seconds=1)
            self.play(
                *(it.close_in() for it in self.walks),
                *(side.close_in(self.facts.radius) for side in self.sides),
                fade_out(it.probes[0] for it in self.walks).during(0, 0.3),
                seconds=1.5,
            )
            for side, walk in zip(self.sides, self.walks, strict=True):
                marking = fade_out(walk.probes), draw(walk.lowest), pulse(side.contact)
                self.play(*marking, on=side.panel.key)

    def return_to_the_whole_picture(self) -> None:
        sides = self.sides
        with self.beat("result"):
            self.play(
                fade_out([it, it.trace, it.lowest] for it in self.walks).during(0, 0.25),
                *(side.panel.box.to(side.home).during(0.2, 1) for side in sides),
                *(side.panel.zoom_to(self.whole) for side in sides),
                seconds=1.6,
            )
            self.play(fade_in([it.left_behind, it.best_fit, it.readout] for it in sides))
            self.play(pulse(side.contour for side in sides), on="first")
            self.play(self.retitle("result"), pulse(sides[0].contact), on="result", seconds=1.2)

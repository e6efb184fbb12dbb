"""The best fit circles both regions: L2's solution glides, and L1's sticks at the corners."""

import numpy as np

from reglecture.stage import (
    Chapter,
    Ink,
    Part,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    pulse,
    side_by_side,
    swap,
)
from reglecture.stage.exhibits.orbit import Follower, Orbit
from regmath.orbit import ROUND

from .facts import Facts
from .rounding import Rounding

RIGHT, TOP = 0, 1
"""The corners whose wedges β̂ explores."""


class Sweep(Chapter[Facts]):
    def construct(self) -> None:
        self.doubt_the_example()
        self.watch_l2_glide()
        self.watch_l1_stick()
        self.compare_the_traces()
        self.shade_the_wedges()
        self.round_off_the_corners()
        self.stretch_and_tilt_the_bowl()

    def doubt_the_example(self) -> None:
        facts = self.facts
        self.orbit = orbit = Orbit(facts.radius, facts.lap, facts.loss)
        contour = np.clip(facts.loss.contour(facts.l1.loss).bounds, -2 * facts.lap, 2 * facts.lap)
        view = View.of_budget(facts.radius, facts.loss.center, contour, margin=0.2)
        panels = side_by_side(self.label, view, facts.radius)
        self.sides = sides = [Follower(orbit, panel, self.label("best_fit")) for panel in panels]
        self.l1, self.l2 = sides
        with self.beat("doubt"):
            self.play(fade_in([it, it.name, it.rule, it.ball] for it in panels), seconds=0.5)
            self.play(draw([it.best_fit, it.contour, it.contact, it.readout] for it in sides))
            self.play(pulse(self.l1.contact, self.l1.readout), on="result")
            self.play(
                orbit.reshape(ROUND),
                orbit.distance.to(facts.lap),
                orbit.turn_to(np.pi / 4),
                *(panel.zoom_to(orbit.view) for panel in panels),
                on="round",
                until="every",
                seconds=1.4,
            )
            self.play(draw([side.track, side.tether] for side in sides))

    def watch_l2_glide(self) -> None:
        with self.beat("glide"):
            self.play(
                self.retitle("circling").during(0, 0.1),
                dim(self.moving_parts(self.l1), to=0.25).during(0, 0.1),
                self.orbit.go_round(tracing=False),
                until="end",
                seconds=6.5,
            )

    def watch_l1_stick(self) -> None:
        with self.beat("stick"):
            self.play(
                fade_in(self.moving_parts(self.l1), self.l1.trace, self.l2.trace),
                dim(self.moving_parts(self.l2), to=0.25),
            )
            for share, cue in ((0.02, "moving"), (0.98, "again")):
                upto = self.l1.within_arc(TOP, share) - np.pi / 4
                self.play(self.orbit.go_round(tracing=True, upto=upto), until=cue)
            self.play(self.orbit.go_round(tracing=True), until="end", seconds=6.5)
            self.play(fade_out(side.track for side in self.sides), seconds=0.3)

    def compare_the_traces(self) -> None:
        with self.beat("share"):
            self.tallies = []
            for side, ink in ((self.l1, Ink.ZERO), (self.l2, Ink.TEXT)):
                key = side.panel.key
                self.tallies.append(side.panel.footing(self.label(f"{key}_share"), ink))
                self.play(
                    swap(side.readout, self.tallies[-1]),
                    fade_in(side.contour, side.contact, side.tether),
                    pulse(side.trace),
                    on=key,
                    seconds=1.2,
                )

    def shade_the_wedges(self) -> None:
        orbit, l1, l2 = self.orbit, self.l1, self.l2
        self.arrows = l1.converging()
        with self.beat("wedges"):
            self.play(
                self.retitle("mapping"),
                swap(self.tallies, [l1.readout, l2.readout]),
                fade_out(l1.trace, l2.trace),
            )
            self.play(pulse(l1.tether, l1.contact, l2.tether, l2.contact), on="nearest")
            self.play(
                orbit.turn_to(l1.within_arc(RIGHT, 0.9)),
                l1.open_wedges(),
                swap(l1.panel.rule, l1.wedge_key(self.label("zero"), 490)),
                on="wedge",
                seconds=1.3,
            )
            self.play(draw(self.arrows), dim(l1.contour, to=0.25))
            self.play(pulse(l1.contact), on="corner")

    def round_off_the_corners(self) -> None:
        l1, l2 = self.l1, self.l2
        self.rounding = rounding = Rounding(l2.panel, self.facts.radius)
        circle: Part = [l2.panel.ball, l2.best_fit, l2.contour, l2.contact, l2.readout]
        with self.beat("strips"):
            self.play(
                fade_in(l1.contour, l1.strips, l1.strip_key(self.label("no_zero"), 230)),
                fade_out(self.arrows, l1.tether, l2.tether),
            )
            self.play(self.orbit.turn_to(np.pi / 4), until="edge", seconds=1.2)
            self.play(
                swap([circle, l2.panel.rule], [rounding, l2.wedge_key(self.label("zero"), 200)])
            )
            self.play(rounding.sharpness.to(0.0), on="round", until="lines", seconds=2)
            self.play(fade_out(rounding), fade_in(circle), l2.show_wedges(), seconds=0.6)

    def stretch_and_tilt_the_bowl(self) -> None:
        orbit, l1 = self.orbit, self.l1
        with self.beat("shear"):
            self.play(orbit.reshape(self.facts.stretched), on="stretch", until="tilt", seconds=1.4)
            self.play(orbit.reshape(self.facts.tilted), until="remain", seconds=1.8)
            self.play(orbit.turn_to(self.far_from_the_line()), until="result", seconds=1.2)
            self.play(self.retitle("result"), pulse(l1.contact, l1.wedges), seconds=1.2)

    def far_from_the_line(self) -> float:
        """An angle within L1's wedge, on the side where L2 misses its zero by more."""
        angles = [self.l1.within_arc(RIGHT, share) for share in (0.2, 0.8)]
        return max(angles, key=lambda angle: abs(np.sin(angle - self.l2.within_arc(RIGHT))))

    def moving_parts(self, side: Follower) -> Part:
        return [side.contour, side.contact, side.tether, side.readout]

"""A fence becomes a penalty, the two give the same point, and L1 piles fits on the axes."""

from reglecture.stage import (
    PANELS,
    SAFE,
    THINKING_SECONDS,
    Chapter,
    Ink,
    NormPanel,
    Value,
    View,
    by_ratio,
    count_down,
    draw,
    fade_in,
    fade_out,
    pulse,
    quickening,
    smooth,
    swap,
)
from reglecture.stage.exhibits.penalized_cloud import Flow, OneFit, cloud_view
from regmath import L1, L2
from regmath.orbit import ROUND

from .facts import Facts
from .two_forms import TwoForms
from .wall import Wall

LEFT, RIGHT = PANELS.columns(1, 1)
TALL = LEFT._replace(bottom=SAFE.bottom)
CARDS = RIGHT._replace(bottom=SAFE.bottom).rows(1, 1, gap=110)


class Penalty(Chapter[Facts]):
    def construct(self) -> None:
        self.show_the_fence()
        self.move_the_size_into_the_objective()
        self.raise_the_strength()
        self.link_the_sliders()
        self.ask_which_penalty_is_the_fence()
        self.raise_the_wall()
        self.follow_one_fit()
        self.pull_in_a_cloud()

    def show_the_fence(self) -> None:
        facts = self.facts
        self.budget = budget = Value(facts.radius)
        view = View.of_budget(facts.radius, facts.center, margin=0.3)
        self.panels = [NormPanel(self.label, TALL, view, norm, budget) for norm in (L1(), L2())]
        self.l1, self.l2 = (
            TwoForms(self.label, it, CARDS, facts.loss, budget, facts.tight) for it in self.panels
        )
        l1, panel = self.l1, self.panels[0]
        self.best_fit = panel.best_fit(facts.center)
        with self.beat("fence"):
            self.play(fade_in(panel, panel.name, self.best_fit, l1.budget_slider), draw(panel.ball))
            self.play(fade_in(l1.strength_slider), on="penalty")
            self.play(pulse(panel.ball), on="fence")
            self.play(draw(l1.constrained_form, l1.contour), on="formula", until="inside")
            self.play(draw(l1.contact))
            self.play(draw(l1.constrained_name, l1.dot_key), on="name")

    def move_the_size_into_the_objective(self) -> None:
        l1 = self.l1
        with self.beat("price"):
            self.play(l1.add_the_size(), on="add", seconds=1.6)
            self.play(l1.weigh_the_size(), pulse(l1.strength_slider), on="strength", seconds=1.2)
            self.play(draw(l1.penalized_name, l1.ring_key, l1.ring), on="name")

    def raise_the_strength(self) -> None:
        l1 = self.l1
        with self.beat("land"):
            self.play(fade_in(l1.trail).during(0, 0.1), l1.matched.to(1.0), until="same", seconds=2)
            self.play(pulse(l1.contact, l1.ring), self.retitle("linked"), seconds=1.2)

    def link_the_sliders(self) -> None:
        facts = self.facts
        with self.beat("linked"):
            # A budget far beyond the best fit would leave nothing to see once it binds.
            closer = View.of_budget(facts.loose, facts.center, margin=0.3)
            self.play(
                self.budget.to(facts.tight, way=by_ratio),
                *(panel.zoom_to(closer) for panel in self.panels if facts.loose < facts.radius),
                until="end",
                seconds=2.5,
            )
        with self.beat("ridge"):
            self.play(self.l1.turn_into(self.l2), fade_out(self.l1.trail), seconds=1.3)
            self.play(self.budget.to(facts.loose), on="same", until="end", seconds=2)

    def ask_which_penalty_is_the_fence(self) -> None:
        panel, radius = self.panels[0], self.facts.radius
        self.wall = wall = Wall(self.label, panel, RIGHT._replace(bottom=SAFE.bottom), radius)
        with self.beat("puzzle"):
            self.play(self.clear_stage(panel), self.retitle("puzzle"), seconds=0.5)
            self.budget.set(radius)
            self.play(
                panel.zoom_to(View.of_budget(radius, margin=0.3)),
                fade_in(panel.ball, wall.rule, wall.ground, wall.funnel, wall.name, wall.question),
            )
            self.play(pulse(panel.ball, wall.fence), on="fence")
        with self.beat("think"):
            self.play(count_down(TALL.at(0.87, 0.14)), seconds=THINKING_SECONDS)

    def raise_the_wall(self) -> None:
        wall = self.wall
        with self.beat("answer"):
            self.play(wall.floor.to(1.0), fade_out(wall.name), draw(wall.free), until="outside")
            self.play(
                wall.upright.to(1.0),
                fade_in(wall.forbidden),
                swap(wall.question, wall.answer),
                seconds=1.4,
            )
            self.play(self.retitle("walled"), fade_out(wall.fence))

    def follow_one_fit(self) -> None:
        facts, (left, right) = self.facts, self.panels
        loss = ROUND.moved_to(facts.one_fit)
        view = View.of((0, 0), facts.one_fit * (1.15, 2), margin=0.2)
        self.fits = l1, l2 = [OneFit(self.label, it, loss, it.norm) for it in self.panels]
        formulas = [
            it.heading(self.label(f"{it.key}_objective"), align="right", share=0.65)
            for it in self.panels
        ]
        with self.beat("one_fit"):
            self.play(self.clear_stage(), self.retitle("pulling"), seconds=0.5)
            for panel, box in ((left, LEFT), (right, RIGHT)):
                panel.box.set(box)
                panel.view.set(view)
            self.play(
                fade_in(formulas, [[it, it.name] for it in self.panels]),
                fade_in([it.best_fit, it.readout, it.meter] for it in self.fits),
            )
            self.play(draw(it.bowl for it in self.fits), on="bowl")
        # L1's starts slowly, so that it meets the axis as the words say so.
        for key, fit, ease in (("l2", l2, smooth), ("l1", l1, quickening)):
            with self.beat(f"one_{key}"):
                self.play(
                    fade_in(fit.trail, fit.solution).during(0, 0.1),
                    fit.strength.to(facts.cloud.strength, ease),
                    until="end",
                    seconds=2.5,
                )
                self.play(pulse(fit.solution, fit.readout), seconds=0.5)

    def pull_in_a_cloud(self) -> None:
        cloud = self.facts.cloud
        self.flows = [Flow(self.label, panel, cloud, panel.norm) for panel in self.panels]
        with self.beat("cloud"):
            self.play(
                fade_out(fit.details for fit in self.fits).during(0, 0.4),
                *(panel.zoom_to(cloud_view(cloud)) for panel in self.panels),
                seconds=1,
            )
            self.play(
                fade_out([fit.trail, fit.solution] for fit in self.fits),
                fade_in(flow.marks for flow in self.flows),
                seconds=0.4,
            )
        for key, flow in (("l2", self.flows[1]), ("l1", self.flows[0])):
            share = self.facts.zero_shares[key]
            tally = self.label("zero_share", share=share)
            with self.beat(f"pull_{key}"):
                self.play(flow.pull(), until="done", seconds=2)
                self.play(draw(flow.plane.footing(tally, Ink.ZERO if share else Ink.TEXT)))
                if key == "l1":
                    self.play(self.retitle("result"))

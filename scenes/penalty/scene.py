"""Budgets and penalties under their formal names: why they agree, and what penalties do."""

from reglecture.stage import (
    FRAME,
    SAFE,
    THINKING_SECONDS,
    Box,
    View,
    count_down,
    draw,
    fade_in,
    fade_out,
    in_turn,
    morph,
    pulse,
    swap,
    together,
)
from reglecture.stage.exhibits.budget_picture import COLUMN, Framing
from regmath import L1, L2

from .agreement import Agreement
from .exchange_rate import ExchangeRate
from .pulled_cloud import HALVES, PulledCloud
from .slice import Slice
from .two_forms import Implications
from .wall import Wall

LEFT = Box(SAFE.left + 20, SAFE.top + 20, 1040, SAFE.bottom)
RIGHT = Box(1150, 170, SAFE.right, SAFE.bottom)


class Penalty(Agreement):
    title_seconds = 2.5

    def construct(self) -> None:
        self.show_that_the_forms_agree()
        if self.reaches("linked"):
            self.chart_the_exchange_rate()
        if self.reaches("convex"):
            self.slice_through_the_solution()
        if self.reaches("puzzle"):
            self.ask_which_penalty_is_the_budget()
            self.raise_the_wall()
        if self.plays("cloud"):
            self.pull_in_a_cloud()

    def chart_the_exchange_rate(self) -> None:
        facts, picture, old = self.facts, self.picture, self.gradients
        self.rate = rate = ExchangeRate(self.label, RIGHT, facts, picture)
        view = View.of_contact(facts.radius, facts.center, margin=0.1)
        aside = Framing(view, LEFT, FRAME._replace(right=1090))
        self.remove(old.contour, old.probe)
        self.add(picture.contour, picture.contact)
        with self.beat("linked"):
            with self.leaving("land"):
                self.play(
                    fade_out(old.of_loss, old.of_penalty, old.as_gradients, old.balance).during(
                        0, 0.3
                    ),
                    picture.move_to(aside),
                    fade_in(picture.bands, picture.best_fit, rate.marks).during(0.7, 1),
                    seconds=1,
                )
            self.play(picture.radius.to(facts.tight), until="change", seconds=1.6)
            changing = fade_in(rate.before).during(0, 0.1), picture.center.to(facts.other_center)
            self.play(*changing, until="different", seconds=1.6)
            self.play(pulse(rate.strength, rate.reading))
            self.play(pulse(rate.curve, rate.before), on="fixed")

    def slice_through_the_solution(self) -> None:
        facts, picture = self.facts, self.picture
        ways = Implications(self.label, RIGHT)
        self.slice = cut = Slice(self.label, SAFE.inset(160, 20, 160, 0), facts, picture)
        with self.beat("convex"):
            with self.leaving("linked"):
                back = picture.radius.to(facts.radius), picture.center.to(facts.center)
                self.play(swap([*self.rate.marks, self.rate.before], ways.penalized), *back)
            self.play(draw(self.forms.cross, ways.always, ways.constrained), on="solves")
            self.play(draw(ways.if_convex), on="back", seconds=0.6)
            self.play(draw(cut.line), on="relies", seconds=0.6)
            laying = self.clear_stage(cut.line).during(0, 0.6), cut.laid.to(1.0)
            self.play(*laying, fade_in(cut.chart).during(0.6, 1), on="means", seconds=0.9)
            self.play(draw(cut.loss, cut.penalty), on="penalty", seconds=0.7)
            rolling = fade_in(cut.tangents).during(0, 0.15), cut.at.to(1.65)
            self.play(*rolling, on="bend", until="point", seconds=1.3)
            self.play(cut.at.to(1.0), until="cancel", seconds=0.9)
            self.play(draw(cut.upright, cut.total, cut.flat), until="lowest", seconds=0.8)
            self.play(pulse(cut.flat))

    def ask_which_penalty_is_the_budget(self) -> None:
        picture = self.picture
        self.wall = wall = Wall(self.label, self.facts, picture)
        with self.beat("puzzle"):
            with self.leaving("convex"):
                picture.roundness.set(0.0)
                floor = wall.ground, wall.bowl, wall.solution
                self.play(self.clear_stage().during(0, 0.5), fade_in(floor).during(0.5, 1))
            self.play(wall.tilt(), until="penalty", seconds=1.2)
            rising = fade_in(wall.funnel).during(0, 0.1), wall.risen.to(1.0)
            names = fade_in(wall.height_name, wall.funnel_name).during(0.7, 1)
            self.play(*rising, draw(wall.question, wall.height), names, seconds=1.2)
            self.play(pulse(wall.fence), on="fence")
            self.play(wall.change_the_data(), on="data", seconds=2)
        with self.beat("think"):
            self.play(count_down(COLUMN.at(0.45, 0.45)), seconds=THINKING_SECONDS)

    def raise_the_wall(self) -> None:
        wall = self.wall
        with self.beat("answer"):
            freeing = wall.floor.to(1.0), draw(wall.free), morph(wall.question, wall.answer)
            self.play(
                *freeing, fade_out(wall.funnel_name).during(0, 0.3), until="outside", seconds=1.2
            )
            self.play(wall.upright.to(1.0), swap(wall.height_name, wall.forbidden), seconds=1.4)
            self.play(fade_in(wall.inside), pulse(wall.solution), on="keep", seconds=1.2)
            self.play(swap(wall.bowl, wall.ruled_out), on="others", seconds=1)
            self.play(pulse(wall.answer), on="budget")
            self.play(pulse(wall.funnel), on="wall", seconds=1.2)

    def pull_in_a_cloud(self) -> None:
        self.clouds = lasso, ridge = [
            PulledCloud(self.label, self.facts, key, norm)
            for key, norm in (("l1", L1()), ("l2", L2()))
        ]
        with self.beat("cloud"):
            with self.leaving("answer"):
                self.play(self.wall.level(ridge.plane), until="ordinary", seconds=1.4)
                self.play(self.clear_stage(), fade_in(ridge.plane), until="cloud")
            self.play(draw(ridge.dots), seconds=0.7)
            self.play(draw(ridge.one_bowl), on="bowl")
        with self.beat("pull_l2"):
            self.play(fade_in(ridge.name, ridge.rule, ridge.strength, ridge.trails))
            self.play(
                ridge.flow.pull(), fade_out(ridge.one_bowl).during(0, 0.2), until="done", seconds=2
            )
            self.play(pulse(ridge.trails))
        with self.beat("pull_l1"):
            with self.leaving("pull_l2"):
                words = lasso.name, lasso.rule, lasso.strength
                alone = fade_in(lasso.plane, lasso.dots, words, lasso.trails)
                self.play(in_turn(self.clear_stage(), alone))
            self.play(lasso.flow.pull(), until="this", seconds=2.5)
            self.play(fade_in(lasso.tally))
            ridge.start_in(HALVES[1])
            beside = ridge.plane, ridge.dots, ridge.trails, ridge.name, ridge.tally
            self.play(
                lasso.move_into(HALVES[0]).during(0.1, 0.8),
                fade_out(lasso.rule, lasso.strength).during(0, 0.2),
                together(fade_in(beside), self.conclude("result")).during(0.7, 1),
                on="done",
                seconds=1.4,
            )

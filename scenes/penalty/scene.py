"""Budgets and penalties under their formal names: why they agree, and what penalties do."""

from reglecture.stage import (
    SAFE,
    THINKING_SECONDS,
    Box,
    Chapter,
    count_down,
    draw,
    fade_in,
    fade_out,
    in_turn,
    linear,
    morph,
    pulse,
    swap,
)
from reglecture.stage.exhibits.budget_picture import COLUMN, Framing, view_of_touch
from reglecture.stage.layout import FRAME
from regmath import L1, L2

from .charts import ExchangeRate, Slice
from .facts import Facts
from .gradients import Gradients
from .pulled_cloud import HALVES, PulledCloud
from .spaces import Constrained, Spaces
from .two_forms import Implications, TwoForms
from .wall import Wall

LEFT = Box(SAFE.left + 20, SAFE.top + 20, 1040, SAFE.bottom)
RIGHT = Box(1150, 170, SAFE.right, SAFE.bottom)


class Penalty(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.picture = Constrained(self.label, self.facts)
        self.name_the_space_and_the_risk()
        self.nest_the_spaces()
        self.write_both_forms()
        self.cancel_the_gradients()
        self.chart_the_exchange_rate()
        self.slice_through_the_solution()
        self.ask_which_penalty_is_the_budget()
        self.raise_the_wall()
        self.pull_in_a_cloud()

    def name_the_space_and_the_risk(self) -> None:
        picture = self.picture
        self.spaces = spaces = Spaces(self.label, self.facts, picture)
        with self.beat("spaces"):
            self.play(fade_in(picture.plane, picture.region, picture.bands, picture.best_fit))
            self.play(draw(spaces.swap), on="swapped", seconds=1.2)
            self.play(pulse(spaces.swap), on="swap")
            self.play(fade_out(spaces.swap), on="names")
            if self.facts.change != "none":
                self.play(pulse(picture.region, picture.best_fit), on="changed", seconds=1.5)
            filling = fade_in(spaces.models).during(0, 0.1), spaces.filled.to(1.0, linear)
            self.play(*filling, on="models", until="space")
            self.play(draw(spaces.space_name), pulse(picture.region))
            self.play(draw(spaces.risk), pulse(picture.bands), on="average", seconds=1.2)
            self.play(draw(spaces.risk_name), on="risk")

    def nest_the_spaces(self) -> None:
        picture, spaces = self.picture, self.spaces
        old = spaces.models, spaces.space_name, spaces.risk, spaces.risk_name
        with self.beat("nested"):
            self.play(swap(old, spaces.complexity), on="complexity")
            self.play(in_turn(*map(draw, spaces.nest), overlap=0.4), on="growing", until="bigger")
            self.play(draw(picture.contour, picture.contact), fade_in(spaces.lowest), seconds=0.6)
            self.play(picture.radius.to(self.facts.roomy), until="ways", seconds=1.5)
            scattering = fade_in(spaces.noisy_fits).during(0, 0.2), spaces.noise.to(1.0)
            self.play(*scattering, seconds=1.2)

    def write_both_forms(self) -> None:
        picture, spaces = self.picture, self.spaces
        self.forms = forms = TwoForms(self.label, picture, self.facts.radius)
        with self.beat("fence"):
            old = spaces.complexity, spaces.nest, spaces.lowest, spaces.noisy_fits
            back = picture.radius.to(self.facts.radius)
            self.play(swap(old, forms.least_risk), back, until="inside", seconds=1.2)
            self.play(draw(forms.within), pulse(picture.region))
            self.play(draw(forms.constrained_name), pulse(picture.contact), on="name")
        with self.beat("price"):
            self.play(morph(forms.least_risk, forms.least_sum, keep_old=True), draw(forms.ring))
            self.play(draw(forms.penalty), fade_in(forms.strength, forms.trail), on="add")
            naming = draw(forms.penalized_name).during(0.3, 0.7)
            self.play(forms.matched.to(1.0), naming, until="end", seconds=2.5)

    def cancel_the_gradients(self) -> None:
        picture = self.picture
        self.gradients = it = Gradients(self.label, self.facts, picture)
        scenery = picture.plane, picture.region, picture.bands
        with self.beat("land"):
            self.play(pulse(self.forms.ring, picture.contact), on="agree")
            self.play(self.clear_stage(scenery, picture.contour, picture.contact), on="stand")
            self.play(picture.roundness.to(1.0), picture.move_to(it.framing), until="gradient")
            self.remove(picture.contour, picture.contact)
            self.add(it.contour, it.probe)
            self.play(draw(it.of_loss), seconds=1)
            self.play(draw(it.of_penalty), on="opposite", seconds=1)
            straying = fade_in(it.sideways).during(0, 0.2), it.astray.to(1.0)
            self.play(*straying, on="any", seconds=1.3)
            self.play(it.astray.to(0.0), on="slide", seconds=1.6)
            self.play(it.matched.to(1.0), fade_out(it.sideways), on="multiple", until="cancels")
            self.play(draw(it.balance), seconds=1.2)
            self.play(pulse(it.balance, it.of_penalty), on="same")

    def chart_the_exchange_rate(self) -> None:
        facts, picture, old = self.facts, self.picture, self.gradients
        self.rate = rate = ExchangeRate(self.label, RIGHT, facts, picture)
        aside = Framing(view_of_touch(facts.loss, facts.radius), LEFT, FRAME._replace(right=1090))
        self.remove(old.contour, old.probe)
        self.add(picture.contour, picture.contact)
        with self.beat("linked"):
            self.play(
                fade_out(old.of_loss, old.of_penalty, old.balance).during(0, 0.3),
                picture.move_to(aside),
                fade_in(picture.best_fit, rate.marks).during(0.7, 1),
                seconds=1,
            )
            self.play(picture.radius.to(facts.tight), until="change", seconds=1.6)
            changing = fade_in(rate.before).during(0, 0.1), picture.center.to(facts.other_center)
            self.play(*changing, until="different", seconds=1.6)
            self.play(pulse(rate.strength, rate.reading))
            self.play(pulse(rate.curve, rate.before), on="fixed")

    def slice_through_the_solution(self) -> None:
        facts, picture = self.facts, self.picture
        ways = Implications(self.label, RIGHT, picture)
        self.slice = cut = Slice(self.label, LEFT, facts, picture)
        plane = picture.plane, picture.region, picture.bands, picture.best_fit
        drawn = plane, picture.contour, picture.contact, self.forms.ring, cut.line
        with self.beat("convex"):
            back = picture.radius.to(facts.radius), picture.center.to(facts.center)
            self.play(swap([*self.rate.marks, self.rate.before], ways.penalized), *back)
            self.play(draw(self.forms.ring, ways.always, ways.constrained), on="solves")
            self.play(draw(ways.if_convex), on="back")
            self.play(draw(cut.line), on="convexity")
            self.play(swap(drawn, cut.chart), on="means", seconds=0.5)
            self.play(draw(cut.loss), seconds=0.6)
            self.play(draw(cut.penalty), on="penalty", seconds=0.6)
            rolling = fade_in(cut.tangents).during(0, 0.15), cut.at.to(1.65)
            self.play(*rolling, on="bend", until="point", seconds=1.3)
            self.play(cut.at.to(1.0), until="cancel", seconds=0.9)
            self.play(draw(cut.upright, cut.total), until="lowest", seconds=0.8)
            self.play(draw(cut.flat))

    def ask_which_penalty_is_the_budget(self) -> None:
        picture = self.picture
        self.wall = wall = Wall(self.label, self.facts, picture)
        with self.beat("puzzle"):
            picture.roundness.set(0.0)
            floor = wall.ground, wall.inside, wall.outside, wall.solution
            self.play(self.clear_stage().during(0, 0.5), fade_in(floor).during(0.5, 1))
            self.play(wall.tilt(), until="penalty", seconds=1.2)
            rising = fade_in(wall.funnel).during(0, 0.1), wall.risen.to(1.0)
            self.play(*rising, draw(wall.question), seconds=1.2)
            self.play(pulse(wall.fence), on="fence")
            self.play(wall.change_the_data(), on="data", seconds=2)
        with self.beat("think"):
            self.play(count_down(COLUMN.at(0.45, 0.85)), seconds=THINKING_SECONDS)

    def raise_the_wall(self) -> None:
        wall = self.wall
        with self.beat("answer"):
            freeing = wall.floor.to(1.0), draw(wall.free), morph(wall.question, wall.answer)
            self.play(*freeing, until="outside", seconds=1.2)
            self.play(wall.upright.to(1.0), fade_in(wall.forbidden).during(0.5, 1), seconds=1.4)
            self.play(pulse(wall.inside, wall.solution), on="keep", seconds=1.2)
            self.play(fade_out(wall.outside), pulse(wall.forbidden), on="others", seconds=1.2)
            self.play(pulse(wall.funnel), on="wall", seconds=1.2)

    def pull_in_a_cloud(self) -> None:
        self.clouds = lasso, ridge = [
            PulledCloud(self.label, self.facts, key, norm)
            for key, norm in (("l1", L1()), ("l2", L2()))
        ]
        with self.beat("cloud"):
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
        lasso.start_in(HALVES[0])
        with self.beat("pull_l1"):
            arrival = fade_in(lasso.plane, lasso.dots, lasso.name, lasso.rule, lasso.trails).during(
                0.6, 1
            )
            self.play(
                ridge.move_into(HALVES[1]),
                fade_out(ridge.strength).during(0, 0.3),
                arrival,
                seconds=1.1,
            )
            self.play(lasso.flow.pull(), until="done", seconds=2.5)
            self.play(*(swap(it.rule, it.tally) for it in self.clouds))
            self.play(self.conclude("result"), on="pile")

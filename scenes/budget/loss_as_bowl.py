"""The first half of the storyboard: from rows of data to the contours of its loss."""

import numpy as np

from reglecture.stage import (
    FROM_ABOVE,
    SAFE,
    Chapter,
    Space,
    Value,
    draw,
    fade_in,
    fade_out,
    morph,
    pulse,
    swap,
)
from reglecture.stage.exhibits.budget_picture import COLUMN_FREE, SHORT_OF_COLUMN, BudgetPicture

from .contour_walk import ContourWalk
from .facts import Facts
from .scatters import CHART, Scatters, feature_against_feature
from .solids import FROM_THE_SIDE, OVER_THE_BOWL, OVER_THE_FLOOR, OVER_THE_FUNNEL, Bowl, Funnel


class LossAsBowl(Chapter[Facts]):
    def build_the_bowl(self) -> None:
        facts = self.facts
        self.picture = BudgetPicture(self.label, facts.loss, facts.radius, facts.names)
        self.picture.plane.box.set(SAFE)
        self.space = Space(self.picture.plane, FROM_THE_SIDE)
        self.model = Value(np.zeros(2))
        self.rows = Scatters(self.label, facts, self.model)
        with self.beat("model"):
            self.open_the_kink()
            self.meet_the_class()
        if self.reaches("floor"):
            self.lift_one_model()
        if self.reaches("bowl"):
            self.raise_the_bowl()
        if self.reaches("rise"):
            self.slice_the_bowl()
        if self.reaches("contour"):
            self.walk_along_a_contour()

    def open_the_kink(self) -> None:
        funnel = Funnel(self.label, self.space, self.facts.radius)
        funnel.cut_to_view()
        self.play(draw(funnel.kink, funnel.axes[0]), seconds=1.5)
        self.play(draw(funnel.zero), fade_in(funnel.name), on="zero")
        opening = fade_in(funnel.faces, funnel.axes[1]).during(0.1, 0.6)
        naming = swap(funnel.name, funnel.formula).during(0, 0.6)
        self.play(funnel.turn_to(OVER_THE_FUNNEL), opening, naming, on="what", seconds=1.4)
        self.play(self.clear_stage(), on="class", seconds=0.4)

    def meet_the_class(self) -> None:
        rows = self.rows
        self.play(rows.appear(), draw(rows.with_intercept), seconds=1.6)
        for index, cue in enumerate(("first", "second")):
            self.play(pulse(rows.axes[index], (it[index] for it in rows.dots)), on=cue)
        if self.facts.sample and self.facts.sample.is_two_class:
            self.play(pulse(rows.with_intercept["target"], rows.dots), on="scored")
            self.play(pulse(rows.with_intercept), on="squares")
        self.play(rows.center(), on="measured", until="intercept", seconds=1.3)
        self.play(morph(rows.with_intercept, rows.without_intercept), seconds=1.1)
        self.play(pulse(rows.without_intercept["first"]), on="one")
        self.play(pulse(rows.without_intercept["second"]), on="two")

    def lift_one_model(self) -> None:
        rows = self.rows
        self.space.viewpoint.set(OVER_THE_FLOOR)
        self.space.box.set(SAFE._replace(top=150))
        self.bowl = bowl = Bowl(self.label, self.space, self.facts, self.model)
        bowl.cut_to_view()
        self.model.set(self.facts.center - 0.9 * bowl.edge.axes[:, 1])
        with self.beat("floor"):
            with self.leaving("model"):
                scatters = rows.axes, rows.averages, rows.dots
                self.play(swap(scatters, (bowl.floor, bowl.axes)), seconds=0.9)
            numbers = swap(rows.without_intercept, rows.model)
            self.play(draw(bowl.foot), numbers, seconds=0.6)
            self.play(self.model.to(bowl.stem.place()[:2]), until="whole", seconds=1.5)
            self.play(draw(bowl.foot_name), pulse(rows.model))
            symbols = swap(rows.model, rows.without_intercept)
            self.play(bowl.stem.lift(), fade_in(bowl.height_name), symbols, on="height")
            aside = self.space.box.to(SAFE._replace(top=215, right=CHART.left - 60))
            self.play(aside, until="mean", seconds=0.7)
            squaring = morph(rows.without_intercept, rows.loss_formula)
            errors = fade_in(rows.chart).during(0, 0.3), draw(rows.errors).during(0.3, 1)
            self.play(squaring, *errors, seconds=1.4)

    def raise_the_bowl(self) -> None:
        bowl, rows, formula = self.bowl, self.rows, self.rows.loss_formula
        with self.beat("bowl"):
            self.play(pulse(rows.errors), fade_out(bowl.foot_name))
            self.play(pulse(formula["first"], formula["second"]), on="linear")
            self.play(pulse(formula["square"]), rows.squared.to(1.0), on="squaring", seconds=0.6)
            self.wait(0.7)
            self.play(rows.pour_errors_into(bowl.stem_on_screen()), seconds=1.1)
            leaving = fade_out(rows.errors, bowl.height_name).during(0, 0.1)
            centering = self.space.box.to(SAFE._replace(top=215))
            self.play(bowl.cross(), leaving, centering, until="parabola", seconds=1.4)
            filling = self.space.box.to(SAFE), fade_out(formula, rows.captions).during(0, 0.2)
            self.play(
                bowl.rise(), bowl.turn_to(OVER_THE_BOWL), *filling, until="bottom", seconds=1.8
            )
            self.play(bowl.settle(), seconds=1)
            self.play(fade_out(bowl.stem, bowl.foot), fade_in(bowl.bottom), seconds=0.5)

    def slice_the_bowl(self) -> None:
        bowl, plane, levels = self.bowl, self.picture.plane, self.facts.levels
        self.walk = ContourWalk(self.label, self.space, self.facts, self.model)
        with self.beat("rise"):
            self.play(bowl.slice_at(levels[4]), until="ellipse", seconds=1.5)
            self.play(bowl.slice_at(levels[2]), draw(bowl.rings), until="equally", seconds=1.5)
            self.play(pulse(bowl.slice))
            self.play(
                bowl.turn_to(FROM_ABOVE),
                fade_out(bowl.sheet).during(0, 0.4),
                on="rise",
                seconds=1.7,
            )
            solid = fade_out(bowl, bowl.slice, bowl.floor, bowl.axes, bowl.bottom)
            self.play(solid, fade_in(plane, self.walk), seconds=0.4)
            outwards = self.walk.go_outwards(), fade_in(self.walk.loss).during(0, 0.2)
            self.play(*outwards, until="end", seconds=1.6)

    def walk_along_a_contour(self) -> None:
        plane, scatter = self.picture.plane, feature_against_feature(self.facts)
        with self.beat("contour"):
            aside = plane.box.to(COLUMN_FREE), plane.extent.to(SHORT_OF_COLUMN)
            self.play(draw(self.walk.valley), *aside, on="tilted", seconds=1.2)
            walking = self.walk.go_to_the_far_end(), fade_in(scatter).during(0, 0.15)
            self.play(*walking, on="walk", until="end", seconds=3)

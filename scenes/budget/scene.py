"""The loss as a bowl, the penalties as a diamond and a circle, and why a penalty is a budget."""

import numpy as np

from reglecture.stage import (
    FROM_ABOVE,
    SAFE,
    Chapter,
    Ink,
    Space,
    Value,
    dim,
    draw,
    fade_in,
    fade_out,
    morph,
    pulse,
    swap,
)
from reglecture.stage.exhibits.budget_picture import (
    COLUMN_FREE,
    SHORT_OF_COLUMN,
    BudgetPicture,
    conclusion,
    framing_of_touch,
)
from reglecture.stage.layout import FRAME
from regmath import L1, L2

from .contour_walk import ContourWalk
from .facts import Facts
from .made_up_class import CHART, MadeUpClass, feature_against_feature
from .open_question import open_question
from .rivalry import Rivalry
from .solids import FROM_THE_SIDE, OVER_THE_BOWL, OVER_THE_FLOOR, OVER_THE_FUNNEL, Bowl, Funnel
from .stacks import Stacks
from .tracer import Tracer


class Budget(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        facts = self.facts
        self.picture = BudgetPicture(self.label, facts.loss, facts.radius, facts.names)
        self.picture.plane.box.set(SAFE)
        self.space = Space(self.picture.plane, FROM_THE_SIDE)
        self.model = Value(np.zeros(2))
        self.students = MadeUpClass(self.label, facts, self.model)
        with self.beat("model"):
            self.open_the_kink()
            self.meet_the_class()
        self.lift_one_model()
        self.raise_the_bowl()
        self.slice_the_bowl()
        self.walk_along_a_contour()
        self.trace_the_diamond()
        self.trace_the_circle()
        self.pick_a_strength()
        self.refute_the_rival()
        self.nest_the_budgets()

    def open_the_kink(self) -> None:
        funnel = Funnel(self.label, self.space, self.facts.radius)
        funnel.cut_to_view()
        self.play(draw(funnel.kink, funnel.axes[0]), seconds=1.5)
        self.play(draw(funnel.zero), fade_in(funnel.name), on="zero")
        opening = fade_in(funnel.faces, funnel.axes[1]).during(0.1, 0.6)
        self.play(funnel.turn_to(OVER_THE_FUNNEL), opening, on="what", seconds=1.8)
        self.play(self.clear_stage(), on="class", seconds=0.4)

    def meet_the_class(self) -> None:
        students = self.students
        self.play(students.appear(), draw(students.with_intercept), seconds=1.6)
        for index, cue in enumerate(("first", "second")):
            self.play(pulse(students.axes[index], (it[index] for it in students.dots)), on=cue)
        self.play(students.center(), on="measured", until="intercept", seconds=1.3)
        self.play(morph(students.with_intercept, students.without_intercept), seconds=1.1)
        self.play(pulse(students.without_intercept["first"]), on="one")
        self.play(pulse(students.without_intercept["second"]), on="two")

    def lift_one_model(self) -> None:
        students = self.students
        self.space.viewpoint.set(OVER_THE_FLOOR)
        self.space.box.set(SAFE._replace(top=215, right=CHART.left - 60))
        self.bowl = bowl = Bowl(self.label, self.space, self.facts, self.model)
        bowl.cut_to_view()
        self.model.set(self.facts.center - 0.9 * bowl.edge.axes[:, 1])
        with self.beat("floor"):
            arrival = fade_in(bowl.floor, bowl.axes, students.chart).during(0.4, 1)
            self.play(students.gather(), arrival, seconds=1.2)
            numbers = swap(students.without_intercept, students.model)
            self.play(draw(bowl.foot), numbers, fade_in(students.predictions), seconds=0.6)
            self.play(self.model.to(bowl.stem.place()[:2]), until="whole", seconds=1.5)
            self.play(draw(bowl.foot_name), pulse(students.model))
            symbols = swap(students.model, students.without_intercept)
            self.play(bowl.stem.lift(), fade_in(bowl.height_name), symbols, on="height")
            squaring = morph(students.without_intercept, students.loss_formula)
            self.play(squaring, draw(students.errors, students.errors_name), on="mean", seconds=1.4)

    def raise_the_bowl(self) -> None:
        bowl, students, formula = self.bowl, self.students, self.students.loss_formula
        with self.beat("bowl"):
            self.play(pulse(formula["error"], students.errors), fade_out(bowl.foot_name))
            self.play(pulse(formula["first"], formula["second"]), on="linear")
            pouring = students.pour_errors_into(bowl.stem_on_screen())
            self.play(pulse(formula["square"]), pouring, on="squaring", seconds=1.1)
            leaving = fade_out(students.errors, bowl.height_name).during(0, 0.1)
            centering = self.space.box.to(SAFE._replace(top=215))
            self.play(bowl.cross(), leaving, centering, until="parabola", seconds=1.6)
            filling = self.space.box.to(SAFE), fade_out(formula).during(0, 0.2)
            self.play(bowl.rise(), bowl.turn_to(OVER_THE_BOWL), *filling, until="bottom", seconds=2)
            self.play(bowl.settle(), seconds=1.2)
            self.play(fade_out(bowl.stem, bowl.foot), fade_in(bowl.bottom), seconds=0.5)

    def slice_the_bowl(self) -> None:
        bowl, plane, levels = self.bowl, self.picture.plane, self.facts.levels
        self.walk = ContourWalk(self.label, plane, self.facts, self.model)
        with self.beat("rise"):
            self.play(bowl.slice_at(levels[4]), until="ellipse", seconds=1.5)
            self.play(bowl.slice_at(levels[2]), draw(bowl.rings), until="equally", seconds=1.5)
            self.play(pulse(bowl.slice))
            self.play(bowl.turn_to(FROM_ABOVE), on="rise", seconds=1.7)
            solid = fade_out(bowl, bowl.slice, bowl.floor, bowl.axes, bowl.bottom)
            self.play(solid, fade_in(plane, self.walk), seconds=0.4)
            outwards = self.walk.go_outwards(), fade_in(self.walk.loss).during(0, 0.2)
            self.play(*outwards, until="end", seconds=1.6)

    def walk_along_a_contour(self) -> None:
        plane, scatter = self.picture.plane, feature_against_feature(self.label, self.facts)
        with self.beat("contour"):
            aside = plane.box.to(COLUMN_FREE), plane.extent.to(SHORT_OF_COLUMN)
            self.play(draw(self.walk.valley), *aside, on="tilted", seconds=1.2)
            walking = self.walk.go_to_the_far_end(), fade_in(scatter).during(0, 0.15)
            self.play(*walking, on="walk", until="end", seconds=3)

    def trace_the_diamond(self) -> None:
        radius, plane = self.facts.radius, self.picture.plane
        funnel = Funnel(self.label, self.space, radius)
        self.diamond = tracer = Tracer(self.label, plane, L1(), radius)
        self.corners = [plane.dot(it, Ink.ZERO, radius=13) for it in L1().corners(radius)]
        with self.beat("l1"):
            self.play(self.clear_stage(), fade_in(funnel.floor), seconds=0.5)
            arrival = fade_in(funnel.faces, funnel.axes, tracer.heading).during(0, 0.5)
            self.play(funnel.turn_to(OVER_THE_FUNNEL), arrival, seconds=1.6)
            self.play(funnel.slice_upwards(), until="size", seconds=1.5)
            self.play(pulse(tracer.penalty, funnel.slice))
            self.play(funnel.leave_from_above(), until="whatever", seconds=1.5)
            plane.extent.set(FRAME)
            flat = fade_in(plane, tracer.trail, tracer.measure)
            self.play(fade_out(funnel.floor), dim(funnel.slice, to=0.2), flat, seconds=0.5)
            trading = tracer.go_to_the_axis(), fade_in(tracer.legs).during(0.25, 0.4)
            self.play(*trading, on="trade", until="edge", seconds=2.5)
            self.play(pulse(tracer.trail), fade_out(tracer.legs))
            self.play(tracer.go_round(), on="trace", until="corners", seconds=1.8)
            filling = fade_in(self.picture.region), fade_out(tracer.trail, funnel.slice)
            self.play(*filling, draw(self.corners))

    def trace_the_circle(self) -> None:
        diamond, region = self.diamond, self.picture.region
        self.circle = circle = Tracer(self.label, self.picture.plane, L2(), self.facts.radius)
        with self.beat("l2"):
            self.play(fade_out(self.corners, diamond.measure), dim(region), draw(circle.heading))
            self.play(fade_in(circle.trail, circle.measure), on="fixed")
            self.play(circle.go_round(), until="distance", seconds=3)
            self.play(pulse(circle.ruler))
            self.play(circle.name_the_norm(), on="ridge", seconds=1.3)
            self.play(fade_in(region, diamond.ruler), on="sum")
            self.play(diamond.name_the_norm(), seconds=1.3)
            self.play(draw(diamond.symbol, circle.symbol), on="norm")

    def pick_a_strength(self) -> None:
        picture, argument = self.picture, self.facts.argument
        self.rivalry = rivalry = Rivalry(self.label, argument, picture)
        picture.center.set(argument.loss.center)
        with self.beat("budget"):
            self.play(self.clear_stage(picture.plane, picture.region), seconds=0.5)
            bowl = fade_in(rivalry.bands, picture.best_fit).during(0.4, 1)
            self.play(rivalry.face_the_best_fit(), bowl, fade_out(picture.region), seconds=1.6)
            picture.radius.set(rivalry.unpenalized)
            self.play(fade_in(rivalry.objective, rivalry.strength, rivalry.dot), on="pick")
            self.play(picture.radius.to(argument.size), until="solution", seconds=1.5)
            self.play(draw(rivalry.name))
            self.play(
                draw(rivalry.ruler), fade_out(rivalry.name).during(0, 0.3), on="size", seconds=1.2
            )
            diamond = draw(picture.region, rivalry.reach), swap(rivalry.ruler, rivalry.t)
            self.play(*diamond, on="diamond")
            measures = rivalry.objective, rivalry.strength, rivalry.reach, rivalry.t
            better = draw(rivalry.contour, rivalry.better), fade_out(measures).during(0, 0.3)
            self.play(rivalry.close_in(), *better, on="other", seconds=1.2)
            named = fade_in(rivalry.rival, rivalry.name).during(0, 0.1)
            self.play(named, rivalry.send_the_rival(), seconds=2.4)

    def refute_the_rival(self) -> None:
        picture, rivalry = self.picture, self.rivalry
        self.stacks = stacks = Stacks(self.label, self.facts)
        touch = picture.question, rivalry.bands, rivalry.contour, rivalry.dot
        with self.beat("why"):
            self.play(fade_in(stacks.ours, stacks.names, stacks.theirs.name, stacks.supposing))
            self.play(draw(stacks.theirs.loss), pulse(rivalry.contour), on="lower")
            self.play(draw(stacks.theirs.penalty), pulse(picture.region), on="penalty")
            self.play(draw(stacks.to_beat), on="won")
            self.play(self.clear_stage(touch, rivalry.name), on="means", seconds=0.6)
            self.play(pulse(rivalry.contour, rivalry.dot), on="best")
            self.play(rivalry.face_the_best_fit(), fade_out(rivalry.name).during(0, 0.2), seconds=1)
            self.play(draw(rivalry.reach, rivalry.t), pulse(picture.region), on="budget")
            self.play(rivalry.turn_to_ridge(), on="same", seconds=1.6)

    def nest_the_budgets(self) -> None:
        facts, picture, rivalry = self.facts, self.picture, self.rivalry
        readings = [rivalry.strength, rivalry.budget]
        with self.beat("nested"):
            leaving = fade_out(rivalry.dot, rivalry.contour, rivalry.ridge)
            self.play(picture.roundness.to(0.0), leaving, seconds=0.5)
            arrival = fade_in(readings).during(0, 0.2)
            self.play(rivalry.shrink(), arrival, until="larger", seconds=1.5)
            self.play(rivalry.grow_in_steps(), until="itself", seconds=3)
            self.play(pulse(picture.best_fit))
            spare = readings, rivalry.reach, rivalry.t, rivalry.outlines, picture.best_fit_name
            self.play(fade_out(spare), on="aside")
            back = picture.radius.to(facts.radius), picture.center.to(facts.center)
            question = picture.move_to(framing_of_touch(facts.loss, facts.radius))
            self.play(
                *back, swap(rivalry.bands, picture.bands), question, until="task", seconds=1.8
            )
            self.play(fade_in(picture.question), draw(open_question(self.label, facts, picture)))
            self.play(fade_in(conclusion(self.label("result"))), on="lowest")

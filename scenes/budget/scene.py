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
    COLUMN,
    COLUMN_FREE,
    SHORT_OF_COLUMN,
    BudgetPicture,
    framing_of_touch,
)
from reglecture.stage.exhibits.named_model import ModelFormula
from reglecture.stage.layout import FRAME
from regmath import L1, L2

from .contour_walk import ContourWalk
from .facts import Facts
from .made_up_class import MadeUpClass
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
        self.play(draw(funnel.zero), on="zero")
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
        self.space.box.set(COLUMN_FREE._replace(top=215))
        self.bowl = bowl = Bowl(self.label, self.space, self.facts, self.model)
        bowl.cut_to_view()
        self.model.set(self.facts.center - 0.9 * bowl.edge.axes[:, 1])
        with self.beat("floor"):
            self.play(students.gather(), fade_in(bowl.floor, bowl.axes).during(0.4, 1), seconds=1.2)
            self.play(draw(bowl.foot), fade_in(students.model, students.predictions), seconds=0.6)
            self.play(self.model.to(bowl.stem.place()[:2]), until="whole", seconds=1.5)
            self.play(draw(bowl.foot_name), pulse(students.model))
            self.play(bowl.stem.lift(), fade_in(students.loss), on="height")
            squaring = morph(students.without_intercept, students.loss_formula)
            self.play(squaring, draw(students.errors, students.errors_name), on="mean", seconds=1.4)

    def raise_the_bowl(self) -> None:
        bowl, formula = self.bowl, self.students.loss_formula
        with self.beat("bowl"):
            self.play(pulse(formula["error"], self.students.errors), fade_out(bowl.foot_name))
            self.play(pulse(formula["first"], formula["second"]), on="linear")
            self.play(pulse(formula["square"]), on="squaring", seconds=0.5)
            self.play(bowl.cross(), until="parabola", seconds=2)
            self.play(bowl.rise(), bowl.turn_to(OVER_THE_BOWL), until="bottom", seconds=2)
            self.play(bowl.settle(), seconds=1.2)
            self.play(fade_out(bowl.stem, bowl.foot), fade_in(bowl.bottom), seconds=0.5)

    def slice_the_bowl(self) -> None:
        bowl, plane, levels = self.bowl, self.picture.plane, self.facts.levels
        plane.extent.set(SHORT_OF_COLUMN)
        self.walk = ContourWalk(plane, self.facts, self.model)
        with self.beat("rise"):
            self.play(bowl.slice_at(levels[4]), until="ellipse", seconds=1.5)
            self.play(bowl.slice_at(levels[2]), draw(bowl.rings), until="equally", seconds=1.5)
            self.play(pulse(bowl.slice), fade_out(self.students.loss_formula))
            self.play(bowl.turn_to(FROM_ABOVE), plane.box.to(COLUMN_FREE), on="rise", seconds=1.7)
            solid = fade_out(bowl, bowl.slice, bowl.floor, bowl.axes, bowl.bottom)
            self.play(solid, fade_in(plane, self.walk), seconds=0.4)
            self.play(self.walk.go_outwards(), until="end", seconds=1.6)

    def walk_along_a_contour(self) -> None:
        with self.beat("contour"):
            self.play(draw(self.walk.valley), on="tilted")
            self.play(self.walk.go_to_the_far_end(), on="walk", until="end", seconds=3)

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
            self.play(fade_in(tracer.legs), until="trade")
            self.play(tracer.go_to_the_axis(), until="edge", seconds=2.5)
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
            self.play(fade_in(region, diamond.measure), on="sum")
            self.play(diamond.name_the_norm(), seconds=1.3)
            self.play(pulse(diamond.norm["norm"], circle.norm["norm"]), on="norm")

    def pick_a_strength(self) -> None:
        picture, argument = self.picture, self.facts.argument
        self.rivalry = rivalry = Rivalry(self.label, argument, picture)
        picture.center.set(argument.loss.center)
        with self.beat("budget"):
            self.play(self.clear_stage(picture.plane, picture.region), seconds=0.5)
            bowl = fade_in(rivalry.bands, picture.best_fit).during(0.4, 1)
            self.play(rivalry.close_in(), bowl, fade_out(picture.region), seconds=1.6)
            picture.radius.set(rivalry.unpenalized)
            self.play(fade_in(rivalry.objective, rivalry.strength, rivalry.dot), on="pick")
            self.play(picture.radius.to(argument.size), until="solution", seconds=1.5)
            self.play(draw(rivalry.name))
            self.play(draw(rivalry.ruler), fade_in(rivalry.size), on="size", seconds=1.2)
            self.play(draw(picture.region, rivalry.reach), fade_out(rivalry.ruler), on="diamond")
            self.play(rivalry.send_the_rival(), on="other", seconds=1.4)

    def refute_the_rival(self) -> None:
        picture, rivalry = self.picture, self.rivalry
        self.stacks = stacks = Stacks(self.label, self.facts)
        with self.beat("why"):
            self.play(fade_in(stacks.ours, stacks.names, stacks.theirs.name, stacks.supposing))
            self.play(draw(stacks.theirs.loss), on="lower")
            self.play(draw(stacks.theirs.penalty), on="penalty")
            self.play(draw(stacks.to_beat), on="won")
            self.play(stacks.show_the_real_loss(), on="means", seconds=1.5)
            self.play(draw(rivalry.contour), fade_out(rivalry.name), on="best", seconds=1.2)
            self.play(swap(rivalry.size, rivalry.budget), pulse(picture.region), on="budget")
            touch = picture.region, picture.best_fit, rivalry.bands, rivalry.contour, rivalry.dot
            self.play(self.clear_stage(picture.plane, touch), on="same", seconds=0.4)
            self.play(rivalry.turn_to_ridge(), seconds=1.6)

    def nest_the_budgets(self) -> None:
        facts, picture, rivalry = self.facts, self.picture, self.rivalry
        readings = [rivalry.strength, rivalry.budget]
        model = ModelFormula(self.label, COLUMN, facts.target, facts.names, np.ones(2))
        question = framing_of_touch(facts.loss, facts.radius, headline=True)
        with self.beat("nested"):
            self.play(
                picture.roundness.to(0.0),
                fade_out(rivalry.dot, rivalry.contour, rivalry.ridge),
                seconds=0.5,
            )
            self.play(
                rivalry.shrink(), fade_in(readings).during(0, 0.2), until="larger", seconds=1.5
            )
            self.play(rivalry.grow_in_steps(), until="itself", seconds=3)
            self.play(pulse(picture.best_fit))
            self.play(fade_out(readings, rivalry.outlines, picture.best_fit_name), on="aside")
            back = picture.radius.to(facts.radius), picture.center.to(facts.center)
            bands = swap(rivalry.bands, picture.bands)
            self.play(*back, bands, picture.move_to(question), until="task", seconds=1.8)
            self.play(fade_in(picture.question, model.in_symbols), pulse(picture.region))
            self.play(pulse(picture.bands), self.conclude("result"), on="lowest")

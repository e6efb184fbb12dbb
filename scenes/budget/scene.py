"""The loss as a bowl, the penalties as a diamond and a circle, and why a penalty is a budget."""

from reglecture.stage import FRAME, Ink, dim, draw, fade_in, fade_out, pulse, swap
from reglecture.stage.exhibits.budget_picture import SHORT_OF_COLUMN, conclusion, framing_of_touch
from regmath import L1, L2

from .loss_as_bowl import LossAsBowl
from .open_question import open_question
from .rivalry import Rivalry
from .solids import OVER_THE_FUNNEL, Funnel
from .stacks import Stacks
from .tracer import Tracer


class Budget(LossAsBowl):
    title_seconds = 2.5

    def construct(self) -> None:
        self.build_the_bowl()
        if self.plays("l1"):
            self.trace_the_diamond()
        if self.plays("l2"):
            self.trace_the_circle()
        if self.plays("budget"):
            self.pick_a_strength()
            self.refute_the_rival()
        if self.plays("nested"):
            self.nest_the_budgets()

    def trace_the_diamond(self) -> None:
        radius, plane = self.facts.radius, self.picture.plane
        funnel = Funnel(self.label, self.space, radius)
        self.diamond = tracer = Tracer(self.label, plane, L1(), radius)
        self.corners = [plane.dot(it, Ink.ZERO, radius=13) for it in L1().corners(radius)]
        with self.beat("l1"):
            with self.leaving("contour"):
                funnel.risen.set(0.0)
                floor = fade_in(funnel.floor, funnel.axes, self.walk.on_the_floor)
                self.play(self.clear_stage(), floor, seconds=0.5)
            rising = fade_in(funnel.faces, tracer.heading).during(0, 0.4), funnel.risen.to(1.0)
            leaving = fade_out(self.walk.on_the_floor).during(0.4, 0.9)
            self.play(funnel.turn_to(OVER_THE_FUNNEL), *rising, leaving, seconds=1.6)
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
            if not (self.plays("budget") or self.plays("l2")):
                self.sum_up_the_budget()

    def sum_up_the_budget(self) -> None:
        """The argument in brief, for a cut that leaves out the rival."""
        diamond, region = self.diamond, self.picture.region
        self.play(fade_out(self.corners), pulse(diamond.measure), on="sits")
        self.play(pulse(region), on="inside", seconds=2)
        plane = self.picture.plane
        self.play(self.clear_stage(plane, region), fade_out(plane.axis_names), on="acts")
        self.conclude_beside_the_plane()

    def conclude_beside_the_plane(self) -> None:
        aside = self.picture.plane.extent.to(SHORT_OF_COLUMN)
        self.play(aside, fade_in(conclusion(self.label("result"))).during(0.5, 1))

    def trace_the_circle(self) -> None:
        diamond, region = self.diamond, self.picture.region
        self.circle = circle = Tracer(self.label, self.picture.plane, L2(), self.facts.radius)
        with self.beat("l2"):
            self.play(draw(circle.heading))
            leaving = fade_out(self.corners, diamond.measure), dim(region)
            self.play(*leaving, fade_in(circle.trail, circle.measure), on="fixed")
            self.play(circle.go_round(), until="distance", seconds=3)
            self.play(pulse(circle.ruler))
            self.play(circle.name_the_size(), on="ridge", seconds=1.2)
            self.play(fade_in(region, diamond.ruler), diamond.name_the_size(), on="sum", seconds=1)
            self.play(diamond.name_the_norm(), circle.name_the_norm(), on="norm", seconds=0.6)

    def pick_a_strength(self) -> None:
        picture, argument = self.picture, self.facts.argument
        self.rivalry = rivalry = Rivalry(self.label, self.facts, picture)
        picture.center.set(argument.loss.center)
        with self.beat("budget"):
            shapes = picture.region, [self.circle.trail] if self.plays("l2") else []
            self.play(pulse(shapes), on="shapes", seconds=0.7)
            self.play(self.clear_stage(picture.plane), on="said", seconds=0.3)
            bowl = fade_in(rivalry.bands, picture.best_fit).during(0.2, 1)
            self.play(rivalry.face_the_best_fit(), bowl, seconds=1)
            picture.radius.set(rivalry.unpenalized)
            self.play(fade_in(rivalry.objective, rivalry.strength, rivalry.dot), on="pick")
            self.play(picture.radius.to(argument.size), until="solution", seconds=1.5)
            self.play(draw(rivalry.name))
            self.play(
                draw(rivalry.ruler), fade_out(rivalry.name).during(0, 0.3), on="size", seconds=1.2
            )
            growing = rivalry.ghost_size.to(argument.size), fade_out(rivalry.ruler).during(0, 0.3)
            self.play(fade_in(rivalry.ghost).during(0, 0.1), *growing, on="diamond", seconds=0.7)
            diamond = fade_in(picture.region, rivalry.reach, rivalry.t)
            self.play(diamond, fade_out(rivalry.ghost), seconds=0.4)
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
            self.play(fade_in(stacks.ours, stacks.names, stacks.theirs.name))
            supposed = draw(stacks.theirs.loss), fade_in(stacks.supposing)
            self.play(*supposed, pulse(rivalry.contour), on="lower")
            self.play(draw(stacks.theirs.penalty), pulse(picture.region), on="penalty")
            self.play(draw(stacks.to_beat), on="won")
            self.play(self.clear_stage(touch, rivalry.name), on="means", seconds=0.6)
            self.play(pulse(rivalry.contour, rivalry.dot), on="best")
            self.play(rivalry.face_the_best_fit(), fade_out(rivalry.name).during(0, 0.2), seconds=1)
            self.play(draw(rivalry.reach, rivalry.t), pulse(picture.region), on="budget")
            self.play(rivalry.turn_to_ridge(), on="same", seconds=1.6)
            if not self.plays("nested"):
                self.conclude_beside_the_plane()

    def nest_the_budgets(self) -> None:
        facts, picture, rivalry = self.facts, self.picture, self.rivalry
        readings = [rivalry.strength, rivalry.budget]
        with self.beat("nested"):
            in_the_way = picture.best_fit_name, picture.plane.axis_names[1]
            self.play(swap(rivalry.ridge, readings), fade_out(in_the_way), seconds=0.6)
            self.play(rivalry.shrink(), until="larger", seconds=1.5)
            self.play(rivalry.grow_in_steps(), until="itself", seconds=3)
            self.play(pulse(rivalry.dot), fade_in(picture.best_fit_name), seconds=0.4)
            spare = readings, rivalry.reach, rivalry.t, rivalry.outlines
            self.play(fade_out(spare, in_the_way, rivalry.dot, rivalry.contour), on="aside")
            back = picture.radius.to(facts.radius), picture.center.to(facts.center)
            question = picture.move_to(framing_of_touch(facts.loss, facts.radius))
            shapes = picture.roundness.to(0.0), fade_out(rivalry.bands), fade_in(picture.bands)
            self.play(*back, *shapes, question, until="task", seconds=1.8)
            self.play(fade_in(picture.question), draw(open_question(self.label, facts, picture)))
            self.play(fade_in(conclusion(self.label("result"))))
            self.play(pulse(picture.bands), on="lowest")

"""The loss as a bowl, the penalties as a diamond and a circle, and why a penalty is a budget."""

import numpy as np

from reglecture.stage import (
    FROM_ABOVE,
    SAFE,
    Chapter,
    Formula,
    Ink,
    Space,
    Value,
    View,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    morph,
    pulse,
    swap,
    together,
)
from reglecture.stage.exhibits.budget_picture import (
    COLUMN,
    SHORT_OF_COLUMN,
    STROKE,
    BudgetPicture,
    framing_of_touch,
)
from reglecture.stage.exhibits.named_model import ModelFormula
from reglecture.stage.layout import FRAME
from regmath import L1, L2

from .facts import Facts
from .made_up_class import MadeUpClass
from .rivalry import COLUMN_FREE, Rivalry
from .solids import FROM_THE_SIDE, OVER_THE_BOWL, OVER_THE_FLOOR, OVER_THE_FUNNEL, Bowl, Funnel
from .tracer import Tracer

FORMULA_AT = (SAFE.center[0], 125)
UNDER_FORMULA = COLUMN_FREE._replace(top=215)


class Budget(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.meet_the_class()
        self.lift_one_model()
        self.raise_the_bowl()
        self.slice_the_bowl()
        self.walk_round_a_contour()
        self.trace_the_diamond()
        self.trace_the_circle()
        self.pick_a_strength()
        self.refute_the_rival()
        self.nest_the_budgets()

    def formula(self, label: str) -> Formula:
        return Formula(self.label(label), FORMULA_AT, size=64)

    def meet_the_class(self) -> None:
        facts = self.facts
        self.picture = BudgetPicture(self.label, facts.loss, facts.radius, facts.names)
        self.picture.plane.box.set(SAFE)
        self.space = Space(self.picture.plane, FROM_THE_SIDE)
        self.model = Value(np.zeros(2))
        self.students = students = MadeUpClass(self.label, facts, self.model)
        funnel = Funnel(self.label, self.space, facts.radius)
        funnel.cut_to_view()
        with_intercept, self.written = self.formula("with_intercept"), self.formula("centered")
        with self.beat("model"):
            self.play(draw(funnel.kink, funnel.axes[0]), seconds=1.5)
            self.play(draw(funnel.zero), on="zero")
            opening = fade_in(funnel.faces, funnel.axes[1]).during(0.1, 0.6)
            self.play(funnel.turn_to(OVER_THE_FUNNEL), opening, on="what", until="class", seconds=2)
            self.play(self.clear_stage(), seconds=0.4)
            self.play(
                fade_in(students.axes), in_turn(*map(draw, students.dots), overlap=0.8), seconds=1.4
            )
            for index, cue in enumerate(("first", "second")):
                self.play(pulse(students.axes[index], (it[index] for it in students.dots)), on=cue)
            self.play(draw(with_intercept), until="average", seconds=1)
            self.play(
                students.centered.to(1.0), fade_in(students.averages).during(0.7, 1), seconds=1.3
            )
            self.play(morph(with_intercept, self.written), on="intercept", seconds=1.1)
            self.play(pulse(self.written["first"]), on="one")
            self.play(pulse(self.written["second"]), on="two")

    def lift_one_model(self) -> None:
        facts, space, students = self.facts, self.space, self.students
        space.viewpoint.set(OVER_THE_FLOOR)
        space.box.set(UNDER_FORMULA)
        self.bowl = bowl = Bowl(self.label, space, facts)
        bowl.cut_to_view()
        self.model.set(facts.center + 0.7 * bowl.edge.axes[:, 1])
        self.numbers = ModelFormula(
            self.label, COLUMN._replace(top=215), facts.target, facts.names, self.model
        )
        self.foot = [
            space.dot(self.model, radius=12),
            space.label(self.label("model"), self.model, angle=-90, size=48),
        ]
        model, self.written = self.written, self.formula("loss")
        with self.beat("floor"):
            leaving = fade_out(students.axes, students.averages).during(0, 0.3)
            self.play(
                leaving,
                students.gathered.to(1.0),
                fade_in(bowl.floor, bowl.axes).during(0.5, 1),
                seconds=1.3,
            )
            self.play(draw(self.foot[0]), fade_in(self.numbers, students.predictions), seconds=0.6)
            self.play(self.model.to(bowl.stem.place()[:2]), until="whole", seconds=1.5)
            self.play(draw(self.foot[1]), pulse(self.numbers))
            self.play(bowl.stem.lift(), fade_in(students.loss), on="height")
            self.play(
                morph(model, self.written),
                draw(students.errors, students.errors_name),
                on="mean",
                seconds=1.4,
            )

    def raise_the_bowl(self) -> None:
        bowl, center = self.bowl, self.facts.center
        with self.beat("bowl"):
            self.play(
                pulse(self.written["error"], self.students.errors),
                fade_out(self.foot[1]),
                on="error",
            )
            self.play(pulse(self.written["first"], self.written["second"]), on="linear")
            crossing = bowl.stem.cross(), self.model.to(2 * center - self.model())
            self.play(
                *crossing,
                pulse(self.written["square"]).during(0, 0.3),
                on="squaring",
                until="parabola",
                seconds=2,
            )
            rising = fade_in(bowl.skin, bowl.rim).during(0, 0.1), bowl.grown.to(1.0)
            self.play(*rising, bowl.turn_to(OVER_THE_BOWL), until="bottom", seconds=2)
            self.play(bowl.stem.settle(), self.model.to(center), seconds=1.2)
            self.play(fade_out(bowl.stem, self.foot), fade_in(bowl.bottom), seconds=0.5)

    def slice_the_bowl(self) -> None:
        facts, bowl, plane = self.facts, self.bowl, self.picture.plane
        plane.extent.set(SHORT_OF_COLUMN)
        self.walker = plane.dot(self.model, radius=12)
        self.contour = plane.contour(
            facts.loss, lambda: float(facts.loss(self.model())), width=STROKE
        )
        flat = [plane, plane.bands(facts.loss, facts.levels), self.picture.best_fit]
        with self.beat("rise"):
            self.play(
                fade_in(bowl.slice).during(0, 0.2),
                bowl.cut.to(facts.levels[4]),
                until="ellipse",
                seconds=1.5,
            )
            self.play(draw(bowl.rings), bowl.cut.to(facts.levels[2]), until="equally", seconds=1.5)
            self.play(pulse(bowl.slice), fade_out(self.written))
            self.play(
                bowl.turn_to(FROM_ABOVE),
                plane.box.to(COLUMN_FREE),
                fade_out(bowl.slice),
                on="rise",
                seconds=1.7,
            )
            self.play(
                fade_out(bowl, bowl.floor, bowl.axes, bowl.bottom),
                fade_in(flat, self.contour, self.walker),
                seconds=0.4,
            )
            self.play(self.model.to(self.on_ring(0)), until="end", seconds=1.6)

    def on_ring(self, turn: float) -> np.ndarray:
        return self.facts.loss.contour(self.facts.levels[4]).at(L2().boundary(1, turn))

    def walk_round_a_contour(self) -> None:
        valley = self.picture.plane.curve(
            [self.on_ring(0), self.on_ring(0.5)], Ink.LOSS, width=2.5, dashed=True
        )
        lap = self.model.to(self.on_ring(0.5), way=lambda _, __, share: self.on_ring(share / 2))
        with self.beat("contour"):
            self.play(draw(valley), on="tilted")
            self.play(lap, on="walk", until="end", seconds=3)

    def trace_the_diamond(self) -> None:
        radius, picture = self.facts.radius, self.picture
        funnel = Funnel(self.label, self.space, radius)
        self.diamond = tracer = Tracer(self.label, picture.plane, L1(), radius)
        self.corners = [picture.plane.dot(it, Ink.ZERO, radius=13) for it in L1().corners(radius)]
        with self.beat("l1"):
            self.play(self.clear_stage(), fade_in(funnel.floor), seconds=0.5)
            arrival = fade_in(funnel.faces, funnel.axes, tracer.name, tracer.penalty).during(0.4, 1)
            self.play(funnel.turn_to(OVER_THE_FUNNEL), arrival, seconds=1.6)
            self.play(
                fade_in(funnel.slice).during(0, 0.2),
                funnel.cut.to(radius),
                until="size",
                seconds=1.5,
            )
            self.play(pulse(tracer.penalty, funnel.slice))
            above = (
                self.space.viewpoint.to(FROM_ABOVE),
                picture.plane.zoom_to(View.of_budget(radius)),
            )
            self.play(
                *above,
                fade_out(funnel.faces, funnel.axes).during(0.3, 0.8),
                until="whatever",
                seconds=1.5,
            )
            picture.plane.extent.set(FRAME)
            flat = fade_in(picture.plane, tracer.trail, tracer.ruler, tracer.legs, tracer.sum)
            self.play(fade_out(funnel.floor), dim(funnel.slice, to=0.2), flat, seconds=0.5)
            self.play(tracer.go_to_the_axis(), on="trade", until="edge", seconds=2.5)
            self.play(pulse(tracer.trail), fade_out(tracer.legs))
            self.play(tracer.go_round(), on="trace", until="corners", seconds=1.8)
            self.play(
                fade_in(picture.region), fade_out(tracer.trail, funnel.slice), draw(self.corners)
            )

    def trace_the_circle(self) -> None:
        diamond, region = self.diamond, self.picture.region
        self.circle = circle = Tracer(self.label, self.picture.plane, L2(), self.facts.radius)
        with self.beat("l2"):
            self.play(
                fade_out(self.corners, diamond.ruler, diamond.sum),
                dim(region),
                draw(circle.name, circle.penalty),
            )
            self.play(draw(circle.ruler), fade_in(circle.trail, circle.sum), on="fixed")
            self.play(circle.go_round(), until="distance", seconds=3)
            self.play(pulse(circle.ruler), seconds=1)
            self.play(pulse(circle.name), on="ridge")
            self.play(fade_in(region, diamond.ruler, diamond.sum), pulse(diamond.penalty), on="sum")
            self.play(
                *(morph(it.penalty, it.norm) for it in (diamond, circle)), on="norm", seconds=1.3
            )

    def pick_a_strength(self) -> None:
        picture, argument = self.picture, self.facts.argument
        self.rivalry = rivalry = Rivalry(self.label, self.facts, picture)
        picture.center.set(argument.loss.center)
        with self.beat("budget"):
            self.play(self.clear_stage(picture.plane), seconds=0.5)
            picture.radius.set(float(L1().size(argument.loss.center)))
            self.play(
                rivalry.frame(argument.size),
                fade_in(rivalry.bands, picture.best_fit).during(0.4, 1),
                seconds=1.5,
            )
            self.play(
                fade_in(rivalry.objective, rivalry.strength, rivalry.winner), on="pick", seconds=0.5
            )
            self.play(picture.radius.to(argument.size), until="size", seconds=2)
            self.play(fade_in(rivalry.budget))
            self.play(draw(picture.region, rivalry.size), on="diamond", seconds=1.2)
            self.play(
                fade_in(rivalry.rival).during(0.3, 0.7),
                rivalry.place.to(argument.rival),
                on="other",
                seconds=1.4,
            )

    def refute_the_rival(self) -> None:
        picture, rivalry = self.picture, self.rivalry
        ours, (loss, penalty, name) = [rivalry.our_stack, rivalry.term_names], rivalry.their_stack
        with self.beat("why"):
            self.play(fade_in(ours, name), until="lower")
            self.play(draw(loss))
            self.play(draw(penalty), on="penalty")
            self.play(draw(rivalry.to_beat), on="won")
            self.play(rivalry.real.to(1.0), on="means", seconds=1.5)
            self.play(draw(rivalry.contour), on="best", seconds=1.2)
            self.play(
                swap(rivalry.budget, rivalry.budget_named), pulse(picture.region), on="budget"
            )
            kept = (
                picture.plane,
                picture.region,
                picture.best_fit,
                rivalry.bands,
                rivalry.contour,
                rivalry.winner,
            )
            self.play(self.clear_stage(kept), on="same", seconds=0.4)
            self.play(
                picture.roundness.to(1.0),
                picture.radius.to(self.facts.argument.ridge_size),
                seconds=1.6,
            )

    def nest_the_budgets(self) -> None:
        facts, picture, rivalry = self.facts, self.picture, self.rivalry
        sizes = L1().size(facts.argument.loss.center) * np.array([0.25, 0.5, 0.75, 1.05])
        outlines = [rivalry.outline(size) for size in sizes[:-1]]
        steps = (
            together(fade_in(it).during(0, 0.1), picture.radius.to(size))
            for it, size in zip(outlines, sizes[1:], strict=True)
        )
        question = framing_of_touch(facts.loss, facts.radius, headline=True)
        with self.beat("nested"):
            self.play(
                picture.roundness.to(0.0),
                fade_out(rivalry.winner, rivalry.contour, rivalry.bands),
                seconds=0.5,
            )
            readings = fade_in(rivalry.strength, rivalry.budget_named).during(0, 0.2)
            self.play(picture.radius.to(sizes[0]), readings, until="larger", seconds=1.5)
            self.play(in_turn(*steps), rivalry.frame(sizes[-1]), until="itself", seconds=3)
            self.play(pulse(picture.best_fit))
            self.play(fade_out(rivalry.strength, rivalry.budget_named, outlines), on="aside")
            back = picture.radius.to(facts.radius), picture.center.to(facts.center)
            self.play(*back, picture.move_to(question), until="task", seconds=1.8)
            self.play(fade_in(picture.rule), pulse(picture.region))
            self.play(fade_in(picture.bands), self.conclude("result"), on="lowest")

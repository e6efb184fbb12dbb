"""A contour grows until it touches the diamond, and then the diamond swells into the circle."""

from reglecture.stage import draw, fade_in, fade_out, in_turn, pulse, swap
from reglecture.stage.exhibits.budget_picture import conclusion

from .comparison import HALVES, Half
from .first_touch import MODEL_ALONE, FirstTouch
from .on_the_diamond import OnTheDiamond
from .sizes import length_to, sum_of_squares


class Tangency(OnTheDiamond):
    title_seconds = 2.5

    def construct(self) -> None:
        self.touch_the_diamond()
        if self.reaches("grow_l2"):
            self.swell_into_the_circle()
            self.read_the_new_contact()
        if self.reaches("result"):
            self.compare_side_by_side()
        if self.plays("walk") or self.plays("minimum"):
            self.walk_the_boundaries()
        if self.reaches("edge"):
            self.move_the_best_fit_out()
            self.step_inside_and_return()

    def swell_into_the_circle(self) -> None:
        picture = self.picture
        self.names = names = picture.rule, picture.best_fit, picture.name_in_the_way
        with self.beat("grow_l2"):
            self.play(pulse(picture.contour, picture.wake), on="bowl")
            self.play(pulse(picture.rule), on="budget")
            self.play(fade_out(self.answer, self.readable), until="swell")
            self.play(fade_out(picture.rule), seconds=0.2)
            swelling = picture.roundness.to(1.0), fade_in(picture.rule).during(0.55, 0.75)
            self.play(*swelling, until="bulges", seconds=1.3)
            renamed = fade_out(names).during(0, 0.2), fade_in(picture.circle_rule).during(0.8, 1)
            self.play(picture.close_in(), *renamed, seconds=1.6)
            named = [picture.better_name] if self.facts.l2.loss < self.facts.l1.loss else []
            self.play(fade_in(picture.better_points, named), on="better")
            settling = picture.settled.to(1.0), fade_out(named).during(0.4, 0.7)
            self.play(*settling, on="grow", until="touch", seconds=1.5)
            self.play(fade_out(picture.better_points), pulse(picture.contact))

    def read_the_new_contact(self) -> None:
        picture, model, l2 = self.picture, self.answer, self.facts.l2
        lengths = [length_to(self.label, picture, l2.point, index) for index in range(2)]
        squares = sum_of_squares(self.label, picture)
        with self.beat("read_l2"):
            self.play(pulse(picture.region), on="closer")
            self.play(draw(lengths[l2.smaller]), on="slid")
            leaving = fade_out(picture.circle_rule).during(0, 0.2)
            self.play(picture.frame(self.facts.center), leaving, on="smaller", seconds=1)
            self.play(fade_in(model.target, model.terms[0], self.names))
            self.play(fade_in(lengths), draw(model.terms[1]), on="larger")
            self.play(swap(picture.rule, squares))
            self.play(pulse(picture.best_fit, picture.contact), on="shrunk")
            self.play(pulse(model.features), on="still")

    def compare_side_by_side(self) -> None:
        diamond, circle = FirstTouch(self.label, self.facts), self.picture
        left = Half(self.label, self.facts, diamond, HALVES[0])
        right = Half(self.label, self.facts, circle, HALVES[1])
        self.halves = left, right
        diamond.grown.set(1.0)
        diamond.cut_to(left.left_of_the_frame())
        with self.beat("result"):
            with self.leaving("read_l2"):
                self.play(
                    self.clear_stage(circle.marks).during(0, 0.2),
                    fade_in(diamond.marks),
                    left.take_place(),
                    right.take_place(),
                    fade_in(left.words, right.words).during(0.7, 1),
                    seconds=1.5,
                )
            self.play(pulse(diamond.region, circle.region), on="shape")
            self.play(in_turn(*map(draw, diamond.corners), overlap=0.5), on="corners", seconds=1.2)
            self.play(pulse(diamond.contour, diamond.contact), on="first")
            self.play(draw(diamond.zero_lines), on="result", seconds=1.2)
            self.play(pulse(diamond.corners, left.solution))

    def walk_the_boundaries(self) -> None:
        halves, diamond = self.halves, self.halves[0].picture
        self.walks = walks = [half.chart_of_walk() for half in halves]
        spare = diamond.corners, diamond.zero_lines, [it.solution for it in halves]
        with self.beat("walk"):
            self.play(fade_out(spare, (it.picture.best_fit for it in halves)), seconds=0.4)
            self.play(*(half.make_room_for_chart() for half in halves), seconds=1.2)
            self.play(fade_in([it, it.trace, it.probes] for it in walks))
            self.play(*(it.go_around() for it in walks), on="walk", until="end", seconds=5)
        if self.plays("minimum"):
            with self.beat("minimum"):
                self.play(*(it.turn.to(it.walk.best_turn) for it in walks), seconds=1)
                self.play(*(it.close_in() for it in walks), seconds=1.2)
                for half, walk in zip(halves, walks, strict=True):
                    marking = fade_out(walk.probes), draw(walk.lowest), pulse(half.picture.contact)
                    self.play(*marking, on=half.picture.key())

    def move_the_best_fit_out(self) -> None:
        self.picture = picture = self.halves[0].picture
        self.answer = self.model_at(picture.solution)
        model, center = self.answer, self.facts.other_center
        charts = [beat for beat in ("walk", "minimum") if self.plays(beat)]
        last_comparison = charts[-1] if charts else "result"
        with self.beat("edge"):
            with self.leaving(last_comparison):
                self.play(self.clear_stage(picture.marks), seconds=0.5)
                self.play(picture.frame(self.facts.center), fade_in(picture.best_fit), seconds=1.3)
                self.play(fade_in(model, picture.plane.axis_names[0]), seconds=0.5)
            if not self.plays("edge"):
                return
            going_out = picture.center.to(center), picture.frame(center, MODEL_ALONE)
            self.play(*going_out, on="move", until="touch", seconds=2)
            self.play(pulse(picture.contact, picture.contour), fade_in(picture.name_in_the_way))
            self.play(pulse(model.numbers), on="outcome")

    def step_inside_and_return(self) -> None:
        picture, facts = self.picture, self.facts
        names = picture.best_fit_name, picture.name_in_the_way
        with self.beat("inside"):
            # The contour would sweep through the names.
            stepping = picture.center.to(facts.inner_center), fade_out(names).during(0, 0.15)
            self.play(*stepping, picture.frame_the_budget(), on="inside", seconds=1.6)
            self.play(fade_in(names), seconds=0.4)
            self.play(pulse(picture.region, self.answer.numbers), on="nothing")
            going_home = picture.center.to(facts.center), picture.frame(facts.center)
            leaving = fade_out(names).during(0, 0.1)
            self.play(*going_home, leaving, on="tell", until="find", seconds=2)
            result = conclusion(self.label("result"), lines=2)
            self.play(pulse(picture.contour), fade_in(picture.rule, names, result))
            self.play(pulse(picture.contact), on="corner")

"""A contour grows until it touches the diamond, and then the diamond swells into the circle."""

import numpy as np

from reglecture.stage import Chapter, Live, draw, fade_in, fade_out, in_turn, pulse, swap
from reglecture.stage.exhibits.budget_picture import COLUMN, conclusion, framing_of_touch
from reglecture.stage.exhibits.named_model import ModelFormula
from reglecture.stage.marks import marks_of

from .comparison import HALVES, Half
from .facts import Facts
from .first_touch import MODEL_ALONE, FirstTouch, line_under_the_model
from .sizes import Price, length_to, sum_of_squares


class Tangency(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.tour_the_diamond()
        self.visit_the_best_fit()
        if self.facts.l1.contact == "inside":
            self.keep_the_best_fit()
        else:
            self.grow_the_contour()
            self.rule_out_other_points()
        self.read_the_contact()
        self.swell_into_the_circle()
        self.read_the_new_contact()
        self.compare_side_by_side()
        if self.plays("walk") or self.plays("minimum"):
            self.walk_the_boundaries()
        self.move_the_best_fit_out()
        self.step_inside_and_return()

    def model_at(self, point: Live[np.ndarray]) -> ModelFormula:
        return ModelFormula(self.label, COLUMN, self.facts.target, self.facts.names, point)

    def tour_the_diamond(self) -> None:
        facts = self.facts
        self.picture = picture = FirstTouch(self.label, facts)
        self.trial = model = self.model_at(picture.tried)
        self.answer = self.model_at(picture.solution)
        picture.cut_to(framing_of_touch(facts.loss, facts.radius))
        self.add(*marks_of(picture.question))
        with self.beat("regions"):
            self.play(fade_in(model.in_symbols), seconds=1.6)
            self.play(in_turn(*map(pulse, model.features)), on="features", seconds=1.4)
            self.play(pulse(picture.bands, picture.best_fit), on="loss")
            self.play(pulse(picture.region), on="budget")
            self.play(pulse(picture.rule), on="radius")
            self.play(
                draw(picture.probe), swap(model.symbols, model.numbers), on="allowed", seconds=0.4
            )
            self.play(picture.probe_the_budget(), pulse(picture.region), until="end", seconds=1.6)

    def visit_the_best_fit(self) -> None:
        picture, price = self.picture, Price(self.label, self.picture)
        with self.beat("best_fit"):
            self.play(picture.tried.to(self.facts.center), on="center", seconds=1.1)
            self.play(draw(price.legs), in_turn(*map(fade_in, price.numbers)), seconds=1.6)
            laying = price.laid.to(1.0), swap(picture.rule, price.total)
            self.play(*laying, on="price", seconds=1.2)
            self.play(draw(price.affordable), pulse(price.total, picture.region), on="afford")
            self.play(pulse(picture.bands), on="accept")
        self.price = price.legs, price.numbers, price.total, price.affordable

    def keep_the_best_fit(self) -> None:
        picture = self.picture
        with self.beat("grow_l1"):
            self.play(
                picture.grown.to(1.0),
                fade_in(picture.contour),
                swap(picture.bands, picture.wake),
                swap(self.price, picture.rule),
                on="grow",
            )
            self.play(draw(picture.contact), fade_out(picture.probe, self.trial), on="touch")

    def grow_the_contour(self) -> None:
        picture = self.picture
        with self.beat("grow_l1"):
            arrival = fade_in(picture.contour, picture.wake).during(0, 0.3)
            leaving = fade_out(picture.bands, self.price, picture.name_in_the_way)
            self.play(arrival, leaving, picture.grow_to_ring(2))
            self.play(fade_in(picture.contour_name, picture.rule), seconds=0.4)
            self.play(picture.probe_to_the_contour(), on="any", seconds=0.5)
            self.play(picture.probe_the_contour(), until="none", seconds=1.5)
            self.play(pulse(picture.region))
            self.play(
                fade_out(picture.probe, self.trial),
                swap(picture.contour_name, picture.extra_loss),
                seconds=0.6,
            )
            self.play(picture.grow_to_ring(3.5), on="grow", until="touch", seconds=1.5)
            self.play(picture.grown.to(1.0).during(0.55, 1), on="end", seconds=2)

    def rule_out_other_points(self) -> None:
        picture = self.picture
        picture.tried.set(self.facts.l1.point)
        with self.beat("first_touch"):
            self.play(draw(picture.contact), fade_in(picture.contact_name), seconds=0.6)
            self.play(picture.grow_to_ring(3.5), on="smaller", seconds=1)
            self.play(picture.grown.to(1.0), until="other")
            names = picture.extra_loss, picture.contact_name, picture.rule
            self.play(fade_in(picture.rival), fade_out(names), seconds=0.3)
            self.play(picture.probe_along_an_edge(), seconds=1)

    def read_the_contact(self) -> None:
        picture, model, l1 = self.picture, self.answer, self.facts.l1
        small, large = l1.smaller, l1.larger
        lengths = [length_to(self.label, picture, l1.point, index) for index in range(2)]
        pointer = picture.zero_lines[small] if l1.zeros else lengths[small]
        with self.beat("read_l1"):
            names = picture.rule, picture.name_in_the_way
            self.play(swap(picture.rival, names), pulse(picture.contact), on="contact")
            self.play(draw(pointer), on="axis")
            self.play(fade_in(model.target), draw(model.terms[small]), on="smaller")
            self.play(pulse(model.features[small]), on="drops")
            self.play(fade_out(pointer))
            self.play(draw(lengths[large], model.terms[large]), on="larger", seconds=1.3)
            self.play(pulse(model.numbers[large]))
            self.play(fade_out(lengths[large]), seconds=0.4)

    def swell_into_the_circle(self) -> None:
        picture = self.picture
        self.names = names = picture.rule, picture.best_fit, picture.name_in_the_way
        with self.beat("grow_l2"):
            self.play(pulse(picture.contour, picture.wake), on="bowl")
            self.play(pulse(picture.rule), on="budget")
            self.play(fade_out(self.answer), until="swell")
            self.play(picture.roundness.to(1.0), until="bulges", seconds=1.5)
            self.play(picture.close_in(), fade_out(names).during(0, 0.2), seconds=1.6)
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
            self.play(picture.frame(self.facts.center), on="smaller", seconds=1)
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
        diamond.cut_to(left.out_of_frame())
        with self.beat("result"):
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
        with self.beat("edge"):
            self.play(self.clear_stage(picture.marks), seconds=0.5)
            self.play(picture.frame(self.facts.center), fade_in(picture.best_fit), seconds=1.3)
            self.play(fade_in(model, picture.plane.axis_names[0]), seconds=0.5)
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
            result = conclusion(self.label("result")), line_under_the_model()
            self.play(pulse(picture.contour), fade_in(picture.rule, names, result))
            self.play(pulse(picture.contact), on="corner")

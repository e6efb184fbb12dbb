"""The first half of the storyboard: a contour grows until it touches the diamond."""

import numpy as np

from reglecture.stage import (
    Chapter,
    Group,
    Live,
    draw,
    fade_in,
    fade_out,
    in_turn,
    marks_of,
    pulse,
    swap,
)
from reglecture.stage.exhibits.budget_picture import COLUMN, framing_of_touch
from reglecture.stage.exhibits.named_model import ModelFormula

from .facts import Facts, OwnUnits
from .first_touch import FirstTouch
from .own_units import OwnUnitsModel
from .sizes import Price, length_to


class OnTheDiamond(Chapter[Facts]):
    def touch_the_diamond(self) -> None:
        self.tour_the_diamond()
        self.visit_the_best_fit()
        if self.facts.l1.contact == "inside":
            self.keep_the_best_fit()
        else:
            self.grow_the_contour()
            self.rule_out_other_points()
        own_units = self.facts.own_units if self.plays("own_units") else None
        if self.plays("read_l1") or own_units or self.reaches("grow_l2"):
            self.read_the_contact()
        self.readable = Group()
        if own_units:
            self.restore_the_units(own_units)

    def model_at(self, point: Live[np.ndarray]) -> ModelFormula:
        facts = self.facts
        caption = self.label("standardized") if facts.sample else None
        return ModelFormula(self.label, COLUMN, facts.target, facts.names, point, caption=caption)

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
            with self.leaving("best_fit"):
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
            with self.leaving("best_fit"):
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
            with self.leaving("first_touch"):
                names = picture.rule, picture.name_in_the_way
                self.play(swap(picture.rival, names), pulse(picture.contact), on="contact")
            self.play(draw(pointer), on="axis")
            self.play(fade_in(model.target), draw(model.terms[small]), on="smaller")
            self.play(pulse(model.features[small]), on="drops")
            self.play(fade_out(pointer))
            self.play(draw(lengths[large], model.terms[large]), on="larger", seconds=1.3)
            self.play(pulse(model.numbers[large]))
            self.play(fade_out(lengths[large]), seconds=0.4)

    def restore_the_units(self, own_units: OwnUnits) -> None:
        self.readable = model = OwnUnitsModel(self.label, self.facts, own_units)
        with self.beat("own_units"):
            self.play(pulse(self.answer.target, self.answer.numbers))
            self.play(swap(self.answer, model), on="undo", seconds=1.2)
            self.play(pulse(model.numbers[0]), on="intercept")
            for index in np.flatnonzero(own_units.slopes).tolist():
                self.play(pulse(model.numbers[index + 1]), on=("first", "second")[index])

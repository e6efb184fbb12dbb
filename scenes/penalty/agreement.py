"""The first half of the storyboard: the two forms, their names, and why they agree."""

from reglecture.stage import FRAME, Chapter, draw, fade_in, fade_out, in_turn, linear, pulse, swap

from .facts import Facts
from .gradients import Gradients
from .spaces import Constrained, Spaces
from .two_forms import TwoForms


class Agreement(Chapter[Facts]):
    def show_that_the_forms_agree(self) -> None:
        self.picture = Constrained(self.label, self.facts)
        self.name_the_space_and_the_risk()
        if self.reaches("nested"):
            self.nest_the_spaces()
        if self.reaches("fence"):
            self.write_both_forms()
        if self.reaches("land"):
            self.cancel_the_gradients()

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
            growing = picture.radius.to(self.facts.roomy), fade_out(spaces.nest).during(0, 0.6)
            self.play(*growing, until="risk", seconds=1.5)
            others = spaces.other_fits, spaces.other_solutions
            self.play(
                self.clear_stage(picture.plane, picture.region).during(0, 0.4),
                picture.move_to(spaces.overview),
                picture.radius.to(self.facts.radius),
                fade_in(others).during(0.6, 1),
                on="ways",
                seconds=1,
            )
            self.wait(1.2)
            closer = picture.move_to(spaces.close_up)
            self.play(picture.radius.to(self.facts.roomy), closer, on="noise", seconds=1.4)

    def write_both_forms(self) -> None:
        picture, spaces = self.picture, self.spaces
        self.forms = forms = TwoForms(self.label, picture, self.facts.radius)
        with self.beat("fence"):
            with self.leaving("nested"):
                others = spaces.other_fits, spaces.other_solutions
                solved = picture.bands, picture.best_fit, picture.contour, picture.contact
                back = picture.radius.to(self.facts.radius), picture.move_to(spaces.whole)
                self.play(
                    fade_out(others).during(0, 0.3),
                    *back,
                    fade_in(solved).during(0.5, 1),
                    seconds=1,
                )
            self.play(fade_in(forms.least_risk), until="inside", seconds=0.3)
            self.play(draw(forms.within, forms.budget), pulse(picture.region))
            self.play(draw(forms.constrained_name), pulse(picture.contact), on="name")
        # The total's contour sweeps through these.
        in_the_way = picture.best_fit_name, picture.plane.axis_names[1]
        with self.beat("price"):
            leaving = fade_out(picture.contour, forms.budget, in_the_way).during(0, 0.4)
            closer = picture.move_to(forms.close_up), leaving
            arriving = fade_in(forms.least_sum, forms.cross, forms.total, forms.markers)
            self.play(*closer, arriving.during(0.6, 1), until="add", seconds=1)
            naming = fade_in(forms.penalized_name, forms.strength, forms.trail)
            self.play(draw(forms.penalty), naming, seconds=0.6)
            self.play(forms.matched.to(1.0), until="name", seconds=2)
            self.play(fade_in(in_the_way), seconds=0.4)

    def cancel_the_gradients(self) -> None:
        picture = self.picture
        self.gradients = it = Gradients(self.label, self.facts, picture)
        scenery = picture.plane, picture.region
        with self.beat("land"):
            self.play(pulse(self.forms.cross, picture.contact), on="agree")
            opening = picture.plane.extent.to(FRAME), fade_in(picture.contour).during(0.5, 1)
            self.play(self.clear_stage(scenery, picture.contact), *opening, on="stand")
            self.play(picture.roundness.to(1.0), picture.move_to(it.framing), until="gradient")
            self.remove(picture.contour, picture.contact)
            self.add(it.contour, it.probe)
            self.play(draw(it.of_loss, it.as_pulls[0]), seconds=1)
            self.play(draw(it.of_penalty, it.as_pulls[1]), on="opposite", seconds=1)
            straying = fade_in(it.sideways).during(0, 0.2), it.astray.to(1.0)
            self.play(*straying, on="any", seconds=1.3)
            self.play(it.astray.to(0.0), on="slide", seconds=1.6)
            self.play(fade_out(it.sideways), seconds=0.3)
            self.play(it.matched.to(1.0), on="multiple", seconds=1.2)
            self.play(pulse(it.of_loss, it.of_penalty), on="cancels")
            self.play(pulse(it.as_pulls[1]), on="same")
            self.play(swap(it.as_pulls, it.as_gradients), on="formal")
            self.play(draw(it.balance), on="balance", seconds=1)

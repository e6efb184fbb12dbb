"""Three explanations become one; then which penalty to choose, the rule, and the credits."""

from collections.abc import Sequence

import numpy as np

from reglecture.stage import (
    PANELS,
    Chapter,
    Ink,
    Motion,
    Plane,
    Size,
    Text,
    View,
    dim,
    draw,
    fade_in,
    ink_of,
    pulse,
    quickening,
    together,
)
from reglecture.stage.exhibits.tug_of_war import GENTLE, tugs_side_by_side
from regmath import L1, ElasticNet, Quadratic, constrained

from .facts import NORMS, Facts
from .three_views import Count, Kink, Slide, Touch

HALVES = dict(zip(NORMS, PANELS.columns(1, 1), strict=True))
THIRDS = PANELS._replace(bottom=790).columns(1, 1, 1, gap=48)


class Recap(Chapter[Facts]):
    def construct(self) -> None:
        self.recall_the_corner()
        self.recall_the_pull()
        self.recall_the_count()
        self.set_them_side_by_side()
        self.find_the_kink_in_each()
        self.choose_a_penalty()
        self.close_on_the_rule()

    def recall_the_corner(self) -> None:
        loss, radius = self.facts.corner_loss, self.facts.radius
        view = self.view_of(loss)
        self.touches = [Touch(HALVES[key], it, loss, radius, view) for key, it in NORMS.items()]
        with self.beat("question"):
            self.play(fade_in(self.touches, self.names(self.touches)))
        with self.beat("corner"):
            self.play(self.retitle("corner_title"), seconds=0.5)
            for key, it in zip(NORMS, self.touches, strict=True):
                self.play(it.grow(), until=key, seconds=1.2)
                self.play(draw(it.contact), fade_in(self.verdict(it.plane, key, "corner")))

    def recall_the_pull(self) -> None:
        self.slides = both = [Slide(HALVES[key], norm) for key, norm in NORMS.items()]
        formulas = [
            it.plane.heading(self.label(f"{key}_penalty"), Ink(key), align="right")
            for key, it in zip(NORMS, both, strict=True)
        ]
        with self.beat("pull"):
            self.play(self.change_to(fade_in(both, self.names(both), formulas), "pull_title"))
            for key, it, end in zip(NORMS, both, (0.0, 0.12), strict=True):
                verdict = fade_in(self.verdict(it.plane, key, "pull")).during(0, 0.4)
                self.play(it.roll_to(end), verdict, on=key, seconds=2)

    def recall_the_count(self) -> None:
        radius, dots = self.facts.trial_radius, self.facts.dots
        self.counts = both = [
            Count(HALVES[key], it, radius, *dots[key]) for key, it in NORMS.items()
        ]
        with self.beat("count"):
            self.play(self.change_to(fade_in(both, self.names(both)), "count_title"))
            self.play(*(it.solved.to(1.0, quickening) for it in both), until="l1", seconds=1.5)
            for key, it in zip(NORMS, both, strict=True):
                self.play(fade_in(self.verdict(it.plane, key, "count")), on=key)

    def set_them_side_by_side(self) -> None:
        touch, slide, count = self.touches[0], self.slides[0], self.counts[0]
        touch.plane.box.set(THIRDS[0])
        slide.plane.box.set(THIRDS[1])
        planes = {"corner": touch.plane, "pull": slide.plane, "count": count.plane}
        names = [it.heading(self.label(name), align="center") for name, it in planes.items()]
        self.morals = [self.caption(it, f"{name}_moral") for name, it in planes.items()]
        with self.beat("together"):
            self.play(
                self.clear_stage(count).during(0, 0.3),
                count.plane.box.to(THIRDS[2]).during(0.1, 0.8),
                fade_in(touch, touch.contact, slide, names).during(0.7, 1),
                self.retitle("views"),
                seconds=1.4,
            )

    def find_the_kink_in_each(self) -> None:
        touch, slide, count = self.touches[0], self.slides[0], self.counts[0]
        self.kinks = first, to_corner, to_wedge = [Kink(slide.kink()) for _ in range(3)]
        name = slide.plane.label(self.label("absolute"), (-0.6, 0.6), angle=45, size=Size.TITLE)
        corner, pull, wedge = self.morals
        with self.beat("kink"):
            self.play(dim(touch, touch.contact, count), draw(first), fade_in(name), seconds=1.2)
            kink = slide.plane.label(self.label("kink"), (0, 0), angle=-50, gap=26, size=Size.BODY)
            self.play(pulse(slide.ball), fade_in(kink), on="kink")
            self.play(pulse(slide.arrows), fade_in(pull), on="sides")
            lit = fade_in(touch, touch.contact, corner).during(0.5, 1)
            self.play(to_corner.fly_to(touch.kink()), lit, on="corner", seconds=1.7)
            lit = fade_in(count, wedge).during(0.5, 1)
            self.play(to_wedge.fly_to(count.kink()), lit, on="wedge", seconds=1.7)
            self.play(self.retitle("one_fact"))

    def choose_a_penalty(self) -> None:
        facts, view = self.facts, self.view_of(self.facts.net_loss)
        norms = NORMS | {"net": ElasticNet(facts.net_ratio)}
        self.choices = choices = {
            key: Touch(box, norm, facts.net_loss, facts.radius, view)
            for (key, norm), box in zip(norms.items(), THIRDS, strict=True)
        }
        names = [
            it.plane.heading(self.label(f"{key}_name"), ink_of(norms[key]), align="center")
            for key, it in choices.items()
        ]
        with self.beat("choose"):
            self.play(self.change_to(fade_in(choices.values(), names), "choosing"))
            for key, it in choices.items():
                use = fade_in(self.caption(it.plane, f"{key}_use")).during(0, 0.6)
                touch = it.grow().during(0, 0.7), draw(it.contact).during(0.7, 1)
                self.play(use, *touch, on=key, seconds=1.4)

    def close_on_the_rule(self) -> None:
        l1, l2 = tugs_side_by_side(self.label)
        with self.beat("closing"):
            self.play(self.change_to(fade_in(l1, l2), "result"), seconds=0.6)
            slide = l2.tighten(), l2.settle(GENTLE), fade_in(l2.penalty_arrow, l2.verdict)
            self.play(*slide, until="l1", seconds=1.2)
            self.play(l1.tighten(), fade_in(l1.penalty_arrow).during(0, 0.3), seconds=1.6)
            self.play(draw(l1.limits), fade_in(l1.verdict), pulse(l1.ball), on="unless")

    def view_of(self, loss: Quadratic) -> View:
        radius = self.facts.radius
        bounds = loss.contour(constrained(loss, L1(), radius).loss).bounds
        return View.of_budget(radius, np.clip(bounds, -2.6 * radius, 2.6 * radius), loss.center)

    def change_to(self, arrival: Motion, title: str) -> Motion:
        leaving = self.clear_stage().during(0, 0.4)
        return together(leaving, arrival.during(0.4, 1), self.retitle(title))

    def names(self, pair: Sequence[Touch | Slide | Count]) -> list[Text]:
        return [
            it.plane.heading(self.label(f"{key}_name"), Ink(key))
            for key, it in zip(NORMS, pair, strict=True)
        ]

    def verdict(self, plane: Plane, key: str, view: str) -> Text:
        return plane.footing(self.label(f"{key}_{view}"), Ink(key))

    def caption(self, plane: Plane, label: str) -> Text:
        def at() -> tuple[float, float]:
            return plane.box().center[0], plane.box().bottom + 88

        return Text(self.label(label), at, max_width=THIRDS[0].width, lines=2)

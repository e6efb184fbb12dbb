"""A flexible curve thrashes from sample to sample; a penalty trades that variance for bias."""

import numpy as np
from manim import Write

from reglecture.stage import (
    SAFE,
    Box,
    Chapter,
    Derived,
    Formula,
    Group,
    Ink,
    Motion,
    Size,
    Slider,
    Text,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
    together,
)

from .error_chart import ErrorChart
from .facts import Facts
from .refits import Refits
from .terms import TOP_LINE, largest_terms

DIAL = Box(1300, 60, SAFE.right, 150)
ABOVE_THE_AXIS = Box(330, 110, 1590, 780)


class Overfit(Chapter[Facts]):
    title_seconds = 5

    def construct(self) -> None:
        storyboard = {
            "truth": self.scatter_points_round_the_truth,
            "fit": self.chase_the_noise,
            "variance": self.refit_fresh_samples,
            "shrink": self.raise_the_penalty,
            "bias": self.flatten_the_fits,
            "tradeoff": self.plot_both_against_the_strength,
            "best": self.find_the_bottom_of_the_u,
        }
        for beat, show in storyboard.items():
            if self.reaches(beat):
                show()

    def scatter_points_round_the_truth(self) -> None:
        self.fits = fits = Refits(self.facts)
        truth = self.facts.resampling.demo.truth
        self.truth_name = fits.label(
            self.label("truth"), (0.02, truth(0.02)), Ink.QUIET, angle=-50, gap=24, size=Size.TITLE
        )
        with self.beat("truth"):
            self.play(draw(fits.truth), until="example", seconds=1.5)
            self.play(fade_in(self.truth_name), on="truth")
            self.play(in_turn(*map(draw, fits.points), overlap=0.7), on="points", seconds=1.8)
            self.play(pulse(fits.truth), on="curve")

    def chase_the_noise(self) -> None:
        fits, at = self.fits, (SAFE.right, TOP_LINE)
        self.terms = largest_terms(self.label, fits)
        name = fits.label(self.label("fit"), fits.fit_at(0.05), angle=120, gap=24, size=Size.TITLE)
        self.about_the_first_fit = Group(name, self.truth_name)
        self.verdict = Text(self.label("overfitting"), at, size=Size.DISPLAY, align="right")
        with self.beat("fit"):
            self.play(
                draw(fits.fit),
                together(fits.step_back(), fade_in(fits.veil)).during(0, 0.3),
                on="curve",
                until="close",
                seconds=1.5,
            )
            self.play(fade_in(self.terms, name))
            self.play(pulse(self.terms), on="large")
            self.play(pulse(fits.fit), on="swings", seconds=1.2)
            self.play(in_turn(*map(pulse, fits.points), overlap=0.8), on="noise", seconds=1.2)
            if self.plays("fit"):
                self.play(draw(self.verdict), on="name")

    def refit_fresh_samples(self) -> None:
        fits, last = self.fits, len(self.facts.samples) - 1
        edge = Derived(lambda: fits.band_edge(0.36, -1))
        name = fits.label(
            self.label("variance"), edge, Ink.VARIANCE, angle=300, gap=20, size=Size.DISPLAY
        )
        self.variance_name = Group(name, fits.across_the_band(0.36))
        with self.beat("variance"):
            leaving = fade_out(self.about_the_first_fit)
            self.play(leaving, fade_in(fits.earlier), on="fresh", seconds=0.4)
            leaving = fade_out(self.verdict).during(0.3, 0.4)
            self.play(in_turn(*self.resample(1, 3)), leaving, until="changes", seconds=2)
            self.play(in_turn(*self.resample(4, last)), until="name", seconds=2)
            self.play(fade_in(fits.band, self.variance_name))

    def resample(self, first: int, last: int) -> list[Motion]:
        return [self.fits.sample.to(float(it)).during(0, 0.7) for it in range(first, last + 1)]

    def raise_the_penalty(self) -> None:
        fits, (low, high) = self.fits, np.log10(self.facts.strengths[[0, -1]])
        share = Derived(lambda: (fits.decade() - low) / (high - low))
        self.dial = Slider(DIAL, share, self.label("ridge"), Ink.L2)
        with self.beat("shrink"):
            self.play(fade_in(self.dial), fits.penalized.to(1.0), on="add")
            self.play(self.turn_to(self.facts.calm_strength), on="shrink", until="agree", seconds=3)
            self.play(pulse(fits.earlier, fits.fit), seconds=1.4)

    def turn_to(self, strength: float) -> Motion:
        return self.fits.decade.to(float(np.log10(strength)))

    def flatten_the_fits(self) -> None:
        fits = self.fits
        middle = Derived(lambda: (0.5, (fits.mean_at(0.5)[1] + 1) / 2))
        bias = Text(self.label("bias"), fits.pixel(middle), size=Size.DISPLAY)
        average = fits.label(
            self.label("average"), lambda: fits.mean_at(-0.5), Ink.L2, angle=90, gap=90, size=58
        )
        on_top = 0.5, self.facts.resampling.demo.truth(0.5)
        truth = fits.label(self.label("truth"), on_top, Ink.QUIET, angle=90, size=Size.TITLE)
        self.names = Group(bias, average, truth)
        with self.beat("bias"):
            leaving = swap(self.variance_name, truth).during(0, 0.3)
            self.play(leaving, self.turn_to(3), until="same", seconds=2.5)
            leaving = fade_out(fits.points, fits.fit, fits.band_edges)
            quieter = leaving.during(0, 0.5), dim(fits.earlier, to=0.6)
            self.play(*quieter, fits.come_close(points=False), seconds=1.2)
            self.play(fade_in(fits.gap, fits.average, average), on="gap", seconds=0.6)
            self.play(pulse(fits.average), on="average")
            self.play(pulse(fits.truth), draw(bias), on="truth")
            self.play(pulse(bias), on="name", seconds=0.5)

    def plot_both_against_the_strength(self) -> None:
        fits, strengths = self.fits, self.facts.strengths
        self.chart = chart = ErrorChart(self.label, self.facts, fits.decade)
        inset = chart.room_for_an_inset()
        self.sum = total = Formula(self.label("sum"), (SAFE.center[0], TOP_LINE), size=64)
        with self.beat("tradeoff"):
            self.play(
                fade_out(self.names, self.terms, self.dial).during(0, 0.25),
                fits.box.to(ABOVE_THE_AXIS),
                fits.come_close(),
                self.turn_to(strengths[0]),
                fade_in(chart, chart.marker, fits.earlier, fits.band).during(0.6, 1),
                on="both",
                until="grows",
                seconds=1.2,
            )
            self.play(fits.box.to(inset), seconds=0.7)
            names = (
                fade_in(chart.variance_name).during(0.25, 0.4),
                fade_in(chart.bias_name).during(0.85, 1),
            )
            self.play(chart.trace_both(), *names, until="test", seconds=3)
            self.play(Write(total["test"]), draw(chart.test), on="name", run_time=1)
            self.play(
                Write(total["both"]), pulse(chart.variance, chart.bias), on="sum", run_time=1.1
            )
            lifting = together(fade_in(chart.noise).during(0, 0.2), chart.lift.to(1.0))
            self.play(Write(total["noise"]), lifting, on="noise", run_time=1.2)
            self.play(fade_in(chart.noise_name), seconds=0.4)

    def find_the_bottom_of_the_u(self) -> None:
        chart, facts, fits = self.chart, self.facts, self.fits
        inset = fits.truth, fits.earlier, fits.band, fits.gap, fits.average
        with self.beat("best"):
            arriving = fade_in(chart.test_name, chart.cursor, chart.stack)
            self.play(pulse(chart.test), arriving, fade_out(chart.noise_name, chart.marker))
            self.play(self.turn_to(facts.strengths[0]), until="left", seconds=1.2)
            self.play(fade_in(chart.left_arm), on="over")
            self.play(self.turn_to(facts.strengths[-1]), on="bias", until="right", seconds=1.2)
            self.play(fade_in(chart.right_arm), on="under")
            parts, names = (chart.variance, chart.bias), (chart.variance_name, chart.bias_name)
            training = chart.training, chart.training_name
            self.play(dim(parts, inset), fade_out(chart.noise, names), on="training", seconds=0.4)
            self.play(draw(chart.training), fade_in(chart.training_name), seconds=2.5)
            self.play(pulse(training), on="worse")
            returning = swap(training, names), fade_in(parts, inset)
            self.play(self.turn_to(facts.best_strength), *returning, on="bottom", seconds=1.6)
            self.play(fade_in(chart.best_name, chart.noise_name))
            self.play(pulse(chart.cursor), on="better")
            self.play(in_turn(fade_out(self.sum), self.conclude("result")), on="name", seconds=1)

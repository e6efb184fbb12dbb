"""The two beats in which the solutions are derived, beside the graph of loss plus penalty."""

from manim import FadeIn

from reglecture.stage import Chapter, dim, draw, fade_in, fade_out, in_turn, morph, pulse, together
from reglecture.stage.exhibits.one_coefficient import OneCoefficient

from .algebra import LassoWorking, RidgeWorking
from .facts import Facts
from .overlays import SmoothMinimum, ThreeCases


def solve_ridge(
    scene: Chapter[Facts], chart: OneCoefficient, it: SmoothMinimum, work: RidgeWorking
) -> None:
    curves = chart.loss, chart.penalty, chart.total
    scene.play(draw(it.level), on="smooth")
    scene.play(draw(it.pulls), fade_out(it.level), on="cancel")
    scene.play(draw(it.loss_slope), dim(curves, to=0.7), on="loss")
    scene.play(work.differentiate("loss"), on="twice", seconds=1.2)
    scene.play(draw(it.penalty_slope), fade_out(it.pulls), on="penalty")
    scene.play(work.differentiate("penalty"), on="slope", seconds=1.2)
    scene.play(FadeIn(work.slopes["plus"], work.slopes["equation"]), on="sum", seconds=0.6)
    halving = morph(work.slopes, work.halved, keep_old=True)
    scene.play(halving, on="halve", seconds=1)
    scene.play(morph(work.halved, work.collected, keep_old=True), on="collect", seconds=1.6)
    scene.play(morph(work.collected, work.solved, keep_old=True), on="solve", seconds=1.6)
    scene.play(work.settle(), fade_out(it.loss_slope, it.penalty_slope), fade_in(curves))
    stronger = chart.strength.to(it.stronger), pulse(work.solved["divisor"])
    closer = fade_out(it.best_fit).during(0.2, 0.4), chart.zoom_to(it.near).during(0.4, 1)
    scene.play(*stronger, *closer, on="dividing", until="vanish")
    scene.play(fade_in(it.gap), seconds=0.3)
    scene.play(pulse(chart.lowest))


def solve_the_lasso(
    scene: Chapter[Facts], chart: OneCoefficient, it: ThreeCases, work: LassoWorking
) -> None:
    fit, strength, parts = chart.best_fit, scene.facts.strength, (chart.loss, chart.penalty)
    if not scene.plays("derive_ridge"):
        scene.play(pulse(chart.lowest), on="smooth")
        scene.play(pulse(parts), on="parts")
    scene.play(work.differentiate("loss"), fade_in(work.positive), on="positive")
    scene.play(work.differentiate("penalty"), pulse(chart.penalty), on="penalty", seconds=1)
    scene.play(FadeIn(work.slopes["plus"], work.slopes["equation"]), on="sum")
    scene.play(morph(work.slopes, work.halved, keep_old=True), on="halve", seconds=1)
    scene.play(morph(work.halved, work.solved, keep_old=True), on="solve", seconds=1.4)
    scene.play(draw(it.shift, it.shift_name), on="half")
    marking = in_turn(fade_out(it.shift_name), fade_in(it.edges))
    scene.play(marking, work.clear_working(), fit.to(0.76 * strength), on="only", until="bigger")
    scene.play(work.light_case(0), on="bigger")
    leaving = fade_out(it.shift, parts, work.frame).during(0, 0.4)
    closer = together(fit.to(0.24 * strength), chart.zoom_to(it.near).during(0.3, 1))
    scene.play(leaving, closer, on="otherwise", seconds=1.3)
    scene.play(draw(it.climbing), on="climbs", seconds=1)
    scene.play(work.light_case(1), fade_in(it.zeros), on="answer")
    scene.play(pulse(chart.lowest), on="zero")
    scene.play(fade_out(it.climbing, work.frame), on="negative", seconds=0.25)
    wider = together(chart.zoom_to(it.window).during(0, 0.6), fit.to(-strength), fade_in(parts))
    scene.play(wider, work.light_case(2), seconds=1.3)
    scene.play(fade_in(it.shift), on="mirror", seconds=0.4)

"""The beats that lead from a scatter of points to the loss (β − β̂)²."""

from reglecture.stage import (
    Chapter,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    jump,
    morph,
    pulse,
    together,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient

from .algebra import Expansion
from .facts import Facts
from .scatter import LossTrace, Scatter


def standardize(scene: Chapter[Facts], it: Scatter) -> None:
    scene.play(fade_in(it, it.ticks))
    scene.play(in_turn(*map(draw, it.points), overlap=0.8), on="smallest", until="feature")
    scene.play(fade_in(it.axis_names), on="feature")
    scene.play(in_turn(draw(it.line), draw(it.residuals)), on="coefficient", seconds=1.2)
    turn = it.slope.to(0.6 * scene.facts.best_fit)
    scene.play(fade_in(it.slope_name).during(0, 0.4), turn, on="slope", seconds=1.4)
    scene.play(fade_in(it.band, it.mean_name, it.deviation), on="standardize")
    scene.play(it.mean.to(0.0), on="shift", until="scale", seconds=0.8)
    scene.play(it.spread.to(1.0), on="scale", seconds=1)
    scene.play(pulse(it.mean_name), on="mean")
    scene.play(pulse(it.deviation), on="deviation")


def try_each_slope(
    scene: Chapter[Facts], chart: OneCoefficient, scatter: Scatter, it: LossTrace, work: Expansion
) -> None:
    slope, window = scatter.slope, it.window
    axis = [mark for mark in chart if mark is not chart.upright]  # it could cross the formulas
    arrival = fade_in(axis, it.pen, it.so_far).during(0.7, 1)
    setting = together(slope.to(window.first), chart.zoom_to(window))
    scene.play(scatter.step_aside(), setting, arrival, on="each", seconds=1.1)
    naming = fade_in(work.general["error"]).during(0, 0.2)
    scene.play(slope.to(window.last), naming, until="lowest")
    whole = together(draw(chart.loss), jump(it.so_far.opacity, 0)).during(0, 0)
    scene.play(whole, fade_in(it.name), slope.to(scene.facts.best_fit), seconds=1.5)
    scene.play(draw(chart.best_dot), fade_in(it.fit_name, it.fit_formula), on="hat")
    scene.play(fade_out(scatter, scatter.fit, it.pen), on="here", seconds=0.5)


def expand_the_square(
    scene: Chapter[Facts], chart: OneCoefficient, it: LossTrace, work: Expansion
) -> None:
    quieter = dim(chart.loss, to=0.65), dim(it.name)
    scene.play(draw(work.general["rest"]), *quieter, on="expand", seconds=1.2)
    putting_in = morph(work.general, work.standardized, keep_old=True)
    scene.play(putting_in, fade_in(work.reasons), on="because", seconds=1.1)
    scene.play(pulse(it.fit_formula, work.standardized["product"]), on="product", seconds=1.5)
    completing = morph(work.standardized, work.completed, keep_old=True)
    scene.play(completing, fade_out(it.fit_formula), on="loss", seconds=1)
    scene.play(fade_in(chart.loss, it.name), draw(it.distance), on="distance", seconds=1)
    scene.play(fade_in(it.constant, work.constant), on="constant", seconds=0.4)

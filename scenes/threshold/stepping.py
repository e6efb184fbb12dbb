"""The two beats that weigh a tiny step from zero, in close-up."""

from reglecture.stage import (
    Chapter,
    Motion,
    Part,
    Window,
    dim,
    draw,
    fade_in,
    fade_out,
    morph,
    pulse,
    together,
)
from reglecture.stage.exhibits.one_coefficient import OneCoefficient, window_for

from .algebra import SlopesAtZero
from .facts import Facts
from .tiny_step import CloseUp


def dive_into_the_kink(
    scene: Chapter[Facts], chart: OneCoefficient, it: CloseUp, names: Part
) -> None:
    wide = window_for(scene.facts.best_fit, scene.facts.strength)
    if not scene.plays("lasso"):
        scene.play(pulse(chart.penalty), on="kink")
    scene.play(
        chart.strength.to(scene.facts.strength), chart.zoom_to(wide), on="suppose", seconds=1.2
    )
    scene.play(pulse(chart.lowest), on="standing")
    marks = chart.total, chart.plumb_line, chart.best_dot, chart.penalty_name, chart.total_name
    leaving = fade_out(names, marks).during(0, 0.4)
    scene.play(leaving, it.lower_the_loss(), on="wondering", seconds=1.2)
    scene.play(it.dive(), on="tiny", seconds=2.2)


def weigh_the_step(
    scene: Chapter[Facts], chart: OneCoefficient, it: CloseUp, slopes: SlopesAtZero
) -> None:
    scene.play(draw(slopes.loss_arrow, it.stride), fade_in(slopes.loss), on="think")
    zeroing = morph(slopes.loss, slopes.zero_put_in, keep_old=True)
    scene.play(zeroing, pulse(chart.loss), on="loss", seconds=1)
    tidying = morph(slopes.zero_put_in, slopes.loss_at_zero)
    scene.play(tidying, fade_in(slopes.where).during(0.6, 1), on="twice", seconds=1)
    scene.play(draw(it.forward, it.forward_name), on="forward")
    scene.play(draw(it.saving, it.save), on="saving")
    scene.play(fade_in(slopes.penalty, it.penalty_name), pulse(chart.penalty), on="penalty")
    scene.play(draw(it.back, it.back_name), on="back")
    scene.play(draw(it.cost, it.pay), on="charging")
    leaving = fade_out(it.penalty_name, it.loss_name).during(0, 0.3)
    scene.play(it.shrink_the_step(), leaving, on="small", until="balance")
    scene.play(draw(slopes.balance), dim(chart.loss, chart.penalty, to=0.7), on="balance")
    scene.play(fade_in(chart.total, it.verdict), fade_out(it.pulls, it.back_name))
    scene.play(pulse(chart.lowest), on="verdict")
    if scene.facts.step.case == "moves":
        scene.play(fade_out(it.lasso_notes, it.heights, chart.total), on="go", seconds=0.4)
        surface(scene, chart, it, window_for(scene.facts.best_fit, scene.facts.strength))
        scene.play(fade_in(chart.total, chart.loss, chart.penalty))


def step_on_the_square(
    scene: Chapter[Facts],
    chart: OneCoefficient,
    it: CloseUp,
    slopes: SlopesAtZero,
    rounding: Motion,
) -> None:
    if scene.facts.step.case == "moves":
        scene.play(it.lower_the_loss(), chart.standing.to(0.0), seconds=0.6)
        scene.play(it.dive(), seconds=1.2)
    curves = chart.loss, chart.penalty, it.lasso_ghost
    showing = fade_in(it.heights, it.pulls, curves).during(0, 0.2)
    scene.play(rounding, showing, chart.zoom_to(it.window_for(0)), seconds=2)
    scene.play(pulse(it.stride), on="dive")
    scene.play(draw(it.square_saves), pulse(it.saving), on="saves")
    scene.play(draw(it.square_costs), on="costs", seconds=1.2)
    scene.play(pulse(it.cost, it.square_costs), on="nothing")
    scene.play(pulse(chart.penalty), fade_in(it.flat), on="flat")
    scene.play(fade_in(slopes.penalty), on="no_pull")
    leaving = fade_out(it.forward_name).during(0, 0.2)
    dragging = together(chart.standing.to(it.end), leaving)
    scene.play(draw(slopes.balance), dragging, on="enough", seconds=1.4)


def surface(
    scene: Chapter[Facts], chart: OneCoefficient, it: CloseUp, window: Window, *alongside: Motion
) -> None:
    """From the close-up to the whole graph, where the dot settles at the lowest point."""
    scene.play(chart.zoom_to(window), *alongside, seconds=1.2)
    settling = chart.standing.to(chart.objective().solution)
    scene.play(it.raise_the_loss(), settling, seconds=0.7)

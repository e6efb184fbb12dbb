"""The beats that write out the objective, and explain its parts."""

from manim import Write

from reglecture.stage import Chapter, Group, Ink, dim, fade_in, in_turn, morph, pulse, swap

from .charts import Charts
from .facts import Facts
from .objectives import Objectives
from .predictions import Level
from .sums import CHART, Sum


def write_both_objectives(
    scene: Chapter[Facts], charts: Charts, it: Objectives, sums: list[Sum]
) -> None:
    (l1, l2), bars = sums, Group(charts.l1, charts.l2, charts.l1.zeros)
    loss = it.caption(it.any["loss"], "loss_term", Ink.LOSS)
    penalty = it.caption(it.penalty, "penalty_name", Ink.TEXT)
    leaving = scene.clear_stage(bars).during(0, 0.3)
    arriving = fade_in(it.any["goal"], l2.names).during(0.6, 1)
    scene.play(leaving, charts.lower_to(CHART.top), arriving, on="both", seconds=0.9)
    quieter = dim(charts.l1.bars.bars, charts.l2.bars.bars, to=0.5)
    scene.play(Write(it.any["loss"]), fade_in(loss), quieter, on="loss", run_time=1)
    # One name at a time, or the two would read as the headings of the two charts.
    lit = swap(loss, penalty), fade_in(charts.l1.bars.bars, charts.l2.bars.bars)
    scene.play(Write(it.any["plus"]), Write(it.penalty), *lit, on="add")
    naming = swap(penalty, it.note(it.any["strength"], "strength"))
    scene.play(Write(it.any["strength"]), naming, on="strength", run_time=0.8)
    leaving = scene.clear_stage(it.any, l2.names).during(0, 0.4)
    arriving = fade_in(l2.chart, l2.name).during(0.3, 0.7)
    scene.play(morph(it.any, it.l2), leaving, arriving, on="l2", seconds=1.2)
    scene.play(l2.add_up(), pulse(it.l2["term"]), on="l2_formula", seconds=2)
    scene.play(pulse(l2.name), on="l2_name")
    leaving, arriving = scene.clear_stage(it.l2), fade_in(l1.chart, l1.name)
    scene.play(morph(it.l2, it.l1), in_turn(leaving, arriving), on="l1", seconds=1)
    scene.play(l1.add_up(), pulse(it.l1["term"]), on="l1_formula", seconds=1.6)
    scene.play(pulse(l1.name), on="l1_name")


def spare_the_intercept(scene: Chapter[Facts], it: Objectives) -> None:
    level = Level(scene.label, scene.facts.predictions, scene.facts.intercept)
    arriving = fade_in(it.note(it.l1["level"], "intercept"), level)
    scene.play(in_turn(scene.clear_stage(it.l1), arriving), until="left_out", seconds=0.8)
    scene.play(fade_in(it.note(it.l1["first"], "from_one")))
    scene.play(pulse(level.line), on="level")
    scene.play(level.kept.to(0.0), on="shrinking", seconds=1.4)

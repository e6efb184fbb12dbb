"""The beats that play on the graph of the two rules."""

from reglecture.stage import (
    THINKING_SECONDS,
    Chapter,
    count_down,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
)

from .facts import Facts
from .rules import Question, Rules


def trace_the_rules(scene: Chapter[Facts], rules: Rules) -> None:
    (above, between, below), strength = rules.cases, scene.facts.strength
    scene.play(draw(rules.proportional), fade_in(rules.ridge), on="ridge", seconds=1.4)
    scene.play(draw(rules.origin), on="point")
    scene.play(fade_out(rules.origin), draw(rules.example), on="lasso")
    scene.play(rules.example.fall(), on="moves", seconds=0.8)
    naming = fade_in(rules.edges, rules.lasso_name, above, below).during(0.7, 1)
    scene.play(draw(rules.soft), naming, until="stops", seconds=1)
    scene.play(rules.best_fit.to(0.2 * strength), until="flat")
    crossing = rules.best_fit.to(-0.3 * strength)
    scene.play(draw(rules.soft_zeros), fade_in(between), crossing, seconds=1.5)
    scene.play(fade_out(rules.example), draw(rules.soft_name), pulse(rules.soft), on="rule")


def ask(scene: Chapter[Facts], rules: Rules, it: Question) -> None:
    leaving = fade_out(rules.edges, rules.soft_name, rules.unshrunk_name).during(0, 0.3)
    scene.play(rules.zoom_to(it.view), leaving, seconds=1.4)
    scene.play(fade_in(it.strength), on="strength")
    scene.play(draw(it.given, it.upright), on="fit")
    scene.play(count_down((1700, 790)), on="end", seconds=THINKING_SECONDS)


def answer(scene: Chapter[Facts], rules: Rules, it: Question) -> None:
    leaving = fade_out(rules.cases, it.upright).during(0, 0.4)
    scene.play(leaving, in_turn(draw(it.lasso), it.lasso.fall()), on="lasso", until="left")
    scene.play(fade_in(it.lasso_answer), on="left")
    dividing = in_turn(draw(it.ridge), it.ridge.fall())
    scene.play(dividing, on="ridge", until="quotient")
    scene.play(fade_in(it.ridge_answer), on="quotient")
    both = in_turn(pulse(rules.proportional), pulse(rules.soft))
    scene.play(both, on="moral", until="only")
    leaving = fade_out(it.marks).during(0, 0.3)
    back = rules.zoom_to(rules.usual_view)
    scene.play(leaving, back, scene.conclude("result"), seconds=1.3)
    names = rules.edges, rules.unshrunk_name, rules.soft_name, rules.cases
    scene.play(pulse(rules.soft_zeros), fade_in(names))
    scene.play(draw(rules.separate, rules.several, rules.several_names), on="more", seconds=1.2)
    falling = in_turn(*(drop.fall() for drop in rules.several), overlap=0.6)
    scene.play(falling, on="each", until="uncorrelated")
    scene.play(fade_in(rules.proviso), seconds=0.5)

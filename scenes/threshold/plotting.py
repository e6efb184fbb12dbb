"""The beats that play on the graph of the two rules."""

from reglecture.stage import (
    THINKING_SECONDS,
    Chapter,
    count_down,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
    together,
)

from .facts import Facts
from .rules import Question, Rules


def trace_the_rules(scene: Chapter[Facts], rules: Rules) -> None:
    strength = scene.facts.strength
    scene.play(
        draw(rules.proportional), fade_in(rules.ridge), dim(rules.cases), on="ridge", seconds=1.4
    )
    scene.play(draw(rules.origin), on="point")
    naming = fade_in(rules.lasso_name, rules.cases)
    scene.play(fade_out(rules.origin), naming, draw(rules.example), on="lasso")
    scene.play(rules.example.fall(), on="moves", seconds=0.8)
    scene.play(draw(rules.soft), fade_in(rules.edges).during(0.7, 1), until="stops", seconds=1)
    scene.play(rules.best_fit.to(0.2 * strength), until="flat")
    crossing = rules.best_fit.to(-0.3 * strength)
    scene.play(draw(rules.soft_zeros), pulse(rules.cases.answers[1]), crossing, seconds=1.5)
    scene.play(fade_out(rules.example), draw(rules.soft_name), pulse(rules.soft), on="rule")


def ask(scene: Chapter[Facts], rules: Rules, it: Question) -> None:
    leaving = fade_out(rules.edges, rules.unshrunk_name).during(0, 0.3)
    scene.play(rules.zoom_to(it.view), leaving, seconds=1.4)
    scene.play(fade_in(it.strength), on="strength")
    scene.play(draw(it.given, it.upright), on="fit")
    scene.play(count_down((1700, 790)), on="end", seconds=THINKING_SECONDS)


def answer(scene: Chapter[Facts], rules: Rules, it: Question) -> None:
    if not scene.plays("exercise"):
        scene.play(pulse(it.given), on="given")
    leaving = fade_out(it.upright).during(0, 0.4)
    scene.play(leaving, in_turn(draw(it.lasso), it.lasso.fall()), on="lasso", until="left")
    scene.play(fade_in(it.lasso_answer), on="left")
    dividing = in_turn(draw(it.ridge), it.ridge.fall())
    scene.play(fade_out(it.lasso.arrow).during(0, 0.3), dividing, on="ridge", until="quotient")
    scene.play(fade_in(it.ridge_answer), on="quotient")
    both = in_turn(pulse(rules.proportional), pulse(rules.soft))
    scene.play(both, on="moral", until="only")
    leaving = fade_out(it.marks, rules.formulas).during(0, 0.3)
    arrival = together(scene.conclude("result"), fade_in(rules.in_words, rules.if_halved)).during(
        0.5, 1
    )
    scene.play(leaving, rules.zoom_to(rules.usual_view), arrival, seconds=1.3)
    scene.play(pulse(rules.soft_zeros))
    several = rules.uncorrelated, rules.several, rules.several_names
    scene.play(fade_in(several), on="more")
    falling = in_turn(*(drop.fall() for drop in rules.several), overlap=0.6)
    scene.play(falling, on="same", seconds=1.5)
    names = rules.edges, rules.unshrunk_name
    scene.play(swap(rules.several_names, names), on="uncorrelated", seconds=1)

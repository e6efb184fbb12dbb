"""The chapter's second half: a few true features are planted among many, and looked for."""

import numpy as np

from reglecture.stage import (
    Chapter,
    Derived,
    Group,
    Ink,
    Mix,
    Value,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    linear,
    pulse,
    swap,
    together,
)

from .comparison import Half, two_features
from .facts import Facts
from .many_coefficients import (
    HALVES,
    OVER_TABLE,
    WIDE,
    Coefficients,
    data_table,
    name_of_truth,
    scale,
)
from .pulls import Pulls
from .top_line import TopLine


class PlantedTest:
    def __init__(self, scene: Chapter[Facts]) -> None:
        self.scene, self.recovery, self.top = scene, scene.facts.recovery, TopLine(scene.label)

    def plant_a_few_among_many(self) -> None:
        scene, recovery, top = self.scene, self.recovery, self.top
        self.box, self.is_ridge, faded = Value(WIDE), Value(0.0), Value(0.0)
        ink = Derived(lambda: Mix(Ink.TEXT, Ink.QUIET, faded()))
        self.truth = truth = Coefficients(
            np.full(recovery.features, 0.4), ink, self.box, packed=1, stars=True
        )
        truth.shown.set(0.0)
        first, *others = recovery.perfect_fits
        self.fit = Coefficients(first, lambda: Mix(Ink.QUIET, Ink.L2, self.is_ridge()), self.box)
        table, self.scale = data_table(scene.label, recovery), scale(scene.label, self.box)
        self.truth_name = name_of_truth(scene.label, recovery.truth, self.box)
        with scene.beat("planted"):
            arrival = together(fade_in(truth).during(0, 0.1), truth.shown.to(1.0, linear))
            features = top.remark("features").during(0.3, 0.8)
            scene.play(
                scene.clear_stage().during(0, 0.25), arrival.during(0.2, 1), features, until="only"
            )
            scene.play(truth.values.to(recovery.truth), top.remark("planted"), seconds=1.4)
            scene.play(top.remark("noisy"), on="noise")
            lining_up = together(truth.packed.to(0.0), self.box.to(OVER_TABLE))
            scene.play(
                in_turn(lining_up, fade_in(table, self.scale, self.truth_name)),
                on="rows",
                seconds=1.4,
            )
            scene.play(
                together(fade_out(table).during(0, 0.3), self.box.to(WIDE), faded.to(1.0)),
                together(fade_in(self.fit), top.remark("perfect")),
                on="endless",
            )
            scene.play(in_turn(*map(self.fit.values.to, others)), until="end", seconds=2)

    def smear_with_ridge(self) -> None:
        scene, recovery, top = self.scene, self.recovery, self.top
        real, count = recovery.truth != 0, int(np.count_nonzero(recovery.ridge))
        ten = Coefficients(0 * recovery.truth, Ink.L2, WIDE)
        with scene.beat("ridge"):
            settling = together(self.fit.values.to(recovery.ridge), self.is_ridge.to(1.0))
            words = together(top.name("l2_name", Ink.L2), top.remark("small_squares"))
            scene.play(settling, words.during(0.2, 1), until="squares", seconds=1.6)
            scene.play(pulse(self.truth, self.truth_name), on="large")
            scene.play(top.remark("nonzero", Ink.L2, count=count), on="smears")
            scene.play(
                fade_in(ten.spots(real, Ink.L2)),
                ten.values.to(recovery.ridge * real),
                on="true",
                seconds=0.5,
            )
            scene.play(draw(ten.gaps(recovery.truth)), top.remark("shortfall", Ink.BIAS))

    def recover_with_the_lasso(self) -> None:
        scene = self.scene
        recovery, top, pulls = self.recovery, self.top, Pulls(scene.label, self.recovery)
        self.lasso = lasso = Coefficients(0 * recovery.lasso, Ink.L1, self.box)
        self.false = lasso.rings(recovery.is_tiny_false)
        with scene.beat("recover"):
            words = top.name("l1_name", Ink.L1), top.remark("noise_pulls", Ink.LOSS)
            scene.play(
                scene.clear_stage().during(0, 0.5),
                fade_in(pulls.dots, pulls.axis, pulls.zero_name).during(0.5, 1),
                *words,
            )
            scene.play(draw(pulls.gates), on="largest", seconds=1.4)
            remark = top.remark("pulls_at_zero", Ink.LOSS).during(0, 0.5)
            crowded_out = fade_out(pulls.zero_name).during(0, 0.2)
            scene.play(pulls.draw_back(), crowded_out, remark, on="stay", until="free")
            scene.play(draw(pulls.arrows), fade_in(pulls.rings))
            scene.play(
                swap(
                    [pulls.dots, pulls.axis, pulls.gates, pulls.arrows, pulls.rings],
                    [self.truth, self.scale, self.truth_name, lasso],
                ),
                together(
                    lasso.values.to(recovery.lasso).during(0.5, 1), top.remark("found", Ink.L1)
                ),
                on="finds",
                until="shrunk",
                seconds=1.2,
            )
            scene.play(fade_in(self.false), top.remark("found_and_false", Ink.L1), on="false")

    def compare_the_two(self) -> None:
        scene, recovery, top = self.scene, self.recovery, TopLine(self.scene.label)
        self.halves = lasso, ridge = [Half(scene.label, recovery, key) for key in HALVES]
        self.pair = two_features(scene.label, recovery)
        stems = Group(self.truth, self.lasso, self.false)
        with scene.beat("result"):
            scene.play(
                scene.clear_stage(stems).during(0, 0.3), self.box.to(HALVES["l1"]), seconds=1.2
            )
            scene.play(fade_out(stems), fade_in(lasso.stems, lasso.words, ridge.truth))
            scene.play(fade_in(ridge.stems, ridge.words), on="ridge")
            rest = ridge.stems, ridge.words
            scene.play(top.remark("sparse"), dim(rest), pulse(lasso.truth), on="sparse")
            scene.play(top.remark("effects"), fade_in(lasso.noise), on="effects")
            scene.play(
                top.remark("unrelated"), swap([lasso.noise, rest], self.pair), on="unrelated"
            )
            scene.play(
                swap(self.pair, rest),
                in_turn(top.clear(), scene.conclude("few_rows")),
                on="so",
                seconds=1.2,
            )
            scene.play(pulse(lasso.words))

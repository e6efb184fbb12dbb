"""What ridge is good for: when two features are near copies, it holds the coefficients steady."""

from reglecture.stage import Value, draw, fade_in, fade_out, in_turn, morph, pulse, quickening, swap
from regmath import L1, L2

from .blend import Blend
from .lifted_valley import LiftedValley
from .race import HALVES, Lane
from .ridge_formula import RidgeFormula
from .scores import Scores
from .valley import PICTURE
from .valley_beats import ValleyBeats


class NearCopies(ValleyBeats):
    title_seconds = 2.5

    def construct(self) -> None:
        self.lay_out_the_plane()
        self.stretch_the_bowl_into_a_valley()
        self.scatter_the_best_fit()
        self.throw_the_lasso_between_corners()
        self.price_each_split()
        if self.plays("ridge"):
            self.hold_ridge_steady()
        if self.plays("formula"):
            self.lift_the_valley()
        if self.plays("truths") or self.plays("result"):
            self.move_the_truth()
        if self.plays("result"):
            self.mark_the_bias()
        if self.plays("elastic_net"):
            self.blend_the_two()

    def lift_the_valley(self) -> None:
        self.lifted = lifted = LiftedValley(self.label, self.facts, self.valley)
        formula = RidgeFormula(self.label, self.facts.floor, lifted.strength)
        plain, ridge = formula.plain, formula.ridge
        with self.beat("formula"):
            self.play(self.clear_stage(self.valley.plane), fade_in(lifted.surface), seconds=0.5)
            self.play(lifted.tilt(), fade_in(formula.one_feature).during(0.3, 0.7), seconds=1.3)
            self.play(morph(formula.one_feature, ridge), on="one", seconds=1.2)
            self.play(draw(lifted.across, formula.curvature_named), on="bends")
            self.play(morph(ridge, plain), on="plain", seconds=1)
            naming = swap(formula.curvature_named, lifted.along_name)
            self.play(draw(lifted.along), on="flat")
            self.play(naming, on="little")
            spreading = fade_in(lifted.fits, formula.noisy).during(0, 0.3), lifted.noise.to(1.0)
            self.play(*spreading, fade_in(formula.magnified).during(0.7, 1), on="any", seconds=1.3)
            self.play(morph(plain, ridge), fade_out(formula.noisy), on="adds", seconds=0.8)
            lifting = lifted.strength.to(self.facts.strength, quickening)
            self.play(lifting, until="bowl", seconds=1.6)
            self.play(self.clear_stage(ridge), on="matrices", seconds=0.3)
            self.play(morph(ridge, formula.matrices), seconds=0.8)
            self.play(fade_in(formula.matrices_named), on="same", seconds=0.4)

    def move_the_truth(self) -> None:
        facts, self.truth = self.facts, Value(self.facts.truth)
        self.lanes = lasso, ridge = [
            Lane(self.label, facts, self.truth, norm, half)
            for norm, half in zip((L1(), L2()), HALVES, strict=True)
        ]
        self.scores = Scores(self.label, facts, self.lanes)
        lasso_miss, ridge_miss = self.scores.misses
        with self.beat("truths"):
            arriving = fade_in(lasso.picture, ridge.picture)
            self.play(in_turn(self.clear_stage(), arriving), on="closer")
            self.play(fade_in(lasso.star, ridge.star), self.truth.to(facts.alike.truth), on="alike")
            if not self.plays("truths"):
                return
            self.play(fade_in(lasso.spokes, lasso_miss), on="size")
            self.play(fade_in(ridge.spokes, ridge_miss), on="sharing")
            self.play(pulse(ridge_miss), on="nearer")
            self.play(self.truth.to(facts.lone.truth), on="lone", until="still", seconds=1.5)
            self.play(pulse(ridge.spokes, ridge_miss))
            self.play(pulse(lasso.spokes, lasso_miss), on="wins")

    def mark_the_bias(self) -> None:
        lanes, scores = self.lanes, self.scores
        with self.beat("result"):
            if not self.plays("truths"):
                self.play(pulse(it.star for it in lanes), on="both")
            back = fade_out(scores.misses, (it.spokes for it in lanes))
            self.play(self.truth.to(self.facts.truth), back, on="cloud", seconds=0.7)
            self.play(draw(it.center for it in lanes), seconds=0.4)
            self.play(draw((it.bias, it.bias_name) for it in lanes), on="truth")
            self.play(pulse(it.bias for it in lanes), on="shrink")
            self.play(fade_in(scores.variances), on="bias", seconds=0.5)
            named = fade_in(scores.own_variances).during(0.6, 1)
            self.play(scores.shrunk.to(1.0), named, on="variance", seconds=1.1)

    def blend_the_two(self) -> None:
        facts, valley = self.facts, self.valley
        self.net = net = Blend(self.label, valley, facts.total)
        valley.loss.set(valley.with_useless_feature)
        valley.plane.box.set(PICTURE)
        both = diamond, circle = self.diamond, self.circle
        with self.beat("elastic_net"):
            arriving = fade_in(valley.plane, diamond.region, circle.region)
            self.play(
                in_turn(self.clear_stage(), arriving), valley.close_in().during(0, 0.5), on="each"
            )
            self.play(draw(net.name), on="name")
            bulging = fade_in(net.region).during(0, 0.3), net.share.to(facts.l1_share)
            words = draw(net.penalty), fade_in(net.mix)
            self.play(*words, *(it.recede() for it in both), *bulging, on="blends", until="shape")
            self.play(draw(net.corners), until="corners", seconds=0.5)
            self.play(draw(net.touch), fade_out(net.corners), on="drop", seconds=0.7)
            self.play(self.next_sample(1), on="curves", seconds=1.3)
            self.play(net.compare_with(diamond), fade_out(net.name), on="copies", seconds=0.6)
            room = valley.plane.extent.to(valley.extent._replace(top=135))
            self.play(in_turn(room, self.conclude("result")), on="stay")
            self.play(net.share.to(0.0), on="price", until="tune", seconds=0.8)
            self.play(net.share.to(1.0), until="mix", seconds=1.3)
            self.play(net.share.to(facts.l1_share), seconds=0.8)

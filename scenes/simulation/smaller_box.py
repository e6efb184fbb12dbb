"""The storyboard's end: a smaller box changes the share, but not area against line."""

from reglecture.stage import Chapter, Group, Mark, draw, fade_in, fade_out, pulse, swap
from reglecture.stage.exhibits.trial_board import TrialBoard
from reglecture.stage.exhibits.trial_clouds import TrialCloud
from regmath import FAMILIES

from .facts import Facts
from .pair import PAIR, Pair
from .scoreboard import Count, Scoreboard


class SmallerBox(Chapter[Facts]):
    board: TrialBoard
    scores: Scoreboard
    count: Count
    wedges: Mark
    limits: Group

    def change_the_box(self) -> None:
        with self.beat("box"):
            self.shrink_the_box()
            self.set_ridge_beside()

    def shrink_the_box(self) -> None:
        facts, board, scores, flat = self.facts, self.board, self.scores, self.count
        shares = scores.so_far({it: getattr(facts, it) for it in FAMILIES if self.plays(it)})
        wide = TrialCloud(board, facts.round, full=True)
        self.count = count = scores.start("round", facts.small_box)
        ridge = flat, scores.methods["l2"], scores.key["near_miss"]
        self.play(
            swap(ridge, [shares, scores.methods["l1"], scores.dots_key, wide, self.wedges]),
            board.swell.to(0.0).during(0, 0.5),
            seconds=1.4,
        )
        self.play(pulse(board.fence, self.limits), on="box")
        self.play(pulse(board.ball), on="budget")
        shrinking = board.half_width.to(facts.small_half_width)
        self.play(
            shrinking, fade_out(shares).during(0, 0.3), on="shrink", until="narrow", seconds=1.5
        )
        self.play(board.show_all(), fade_out(wide).during(0.6, 1), seconds=1.4)
        self.play(count.pour(), until="share", seconds=1.6)
        self.play(draw(count.shares["l1"]))

    def set_ridge_beside(self) -> None:
        lasso, ridge = self.board, Pair(self.label, self.board, self.facts.small_box)
        picture = lasso.outlines(), self.limits, self.wedges, self.count.cloud
        self.play(
            self.clear_stage(picture).during(0, 0.3),
            lasso.show_all(PAIR["l1"]),
            fade_in(ridge.fence).during(0.6, 0.7),
            fade_in(ridge.rest).during(0.7, 1),
            on="always",
            seconds=1.5,
        )
        self.play(pulse(self.wedges), self.conclude("result"), on="area")
        self.play(draw(ridge.lines), on="lines", seconds=0.6)

"""The first half: a table's pulls against the gates."""

import numpy as np
from manim import Indicate

from reglecture.stage import (
    Box,
    Chapter,
    Group,
    Ink,
    Text,
    by_ratio,
    dim,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
    together,
)

from .asides import SIDE, FreeFitBars, PredictionScatter, ResidualScatter, SlopeOfTheLoss, spreads
from .facts import Facts
from .gates import Gates
from .pull_board import HEADINGS, PLOT, PullBoard
from .short_pull import CAPTIONS, ShortPull, amount, starting_pulls

BESIDE_SPREADS = PLOT._replace(right=SIDE.left - 90)
BARS = PLOT._replace(right=SIDE.left - 170)
BESIDE_BARS = PLOT._replace(left=SIDE.left - 60, right=SIDE.right - 108)
BOTH_WAYS = np.array([-1, 1])


class PullBeats(Chapter[Facts]):
    def show_the_pulls(self) -> None:
        self.board = board = PullBoard(self.label, self.facts.pulls)
        self.scatter = scatter = ResidualScatter(board, Box(110, 245, 1410, 945))
        bars = FreeFitBars(board, PLOT)
        slope = SlopeOfTheLoss(self.label)
        zeros = [board.value_heading, *board.values]
        self.table = Group(board.names, board.arrows, board.crowd, board.axis, zeros)
        with self.beat("pulls"):
            self.play(fade_in(board.names, bars), seconds=2.5)
            self.play(pulse(board.names), on="data", seconds=1)
            self.play(bars.grown.to(0.0), fade_in(zeros).during(0.5, 1), on="zero", seconds=1.2)
            self.play(swap(bars, board.axis), seconds=0.6)
            arrows = in_turn(*map(draw, [*board.arrows, board.crowd]), overlap=0.85)
            self.play(arrows, fade_out(board.value_heading), on="each", seconds=1.2)
            self.play(fade_in(slope.loss, slope.arrow, slope.pull["pull"]), on="slope", seconds=0.5)
            self.play(
                fade_in(scatter.trend).during(0, 0.1),
                fade_out(self.table).during(0.1, 0.6),
                together(scatter.box.to(scatter.opened), fade_in(scatter.dots)).during(0.2, 0.9),
                fade_in(scatter).during(0.85, 1),
                fade_in(slope.pull["sum"]).during(0.1, 0.5),
                on="proportional",
                seconds=1.5,
            )
            lit = Indicate(slope.pull["residual"], scale_factor=1.1, color=Ink.TEXT)
            stems = fade_in(scatter.stems, scatter.level_name), dim(scatter.dots, to=0.45)
            self.play(*stems, lit, on="residuals", seconds=1.2)
            self.play(draw(scatter.trend_name), pulse(scatter.trend), on="correlation")
            self.play(pulse(scatter.stems), on="part", seconds=1.5)

    def close_the_gates(self) -> None:
        board, pulls, scatter = self.board, self.facts.pulls, self.scatter
        self.gates = gates = Gates(board)
        self.gateway = Group(gates.posts, gates.names.values(), gates.tint, board.axis)
        with self.beat("gates"):
            self.play(
                self.clear_stage(scatter.trend, scatter.dots).during(0, 0.2),
                together(scatter.box.to(scatter.folded), fade_out(scatter.dots)).during(0.1, 0.8),
                fade_in(self.table, board.heading, board.scale, board.highlight).during(0.5, 0.9),
                fade_out(scatter.trend).during(0.85, 1),
                on="resist",
                seconds=1.5,
            )
            self.play(draw(gates.posts), on="gates", seconds=1)
            self.play(draw(gates.names[-1]), on="minus", seconds=0.5)
            self.play(draw(gates.names[1]), on="plus", seconds=0.5)
            self.play(fade_in(gates.tint), on="between")
            self.play(pulse(board.values), on="stays", seconds=1)
            self.play(fade_in(board.contacts), seconds=0.1)
            self.play(board.strength.to(pulls.strongest), on="smallest", until="largest", seconds=2)
            self.play(board.darkness.to(1.0), pulse(board.contacts[0], board.arrows[0]), seconds=1)
            self.play(pulse(gates.names.values()), on="here", seconds=1)

    def let_the_first_in(self) -> None:
        board, pulls = self.board, self.facts.pulls
        self.ticks, tick_name = starting_pulls(board)
        # Short of the next entry, so that only the first have reached a gate.
        stop = pulls.alone_until + 0.03 * (pulls.strongest - pulls.alone_until)
        stop = max(stop, 0.78 * pulls.strongest)
        entries = (it.strength for it in pulls.later)
        second, third = next(entries, pulls.strength), next(entries, pulls.strength)
        just_in = max(0.98 * second, third)
        far = max(third + 0.1 * (just_in - third), min(just_in, 0.55 * pulls.strongest))
        with self.beat("enter"):
            first = board.focus(*(it.row for it in pulls.first)).during(0, 0.2)
            self.play(board.strength.to(stop), first, until="keep", seconds=2)
            self.play(pulse(board.contacts[0], board.arrows[0]), on="gate", seconds=0.5)
            if pulls.later:
                row = pulls.later[0].row
                entering = board.strength.to(just_in), board.focus(row)
                room = fade_out(board.heading).during(0, 0.15)
                self.play(*entering, room, until="second", seconds=0.5)
                self.play(pulse(board.contact_in(row)), seconds=0.6)
            self.play(board.focus(), fade_in(self.ticks, tick_name), on="explains")
            leaving = fade_out(board.heading, tick_name).during(0, 0.15)
            self.play(board.strength.to(far), leaving, on="change", until="end", seconds=2)

    def let_more_in(self) -> None:
        board, pulls = self.board, self.facts.pulls
        with self.beat("more"):
            for index, entry in enumerate(pulls.later[1:3]):
                lower = min(0.98 * entry.strength, board.strength())
                just_in = board.strength.to(max(lower, pulls.strength))
                lit = board.focus(entry.row).during(0.7, 1)
                self.play(just_in, lit, until=f"next_{index}", seconds=1 if index else 0.5)
                self.play(pulse(board.contact_in(entry.row)), seconds=0.5)
            self.play(board.strength.to(pulls.strength), board.focus(), on="at", seconds=0.9)
            # Only once λ has stopped, so that the gates do not seem to open as it falls.
            closer = board.span.to(1.15 * pulls.strength * BOTH_WAYS, way=by_ratio)
            marked = swap(self.ticks, board.zoom).during(0, 0.3)
            self.play(closer, marked, fade_in(board.heading).during(0.9, 1), seconds=1.2)
            self.play(pulse(board.contacts, self.gates.posts), on="pressed", seconds=0.8)
            if pulls.zeros:
                short = np.flatnonzero(board.coefficients()[: board.named] == 0)
                self.play(pulse(board.arrows[row] for row in short), on="short", seconds=1)
                self.play(pulse(board.values[row] for row in short), on="zero", seconds=1)

    def compare_with_the_start(self) -> None:
        board, pulls = self.board, self.facts.pulls
        weak = ShortPull(board, pulls.weak, "weak_alone", 340)
        redundant = ShortPull(board, pulls.redundant, "redundant", 700)
        reach = np.append(1.2 * pulls.strength * BOTH_WAYS, 1.05 * pulls.redundant.start)
        with self.beat("redundant"):
            self.play(self.clear_stage(self.gateway, board.scale, board.zoom), seconds=0.4)
            narrower = board.plot.to(PLOT._replace(right=CAPTIONS - 40))
            wider = board.frame(reach.min(), reach.max()), fade_out(board.zoom).during(0.6, 1)
            self.play(narrower, *wider, fade_in(weak, redundant).during(0.6, 1), seconds=1.2)
            self.play(fade_in(weak.start), on="little")
            self.play(weak.settle(), on="begin", seconds=1)
            self.play(fade_in(redundant.start), on="redundant")
            self.play(redundant.settle(), on="loses", seconds=1.8)

    def explain_the_largest_bar(self) -> None:
        board, largest = self.board, self.facts.pulls.largest
        bars = FreeFitBars(board, BARS)
        predictions = PredictionScatter(board, bars.swung)
        moved = np.abs(largest.bars - largest.handed_over)[: board.named]
        partners = np.flatnonzero(moved >= 0.25 * moved[largest.row]).tolist()
        with self.beat("largest"):
            self.play(self.clear_stage(), seconds=0.3)
            board.darkness.set(0.0)
            board.lit_width.set(BARS.right + 20)
            board.plot.set(BESIDE_BARS)
            board.span.set(1.1 * board.strength() * BOTH_WAYS)
            self.play(fade_in(board.names, bars, board.highlight), seconds=0.5)
            self.play(board.focus(largest.row), on="take")
            if largest.swings:
                self.play(pulse(board.names[row] for row in partners), on="nearly")
                self.play(fade_in(predictions))
                self.play(bars.swung.to(1.0), on="swing", until="same", seconds=1.5)
                self.play(draw(predictions.verdict), seconds=0.5)
                self.play(bars.swung.to(0.0), on="why", until="huge")
            heading = Text(self.label("pull_alone"), (board.x(0), HEADINGS), Ink.LOSS, size=48)
            pulls = Group(self.gateway, heading, board.arrows, board.crowd, board.contacts)
            shown = swap([predictions, predictions.verdict], pulls)
            self.play(shown, board.lit_width.to(SIDE.right), board.darkness.to(1.0), on="now")
            if largest.swings:
                self.play(pulse(board.contacts), on="kept", seconds=0.6)
            self.play(draw(amount(board, largest.row)), seconds=0.5)
            self.play(pulse(board.arrows[largest.row]), on="only")
            self.play(pulse(board.names[largest.row]), on="bar", seconds=1)

    def return_in_raw_units(self) -> None:
        board, gates, pulls = self.board, self.gates, self.facts.pulls
        rows = Group(board.names, board.arrows, board.crowd, board.contacts, board.axis)
        names = [gates.names[-1], gates.plain_name, board.heading]
        dots = spreads(board)
        with self.beat("unscaled"):
            self.play(self.clear_stage(), on="data", seconds=0.3)
            if not self.plays("unscaled"):
                return
            board.strength.set(pulls.strongest)
            board.plot.set(BESIDE_SPREADS)
            board.span.set(1.05 * pulls.strongest * BOTH_WAYS)
            board.darkness.set(0.0)
            board.light.set(np.zeros(board.named))
            picture = fade_in(rows, gates.posts, gates.tint, names, dots, board.highlight)
            self.play(picture, seconds=0.5)
            self.play(board.rawness.to(1.0), on="raw", seconds=2)
            first = pulse(board.contact_in(pulls.raw.row))
            self.play(board.focus(pulls.raw.row), first, on="first", seconds=1)
            self.play(pulse(board.names[pulls.raw.row], dots), on="spread", seconds=1)

"""The first half: a table's pulls against the gates."""

import numpy as np
from manim import Indicate, Write

from reglecture.stage import (
    Box,
    Chapter,
    Formula,
    Group,
    Ink,
    Motion,
    Value,
    by_ratio,
    draw,
    fade_in,
    fade_out,
    in_turn,
    pulse,
    swap,
    together,
)

from .asides import BARS, BarColumn, ResidualScatter, fading_pulls, starting_pulls
from .facts import Facts
from .gates import Gates
from .pull_board import PLOT, PullBoard

BESIDE_BARS = PLOT._replace(right=BARS.left - 90)
TOP_ROW = 195
FARTHEST_VIEW = 10  # times λ, so that the gates stay apart


class PullBeats(Chapter[Facts]):
    def show_the_pulls(self) -> None:
        self.board = board = PullBoard(self.label, self.facts.pulls)
        scatter = ResidualScatter(board, Box(110, 340, 1030, 945))
        formula = Formula(self.label("pull_is"), (1450, 590), size=58, max_width=740)
        lower = Group(board.names[1:], board.arrows[1:], board.values[1:], board.crowd, board.axis)
        with self.beat("pulls"):
            self.play(in_turn(*map(fade_in, board.names), overlap=0.8), seconds=3.5)
            self.play(pulse(board.names), on="data", seconds=1)
            self.play(fade_in(board.axis), on="standardized")
            zeros = in_turn(*map(fade_in, [board.value_heading, *board.values]), overlap=0.8)
            self.play(zeros, on="zero", seconds=1.2)
            arrows = in_turn(*map(draw, [*board.arrows, board.crowd]), overlap=0.85)
            self.play(arrows, fade_in(board.heading), on="pull", seconds=2)
            self.play(fade_out(lower), on="proportional", seconds=0.4)
            rise = board.lift.to(board.y(0) - TOP_ROW)
            self.play(rise, fade_in(scatter, scatter.dots).during(0.4, 1), seconds=0.7)
            self.play(draw(scatter.trend), Write(formula), on="correlation", seconds=1.4)
            lit = Indicate(formula["residual"], scale_factor=1.1, color=Ink.LOSS)
            self.play(fade_in(scatter.stems), lit, on="part", seconds=1.5)
        self.aside = Group(scatter, scatter.dots, scatter.trend, scatter.stems, formula)
        self.lower = lower

    def close_the_gates(self) -> None:
        board, pulls = self.board, self.facts.pulls
        self.gates = Gates(board)
        wide = 1.3 * pulls.strongest
        with self.beat("gates"):
            self.play(fade_out(self.aside), seconds=0.4)
            back = board.lift.to(0.0), board.frame(-wide, wide)
            self.play(*back, fade_in(self.lower).during(0.4, 1), seconds=1.2)
            self.play(draw(self.gates.posts), on="gates", seconds=1)
            self.play(draw(self.gates.names[-1]), on="minus", seconds=0.5)
            self.play(draw(self.gates.names[1]), on="plus", seconds=0.5)
            self.play(fade_in(self.gates.tint), on="between")
            self.play(pulse(board.values), on="stays", seconds=1)
            self.play(fade_in(board.contacts), seconds=0.1)
            self.play(board.strength.to(pulls.strongest), on="smallest", until="largest", seconds=2)
            self.play(board.darkness.to(1.0), pulse(board.contacts[0], board.arrows[0]), seconds=1)
            self.play(pulse(self.gates.names.values()), on="here", seconds=1)

    def let_the_first_in(self) -> None:
        board, pulls = self.board, self.facts.pulls
        side = int(np.sign(board.start[0]))
        self.far_gate_name, self.ghosts = self.gates.names[-side], starting_pulls(board)
        close = board.frame(*sorted(side * pulls.strongest * np.array([-0.3, 1.14])))
        # Short of the next entry, so that only the first have reached a gate.
        stop = pulls.alone_until + 0.1 * (pulls.strongest - pulls.alone_until)
        stop = max(stop, 0.6 * pulls.strongest)
        halfway = (pulls.strongest + stop) / 2
        with self.beat("enter"):
            self.play(close, fade_out(self.far_gate_name).during(0, 0.15), seconds=1)
            first = board.focus([it.row for it in pulls.first], others=0.45).during(0, 0.2)
            self.play(board.strength.to(halfway), first, until="keep", seconds=2)
            self.play(pulse(board.contacts[0], board.arrows[0]), on="gate")
            self.play(board.focus(), fade_in(self.ghosts, board.amounts), on="explains")
            self.play(board.strength.to(stop), until="end", seconds=2)

    def let_more_in(self) -> None:
        board, pulls = self.board, self.facts.pulls
        stops = [it.strength for it in pulls.later[1:]] + [pulls.strength]
        wide = 1.2 * board.strength()
        with self.beat("more"):
            leaving = fade_out(self.ghosts, board.amounts, board.heading).during(0, 0.5)
            far_name = fade_in(self.far_gate_name).during(0.85, 1)
            self.play(board.frame(-wide, wide), leaving, far_name, seconds=0.6)
            for index, (entry, stop) in enumerate(zip(pulls.later[:3], stops, strict=False)):
                strength = np.sqrt(entry.strength * stop)
                self.play(self.lower_to(strength, min(wide, 3 * strength)), on=f"next_{index}")
            closest = self.lower_to(pulls.strength, 1.2 * pulls.strength)
            self.play(closest, fade_in(board.heading).during(0.8, 1), on="at", seconds=1.8)
            self.play(pulse(board.contacts, self.gates.posts), on="pressed", seconds=1)
            if pulls.zeros:
                short = np.flatnonzero(board.coefficients()[: board.named] == 0)
                self.play(pulse(board.arrows[row] for row in short), on="short", seconds=1)
                self.play(pulse(board.values[row] for row in short), on="zero", seconds=1)

    def lower_to(self, strength: float, reach: float) -> Motion:
        """The gates close, and the view comes to show pulls as large as `reach`."""
        span = self.board.span.to(reach * np.array([-1, 1]), way=by_ratio)
        return together(self.board.strength.to(strength, way=by_ratio), span)

    def compare_with_the_start(self) -> None:
        board, pulls = self.board, self.facts.pulls
        faded, wide = Value(0.0), FARTHEST_VIEW * pulls.strength
        echoes = fading_pulls(board, pulls.redundant_rows, faded)
        headings = [board.heading, *self.gates.names.values()]
        reach = np.append(board.start, 1.2 * pulls.strength * np.array([-1, 1]))
        with self.beat("redundant"):
            self.play(fade_out(headings), board.darkness.to(0.0), seconds=0.3)
            view = board.frame(max(1.02 * reach.min(), -wide), min(1.02 * reach.max(), wide))
            self.play(view, fade_in(self.ghosts, board.ghost_heading), seconds=1.6)
            self.play(board.focus(pulls.faint_rows), on="little")
            self.play(pulse(self.ghosts), on="begin", seconds=1)
            self.play(board.focus(pulls.redundant_rows), fade_in(echoes), on="redundant")
            self.play(faded.to(1.0), on="loses", until="end", seconds=2)
            self.play(fade_out(echoes), seconds=0.3)

    def explain_the_largest_bar(self) -> None:
        board, largest = self.board, self.facts.pulls.largest
        column = BarColumn(board, self.label("unpenalized"), largest.bars, largest.handed_over)
        moved = np.abs(largest.bars - largest.handed_over)[: board.named]
        partners = np.flatnonzero(moved >= 0.25 * moved[largest.row]).tolist()
        with self.beat("largest"):
            self.play(
                board.focus([largest.row]),
                fade_out(board.values, board.value_heading).during(0, 0.5),
                board.plot.to(BESIDE_BARS),
                seconds=1,
            )
            self.play(fade_in(column).during(0, 0.3), column.lengths.to(largest.bars), seconds=1.2)
            if largest.case in ("cancels", "shares"):
                self.play(board.focus(partners), on="nearly")
                self.play(column.lengths.to(largest.handed_over), seconds=1.6)
                self.play(column.lengths.to(largest.bars), on="huge", seconds=2.2)
            amount = board.amounts[largest.row]
            closer = board.frame(-1.1 * board.strength(), 1.1 * board.strength())
            named = swap([self.ghosts, board.ghost_heading], board.heading)
            self.play(board.focus([largest.row]), closer, named, on="now", seconds=1)
            self.play(fade_in(amount), pulse(board.arrows[largest.row]), on="only")
            self.play(pulse(board.names[largest.row]), on="bar", seconds=1)

    def return_in_raw_units(self) -> None:
        board, pulls = self.board, self.facts.pulls
        board.strength.set(pulls.strongest)
        board.plot.set(BESIDE_BARS)
        board.span.set(1.05 * pulls.strongest * np.array([-1, 1]))
        board.light.set(np.ones(board.named + 1))
        spreads = BarColumn(board, self.label("spread"), pulls.raw.spreads)
        self.even_spreads = np.full_like(pulls.raw.spreads, pulls.raw.spreads[: board.named].mean())
        spreads.lengths.set(self.even_spreads)
        self.spreads = spreads
        rows = Group(board.names, board.arrows, board.crowd, board.contacts, board.axis)
        picture = Group(rows, self.gates.posts, self.gates.tint, board.heading, spreads)
        with self.beat("unscaled"):
            self.play(in_turn(self.clear_stage(), fade_in(picture)), seconds=0.9)
            raw = board.rawness.to(1.0), spreads.lengths.to(pulls.raw.spreads)
            self.play(*raw, on="raw", seconds=2)
            first = pulse(board.contacts[pulls.raw.row : pulls.raw.row + 1])
            self.play(board.focus([pulls.raw.row], others=0.5), first, on="first", seconds=1)
            self.play(pulse(board.names[pulls.raw.row], spreads), on="spread", seconds=1)

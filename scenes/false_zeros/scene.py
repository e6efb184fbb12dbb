"""How a search of a few boundary points turns ridge's near misses into zeros."""

from reglecture.stage import (
    SAFE,
    Box,
    Chapter,
    Derived,
    Group,
    Ink,
    Motion,
    Size,
    Text,
    Value,
    View,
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
from reglecture.stage.exhibits.bowl_icon import TYPICAL_BOWLS
from reglecture.stage.exhibits.trial_board import ASIDE, TrialBoard, TrialBowl, aside
from reglecture.stage.exhibits.trial_clouds import Styles, TrialCloud, by_zeros
from reglecture.stage.exhibits.viewfinder import viewfinder
from reglecture.stage.layout import FRAME
from regmath import FAMILIES, L1, Quadratic, grid_points
from regmath.tally import Tally

from .facts import Facts
from .grid_search import GridSearch, by_search, view_of_tip
from .zero_rates import GALLERY, GalleryRates, SearchRates

WHOLE_CIRCLE = SAFE._replace(top=70, right=1200)
CLOSE_UP = Box(ASIDE.left - 40, 66, ASIDE.right, 600)
ORDINARY_BOWL = (1, 1.6, 0.7), (1.8, 0.42)
"""Its shape, and its best fit in budgets."""


class FalseZeros(Chapter[Facts]):
    title_seconds = 2.5

    def construct(self) -> None:
        self.fineness = Value(0.0)
        self.size = Derived(lambda: self.facts.grids[round(self.fineness())])
        self.repeat_the_experiment()
        self.close_in_on_the_circle()
        self.lay_the_test_points()
        self.snap_to_the_axis()
        self.flood_with_false_zeros()
        self.refine_the_search()
        self.try_the_lasso()
        self.refine_both_at_once()

    def repeat_the_experiment(self) -> None:
        facts = self.facts
        families = {name: getattr(facts, name) for name in FAMILIES}
        self.boards = boards = [TrialBoard(it, facts.radius, facts.half_width) for it in GALLERY]
        self.rates = rates = GalleryRates(self.label, families)
        clouds, frames, bowls = [], [], []
        for board, (name, family) in zip(boards, families.items(), strict=True):
            clouds.append(TrialCloud(board, family, l2=by_zeros))
            bowls.append(
                TrialBowl(board, TYPICAL_BOWLS[name].moved_to((4, facts.radius + 2.5)), 0.1)
            )
            heading = board.heading(self.label(f"{name}_row"), align="center")
            frames.append(Group(board.outlines(), heading))
        source = Text(self.label("article"), (SAFE.center[0], 86), size=48)
        lasso, ridge = rates.rows["l1"], rates.rows["l2"]
        with self.beat("published"):
            self.play(fade_in(frames))
            self.play(draw(source), on="author", seconds=1.5)
            growing = (it.grown.to(1.0) for it in bowls)
            self.play(fade_in(bowls, rates.methods["l1"]).during(0, 0.3), *growing, until="testing")
            self.play(draw(it.contact for it in bowls))
            pours = in_turn(*(it.pour() for it in clouds), overlap=0.7)
            leaving = fade_out(bowls, (it.contact for it in bowls)).during(0, 0.3)
            self.play(leaving, pours, on="thousands", until="repeat", seconds=2)
            self.play(fade_in(rates.meaning, rates.names["ours"], lasso["ours"]))
            self.play(fade_in(rates.names["published"], lasso["published"]), on="close")
            self.play(
                *(it.swell.to(1.0) for it in boards),
                swap([rates.methods["l1"], lasso.values()], rates.methods["l2"]),
                on="ridge",
                until="published",
            )
            for cue, rate in zip(("published", "tilted", "most"), ridge["published"], strict=True):
                self.play(draw(rate), on=cue)

    def close_in_on_the_circle(self) -> None:
        self.board = board = self.boards[-1]
        with self.beat("doubt"):
            self.play(draw(self.rates.rows["l2"]["ours"]), on="none")
            self.play(pulse(it.ball for it in self.boards), on="geometry")
            self.play(pulse(self.rates.rows["l2"]["published"]), on="where")
            self.play(
                self.clear_stage(board.axes, board.ball).during(0, 0.3),
                board.show(View.of_budget(board.radius, margin=0.1), WHOLE_CIRCLE).during(0.1, 1),
                fade_in(board.grid).during(0.5, 1),
                seconds=1.8,
            )

    def lay_the_test_points(self) -> None:
        board, (shape, place) = self.board, ORDINARY_BOWL
        loss = Quadratic.from_coefficients(*shape, center=[it * board.radius for it in place])
        self.search = search = GridSearch(board, loss, self.size)
        places, tried = grid_points(board.norm(), board.radius, self.size()), Value(0.0)
        probe = Derived(lambda: places[round(tried()) % len(places)])
        contour = board.contour(loss, lambda: loss(probe()))
        trial = Group(contour, search.bowl.center, board.dot(probe, radius=16))
        names = Group(
            aside(self.label("grid_name", size=self.size()), 880, size=Size.DISPLAY),
            board.label(self.label("named_best_fit"), loss.center, angle=0, size=Size.BODY),
        )
        on_axes = [board.dot(it, Ink.NEAR_ZERO, radius=15) for it in L1().corners(board.radius)]
        search.laid.set(0.0)
        with self.beat("grid"):
            self.play(draw(search.bowl.center, names.parts[1]))
            arrival = fade_in(search.points, names).during(0, 0.2)
            self.play(
                arrival, search.laid.to(1.0, linear), on="points", until="around", seconds=1.2
            )
            lap = tried.to(len(places) + float(loss(places).argmin()))
            self.play(fade_in(trial).during(0, 0.1), lap, until="kept", seconds=3)
            self.play(fade_in(search.bowl.bands))
            self.play(dim(trial, search.bowl.bands), draw(on_axes), on="notice")
            self.play(pulse(on_axes), on="axes")
        self.leftovers = Group(trial, search.bowl, on_axes, names)

    def snap_to_the_axis(self) -> None:
        board, search, bowl = self.board, self.search, self.search.bowl
        with self.beat("snap"):
            self.play(fade_out(self.leftovers), seconds=0.4)
            bowl.loss.set(self.facts.false_zero)
            dive = board.show(view_of_tip(board.radius, 2.2), FRAME)
            self.play(dive, fade_in(bowl).during(0, 0.3), until="contact", seconds=2.2)
            exact = bowl.best().point
            words = self.label("true_contact", value=exact[1])
            truth = board.label(words, exact, Ink.L2, angle=15, gap=90, size=Size.TITLE)
            self.play(draw(bowl.contact, truth))
            self.play(pulse(truth), on="small")
            words = self.label("grid_answer", value=search.best()[1])
            answer = board.label(
                words, search.best, Ink.NEAR_ZERO, angle=215, gap=70, size=Size.TITLE
            )
            self.play(draw(search.answer, answer), on="snap")
            aside_x = board.radius - 60 / board.scale()
            self.play(
                draw(board.arrow((aside_x, exact[1]), (aside_x, 0), Ink.NEAR_ZERO)), on="axis"
            )
            self.play(draw(search.arc), on="false")

    def flood_with_false_zeros(self) -> None:
        facts, board = self.facts, self.board
        self.table = table = SearchRates(self.label, facts.searches)
        misses = TrialCloud(board, facts.weak, full=True)
        self.cloud = self.searched_cloud(board)
        self.lens = lens = TrialBoard(CLOSE_UP, facts.radius, facts.half_width, swell=1.0)
        lens.extent.set(CLOSE_UP)
        lens.view.set(view_of_tip(facts.radius, 1.25))
        self.close = close = GridSearch(lens, facts.false_zero, self.size)
        self.magnified = Group(close.bowl, close.bowl.contact, close.answer)
        with self.beat("flood"):
            self.play(
                self.clear_stage(board, board.ball).during(0, 0.3),
                board.show_all(),
                fade_in(board.fence, misses, table.key["near_miss"]).during(0.7, 1),
                seconds=2.4,
            )
            self.play(
                draw(viewfinder(board, lens)),
                fade_in(lens.axes, lens.ball, close.points, close.arc, self.magnified),
                on="shrinks",
            )
            self.play(pulse(close.bowl.contact), on="misses")
            self.play(fade_in(table.frame, table.sizes[0], table.names["l2"]), on="search")
            keys = swap(*table.key.values())
            self.play(fade_out(misses), fade_in(self.cloud), keys, on="same", until="rates")
            self.play(draw(table.cells["l2"][0]))

    def refine_the_search(self) -> None:
        table, close = self.table, self.close
        with self.beat("melt"):
            self.play(pulse(close.answer))
            self.play(self.refine_to(1), fade_in(table.sizes[1]), on="finer", until="tenth")
            self.play(pulse(close.arc))
            self.play(draw(table.cells["l2"][1]), on="falls")
            self.play(self.refine_to(2), fade_in(table.sizes[2]), on="again", until="melting")
            self.play(draw(table.cells["l2"][2]))

    def try_the_lasso(self) -> None:
        table, close, cells = self.table, self.close, self.table.cells["l1"]
        with self.beat("real"):
            self.play(
                fade_out(close.arc, self.magnified).during(0, 0.2),
                together(self.board.swell.to(0.0), self.lens.swell.to(0.0), self.refine_to(0)),
                swap(table.key["false_zeros"], table.names["l1"]),
                seconds=1.3,
            )
            self.play(fade_in(self.magnified, cells[0]), seconds=0.4)
            for step in (1, 2):
                self.play(self.refine_to(step), fade_in(cells[step]).during(0.7, 1), seconds=1.1)
            self.play(pulse(close.bowl.contact, close.answer), on="corners")

    def refine_both_at_once(self) -> None:
        lasso, weak = self.board, self.facts.weak
        ridge, words = lasso.partner(), Group()
        self.ridge_cloud = self.searched_cloud(ridge)
        for board, key, ink in ((lasso, "l1", Ink.ZERO), (ridge, "l2", Ink.NEAR_ZERO)):
            words.include(board.heading(self.label(f"{key}_name"), Ink(key), align="center"))
            words.include(board.footing(self.reported(getattr(weak, key)), ink))
        with self.beat("table"):
            self.play(
                self.clear_stage(lasso.outlines(), self.cloud).during(0, 0.3),
                lasso.make_room(),
                fade_in(ridge.outlines(), self.ridge_cloud, words).during(0.7, 1),
                seconds=1.6,
            )
            self.play(pulse(ridge.ball, words.parts[-1]), on="cleaner")
            self.play(self.refine_to(0), on="experiments", until="reports", seconds=1.5)
            self.play(self.refine_to(2), on="refine", until="end", seconds=3)
            self.play(self.conclude("melting"))

    def refine_to(self, search: int) -> Motion:
        place = self.facts.grids.index(self.facts.searches[search].size)
        return self.fineness.to(float(place), linear)

    def searched_cloud(self, board: TrialBoard) -> TrialCloud:
        grid = Derived(lambda: round(self.fineness()))

        def styles(tally: Tally) -> Styles:
            return by_search(tally, grid())

        return TrialCloud(board, self.facts.weak, l1=styles, l2=styles, full=True)

    def reported(self, tally: Tally) -> Derived[str]:
        shares = tally.refined_zero_shares
        return Derived(lambda: self.label("reported", size=self.size(), share=shares[self.size()]))

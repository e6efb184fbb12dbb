"""The three families of bowls, beside the article's shares of zeros and ours."""

import numpy as np

from reglecture.stage import (
    FRAME,
    SAFE,
    Chapter,
    Group,
    Ink,
    Labels,
    Text,
    View,
    draw,
    fade_in,
    in_turn,
)
from reglecture.stage.exhibits.bowl_icon import TYPICAL_BOWLS
from reglecture.stage.exhibits.trial_board import TrialBoard, TrialBowl
from reglecture.stage.exhibits.trial_clouds import TrialCloud
from regmath import FAMILIES

from .facts import Facts
from .spreading import BESIDE_A_TABLE, close_in, spread

_SAMPLE = np.array([0.9, 1.6])
"""The best fit of the sample bowls, in budgets."""
_CLOSE = SAFE._replace(right=1300, bottom=1060)
_NAMES_END, _COLUMNS = 1330, (1430, 1595, 1752)


class Shares:
    """One method's table: `headings` over a row of `cells` for each source, after its name."""

    def __init__(self, labels: Labels, facts: Facts, key: str, top: float) -> None:
        def name(label: str, y: float, ink: Ink = Ink.TEXT) -> Text:
            return Text(labels(label), (_NAMES_END, y), ink, size=48, align="right", max_width=400)

        def row(words: list[str], y: float, ink: Ink, size: float) -> list[Text]:
            return [
                Text(it, (x, y), ink, size=size, max_width=144)
                for it, x in zip(words, _COLUMNS, strict=True)
            ]

        families = [getattr(facts, it) for it in FAMILIES]
        self.headings = row([labels(f"{it}_row") for it in FAMILIES], top + 64, Ink.TEXT, 48)
        caption = Text(labels("table"), (_COLUMNS[1], top), Ink.QUIET, size=48, max_width=450)
        self.words = Group(caption, name(f"{key}_name", top + 64, Ink(key)))
        self.names, self.cells = {}, {}
        inks = (Ink.ZERO, Ink.ZERO) if key == "l1" else (Ink.NEAR_ZERO, Ink.TEXT)
        for source, y, ink, shares in (
            ("published", top + 144, inks[0], [it.published[key] for it in families]),
            ("ours", top + 228, inks[1], [getattr(it, key).zero_share for it in families]),
        ):
            self.names[source] = name(source, y)
            self.cells[source] = row([labels("whole", share=it) for it in shares], y, ink, 66)

    def row(self, source: str) -> Group:
        return Group(self.names[source], self.cells[source])


class Gallery:
    def __init__(self, labels: Labels, facts: Facts) -> None:
        self.board = TrialBoard(_CLOSE, facts.radius, facts.half_width)
        self.cloud = TrialCloud(self.board, facts.round)
        self.lasso, self.ridge = Shares(labels, facts, "l1", 410), Shares(labels, facts, "l2", 682)

    def show_each_kind(self, scene: Chapter[Facts]) -> None:
        board = self.board
        center = board.radius * _SAMPLE
        bowl = TrialBowl(board, TYPICAL_BOWLS["round"].moved_to(center), grown=0.1)
        board.view.set(View.of_budget(board.radius, 1.5 * center))
        source = Text(
            scene.label("article"),
            (SAFE.right, 880),
            size=48,
            align="right",
            max_width=820,
            lines=2,
        )
        scene.play(fade_in(board, board.ball))
        scene.play(
            fade_in(source, bowl).during(0, 0.5), bowl.grown.to(1.0), on="author", seconds=1.4
        )
        scene.play(draw(bowl.contact), seconds=0.5)
        for family in FAMILIES[1:]:
            scene.wait(0.5)
            scene.play(bowl.become(TYPICAL_BOWLS[family].moved_to(center)), seconds=1)

    def repeat_the_experiment(self, scene: Chapter[Facts]) -> None:
        board, table = self.board, self.lasso
        with scene.beat("published"):
            self.show_each_kind(scene)
            scene.play(
                scene.clear_stage(board, board.ball).during(0, 0.25),
                spread(board, FRAME).during(0, 0.4),
                self.cloud.pour().during(0.25, 1),
                on="thousands",
                until="repeat",
                seconds=2,
            )
            arrival = fade_in(table.words, table.headings, table.row("ours"))
            scene.play(in_turn(spread(board, BESIDE_A_TABLE), arrival), seconds=1.6)
            scene.play(fade_in(table.row("published")), on="close")
            self.touch_the_circle(scene)

    def touch_the_circle(self, scene: Chapter[Facts]) -> None:
        """Ridge's clouds would all look alike, so one bowl of each kind fills the frame instead."""
        board, table = self.board, self.ridge
        shapes = [TYPICAL_BOWLS[it].moved_to(board.radius * _SAMPLE) for it in FAMILIES]
        bowl = TrialBowl(board, shapes[0])
        columns = list(zip(table.headings, table.cells["published"], strict=True))
        words = table.words, table.names["published"]
        scene.play(
            scene.clear_stage(board, board.ball).during(0, 0.3),
            board.swell.to(1.0),
            close_in(board, View(*board.radius * np.array([1.27, 1.06, 1, 1]))),
            fade_in(board, bowl, bowl.contact, words).during(0.75, 1),
            on="ridge",
            until="published",
            seconds=1.2,
        )
        scene.play(fade_in(columns[0]), on="published")
        for cue, shape, column in zip(("tilted", "most"), shapes[1:], columns[1:], strict=True):
            scene.play(bowl.become(shape), fade_in(column), on=cue, seconds=0.9)

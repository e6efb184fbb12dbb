"""The three families of bowls side by side, over the article's shares of zeros and ours."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Chapter,
    Ink,
    Size,
    Text,
    View,
    draw,
    fade_in,
    fade_out,
    in_turn,
    together,
)
from reglecture.stage.exhibits.bowl_icon import TYPICAL_BOWLS
from reglecture.stage.exhibits.trial_board import TrialBoard, TrialBowl
from reglecture.stage.exhibits.trial_clouds import TrialCloud
from reglecture.stage.layout import FRAME
from reglecture.stage.panels.norm_panel import Labels
from regmath import FAMILIES

from .facts import Facts

PLACES = [Box(left, 216, left + 470, 686) for left in (350, 852, 1354)]
_SAMPLE = np.array([0.9, 1.6])
"""The best fit of the sample bowls, in budgets."""
_ALONE = Box(560, 150, 1360, 950)
_CLOSE = SAFE._replace(right=1300, bottom=1060)
_ROWS = {"published": 818, "ours": 908}
_RIDGE_ROWS = {"published": 830, "ours": 910}
_RIDGE_COLUMNS = (1240, 1475, 1710)


class Gallery:
    """Each family has a board and a cloud. `rows[key][source]` has their shares, and `words[key]`
    goes round them.
    """

    def __init__(self, labels: Labels, facts: Facts) -> None:
        families = [getattr(facts, it) for it in FAMILIES]
        self.boards = [TrialBoard(it, facts.radius, facts.half_width) for it in PLACES]
        self.clouds = [TrialCloud(*it) for it in zip(self.boards, families, strict=True)]
        self.rows: dict[str, dict[str, list[Text]]] = {"l1": {}, "l2": {}}
        self.names: dict[str, dict[str, Text]] = {"l1": {}, "l2": {}}

        def name(label: str, x: float, y: float, ink: Ink = Ink.TEXT) -> Text:
            return Text(labels(label), (x, y), ink, size=48, align="left", max_width=236)

        for key, left, columns, heights, inks in (
            ("l1", 96, [it.center[0] for it in PLACES], _ROWS, (Ink.ZERO, Ink.ZERO)),
            ("l2", 870, _RIDGE_COLUMNS, _RIDGE_ROWS, (Ink.NEAR_ZERO, Ink.TEXT)),
        ):
            for (source, y), ink in zip(heights.items(), inks, strict=True):
                shares = [
                    getattr(it, key).zero_share if source == "ours" else it.published[key]
                    for it in families
                ]
                self.names[key][source] = name(source, left, y)
                self.rows[key][source] = [
                    Text(labels("whole", share=it), (x, y), ink, size=Size.DISPLAY)
                    for it, x in zip(shares, columns, strict=True)
                ]
        kinds = [labels(f"{it}_row") for it in FAMILIES]
        self.headings = [
            Text(it, (x, 756), max_width=210) for it, x in zip(kinds, _RIDGE_COLUMNS, strict=True)
        ]
        self.words = {
            "l1": [
                *(it.heading(k, align="center") for it, k in zip(self.boards, kinds, strict=True)),
                name("l1_name", 96, 450, Ink.L1),
                Text(labels("table"), (PLACES[1].center[0], 734), Ink.QUIET, max_width=1200),
            ],
            "l2": [
                name("l2_name", 870, 756, Ink.L2),
                Text(labels("table"), (_RIDGE_COLUMNS[1], 692), Ink.QUIET, max_width=660),
            ],
        }

    def show_each_kind(self, scene: Chapter[Facts]) -> None:
        """On the first board, close up."""
        board = self.boards[0]
        center = board.radius * _SAMPLE
        bowl = TrialBowl(board, TYPICAL_BOWLS["round"].moved_to(center), grown=0.1)
        board.box.set(_CLOSE)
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
        (first, *others), lasso, names = self.boards, self.rows["l1"], self.names["l1"]
        source = Text(scene.label("article"), (SAFE.center[0], 86), size=48)
        with scene.beat("published"):
            self.show_each_kind(scene)
            scene.play(
                scene.clear_stage(first.axes, first.ball).during(0, 0.25),
                first.show_all(_ALONE).during(0, 0.4),
                fade_in(first.fence).during(0.15, 0.4),
                together(fade_in(source).during(0, 0.3), self.clouds[0].pour()).during(0.4, 1),
                on="thousands",
                until="repeat",
                seconds=2,
            )
            words = self.words["l1"], names["ours"], lasso["ours"]
            arrival = together(
                fade_in((one.outlines() for one in others), words),
                *(one.pour() for one in self.clouds[1:]),
            )
            making_room = together(first.box.to(PLACES[0]), fade_out(source))
            scene.play(in_turn(making_room, arrival), seconds=1.8)
            scene.play(fade_in(names["published"], lasso["published"]), on="close")
            self.touch_the_circle(scene)

    def touch_the_circle(self, scene: Chapter[Facts]) -> None:
        """Ridge's clouds would all look alike, so one bowl of each kind fills the frame instead."""
        board = self.boards[-1]
        shapes = [TYPICAL_BOWLS[it].moved_to(board.radius * _SAMPLE) for it in FAMILIES]
        bowl = TrialBowl(board, shapes[0])
        columns = list(zip(self.headings, self.rows["l2"]["published"], strict=True))
        words = self.words["l2"], self.names["l2"]["published"]
        scene.play(
            scene.clear_stage(board.axes, board.ball).during(0, 0.3),
            board.swell.to(1.0),
            board.show(View(*board.radius * np.array([1.27, 1.06, 1, 1])), FRAME),
            fade_in(board, bowl, bowl.contact, words).during(0.75, 1),
            on="ridge",
            until="published",
            seconds=1.2,
        )
        scene.play(fade_in(columns[0]), on="published")
        for cue, shape, column in zip(("tilted", "most"), shapes[1:], columns[1:], strict=True):
            scene.play(bowl.become(shape), fade_in(column), on=cue, seconds=0.9)

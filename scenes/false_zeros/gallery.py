"""The three families of bowls side by side, over the article's shares of zeros and ours."""

import numpy as np

from reglecture.stage import (
    SAFE,
    Box,
    Chapter,
    Group,
    Ink,
    Motion,
    Size,
    Text,
    View,
    draw,
    fade_in,
    in_turn,
    swap,
    together,
)
from reglecture.stage.exhibits.bowl_icon import TYPICAL_BOWLS
from reglecture.stage.exhibits.trial_board import TrialBoard, TrialBowl
from reglecture.stage.exhibits.trial_clouds import TrialCloud, by_zeros
from reglecture.stage.panels.norm_panel import Labels
from regmath import FAMILIES

from .facts import Facts

PLACES = [Box(left, 216, left + 470, 686) for left in (350, 852, 1354)]
_SAMPLE = np.array([0.9, 1.6])
"""The best fit of the sample bowls, in budgets."""
_ALONE = Box(560, 150, 1360, 950)
_CLOSE = SAFE._replace(right=1300, bottom=1060)
_ROWS = {"published": 818, "ours": 908}


class Gallery:
    """Each family has a board, a cloud and a sample bowl. `rows[key][source]` has their shares."""

    def __init__(self, labels: Labels, facts: Facts) -> None:
        def row(source: str, shares: list[float], ink: Ink) -> list[Text]:
            words, y = (labels("whole", share=it) for it in shares), _ROWS[source]
            return [
                Text(it, (box.center[0], y), ink, size=Size.DISPLAY)
                for it, box in zip(words, PLACES, strict=True)
            ]

        def name(words: str, y: float, ink: Ink = Ink.TEXT) -> Text:
            return Text(words, (96, y), ink, size=48, align="left", max_width=236, lines=3)

        families = [getattr(facts, it) for it in FAMILIES]
        self.boards = [TrialBoard(it, facts.radius, facts.half_width) for it in PLACES]
        self.clouds, self.bowls, self.headings = [], [], []
        for board, key, family in zip(self.boards, FAMILIES, families, strict=True):
            self.clouds.append(TrialCloud(board, family, l2=by_zeros))
            self.bowls.append(TrialBowl(board, TYPICAL_BOWLS[key].moved_to(facts.radius * _SAMPLE)))
            self.headings.append(board.heading(labels(f"{key}_row"), align="center"))
        self.names = {source: name(labels(source), y) for source, y in _ROWS.items()}
        self.methods = {
            key: Group(name(labels(f"{key}_name"), 450, Ink(key))) for key in ("l1", "l2")
        }
        self.meaning = Text(labels("table"), (PLACES[1].center[0], 734), Ink.QUIET, max_width=1200)
        self.rows = {
            key: {
                "published": row("published", [it.published[key] for it in families], published),
                "ours": row("ours", [getattr(it, key).zero_share for it in families], ours),
            }
            for key, published, ours in (
                ("l1", Ink.ZERO, Ink.ZERO),
                ("l2", Ink.NEAR_ZERO, Ink.TEXT),
            )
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
        (first, *others), lasso, ridge = self.boards, self.rows["l1"], self.rows["l2"]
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
            words = (
                self.headings,
                self.methods["l1"],
                self.meaning,
                self.names["ours"],
                lasso["ours"],
            )
            arrival = together(
                fade_in((one.outlines() for one in others), words),
                *(one.pour() for one in self.clouds[1:]),
            )
            scene.play(in_turn(first.box.to(PLACES[0]), arrival), seconds=1.8)
            scene.play(fade_in(self.names["published"], lasso["published"]), on="close")
            scene.play(self.turn_to_ridge(), on="ridge", until="published", seconds=1.2)
            cues = "published", "tilted", "most"
            for cue, rate, sample in zip(cues, ridge["published"], self.bowls, strict=True):
                scene.play(draw(rate, sample.contact), on=cue)

    def turn_to_ridge(self) -> Motion:
        """Its clouds would all look alike, so each fence closes in on the sample bowl instead."""
        reach = 2.5 * self.boards[0].radius
        lasso = self.methods["l1"], self.rows["l1"].values(), self.clouds
        return together(
            swap(lasso, [self.methods["l2"], self.bowls]),
            *(it.swell.to(1.0) for it in self.boards),
            *(it.half_width.to(reach) for it in self.boards),
            *(it.view.to(View(0, 0, reach, reach)) for it in self.boards),
        )

"""Shares of zeros, as numbers: the article's against ours, and ours by the size of the search."""

from collections.abc import Mapping, Sequence

from reglecture.stage import THIN, Box, Dot, Figure, Group, Ink, Layer, Size, Text, paths
from reglecture.stage.exhibits.trial_board import ASIDE
from reglecture.stage.panels.norm_panel import Labels
from regmath.tally import Comparison

from .facts import Search

GALLERY = [Box(left, 216, left + 450, 666) for left in (370, 870, 1370)]
"""A board for each family, over its column of rates."""
_ROWS = {"published": 770, "ours": 880}


class GalleryRates:
    """`rows[key][source]` has a number under each board."""

    def __init__(self, labels: Labels, families: Mapping[str, Comparison]) -> None:
        def row(source: str, shares: list[float], ink: Ink) -> list[Text]:
            return [
                Text(
                    labels("whole", share=it),
                    (box.center[0], _ROWS[source]),
                    ink,
                    size=Size.DISPLAY,
                )
                for it, box in zip(shares, GALLERY, strict=True)
            ]

        def name(words: str, y: float, ink: Ink = Ink.TEXT) -> Text:
            return Text(words, (96, y), ink, size=48, align="left", max_width=256, lines=3)

        all_three = families.values()
        self.names = {source: name(labels(source), y) for source, y in _ROWS.items()}
        self.methods = {
            key: Group(name(labels(f"{key}_name"), 380, Ink(key))) for key in ("l1", "l2")
        }
        self.meaning = name(labels("table"), 490, Ink.QUIET)
        self.rows = {
            "l1": {
                "published": row("published", [it.published["l1"] for it in all_three], Ink.ZERO),
                "ours": row("ours", [it.l1.zero_share for it in all_three], Ink.ZERO),
            },
            "l2": {
                "published": row(
                    "published", [it.published["l2"] for it in all_three], Ink.NEAR_ZERO
                ),
                "ours": row("ours", [it.l2.zero_share for it in all_three], Ink.TEXT),
            },
        }


class SearchRates:
    """The flat bowls' shares: `sizes` head the columns, and each method has a row of `cells`."""

    def __init__(self, labels: Labels, searches: Sequence[Search]) -> None:
        bands = Box(ASIDE.left - 40, 640, ASIDE.right, 950).rows(1, 1, 1, gap=0)
        heads, *rows = (band.columns(1.55, 1, 1, 1, gap=14) for band in bands)

        def cell(words: str, box: Box, ink: Ink, size: float = Size.BODY) -> Text:
            return Text(words, box.center, ink, size=size, max_width=box.width)

        def name(words: str, box: Box, ink: Ink) -> Text:
            return Text(words, box.at(0, 0.5), ink, align="left", max_width=box.width)

        rule = paths.segments(bands[0].at(0, 1), bands[0].at(1, 1))
        self.frame = Group(
            name(labels("test_points"), heads[0], Ink.TEXT),
            Figure(rule, Ink.QUIET, width=THIN, layer=Layer.AXES),
        )
        self.sizes = [
            cell(labels("grid_size", size=it.size), box, Ink.TEXT)
            for it, box in zip(searches, heads[1:], strict=True)
        ]
        self.key = {
            name: Group(
                Dot(bands[-1].at(0.03, 0.5), Ink.NEAR_ZERO, radius=14, ring=name == "near_miss"),
                Text(labels(name), bands[-1].at(0.09, 0.5), Ink.NEAR_ZERO, align="left"),
            )
            for name in ("near_miss", "false_zeros")
        }
        """What the cloud's marked dots are, in the row that the lasso will take."""
        self.names, self.cells = {}, {}
        for key, ink, (first, *boxes) in zip(
            ("l2", "l1"), (Ink.NEAR_ZERO, Ink.ZERO), rows, strict=True
        ):
            self.names[key] = name(labels(f"{key}_name"), first, Ink(key))
            self.cells[key] = [
                cell(labels("rate", share=getattr(it, key)), box, ink, Size.TITLE)
                for it, box in zip(searches, boxes, strict=True)
            ]

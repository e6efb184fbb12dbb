"""Each family's share of zeros, as numbers over bars."""

from collections.abc import Mapping

from reglecture.stage import paths
from reglecture.stage.exhibits.bowl_icon import bowl_icon
from reglecture.stage.gauges import Gauge, LevelBar
from reglecture.stage.ink import THIN, Ink, Layer, Size
from reglecture.stage.layout import BODY, Box
from reglecture.stage.lettering.text import Text
from reglecture.stage.marks import Figure, Group
from reglecture.stage.panels.norm_panel import Labels
from reglecture.stage.values import Live, read
from regmath.tally import TYPICAL_BOWLS, Comparison


class GridRates:
    """L2's `published` shares, and the weak family's `compared` with ours on a grid of `size`."""

    def __init__(
        self, labels: Labels, box: Box, families: Mapping[str, Comparison], size: Live[int]
    ) -> None:
        def gauge(row: Box, name: str, form: str, share: Live[float], ink: Ink) -> Gauge:
            return Gauge(row, labels(name), lambda: labels(form, share=read(share)), share, ink)

        head, *rows, foot = box.rows(0.6, 1, 1, 1, 1, gap=0)
        self.source = Group(
            Text(labels("published_zeros"), head.at(0, 0.5), align="left", max_width=box.width),
            Text(labels("source"), foot.at(0, 0.7), Ink.QUIET, size=Size.SMALL, align="left"),
        )
        self.published = [
            gauge(row, name, "whole", family.published["l2"], Ink.TEXT)
            for row, (name, family) in zip(rows, families.items(), strict=True)
        ]
        weak = families["weak"]
        self.ours = gauge(
            rows[1], "ours", "share", lambda: weak.l2.refined_zero_shares[read(size)], Ink.NEAR_ZERO
        )
        self.compared = Group(
            Text(labels("false_zeros"), head.at(0, 0.5), Ink.NEAR_ZERO, align="left"),
            gauge(rows[0], "published", "whole", weak.published["l2"], Ink.TEXT),
        )


class RateTable:
    """The `frame`, a row for each family, and its `columns` by the names of their labels."""

    def __init__(self, labels: Labels, families: Mapping[str, Comparison]) -> None:
        inks = {
            "l1_exact": Ink.L1,
            "l2_exact": Ink.L2,
            "l2_grid": Ink.NEAR_ZERO,
            "l2_published": Ink.QUIET,
        }
        bands = BODY.rows(0.75, 1, 1, 1, gap=0)
        (corner, *heads), *rows = (band.columns(1.65, 1, 1, 1, 1, gap=56) for band in bands)
        self.frame = Group(
            Text(labels("table"), corner.at(0, 0.45), align="left", max_width=corner.width)
        )
        self.columns = {
            name: Group(Text(labels(name), head.at(0.5, 0.45), ink, max_width=head.width))
            for (name, ink), head in zip(inks.items(), heads, strict=True)
        }
        for (name, family), band, (first, *cells) in zip(
            families.items(), bands[1:], rows, strict=True
        ):
            rule = paths.segments(band.at(0, 0), band.at(1, 0))
            self.frame.include(Figure(rule, Ink.GRID, width=THIN, layer=Layer.GRID))
            self.frame.include(bowl_icon(TYPICAL_BOWLS[name], first.at(0.16, 0.5), 70))
            at, room = first.at(0.38, 0.5), 0.62 * first.width
            self.frame.include(Text(labels(f"{name}_row"), at, align="left", max_width=room))
            entries = (
                ("whole", family.l1.zero_share, Ink.ZERO),
                ("whole", family.l2.zero_share, Ink.TEXT),
                ("share", family.l2.grid_zero_share, Ink.NEAR_ZERO),
                ("whole", family.published["l2"], Ink.QUIET),
            )
            for column, cell, (form, share, ink) in zip(
                self.columns.values(), cells, entries, strict=True
            ):
                size = Size.DISPLAY if ink in (Ink.ZERO, Ink.TEXT) else Size.TITLE
                column.include(Text(labels(form, share=share), cell.at(0.5, 0.42), ink, size=size))
                column.include(
                    LevelBar(
                        cell.inset(top=0.68 * cell.height, bottom=0.25 * cell.height),
                        share,
                        ink,
                        shortest=0,
                    )
                )

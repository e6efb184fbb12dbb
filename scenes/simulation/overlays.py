"""What is drawn over a board to explain its cloud."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import (
    SAFE,
    Derived,
    Group,
    Ink,
    Label,
    Layer,
    Live,
    Mark,
    Shape,
    Size,
    Text,
    paths,
    read,
)
from reglecture.stage.exhibits.trial_board import TrialBoard, TrialBowl
from reglecture.stage.panels.norm_panel import Labels
from regmath import L1, Quadratic, zones

_LONGEST_PULL = 250


def wedges(board: TrialBoard, loss: Live[Quadratic]) -> Mark:
    """The best fits, within the fence, for which a bowl of this shape meets a corner."""

    def shapes() -> list[Shape]:
        return [Shape(_outline_of_wedges(board, read(loss)), Ink.ZERO, 3, fill=0.14)]

    return Mark(shapes, layer=Layer.FAINT, clip=board.canvas)


def stacked_wedges(board: TrialBoard, losses: Quadratic, share: Live[float]) -> Mark:
    """Those of many bowls, laid faintly over one another, up to this share of them."""
    each = Derived(
        lambda: [_outline_of_wedges(board, losses[it]) for it in range(len(losses.center))]
    )

    def shapes() -> Iterator[Shape]:
        count = int(np.ceil(read(share) * len(each())))
        for outline in each()[:count]:
            yield Shape(outline, Ink.ZERO, 2, opacity=max(0.9 / np.sqrt(count), 0.2))

    return Mark(shapes, layer=Layer.AREA, clip=board.canvas)


def _outline_of_wedges(board: TrialBoard, loss: Quadratic) -> paths.Path:
    found = zones(loss, L1(), board.radius, board.half_width())
    corners = (board.to_screen(it.polygon) for it in found if it.contact == "corner")
    return paths.joined([paths.polygon(it) for it in corners])


def lines(board: TrialBoard) -> Group:
    """The best fits for which a round bowl gives ridge a zero."""
    reach = np.array([[board.radius], [board.half_width()]])
    return Group(*(board.curve(reach * way, Ink.ZERO, width=4) for way in L1().corners(1)))


def limits(labels: Labels, board: TrialBoard) -> Group:
    """Where the fence crosses the first axis."""

    def limit(side: int) -> Text:
        return Text(
            lambda: labels("box_limit", value=side * round(board.half_width(), 2)),
            lambda: board.to_screen((side * board.half_width(), 0)) + np.array([side * 12, 0]),
            size=Size.LABEL,
            align="left" if side > 0 else "right",
            max_width=76,
        )

    return Group(limit(-1), limit(1))


def axis_names(labels: Labels, board: TrialBoard) -> Group:
    def name(index: int, angle: float) -> Text:
        def end() -> np.ndarray:
            corner = np.add(board.inside().within(SAFE).at(1, 0), (-14, 14))
            return np.where(np.arange(2) == index, corner, board.to_screen((0, 0)))

        return Label(labels("coefficient", index=index), end, Ink.QUIET, angle=angle)

    return Group(name(0, 140), name(1, -40))


def gap_to_axis(labels: Labels, board: TrialBoard, point: np.ndarray) -> Group:
    index = int(np.abs(point).argmin())
    foot = np.where(np.arange(2) == index, 0, point)
    value = labels("coefficient_is", index=index, value=point[index])
    return Group(
        board.curve([foot, point], Ink.NEAR_ZERO, width=9),
        board.label(value, point, Ink.NEAR_ZERO, angle=170, gap=36, size=Size.TITLE),
    )


def pulls(labels: Labels, board: TrialBoard, bowl: TrialBowl) -> tuple[Group, Group]:
    """On each coefficient, at the solution, to one scale: the flat one's and the steep one's."""
    point = bowl.best().point
    pull = -bowl.loss().gradient(point)
    flat, steep = point + np.diag(pull) * _LONGEST_PULL / board.scale() / np.abs(pull).max()
    return (
        Group(
            board.arrow(point, flat, Ink.LOSS, width=7),
            board.label(labels("little_pull"), flat, Ink.LOSS, angle=-20, gap=26, size=Size.BODY),
        ),
        Group(
            board.arrow(point, steep, Ink.LOSS, width=7),
            board.label(labels("strong_pull"), steep, Ink.LOSS, angle=170, size=Size.BODY),
        ),
    )

"""What is drawn over a board to explain its cloud."""

import numpy as np

from reglecture.stage import Group, Ink, Labels, Layer, Live, Mark, Shape, Size, Text, paths, read
from reglecture.stage.exhibits.trial_board import TrialBoard, TrialBowl
from regmath import L1, Quadratic, zones

_LONGEST_PULL = 480


def wedges(board: TrialBoard, loss: Live[Quadratic], reach: Live[float]) -> Mark:
    """The best fits, out to `reach`, for which a bowl of this shape meets a corner."""

    def shapes() -> list[Shape]:
        found = zones(read(loss), L1(), board.radius, read(reach))
        corners = (board.to_screen(it.polygon) for it in found if it.contact == "corner")
        return [Shape(paths.joined([paths.polygon(it) for it in corners]), Ink.ZERO, 2.5, 0.16)]

    return Mark(shapes, layer=Layer.FAINT, clip=board.inside)


def limits(labels: Labels, board: TrialBoard) -> Group:
    """Beside the fence's top and bottom."""

    def limit(side: int) -> Text:
        return Text(
            lambda: labels("box_limit", value=side * round(board.half_width(), 2)),
            lambda: np.add(board.fenced().at(0, 0 if side > 0 else 1), (-12, 22 * side)),
            align="right",
            max_width=96,
        )

    return Group(limit(-1), limit(1))


def gap_to_axis(labels: Labels, board: TrialBoard, point: np.ndarray) -> Group:
    index = int(np.abs(point).argmin())
    bracket, middle = board.bracket(point, Ink.NEAR_ZERO)
    value = labels("coefficient_is", index=index, value=point[index])
    return Group(bracket, board.label(value, middle, Ink.NEAR_ZERO, angle=180, size=Size.DISPLAY))


def pulls(labels: Labels, board: TrialBoard, bowl: TrialBowl) -> tuple[Group, Group]:
    """On each coefficient, at the solution, to one scale: the flat one's and the steep one's."""
    point = bowl.best().point
    pull = -bowl.loss().gradient(point)
    flat, steep = point + np.diag(pull) * _LONGEST_PULL / board.scale() / np.abs(pull).max()
    return (
        Group(
            board.arrow(point, flat, Ink.LOSS, width=10),
            board.label(labels("little_pull"), flat, Ink.LOSS, angle=15, gap=26, size=Size.TITLE),
        ),
        Group(
            board.arrow(point, steep, Ink.LOSS, width=10),
            board.label(labels("strong_pull"), steep, Ink.LOSS, angle=0, gap=36, size=Size.TITLE),
        ),
    )

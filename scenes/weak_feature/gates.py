"""The gates at −λ and λ on a pull board."""

import numpy as np

from reglecture.stage import Figure, Ink, Layer, Text, paths

from .pull_board import HEADINGS, PLOT, PullBoard


class Gates:
    """`names` go by side, −1 or 1. `tint` covers the pulls that leave a coefficient at zero."""

    def __init__(self, board: PullBoard) -> None:
        self._board = board
        self.posts = [self._post(side) for side in (-1, 1)]
        self.names = {side: self._name(side) for side in (-1, 1)}
        self.plain_name = Text(board.label("gate_alone"), self.names[1].at, Ink.L1, size=54)
        self.tint = Figure(
            self._between, Ink.ZERO, width=0, fill=0.07, layer=Layer.AREA, clip=board.canvas
        )

    def _between(self) -> paths.Path:
        left, right = self._board.x(self._board.strength() * np.array([-1, 1]))
        return paths.rectangle(PLOT._replace(left=left, right=right))

    def _post(self, side: int) -> Figure:
        board = self._board
        return Figure(
            lambda: board.upright(side * board.strength()), Ink.L1, width=9, clip=board.canvas
        )

    def _name(self, side: int) -> Text:
        board = self._board
        return Text(
            lambda: board.label("gate", side=side, strength=board.strength()),
            lambda: (board.x(0) + side * max(board.x(board.strength()) - board.x(0), 85), HEADINGS),
            Ink.L1,
            size=54,
            max_width=240,
        )

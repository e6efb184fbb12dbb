"""The rows of a table as a strip of folds, repeated with each fold held out in turn."""

from reglecture.stage import Box, Derived, Figure, Group, Ink, Layer, Motion, Text, Value, paths


class Folds:
    """The first strip is `whole` until it is `split`; each of `turns` comes out of it."""

    def __init__(self, box: Box, count: int, fit_name: str, held_name: str) -> None:
        self._count, self._gap = count, Value(-1.0)
        self._rows = box.rows(*[1] * count, gap=min(box.height / count / 4, 40))
        self._places = [Value(box.rows(1, 1.4, 1, gap=0)[1]) for _ in self._rows]
        self.whole = self._blocks(0, range(count), Ink.QUIET, 0.45)
        self.held_out = self._blocks(0, range(count - 1, count), Ink.LOSS, 1)
        self.turns = [self._turn(turn) for turn in range(1, count)]
        above = Derived(lambda: self._places[0]().inset(top=-50))
        self.fit_name = Text(fit_name, lambda: above().at(0.5 - 0.5 / count, 0), size=56)
        self.held_name = Text(held_name, lambda: above().at(1, 0), Ink.LOSS, size=56, align="right")

    def split(self) -> Motion:
        return self._gap.to(12.0)

    def make_room(self) -> Motion:
        return self._places[0].to(self._rows[0])

    def drop(self, turn: int) -> Motion:
        """The strip slides down from the one before it."""
        self._places[turn].set(self._rows[turn - 1])
        return self._places[turn].to(self._rows[turn])

    def _turn(self, turn: int) -> Group:
        held = self._count - 1 - turn
        return Group(
            self._blocks(turn, range(self._count), Ink.QUIET, 0.45),
            self._blocks(turn, range(held, held + 1), Ink.LOSS, 1),
        )

    def _blocks(self, turn: int, folds: range, ink: Ink, fill: float) -> Figure:
        def outline() -> paths.Path:
            blocks = self._places[turn]().columns(*[1] * self._count, gap=self._gap())
            return paths.joined([paths.rectangle(blocks[fold]) for fold in folds])

        return Figure(outline, ink, width=0, fill=fill, layer=Layer.AREA)

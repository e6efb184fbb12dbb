"""The diamond and the circle side by side, each with its name and its solution."""

from reglecture.stage import SAFE, Box, Group, Ink, Motion, Text, View, zero_or
from reglecture.stage.exhibits.budget_picture import UNDER_HEADLINE, Framing, view_of_touch
from reglecture.stage.exhibits.named_model import whole_if_exact
from reglecture.stage.panels.norm_panel import Labels

from .boundary_walk import BoundaryWalk
from .facts import Facts
from .first_touch import FirstTouch

HALVES = UNDER_HEADLINE._replace(bottom=860).columns(1, 1, gap=40)
ABOVE_CHART = 540


class Half:
    """One norm's side of the frame."""

    def __init__(self, labels: Labels, facts: Facts, picture: FirstTouch, extent: Box) -> None:
        self._labels, self._facts, self.picture = labels, facts, picture
        self.room = room = extent.within(SAFE)
        view = view_of_touch(facts.loss, facts.radius, whole=True)
        self.framing = Framing(view, room.grown(-10), extent)
        self.name = Text(
            labels(f"{picture.key()}_name"),
            (room.center[0], 90),
            picture.ink(),
            size=58,
            max_width=room.width,
        )
        places = room._replace(top=880, bottom=SAFE.bottom).columns(1, 1, gap=24)
        self.solution = [self._coefficient(index, box) for index, box in enumerate(places)]
        self.words = Group(self.name, self.solution)

    def take_place(self) -> Motion:
        return self.picture.move_to(self.framing)

    def out_of_frame(self) -> Framing:
        view, box, extent = self.framing
        shift = (extent.right + 40) * (-1 if extent.left == 0 else 1)
        return Framing(view, *(it.inset(left=shift, right=-shift) for it in (box, extent)))

    def make_room_for_chart(self) -> Motion:
        view, extent = View.of_budget(self._facts.radius), self.framing.extent
        above = extent._replace(bottom=ABOVE_CHART)
        return self.picture.move_to(Framing(view, above.within(SAFE), above))

    def chart_of_walk(self) -> BoundaryWalk:
        box = self.room._replace(top=ABOVE_CHART + 20, bottom=SAFE.bottom)
        return BoundaryWalk(self._labels, box, self.picture, self._facts.walks[self.picture.key()])

    def _coefficient(self, index: int, box: Box) -> Text:
        value = whole_if_exact(float(self.picture.solution()[index]))
        words = self._labels("gets", name=self._facts.names[index], value=value)
        return Text(words, box.center, zero_or(Ink.TEXT, value), size=56, max_width=box.width)

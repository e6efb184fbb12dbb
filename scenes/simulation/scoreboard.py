"""The words beside the cloud: which method, which bowls, and how many have a zero."""

from collections.abc import Mapping

from reglecture.stage import (
    NEAR_ZERO_DOT,
    NOT_ZERO_DOT,
    ZERO_DOT,
    Derived,
    Dot,
    Group,
    Ink,
    Motion,
    Size,
    fade_in,
    swap,
    together,
)
from reglecture.stage.exhibits.bowl_icon import TYPICAL_BOWLS, bowl_icon
from reglecture.stage.exhibits.trial_board import ASIDE, TrialBoard, aside
from reglecture.stage.exhibits.trial_clouds import TrialCloud
from reglecture.stage.panels.norm_panel import Labels
from regmath.tally import Comparison, Tally

_KEY = {"zero": (ZERO_DOT, 760), "neither": (NOT_ZERO_DOT, 834), "near_miss": (NEAR_ZERO_DOT, 908)}
_SHARE_SIZE, _ICON, _AFTER_ICON = 140, 54, 136


class Count(Group):
    """A family's `cloud`, with a `counter` and each method's `shares` that follow it."""

    def __init__(self, labels: Labels, name: str, cloud: TrialCloud) -> None:
        def trials() -> str:
            return labels("counter", family=labels(name), count=cloud.count())

        def share_of_zeros(tally: Tally) -> Group:
            share = Derived(lambda: tally.after(cloud.count())[1])
            ink = Derived(lambda: Ink.ZERO if share() else Ink.TEXT)
            number = aside(lambda: labels("whole", share=share()), 560, ink, _SHARE_SIZE)
            return Group(number, aside(labels("have_a_zero"), 592, ink, indent=350))

        self.cloud = cloud
        self.counter = Group(
            bowl_icon(TYPICAL_BOWLS[name], (ASIDE.left + _ICON, 370), _ICON),
            aside(trials, 370, indent=_AFTER_ICON),
        )
        self._note = aside(labels("drawn"), 424, Ink.QUIET, Size.SMALL, _AFTER_ICON)
        self.shares = {"l1": share_of_zeros(cloud.family.l1), "l2": share_of_zeros(cloud.family.l2)}
        super().__init__(cloud, self.counter, self._note, *self.shares.values())

    def pour(self) -> Motion:
        words = fade_in(self.counter, self._note, self.shares["l1"])
        return together(self.cloud.pour(), words.during(0, 0.15))


class Scoreboard:
    def __init__(self, labels: Labels, board: TrialBoard) -> None:
        self._labels, self._board = labels, board
        self.methods = {
            key: Group(
                aside(labels(f"{key}_name"), 116, Ink(key), Size.DISPLAY),
                aside(labels(f"{key}_rule", bound=board.radius), 210, Ink(key)),
            )
            for key in ("l1", "l2")
        }
        self.key = {
            name: Group(
                Dot((ASIDE.left + 16, y), style.ink, radius=3.6 * style.radius, ring=style.ring),
                aside(labels(name), y, size=Size.BODY, indent=56),
            )
            for name, (style, y) in _KEY.items()
        }

    def start(self, name: str, family: Comparison) -> Count:
        return Count(self._labels, name, TrialCloud(self._board, family))

    def swell_to_ridge(self, count: Count) -> Motion:
        old, new = ([self.methods[key], count.shares[key]] for key in self.methods)
        return together(self._board.swell.to(1.0), swap(old, [new, self.key["near_miss"]]))

    def so_far(self, families: Mapping[str, Comparison]) -> list[Group]:
        """The lasso's share for each family."""
        shares = (self._labels("whole", share=it.l1.zero_share) for it in families.values())
        return [
            Group(
                bowl_icon(TYPICAL_BOWLS[name], (ASIDE.left + _ICON, y), _ICON),
                aside(self._labels(name), y, indent=_AFTER_ICON),
                aside(share, y, Ink.ZERO, Size.DISPLAY, 350),
            )
            for y, name, share in zip((360, 490, 620), families, shares, strict=True)
        ]

    def captions(self, ridge: TrialBoard, family: Comparison) -> Group:
        """For the two boards side by side."""
        words = Group()
        for board, key in ((self._board, "l1"), (ridge, "l2")):
            share = getattr(family, key).zero_share
            ink = Ink.ZERO if share else Ink.TEXT
            words.include(board.heading(self._labels(f"{key}_name"), Ink(key), align="center"))
            words.include(board.footing(self._labels("zeros", share=share), ink))
        return words

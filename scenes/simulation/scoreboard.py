"""The words beside the cloud: which method, which bowls, and how many have a zero."""

from collections.abc import Mapping

from reglecture.stage import (
    ZERO_DOT,
    Derived,
    Dot,
    Group,
    Ink,
    Labels,
    Motion,
    Size,
    Value,
    fade_in,
    swap,
    together,
)
from reglecture.stage.exhibits.bowl_icon import TYPICAL_BOWLS, bowl_icon
from reglecture.stage.exhibits.trial_board import ASIDE, TrialBoard, aside
from reglecture.stage.exhibits.trial_clouds import GRAY_DOT, SMALL_RING, TrialCloud, by_near_misses
from regmath.tally import Comparison, Tally

_KEY = {"zero": (ZERO_DOT, 730), "neither": (GRAY_DOT, 796), "near_miss": (SMALL_RING, 730)}
_SHARE_SIZE, _ICON, _AFTER_ICON = 140, 54, 136


class Count(Group):
    """A family's `cloud`, with a `counter` and each method's `shares` that follow it."""

    def __init__(self, labels: Labels, name: str, cloud: TrialCloud, ringed: Value[float]) -> None:
        def trials() -> str:
            return labels("counter", family=labels(name), count=cloud.count())

        def share_of_zeros(tally: Tally) -> Group:
            share = Derived(lambda: tally.after(cloud.count())[1])
            ink = Derived(lambda: Ink.ZERO if share() else Ink.TEXT)
            number = aside(lambda: labels("whole", share=share()), 510, ink, _SHARE_SIZE)
            return Group(number, aside(labels("have_a_zero"), 616, ink))

        self.cloud, self.ringed = cloud, ringed
        self.counter = Group(
            bowl_icon(TYPICAL_BOWLS[name], (ASIDE.left + _ICON, 330), _ICON),
            aside(trials, 330, indent=_AFTER_ICON),
        )
        self.note = aside(labels("drawn"), 384, Ink.QUIET, Size.SMALL, _AFTER_ICON)
        self.shares = {"l1": share_of_zeros(cloud.family.l1), "l2": share_of_zeros(cloud.family.l2)}
        super().__init__(cloud, self.counter, self.note, *self.shares.values())

    def pour(self) -> Motion:
        return together(self.cloud.pour(), fade_in(self.counter, self.note).during(0, 0.15))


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
                Dot(
                    (ASIDE.left + 16, y),
                    style.ink,
                    radius=min(3.6 * style.radius, 13),
                    ring=style.ring,
                ),
                aside(labels(name), y, size=Size.BODY, indent=56),
            )
            for name, (style, y) in _KEY.items()
        }
        self.dots_key = Group(self.key["zero"], self.key["neither"])

    def start(self, name: str, family: Comparison, *, full: bool = False) -> Count:
        ringed = Value(0.0)
        cloud = TrialCloud(
            self._board, family, l2=lambda it: by_near_misses(it, ringed()), full=full
        )
        return Count(self._labels, name, cloud, ringed)

    def swell_to_ridge(self, count: Count) -> Motion:
        old, new = ([self.methods[key], count.shares[key]] for key in self.methods)
        return together(self._board.swell.to(1.0), swap([old, self.dots_key], new))

    def ring_near_misses(self, count: Count) -> Motion:
        return together(count.ringed.to(1.0), fade_in(self.key["near_miss"]))

    def so_far(self, families: Mapping[str, Comparison]) -> list[Group]:
        """The lasso's share for each family."""
        shares = (self._labels("whole", share=it.l1.zero_share) for it in families.values())
        return [
            Group(
                bowl_icon(TYPICAL_BOWLS[name], (ASIDE.left + _ICON, y), _ICON),
                aside(self._labels(name), y, indent=_AFTER_ICON),
                aside(share, y, Ink.ZERO, Size.DISPLAY, 350),
            )
            for y, name, share in zip((360, 490, 620), families, shares, strict=False)
        ]

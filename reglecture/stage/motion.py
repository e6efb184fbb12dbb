"""Motions: changes of value, laid out over the length of one `play`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeAlias

import numpy as np
from manim import Animation, rate_functions
from manim.animation.animation import prepare_animation
from manim.mobject.mobject import _AnimationBuilder

Ease = Callable[[float], float]
Blend = Callable[[Any, Any, float], Any]


def linear(time: float) -> float:
    # Manim asks its rate functions about times before and after an animation.
    return min(max(time, 0.0), 1.0)


def smooth(time: float) -> float:
    time = linear(time)
    return time * time * (3 - 2 * time)


def slowing(time: float) -> float:
    return 1 - (1 - linear(time)) ** 2


def quickening(time: float) -> float:
    return linear(time) * linear(time)


def there_and_back(time: float) -> float:
    return smooth(1 - abs(2 * time - 1))


def blend(start: Any, end: Any, share: float) -> Any:
    if hasattr(start, "_make"):
        return start._make(blend(a, b, share) for a, b in zip(start, end, strict=True))
    if isinstance(start, tuple | list):
        start = np.asarray(start)
    return start + (end - start) * share


def by_ratio(start: Any, end: Any, share: float) -> Any:
    """Equal ratios in equal times, for a positive value that crosses orders of magnitude."""
    return start * (end / start) ** share


class Settable(Protocol):
    def __call__(self) -> Any: ...
    def set(self, value: Any) -> None: ...
    def outdate_readers(self) -> None: ...


@dataclass(frozen=True)
class Tween:
    value: Settable
    target: Any
    ease: Ease = smooth
    way: Blend = blend
    start: float = 0.0
    end: float = 1.0

    def at(self, origin: Any, time: float) -> Any:
        share = self.ease(1.0 if time >= self.end else (time - self.start) / self.length)
        # The ends are exact, so that a zero arrives as 0.0.
        if share in (0, 1):
            return self.target if share else origin
        return self.way(origin, self.target, share)

    @property
    def length(self) -> float:
        return self.end - self.start


@dataclass(frozen=True)
class Placed:
    """One of Manim's animations, within a part of the play."""

    animation: Animation
    start: float = 0.0
    end: float = 1.0


@dataclass(frozen=True)
class Motion:
    tweens: tuple[Tween, ...] = ()
    entering: tuple[Any, ...] = ()
    """The marks that it brings on stage."""
    placed: tuple[Placed, ...] = ()

    def during(self, start: float, end: float) -> "Motion":
        """The same motion, within a part (0 to 1) of the play."""
        length = end - start

        def squeezed(spans: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(
                replace(it, start=start + it.start * length, end=start + it.end * length)
                for it in spans
            )

        return Motion(squeezed(self.tweens), self.entering, squeezed(self.placed))

    def eased(self, ease: Ease) -> "Motion":
        """With `ease` in place of the usual one. A jump or a pulse stays as it is."""
        for it in self.placed:
            if it.animation.rate_func in (smooth, rate_functions.smooth):
                it.animation.rate_func = ease
        tweens = (
            replace(it, ease=ease) if it.ease is smooth and it.length else it for it in self.tweens
        )
        return replace(self, tweens=tuple(tweens))


Playable: TypeAlias = Motion | Animation | _AnimationBuilder


def together(*playables: Playable) -> Motion:
    motions = [
        it if isinstance(it, Motion) else Motion(placed=(Placed(prepare_animation(it)),))
        for it in playables
    ]
    return Motion(
        tuple(tween for motion in motions for tween in motion.tweens),
        tuple(mark for motion in motions for mark in motion.entering),
        tuple(placed for motion in motions for placed in motion.placed),
    )


def in_turn(*motions: Playable, overlap: float = 0.0) -> Motion:
    """One after another; each starts when the last has the share `overlap` still to go."""
    length = 1 / (1 + (len(motions) - 1) * (1 - overlap)) if motions else 1.0
    step = length * (1 - overlap)
    turns = (together(it).during(i * step, i * step + length) for i, it in enumerate(motions))
    return together(*turns)


class Playhead:
    """Puts every value of a motion where it is at a given time, in any order of times."""

    def __init__(self, motion: Motion) -> None:
        self.tracks: dict[Settable, list[tuple[Tween, Any]]] = {}
        for tween in sorted(motion.tweens, key=lambda tween: tween.start):
            track = self.tracks.setdefault(tween.value, [])
            origin = track[-1][0].at(track[-1][1], tween.start) if track else tween.value()
            track.append((tween, origin))

    def seek(self, time: float) -> None:
        """0 is the start of the play and 1 its end; a negative time is before it."""
        time = np.inf if time >= 1 else time
        for value, track in self.tracks.items():
            state = track[0][1]
            for tween, origin in track:
                if time >= tween.start:
                    state = tween.at(origin, time)
            if state is not value():
                value.set(state)

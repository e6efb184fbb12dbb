"""Which of a chapter's beats are played."""

from collections.abc import Iterable

from reglecture.errors import InputError, suggestion
from reglecture.script.wording import Reworded


def played_beats(wording: Reworded, rewritten: Iterable[str], chapter: str) -> set[str]:
    """To give an optional beat words of one's own is to ask for it."""
    prefix, beats = f"script.{chapter}", wording.beats
    for key in ("skip", "include", "after"):
        if unknown := [name for name in getattr(wording, key) if name not in beats]:
            hint = suggestion(unknown[0], beats)
            raise InputError(f"{prefix}.{key}: there is no beat {unknown[0]!r}. {hint}")
    for name in wording.skip:
        if beats[name].needed is True:
            raise InputError(f"{prefix}.skip: the chapter cannot do without {name!r}.")
        if name in wording.include:
            raise InputError(f"{prefix}.skip: {name!r} is also in {prefix}.include.")
    usual = {name for name, beat in beats.items() if not beat.optional}
    played = usual.union(wording.include, wording.after, rewritten).difference(wording.skip)
    for name in wording.skip:
        if left := [repr(it) for it in _needing(beats[name].needed) if it in played]:
            raise InputError(
                f"{prefix}.skip: {', '.join(left)} cannot do without {name!r}. "
                "Keep it, or skip them together."
            )
    if wording.skip and not played:
        raise InputError(f"{prefix}.skip: no beat is left. Take {chapter} out of `chapters`.")
    return played


def _needing(needed: bool | tuple[str, ...]) -> tuple[str, ...]:
    return () if isinstance(needed, bool) else needed

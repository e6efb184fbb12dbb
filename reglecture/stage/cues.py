"""When a beat's words are said, on the chapter's clock."""

from reglecture.narration import Beat, TimedWord, Timing

ANTICIPATION = 0.12
"""A motion eases in, so it has to start a little before its word to be seen on it."""
END = "end"


def words_from(start: float, timing: Timing) -> tuple[TimedWord, ...]:
    return tuple(
        TimedWord(text=word.text, start=start + word.start, end=start + word.end)
        for word in timing.words
    )


def cue_times(beat: Beat, words: tuple[TimedWord, ...], start: float) -> dict[str, float]:
    times = [word.start - ANTICIPATION for word in words] + [words[-1].end if words else start]
    return {END: times[-1]} | {cue: times[index] for cue, index in beat.cues.items()}

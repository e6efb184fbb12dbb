"""Where to break narration into cues, and cues into lines: wherever it costs a reader least."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from reglecture.captions import limits
from reglecture.narration import TimedWord

_OPENS_CLAUSE = re.compile(
    "and|but|or|so|because|while|when|where|which|that|until|unless|if|although|then|than|as"
    "|how|why|what|whether"
)
_OPENS_PHRASE = re.compile(
    "at|by|for|from|in|into|on|onto|to|towards?|with|without|along|across|against|between"
    "|through|under|over|inside|outside|near|is|are|was|were|has|have|can|will|does"
)
_NEEDS_NEXT = re.compile(
    "an?|the|of|its|their|our|your|each|every|no|not|one|two|three|more|most|very|same|we|you"
    r"|they|.+['’]s|[-−=≈≤≥<>+×]|\(.*[^)]|l[12]|[-−]?[\d.,]*\d"
)
_ENDS_SENTENCE = re.compile(r""".*[.?!]["”’')]*""")
_ENDS_CLAUSE = re.compile(r""".*[,;:—…]["”’')]*""")

_PER_CUE = 3.0
_SENTENCE_INSIDE_CUE = 4.0
_LINE_BREAK_WEIGHT = 0.5
_LONG_SILENCE = 1.0


def split_into_cues(words: Sequence[TimedWord], end: float) -> list[Sequence[TimedWord]]:
    """The cheapest division of a beat's words, by dynamic programming. The beat lasts to `end`."""
    best = [(0.0, 0)]
    for stop in range(1, len(words) + 1):
        following = words[stop] if stop < len(words) else None
        options = []
        for first in reversed(range(stop)):
            cost = _cue_cost(words[first:stop], following.start if following else end)
            if math.isinf(cost):
                break
            options.append((best[first][0] + cost, first))
        cost, first = min(options)
        if following:
            cost += _break_cost(words[stop - 1].text, following.text)
        best.append((cost, first))

    stops = [len(words)]
    while stops[-1]:
        stops.append(best[stops[-1]][1])
    return [words[first:stop] for first, stop in pairwise(reversed(stops))]


def split_into_lines(words: Sequence[TimedWord]) -> tuple[float, tuple[str, ...]]:
    """The cost and text of the best one or two lines; the cost is infinite if none fit."""
    texts = [word.text for word in words]
    if len(whole := " ".join(texts)) <= limits.LINE_LENGTH:
        return 0, (whole,)
    options: list[tuple[float, tuple[str, ...]]] = [(math.inf, ())]
    upper = -1
    for stop in range(1, len(texts)):
        upper += len(texts[stop - 1]) + 1
        lower = len(whole) - upper - 1
        if upper <= limits.LINE_LENGTH and lower <= limits.LINE_LENGTH:
            lopsided = 3 * ((upper - lower) / limits.LINE_LENGTH) ** 2
            cost = _LINE_BREAK_WEIGHT * _break_cost(texts[stop - 1], texts[stop]) + lopsided
            options.append((cost, (whole[:upper], whole[upper + 1 :])))
    return min(options)


def _cue_cost(words: Sequence[TimedWord], next_start: float) -> float:
    if len(words) > 1 and words[-1].end - words[0].start > limits.LONGEST_SECONDS - 0.5:
        return math.inf
    cost, lines = split_into_lines(words)
    characters = len(" ".join(lines))
    seconds = next_start - words[0].start
    cost += 10 * max(0, limits.SHORTEST_SECONDS - seconds)
    cost += 3 * max(0, characters / limits.EASY_CHARACTERS_PER_SECOND - seconds)
    for word, following in pairwise(words):
        cost += _SENTENCE_INSIDE_CUE * bool(_ENDS_SENTENCE.fullmatch(word.text))
        # A cue that spans a pause gives away what the pause is holding back.
        cost += 20 * (following.start - word.end > _LONG_SILENCE)
    return cost + _PER_CUE


@lru_cache
def _break_cost(before: str, after: str) -> float:
    before, after = before.lower(), after.lower()
    if _ENDS_SENTENCE.fullmatch(before):
        return 0
    if _ENDS_CLAUSE.fullmatch(before) and not re.fullmatch(r"\([^)]*", before):
        return 1
    holds_on = (_NEEDS_NEXT, _OPENS_CLAUSE, _OPENS_PHRASE)
    opens = 4 if _OPENS_CLAUSE.fullmatch(after) else 6 if _OPENS_PHRASE.fullmatch(after) else 10
    if any(kind.fullmatch(before) for kind in holds_on) or after in ("=", "≈", "≤", "≥", "of"):
        return opens + 6
    return opens

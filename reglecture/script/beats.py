"""Splits filled narration into sentences, words and cues."""

import re
from difflib import SequenceMatcher

from reglecture.errors import InputError
from reglecture.narration import Beat, Sentence
from reglecture.script.markup import CLOSE, OPEN, VALUE, Markup

DEFAULT_PAUSE = 0.7
LONGEST_PAUSE = 30.0
LONGEST_SILENCE = 120.0
"""All of a beat's pauses together."""
_PIECES = re.compile(
    rf"(?P<value>{VALUE})"
    r"|\[pause(?: (?P<seconds>\d+(?:\.\d+)?))?\](?P<pause>)"
    r"|\[(?P<cue>[a-z][a-z0-9_]*)\]"
    r"|(?P<stop>[.?!][\"”’)]?)(?=\s|$)"
    rf"|(?P<other>[^{OPEN}{CLOSE}])"
)


def parse_beat(name: str, said: Markup, shows: str) -> Beat:
    sentences: list[Sentence] = []
    cues: dict[str, int] = {}
    unfinished = ""

    def finish_sentence() -> None:
        nonlocal unfinished
        if words := Markup(unfinished).plain.split():
            sentences.append(Sentence(words=tuple(words)))
        unfinished = ""

    for piece in _PIECES.finditer(said):
        if piece["cue"]:
            # A cue inside a word, as in "([zero]0", belongs to that word.
            words_before = len(Markup(f"{unfinished}.").plain.split()) - 1
            cues[piece["cue"]] = sum(len(s.words) for s in sentences) + words_before
        elif piece["pause"] is not None:
            finish_sentence()
            if sentences:
                pause = min(float(piece["seconds"] or DEFAULT_PAUSE), LONGEST_PAUSE)
                sentences[-1] = Sentence(words=sentences[-1].words, pause=pause)
        else:
            unfinished += piece[0]
            if piece["stop"]:
                finish_sentence()
    finish_sentence()
    if sum(sentence.pause for sentence in sentences) > LONGEST_SILENCE:
        raise InputError(f"{said.key}: its pauses add up to over {LONGEST_SILENCE:g} seconds.")
    return Beat(name=name, sentences=tuple(sentences), cues=cues, shows=shows)


def inherit_cues(reworded: Beat, original: Beat) -> Beat:
    """Cues that the new wording leaves out go to the same word, or to the matching place."""
    old, new = (
        [word.strip(".,:;?!").lower() for word in beat.words] for beat in (original, reworded)
    )
    places = {len(old): len(new)}
    for _, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new).get_opcodes():
        for index in range(old_from, old_to):
            share = (index - old_from) / (old_to - old_from)
            places[index] = new_from + int(share * (new_to - new_from))
    inherited = {cue: places[index] for cue, index in original.cues.items()}
    return reworded.model_copy(update={"cues": inherited | reworded.cues})

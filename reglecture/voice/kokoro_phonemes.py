"""From eSpeak's IPA to the symbols that Kokoro was trained on, in pieces that it can take."""

import re

# A diphthong or an affricate is one symbol.
_EVERY_ACCENT = {
    "eɪ": "A",
    "aɪ": "I",
    "aʊ": "W",
    "ɔɪ": "Y",
    "tʃ": "ʧ",
    "dʒ": "ʤ",
    "ɚɹ": "əɹ",
    "ɚ": "əɹ",
    "ɝ": "ɜɹ",
    "ɐ": "ə",
    "n\u0329": "ᵊn",
    "l\u0329": "ᵊl",
    "g": "ɡ",
    "r": "ɹ",
    "x": "k",
    "ɬ": "l",
    "ʲ": "",
    "ʔ": "t",
}
_ACCENTS = {
    "en-us": {"oʊ": "O", "əʊ": "O", "o": "ɔ", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ɾ": "T", "ː": ""},
    "en": {"oʊ": "Q", "əʊ": "Q", "eə": "ɛː", "iə": "ɪə"},
}
_BREAKS = ("(?<=[.!?;:] )", "(?<=, )", "(?<= )", "")
"""Where to cut, from best to worst."""


def accent_of(voice: str) -> str:
    """eSpeak's name for it."""
    return "en" if voice.startswith("b") else "en-us"


def from_ipa(ipa: str, accent: str) -> str:
    symbols = _EVERY_ACCENT | _ACCENTS[accent]
    longest_first = "|".join(sorted(symbols, key=len, reverse=True))
    return re.sub(longest_first, lambda found: symbols[found[0]], ipa)


def pieces(phonemes: str, most: int) -> list[str]:
    """Pieces of at most `most` symbols, which add up to the whole."""
    if len(phonemes) <= most:
        return [phonemes] if phonemes else []
    middle, margin = len(phonemes) / 2, most // 8  # a scrap on its own is said badly
    cuts = (
        (rank, abs(found.start() - middle), found.start())
        for rank, pattern in enumerate(_BREAKS)
        for found in re.finditer(pattern, phonemes)
        if margin < found.start() < len(phonemes) - margin
    )
    *_, cut = min(cuts)
    return pieces(phonemes[:cut], most) + pieces(phonemes[cut:], most)

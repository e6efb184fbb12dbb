"""Checks that the narration can be understood, by transcribing it with a speech recogniser.

The recogniser is large and no part of the product, so it gets an environment of its own:

    python3 -m venv .tools/whisper
    .tools/whisper/bin/pip install torch transformers av jiwer num2words
    .tools/whisper/bin/python benchmarks/intelligibility.py out/1080p [CHAPTER...]

It prints each mismatch with the script, the word error rate, the pace, and the share of silence.
It exits 1 if a number or a key term is wrong, or if 3% of the words are.
"""

import argparse
import json
import re
import sys
import warnings
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import av
import jiwer
import numpy as np
import torch
from num2words import num2words
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

# The checkout is not installed in the recogniser's environment.
sys.path.insert(0, str(Path(__file__).parents[1]))
from reglecture.voice.spoken import plain_words

MODEL = "openai/whisper-small"
RATE = 16_000
WINDOW_SECONDS = 29
MOST_ERRORS = 0.03
SHORTEST_SILENCE = 0.15
KEY_TERM = re.compile(
    r"\b((pull|kink|wedge|bowl|ellipse|contour|diagonal|threshold|triglyceride)s?|lasso|ridge"
    r"|l|lambda|beta|eta|hat|bias|variance|soft|standardize\w*|elastic|net|octahedron"
    r"|cholesterol|laplace|gaussian|ivanov|tikhonov|parr)\b"
)
NUMBER_WORDS = {word for number in range(101) for word in re.findall(r"\w+", num2words(number))}
NUMBER_WORDS |= {"thousand", "million", "point", "minus"}
# Spellings that no listener could tell apart, and two ways to write one number.
SAME_SOUND = {
    r"\b(to|too)\b": "two",
    r"\bfor\b": "four",
    r"\brow\b": "rho",
    r"\bsub gradient": "subgradient",
    r"\bwon\b": "one",
    r"\bmeat": "meet",
    r"\byl\b": "why l",
    r"\bpatience\b": "patients",
    r"\bpar\b": "parr",
    r"\bti[ck]+h?[aou]no(v|ff)\b": "tikhonov",
    r"\bzeroes\b": "zeros",
    r"\b(hundred|thousand) and\b": r"\1",
    r"\b(a|one) (hundred|thousand|million)\b": r"\2",
    r"\bper cent\b": "percent",
    r"(?<=\w{3})is(e|ed|es|ing|ation)\b": r"iz\1",
    r"\bcentre": "center",
    r"our(?<=\w{3}our)(s?)\b": r"or\1",
}


class Recogniser:
    def __init__(self) -> None:
        logging.set_verbosity_error()
        warnings.filterwarnings("ignore", message="torch.*quantiz")
        self.processor = WhisperProcessor.from_pretrained(MODEL)
        self.model = torch.ao.quantization.quantize_dynamic(
            WhisperForConditionalGeneration.from_pretrained(MODEL), {torch.nn.Linear}, inplace=True
        )

    def transcribe(self, sound: np.ndarray) -> str:
        heard = self.processor(sound, sampling_rate=RATE, return_tensors="pt")
        tokens = self.model.generate(**heard, language="en", max_new_tokens=200)
        return self.processor.batch_decode(tokens, skip_special_tokens=True)[0]


def decode(clip: Path) -> np.ndarray:
    resampler = av.AudioResampler("flt", "mono", RATE)
    with av.open(clip) as container:
        parts = [part for frame in container.decode(audio=0) for part in resampler.resample(frame)]
        return np.concatenate([part.to_ndarray()[0] for part in parts])


def windows(words: list[dict]) -> Iterator[list[dict]]:
    """Runs of whole sentences, each as long as the recogniser can take in."""
    while words:
        fitting = [word for word in words if word["end"] - words[0]["start"] < WINDOW_SECONDS]
        stops = [index + 1 for index, word in enumerate(fitting) if word["text"][-1] in ".?!"]
        stop = max(stops, default=len(fitting))
        yield words[:stop]
        words = words[stop:]


def normalise(text: str) -> str:
    said = " ".join(part for word in text.split() for part in plain_words(word.strip(".,;:?!")))
    said = re.sub("[',;:]", "", said.lower())
    for pattern, spelling in SAME_SOUND.items():
        said = re.sub(pattern, spelling, said)
    return " ".join(said.split())


def mismatches(script: str, heard: str) -> Iterator[tuple[list[str], list[str], str]]:
    """Each difference as the script's words, the recogniser's, and the script around them."""
    result = jiwer.process_words(script, heard)
    said, got = result.references[0], result.hypotheses[0]
    for chunk in result.alignments[0]:
        if chunk.type != "equal":
            first, stop = chunk.ref_start_idx, chunk.ref_end_idx
            context = " ".join(said[max(0, first - 3) : stop + 3])
            yield said[first:stop], got[chunk.hyp_start_idx : chunk.hyp_end_idx], context


def pace(clips: list[dict]) -> str:
    """From the word timings, over the whole length of the clips."""
    seconds = sum(clip["frames"] / clip["fps"] for clip in clips)
    count, silence = 0, seconds
    for words in map(words_of, clips):
        gaps = (after["start"] - before["end"] for before, after in pairwise(words))
        count += len(words)
        silence -= sum(word["end"] - word["start"] for word in words)
        silence -= sum(gap for gap in gaps if gap < SHORTEST_SILENCE)
    return f"{count / seconds * 60:.0f} words a minute, with {silence / seconds:.0%} silence."


def words_of(clip: dict) -> list[dict]:
    return [word for beat in clip["beats"] for word in beat["words"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("chapters", nargs="*")
    arguments = parser.parse_args()
    clips = json.loads((arguments.folder / "manifest.json").read_bytes())["clips"]
    recogniser = Recogniser()

    names = arguments.chapters or list(clips)
    total = wrong = wrong_numbers = wrong_terms = 0
    for name in names:
        sound = decode(arguments.folder / "clips" / f"{name}.mp4")
        for words in windows(words_of(clips[name])):
            start, end = max(0, words[0]["start"] - 0.3), words[-1]["end"] + 0.4
            heard = recogniser.transcribe(sound[round(start * RATE) : round(end * RATE)])
            script = normalise(" ".join(word["text"] for word in words))
            total += len(script.split())
            for said, got, context in mismatches(script, normalise(heard)):
                is_number = bool(NUMBER_WORDS & {*said, *got})
                is_term = bool(KEY_TERM.search(" ".join(said)))
                wrong += max(len(said), len(got))
                wrong_numbers += is_number
                wrong_terms += is_term
                change = f"{' '.join(said)!r} heard as {' '.join(got)!r}"
                flags = "NUMBER " * is_number + "TERM " * is_term
                print(f"{name}: {flags}{change} in: {context}", flush=True)

    print(pace([clips[name] for name in names]))
    print(f"Word error rate: {wrong / total:.1%} of {total} words.")
    print(f"Wrong numbers: {wrong_numbers}. Wrong key terms: {wrong_terms}.")
    return int(wrong_numbers + wrong_terms > 0 or wrong / total >= MOST_ERRORS)


if __name__ == "__main__":
    sys.exit(main())

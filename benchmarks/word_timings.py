"""Compares a render's word timings with those of an independent aligner.

It runs in the environment that intelligibility.py describes:

    .tools/whisper/bin/python benchmarks/word_timings.py out/1080p [CHAPTER...]

The aligner marks a word's first letter once it has heard some of it. That delay is measured on
the words that follow a silence, whose onsets the sound itself shows, and is taken off.
"""

import argparse
import json
import re
from pathlib import Path

import numpy as np
import torch
from intelligibility import RATE, decode, plain_words, words_of
from transformers import Wav2Vec2ForCTC, Wav2Vec2Processor

MODEL = "facebook/wav2vec2-base-960h"
FRAME = 0.02
AUDIBLE = 0.02


class Aligner:
    def __init__(self) -> None:
        self.processor = Wav2Vec2Processor.from_pretrained(MODEL)
        self.model = Wav2Vec2ForCTC.from_pretrained(MODEL)

    def starts(self, sound: np.ndarray, words: list[str]) -> np.ndarray:
        heard = self.processor(sound, sampling_rate=RATE, return_tensors="pt")
        with torch.inference_mode():
            scores = self.model(**heard).logits[0].log_softmax(-1).numpy()
        letters = self.processor.tokenizer.convert_tokens_to_ids(list("|".join(words)))
        firsts = np.cumsum([0, *(len(word) + 1 for word in words[:-1])])
        return letter_frames(scores, letters)[firsts] * FRAME


def letter_frames(scores: np.ndarray, letters: list[int]) -> np.ndarray:
    """Each letter's first frame on the likeliest path, which has a blank (0) around each."""
    states = np.zeros(2 * len(letters) + 1, int)
    states[1::2] = letters
    may_skip_blank = states != np.roll(states, 2)
    best = np.where(np.arange(len(states)) == 0, 0, -np.inf)
    steps = []
    for frame in scores:
        before = np.pad(best, (2, 0), constant_values=-np.inf)
        routes = np.array([best, before[1:-1], np.where(may_skip_blank, before[:-2], -np.inf)])
        steps.append(routes.argmax(axis=0))
        best = routes.max(axis=0) + frame[states]
    path = [len(states) - 1]
    for step in steps[:0:-1]:
        path.append(path[-1] - step[path[-1]])
    return np.searchsorted(path[::-1], np.arange(1, len(states), 2))


def sentences(words: list[dict]) -> list[list[dict]]:
    stops = [index + 1 for index, word in enumerate(words) if word["text"][-1] in ".?!"]
    return [words[first:stop] for first, stop in zip([0, *stops], stops, strict=False)]


def letters_of(word: dict) -> str:
    return re.sub("[^A-Z'|]", "", "|".join(plain_words(word["text"])).upper())


def measure(aligner: Aligner, sound: np.ndarray, words: list[dict]) -> tuple[list, list, list]:
    """Our starts less the aligner's; and at a sentence's edges, ours less the sound's."""
    differences, at_onsets, at_ends = [], [], []
    for sentence in sentences([word for word in words if letters_of(word)]):
        start, end = max(0, sentence[0]["start"] - 0.25), sentence[-1]["end"] + 0.25
        part = sound[round(start * RATE) : round(end * RATE)]
        theirs = start + aligner.starts(part, [letters_of(word) for word in sentence])
        audible = start + np.flatnonzero(np.abs(part) > AUDIBLE) / RATE
        differences += list([word["start"] for word in sentence] - theirs)
        at_onsets.append((sentence[0]["start"] - audible[0], theirs[0] - audible[0]))
        at_ends.append(sentence[-1]["end"] - audible[-1])
    return differences, at_onsets, at_ends


def report(differences: list, at_onsets: list, at_ends: list) -> None:
    ours, delays = np.transpose(at_onsets)
    print(f"The aligner's delay: {np.median(delays) * 1000:.0f} ms.")
    for name, seconds in {
        "word starts, against the aligner": np.add(differences, np.median(delays)),
        "sentence starts, against the sound": ours,
        "sentence ends, against the sound": np.array(at_ends),
    }.items():
        sizes = np.abs(seconds) * 1000
        print(
            f"{len(sizes)} {name}: median {np.median(seconds) * 1000:+.0f} ms, "
            f"{np.mean(sizes <= 100):.1%} within 100 ms, worst {sizes.max():.0f} ms."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("chapters", nargs="*")
    arguments = parser.parse_args()
    clips = json.loads((arguments.folder / "manifest.json").read_bytes())["clips"]
    aligner = Aligner()
    for name in arguments.chapters or clips:
        print(name)
        sound = decode(arguments.folder / "clips" / f"{name}.mp4")
        report(*measure(aligner, sound, words_of(clips[name])))


if __name__ == "__main__":
    main()

"""python -m tests.variations [CHAPTER...] [--sets N]: rehearse chapters on random parameters."""

import argparse
import json
import shlex
import sys
import traceback

from reglecture.parameters.load import load_parameters
from tests.staging import rehearsal
from tests.variations import random_notation, random_overrides

parser = argparse.ArgumentParser()
parser.add_argument("chapters", nargs="*")
parser.add_argument("--sets", type=int, default=100)
parser.add_argument("--first", type=int, default=0)
parser.add_argument("--themes", nargs="+", default=["dark"])
asked = parser.parse_args()

failed = 0
for chapter in asked.chapters or load_parameters().chapters:
    before = failed
    for seed in range(asked.first, asked.first + asked.sets):
        for theme in asked.themes:
            overrides = random_overrides(chapter, seed) | random_notation(seed) | {"theme": theme}
            try:
                faults = rehearsal(chapter, overrides).faults
            except Exception:
                faults = [traceback.format_exc(limit=-3)]
            if faults:
                failed += 1
                sets = (f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in overrides.items())
                command = " ".join(f"--set {shlex.quote(it)}" for it in sets)
                print(f"seed {seed}: {chapter} {command}", *faults[:4], sep="\n    ", flush=True)
    print(f"{chapter}: {failed - before} of {asked.sets * len(asked.themes)} runs had faults")
sys.exit(bool(failed))

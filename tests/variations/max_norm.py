from scenes.max_norm.facts import FARTHEST
from tests.variations.bowls import bowl_and_budget


def draw(rng):
    while True:
        drawn = bowl_and_budget(rng)
        if 1 < max(map(abs, drawn["center"])) / drawn["radius"] < FARTHEST:
            return drawn

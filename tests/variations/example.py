from tests.variations.bowls import bowl_and_budget

NAMES = [
    {},
    {"names": ["rain", "sun"], "target": "crop"},
    {"names": ["advertising in March", "advertising in April"], "target": "units sold in May"},
]


def draw(rng):
    return bowl_and_budget(rng) | NAMES[rng.choice(3, p=[0.6, 0.2, 0.2])]

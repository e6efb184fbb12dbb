import numpy as np


def draw(rng):
    radius = float(rng.choice([0.01, 500, 2, 7.5]))
    direction = rng.choice([-1, 1], 3) * rng.uniform(0.1, 1, 3)
    direction[rng.permutation(3)[: rng.choice(3, p=[0.8, 0.1, 0.1])]] = 0
    center = direction / np.linalg.norm(direction) * radius * rng.choice([1.05, 1.5, 2, 4.9])
    return {
        "curvatures": (10 ** (rng.uniform(-1, 1, 3) * rng.choice([0, 0.4, 1]))).round(2).tolist(),
        "center": center.round(4).tolist(),
        "radius": radius,
        "most": int(rng.choice([10, 11, 64, 300, 2000])),
        "trials": int(rng.choice([50, 200])),
        "features": int(rng.choice([1000, 1237, 2000])),
        "planted": int(rng.choice([3, 10, 30])),
        "rows": int(rng.choice([30, 100, 200, 300])),
        "noise": float(rng.choice([0.1, 1, 3])),
        "seed": int(rng.integers(1000)),
    }

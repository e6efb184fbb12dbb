def draw(rng):
    points = int(rng.choice([8, 12, 30, rng.integers(8, 31)]))
    return {
        "points": points,
        "degree": int(rng.integers(5, min(points, 13))),
        "noise": round(rng.uniform(0.1, 0.6), 2),
        "seed": int(rng.integers(1000)),
    }

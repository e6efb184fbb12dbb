def draw(rng):
    best_fit, strength, exercise = (round(0.1 * 200 ** rng.random(), 2) for _ in range(3))
    signs = rng.choice([-1, 1], 2).tolist()
    return {"best_fit": signs[0] * best_fit, "strength": strength, "exercise": signs[1] * exercise}

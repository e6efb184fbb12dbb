import numpy as np
import pytest

from tests.staging import drawn_points, gap, narration, rehearsal, watch

TAME = {"overfit.points": 8, "overfit.degree": 5, "overfit.noise": 0.1, "overfit.seed": 0}


def test_the_default_swings_wildly_and_its_test_error_is_a_clear_u():
    facts, said = narration("overfit")
    test = facts.errors.test
    assert min(test[0], test[-1]) > 2.5 * facts.best_error
    assert "passes close to every point" in said["fit"]
    assert "much better predictions" in said["best"]


def test_a_tame_fit_is_not_called_wild_and_is_still_seen_to_shrink():
    facts, said = narration("overfit", TAME)
    assert "wild" not in " ".join(said.values()).lower()
    assert "only a small gain" in said["best"]
    free, calm = facts.resampling.demo.path.at_strength([0, facts.calm_strength])
    assert np.linalg.norm(calm) < 0.7 * np.linalg.norm(free)


@pytest.mark.parametrize("overrides", [{}, TAME])
def test_as_drawn_the_parts_add_up_and_the_cursor_ends_at_the_bottom(overrides):
    scene = watch("overfit", lambda scene: None, overrides)
    chart = scene.chart
    assert not scene.fits.box().holds(drawn_points(chart.test)).any()
    floor, (x, y) = chart.box().bottom, chart.cursor.at()

    def heights(curve):
        return floor - np.interp(np.linspace(*chart.box()[::2]), *drawn_points(curve).T)

    noise = floor - chart.to_screen((0, overrides.get("overfit.noise", 0.4) ** 2))[1]
    parts = heights(chart.variance) + heights(chart.bias) + noise
    assert heights(chart.test) == pytest.approx(parts, abs=0.5)
    assert gap(chart.test, np.array([x, y])) < 0.5
    assert y == pytest.approx(drawn_points(chart.test)[:, 1].max(), abs=0.5)


def test_the_free_curve_is_least_squares_through_the_points_on_screen():
    compared = []

    def look(scene):
        fits = scene.fits
        if scene.current_beat == "variance":
            points = np.array([point.at() for point in fits.points])
            line = drawn_points(fits.fit, spacing=1e6)
            expected = np.polynomial.Polynomial.fit(*points.T, deg=10)(line[:, 0])
            assert line[:, 1] == pytest.approx(expected, abs=0.5)
            compared.append(fits.sample())

    watch("overfit", look, steps=3)
    assert len(set(compared)) > 3


def test_the_wildest_polynomial_is_laid_out_cleanly():
    overrides = {"overfit.points": 13, "overfit.degree": 12, "overfit.noise": 0.6}
    assert rehearsal("overfit", overrides).faults == []


def test_under_a_summed_loss_a_tick_reads_the_strength_times_the_points():
    scene = watch("overfit", lambda scene: None, {"notation": "islr"})
    (at,) = (at for at, name in scene.chart.x.ticks.items() if name == "`1`")
    assert 10**at * scene.facts.points == pytest.approx(1)


def test_skipping_the_last_beats_ends_on_the_last_picture_that_was_explained():
    scene = watch("overfit", lambda scene: None, {"script.overfit.skip": ["tradeoff", "best"]})
    assert scene.fits.gap.visible
    assert not hasattr(scene, "chart")

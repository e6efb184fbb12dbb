import numpy as np
import pytest

from tests.staging import gap, watch


def test_the_turned_curves_are_the_lectures_and_the_peak_is_where_the_words_say():
    peaks, checked = {}, set()

    def look(scene):
        chart = scene.chart
        peaks.setdefault(scene.current_beat, []).append(
            scene.peak.at()[0] - chart.to_screen((0, 0))[0]
        )
        costs = chart.objective().penalty, chart.objective().loss, chart.objective().total
        for well, cost in zip(scene.costs.wells, costs, strict=True):
            if well.outline.visible and well.outline.drawn() == well.turn() == 1:
                assert gap(well.outline, scene.costs.to_screen((0.5, cost(0.5)))) < 0.5
                checked.add(well)
        if chart.posterior.outline.visible and not scene.costs.total.turn():
            assert gap(chart.posterior.outline, scene.peak.at()) < 0.5
            checked.add(chart.posterior)

    scene = watch("priors", look, steps=2)
    assert checked == {*scene.costs.wells, scene.chart.posterior}
    assert min(peaks["gaussian"]) > 10
    assert not np.any(peaks["peak"] + peaks["mean"] + peaks["result"])
    assert scene.facts.positive_share > 0.5
    pivot = scene.balance.fulcrum.shapes()[0].path[0, 0]
    assert pivot == pytest.approx(scene.chart.to_screen((scene.facts.mean, 0)))

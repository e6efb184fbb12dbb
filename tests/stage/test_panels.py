import numpy as np
import pytest

from reglecture.stage import (
    BODY,
    FRAME,
    FULL_FRAME,
    SAFE,
    Axis,
    Box,
    Chart,
    NormPanel,
    Text,
    Value,
    View,
    Window,
    marks_of,
    times_ten,
)
from reglecture.stage.motion import Playhead
from regmath import L1, Quadratic


def shown(part):
    marks = marks_of(part)
    for mark in marks:
        mark.opacity.set(1.0)
    return [mark for mark in marks if mark.visible]


def written(part):
    return [it.content().plain for it in shown(part) if isinstance(it, Text)]


def advance(motion, share):
    Playhead(motion).seek(share)


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize("share", [0.3, 0.7, 1])
def test_ticks_stand_at_their_values_throughout_a_zoom(log, share):
    chart = Chart(BODY, Axis(0, 1), Axis(1, 1000, log=log))
    advance(chart.zoom_to(Window(0, 1, 20.0001, 20.0004)), share)
    ticks = shown(chart.y_ticks)
    values = [float(text.replace(",", "")) for text in written(ticks)]
    assert len(set(values)) == len(ticks) >= 2
    for tick, value in zip(ticks, values, strict=True):
        assert tick.at()[1] == pytest.approx(chart.to_screen((0, value))[1], abs=8)


def test_a_chart_follows_a_live_axis_except_while_it_is_zoomed():
    top = Value(1.0)
    chart = Chart(BODY, Axis(0, 1), lambda: Axis(0, top(), steps=2))
    top.set(0.1)
    assert written(chart.y_ticks) == ["0", "0.05", "0.1"]
    advance(chart.zoom_to(Window(0, 1, 0, 4)), 1)
    top.set(0.2)
    assert written(chart.y_ticks) == ["0", "2", "4"]
    advance(chart.zoom_to(None), 1)
    assert written(chart.y_ticks) == ["0", "0.1", "0.2"]


def test_long_numbers_are_counted_in_a_power_of_ten_and_given_ticks_leave_the_view():
    x = Axis(0, 2, ticks={0: "none", 2: "all"})
    chart = Chart(BODY, x, Axis(0, 4e6, "cost", steps=2, unit=times_ten), style=FULL_FRAME)
    advance(chart.zoom_to(Window(0, 1, 0, 4e6)), 1)
    assert written(chart) == ["none", "0", "2", "4", "cost", times_ten(6).plain]


def test_a_bleeding_plane_fills_the_frame_and_keeps_its_words_in_the_safe_area():
    view = View.of_budget(1)
    plane = NormPanel(lambda key, **_: key, SAFE, view, L1(), 1, bleed=True)
    bands = plane.bands(Quadratic(np.eye(2), np.zeros(2)), [1, 4])
    for box in (SAFE, SAFE.columns(1, 1)[0]):
        advance(plane.box.to(box), 1)
        assert plane.to_screen((0, 0)) == pytest.approx(box.center)
        assert box.holds(plane.to_screen(L1().outline(1))).all()
        assert Box.around(plane.axes.shapes()[0].path) == pytest.approx(FRAME)
        for mark in shown([bands, plane.ball, plane.curve([(0, 0), (9, 9)])]):
            assert mark.picture().clip == FRAME
        words = shown([plane.axis_names, plane.name, plane.rule, plane.readout((0, 1))])
        assert len(words) == 6
        assert all(SAFE.grown(1).holds(it.box.corners).all() for it in words)

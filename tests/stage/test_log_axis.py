from reglecture.stage import Axis


def test_a_log_axis_with_one_power_of_ten_spreads_its_ticks_by_ratio():
    assert list(Axis(15, 950, log=True).labelled(10)) == [20, 50, 100, 200, 500]
    assert list(Axis(0.5, 2000, log=True).labelled(10)) == [1, 10, 100, 1000]

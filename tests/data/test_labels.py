import numpy as np
import pytest

from reglecture.data.labels import cut, shortened

INCOME = "Average household income in the district, year {} (thousands of dollars)"


def within(most):
    return lambda name: len(name) <= most


@pytest.mark.parametrize(
    ("names", "short"),
    [
        ([INCOME.format(2000), INCOME.format(2001)], ["Average…year 2000", "Average…year 2001"]),
        (
            ["blood_pressure_left_arm", "blood_pressure_right_arm"],
            ["blood…left_arm", "blood…right_arm"],
        ),
        (["neighborhood: Northridge", "neighborhood: Oak"], ["…Northridge", "neighborhood: Oak"]),
        (["worst concave points", "worst concavity"], ["worst concave…", "worst concavity"]),
        (["a long name, like no other", "short"], ["a long name, like no other", "short"]),
    ],
)
def test_what_differs_is_kept(names, short):
    assert shortened(names, within(18)) == short


def test_a_name_is_cut_after_a_word_or_else_in_the_middle():
    assert cut(INCOME, 20) == "Average household…"
    assert cut("average_household_income_in_2020", 20) == "average_hou…_in_2020"


def test_names_that_differ_in_two_places_stay_distinct_and_fit():
    rng = np.random.default_rng(0)
    for _ in range(50):
        words = np.array(INCOME.format(2000).split(), dtype=object)
        places, names = rng.choice(range(2, len(words)), 2, replace=False), set()
        for _ in range(8):
            words[places] = rng.choice(["men", "women", "10", "100"], 2)
            names.add(" ".join(words))
        short = shortened(sorted(names), within(20))
        assert len(set(short)) == len(names)
        assert max(map(len, short)) <= 20

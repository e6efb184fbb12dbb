"""The questions of the chapters on the plane, against answers worked by hand."""

import pytest

from tests.staging import prepared


def questions(chapter, overrides=None):
    return prepared(chapter, overrides)[1].script.questions


@pytest.mark.parametrize(
    ("chapter", "solutions"),
    [
        ("budget", ["7", "Only ridge"]),
        ("tangency", ["1.2", "(1.5, 0.5)"]),
        ("sweep", ["(5, 2)"]),
        ("penalty", ["Zero inside the region, and infinite outside", "(2.5, 0)"]),
        ("max_norm", ["(2, 2)"]),
    ],
)
def test_each_has_its_answer_and_explains_every_mistake(chapter, solutions):
    asked = questions(chapter)
    assert [it.solution for it in asked] == solutions
    for it in asked:
        assert len(it.mistakes) >= (len(it.choices) - 1 if it.choices else 3)


def test_a_cut_asks_only_what_it_has_taught():
    assert questions("budget", {"script.budget.skip": ["l2"]}) == ()
    (left,) = questions("tangency", {"script.tangency.skip": ["grow_l2", "read_l2"]})
    assert left.plane.shape == "l1"

import pytest

from reglecture.data.dataset import Classes
from reglecture.errors import InputError
from tests.data.tables import notes, text


@pytest.fixture
def predict(load):
    return lambda cells, **options: load(text(y=(cells * 20)[:20]), target="y", **options)


@pytest.mark.parametrize(
    ("cells", "options", "name", "classes", "first_rows"),
    [
        (["yes", "no"], {}, "y=yes", Classes("yes", ("no",)), [1, 0, 1]),
        (["yes", "no"], {"positive": "No"}, "y=no", Classes("no", ("yes",)), [0, 1, 0]),
        (["TRUE", "FALSE"], {"positive": True}, "y=TRUE", Classes("TRUE", ("FALSE",)), [1, 0, 1]),
        (["1.0", 0, 1], {}, "y", Classes("1", ("0",)), [1, 0, 1]),
        ([1, 0], {"positive": 0}, "y=0", Classes("0", ("1",)), [0, 1, 0]),
        ([10, 2], {}, "y=10", Classes("10", ("2",)), [1, 0, 1]),
        ([0, 1, 2], {"positive": 1.0}, "y=1", Classes("1", ("0", "2")), [0, 1, 0]),
        (list("abc"), {"positive": "c"}, "y=c", Classes("c", ("a", "b")), [0, 0, 1]),
    ],
)
def test_classes_become_one_and_zero(predict, cells, options, name, classes, first_rows):
    dataset = predict(cells, **options)
    assert (dataset.task, dataset.target_name, dataset.classes) == ("classification", name, classes)
    assert dataset.target[:3].tolist() == first_rows
    assert f"{classes.positive!r} against" in notes(dataset)


@pytest.mark.parametrize(
    ("cells", "options", "first_rows"),
    [
        ([1, 2, 3, 4, 5], {}, [1, 2, 3]),
        ([0.5, 1, 2], {}, [0.5, 1, 2]),
        ([0, 1, 2], {"task": "regression"}, [0, 1, 2]),
        ([3, 7], {"task": "regression"}, [3, 7, 3]),
        (["yes", "no"], {"task": "regression"}, [1, 0, 1]),
    ],
)
def test_amounts_stay_as_they_are(predict, cells, options, first_rows):
    dataset = predict(cells, **options)
    assert (dataset.task, dataset.target[:3].tolist()) == ("regression", first_rows)


@pytest.mark.parametrize(
    ("cells", "options", "message"),
    [
        ([0, 1, 2], {}, r"'0', '1', '2'.*data\.positive.*data\.task"),
        ([10, 20, 30, 40], {}, "class codes"),
        ([1, 2, 3, 4, 5], {"task": "classification"}, r"data\.positive"),
        ([1, 2, 3, 4, 5], {"categories": ["y"]}, "not amounts"),
        (list("abcd"), {}, r"data\.positive.*data\.task"),
        (list("abcd"), {"task": "regression"}, "not amounts"),
        (list("ab"), {"positive": "c"}, "no class 'c'.*'a', 'b'"),
        ([1] + [0] * 19, {}, "1 of 20 rows"),
    ],
)
def test_an_unclear_target_is_refused(predict, cells, options, message):
    with pytest.raises(InputError, match=message):
        predict(cells, **options)

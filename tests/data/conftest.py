import pytest

from reglecture.data import load_dataset
from reglecture.parameters.sections.data import Data


@pytest.fixture
def load(tmp_path):
    def load(content=None, name="houses.csv", **options):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_dataset(Data(**{"target": "Price"} | options, file=tmp_path / name))

    return load

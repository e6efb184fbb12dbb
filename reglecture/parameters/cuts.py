"""The ready-made running orders."""

from reglecture.content import ASSETS
from reglecture.errors import InputError, suggestion
from reglecture.parameters.section import Section
from reglecture.parameters.tables import read_table


class Cut(Section):
    chapters: tuple[str, ...]
    further: tuple[str, ...] = ()
    """Rendered as clips beside the lecture."""


def cut_named(name: object) -> Cut:
    cuts = {file.stem: file for file in sorted((ASSETS / "cuts").glob("*.toml"))}
    if (key := str(name).lower()) not in cuts:
        raise InputError(f"cut: unknown cut {name!r}. {suggestion(key, cuts)}")
    return Cut.model_validate(read_table(cuts[key]))

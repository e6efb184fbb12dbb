"""Find the feature that a user names."""

from reglecture.data.dataset import Dataset
from reglecture.data.table import folded, listing
from reglecture.errors import InputError, suggestion


def feature_index(table: Dataset, typed: str, key: str) -> int:
    """In any letter case. A column of two categories stands for its one feature."""
    names, wanted = table.feature_names, folded(typed)
    matches = (
        [name for name in names if name == typed]
        or [name for name in names if folded(name) == wanted]
        or [name for name in names if folded(name).startswith(f"{wanted}=")]
    )
    if len(matches) == 1:
        return names.index(matches[0])
    if matches:
        raise InputError(f"{key}: {typed!r} could be any of {listing(matches)}.")
    if wanted in (folded(table.target_name), folded(table.target_name.partition("=")[0])):
        raise InputError(f"{key}: {typed!r} is the target, so it cannot also be a feature.")
    hint = suggestion(typed, names)
    hint = f"{hint} " if hint.endswith("?") else ""
    fault = f"{key}: there is no feature {typed!r}. {hint}The features are {listing(names)}."
    left_out = [note for note in table.notes if folded(repr(typed)) in folded(note)]
    raise InputError("\n".join([fault, *left_out]))

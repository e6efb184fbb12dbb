"""Find the feature that a user names."""

from reglecture.data.dataset import Dataset
from reglecture.data.names import folded, matching, no_such, only_match
from reglecture.errors import InputError


def feature_index(table: Dataset, typed: str, key: str) -> int:
    """In any letter case. A column of two categories stands for its one feature."""
    names, wanted = table.feature_names, folded(typed)
    categories = [name for name in names if folded(name).startswith(f"{wanted}=")]
    if matches := matching(typed, names) or categories:
        return names.index(only_match(typed, matches, key))
    if wanted in (folded(table.target_name), folded(table.target_name.partition("=")[0])):
        raise InputError(f"{key}: {typed!r} is the target, so it cannot also be a feature.")
    fault = f"{key}: {no_such('feature', typed, names)}"
    left_out = [note for note in table.notes if folded(repr(typed)) in folded(note)]
    raise InputError("\n".join([fault, *left_out]))

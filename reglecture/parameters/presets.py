"""Ready-made tables in assets/, which a user names, or builds on with `base`."""

from typing import Any

from reglecture.content import ASSETS
from reglecture.errors import suggestion
from reglecture.parameters.toml_files import read_table


def preset(kind: str, name: object) -> dict[str, Any]:
    files = {file.stem: file for file in sorted((ASSETS / f"{kind}s").glob("*.toml"))}
    if (key := str(name).lower()) not in files:
        raise ValueError(f"unknown {kind}. {suggestion(key, files)}")
    return read_table(files[key])


def over_its_base(kind: str, given: Any, usual_base: str) -> dict[str, Any]:
    """`given` is a name, or a table laid over the preset that its `base` names."""
    table = dict(given) if isinstance(given, dict) else {"base": given}
    return preset(kind, table.pop("base", usual_base)) | table

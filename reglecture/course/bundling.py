"""Joins JavaScript modules into one script, since a page opened from disk can import none."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:\{[\w\s,]*\} from )?"(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def bundled(*entries: Path) -> str:
    """Each module comes once, after those that it imports.

    They share one scope, so top-level names must differ, and an import cannot rename.
    """
    sources: dict[Path, str] = {}

    def add(module: Path) -> None:
        if module not in sources:
            source = module.read_text(encoding="utf-8")
            for name in _IMPORT.findall(source):
                add((module.parent / name).resolve())
            sources[module] = _EXPORT.sub("", _IMPORT.sub("", source))

    for entry in entries:
        add(entry.resolve())
    return "\n".join(sources.values())

"""Imports a chapter's modules by path, as a package of their own, so that `from .facts` works."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from reglecture.chapters.finder import FINDER


def load_module(file: Path) -> ModuleType:
    """After an edit to any module that the chapter has imported, all are imported afresh."""
    folder = FINDER.enter(file.parent)
    if folder.was_edited():
        folder.forget()
    name = folder.module_name(file)
    if name not in sys.modules:
        spec = spec_from_file_location(name, file)
        assert spec is not None
        loader = folder.adopt(spec)
        module = sys.modules[name] = module_from_spec(spec)
        try:
            loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


@contextmanager
def imported_afresh(path: Path) -> Iterator[None]:
    """The folder's modules run again within it, and leave the process's imports as they were."""
    search_path = sys.path.copy()
    FINDER.enter(path).forget()
    try:
        yield
    finally:
        FINDER.enter(path).forget()
        FINDER.leave()
        sys.path[:] = search_path


def give_package(module: ModuleType, file: Path) -> None:
    """For a scene that the `manim` command is loading, which it does as a lone module."""
    folder = FINDER.folder_at(file.parent)
    module.__package__ = folder.package
    module.__spec__ = spec_from_file_location(folder.module_name(file), file)

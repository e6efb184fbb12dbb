"""Lets a user's scene import the modules beside it by their plain names.

Those names belong to one folder at a time, so that two chapters may each have a `helper`.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import FrameType, ModuleType

from reglecture.chapters.installed import is_installed
from reglecture.chapters.modules import Folder, take_modules
from reglecture.content import SCENES

_GO_BETWEENS = ("importlib", "_frozen_importlib", "reglecture.")


def is_chapters(module_name: str) -> bool:
    """Whether the module is the current chapter's own, or one of its helpers."""
    return FINDER.current is not None and module_name in FINDER.current.names


def is_helper(name: str) -> bool:
    """Whether the chapter's import of this plain name gives a module of the user's own."""
    if name in sys.modules or FINDER.current is None:
        return is_chapters(name)
    return bool(FINDER.current.find(name) or _elsewhere(name))


class _Finder:
    """Python asks it for each module, ahead of `sys.path`."""

    def __init__(self) -> None:
        self.current: Folder | None = None
        self._folders: dict[Path, Folder] = {}
        self._displaced: dict[str, ModuleType] = {}

    def folder_at(self, path: Path) -> Folder:
        path = path.resolve()
        if path not in self._folders:
            self._folders[path] = Folder(path)
        if self not in sys.meta_path:
            sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        return self._folders[path]

    def enter(self, path: Path) -> Folder:
        """Makes a user's folder current, and sets aside the modules whose names it takes."""
        folder = self.folder_at(path)
        if folder is not self.current and path.parent != SCENES:
            self.leave()
            tops = {name: name.partition(".")[0] for name in sys.modules.copy()}
            taken = {top for top in set(tops.values()) if folder.find(top)}
            self._displaced = take_modules({name for name, top in tops.items() if top in taken})
            sys.modules.update(folder.set_aside)
            self.current = folder
        return folder

    def leave(self) -> None:
        if folder := self.current:
            plain = {name for name in folder.names if not name.startswith(folder.package)}
            folder.set_aside = take_modules(plain)
            sys.modules.update(self._displaced)
            self.current = None

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        folder = self.current if path is None else self._owner(name)
        if folder is None:
            return None
        if path is not None:
            spec = PathFinder.find_spec(name, path)
            _look_for(name.rpartition(".")[2], path)
        else:
            spec = folder.find(name) or _elsewhere(name)
            if spec or (is_chapters(_importer()) and not PathFinder.find_spec(name)):
                _look_for(name, [str(folder.path), *sys.path])
        if spec and isinstance(spec.loader, SourceFileLoader):
            folder.adopt(spec)
        elif spec and not spec.origin:
            folder.names.add(name)
        return spec

    def _owner(self, submodule: str) -> Folder | None:
        top = submodule.partition(".")[0]
        if is_chapters(top):
            return self.current
        return next((it for it in self._folders.values() if it.package == top), None)


def _elsewhere(name: str) -> ModuleSpec | None:
    """A helper that the chapter finds through `sys.path`."""
    spec = PathFinder.find_spec(name) if is_chapters(_importer()) else None
    place = spec and (spec.origin or next(iter(spec.submodule_search_locations or ())))
    return spec if place and not is_installed(place) else None


def _importer() -> str:
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_globals.get("__name__", "").startswith(_GO_BETWEENS):
        frame = frame.f_back
    return frame.f_globals.get("__name__", "") if frame else ""


def _look_for(name: str, folders: Sequence[str]) -> None:
    """Python remembers what folders hold. Looking shows the cache where the module might be."""
    for folder in folders:
        for file in (f"{name}.py", f"{name}/__init__.py"):
            Path(folder, file).exists()


FINDER = _Finder()

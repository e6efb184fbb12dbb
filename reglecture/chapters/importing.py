"""Imports a chapter's modules by path, as a package of their own, so that `from .facts` works.

The modules beside a user's scene can also be imported by their plain names. Those names belong to
one folder at a time, so that two chapters may each have a `helper`.
"""

import ast
import hashlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, FrameType, ModuleType

from reglecture.chapters.installed import is_installed
from reglecture.content import SCENES
from reglecture.errors import InputError

_GO_BETWEENS = ("importlib", "_frozen_importlib", "reglecture.")


def parse(file: Path) -> ast.Module:
    try:
        return ast.parse(file.read_bytes(), file)
    except SyntaxError as error:
        raise InputError(f"{file}, line {error.lineno}: {error.msg}.") from error


def load_module(file: Path) -> ModuleType:
    """After an edit to any module that the chapter has imported, all are imported afresh."""
    folder = _FINDER.enter(file.parent)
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
    _FINDER.enter(path).forget()
    try:
        yield
    finally:
        _FINDER.enter(path).forget()
        _FINDER.leave()
        sys.path[:] = search_path


def give_package(module: ModuleType, file: Path) -> None:
    """For a scene that the `manim` command is loading, which it does as a lone module."""
    folder = _FINDER.folder_at(file.parent)
    module.__package__ = folder.package
    module.__spec__ = spec_from_file_location(folder.module_name(file), file)


def is_chapters(module_name: str) -> bool:
    """Whether the module is the current chapter's own, or one of its helpers."""
    return _FINDER.current is not None and module_name in _FINDER.current.names


def is_helper(name: str) -> bool:
    """Whether the chapter's import of this plain name gives a module of the user's own."""
    if name in sys.modules or _FINDER.current is None:
        return is_chapters(name)
    return bool(_FINDER.current.find(name) or _elsewhere(name))


class _Folder:
    """What has been imported for the chapters in one folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Named after the path, which is the same in every process and differs between chapters.
        self.package = f"reglecture_chapter_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
        self.names: set[str] = set()
        self.sources: dict[Path, bytes] = {}
        self.set_aside: dict[str, ModuleType] = {}
        self.forget()

    def module_name(self, file: Path) -> str:
        return f"{self.package}.{file.stem.replace('.', '_')}"

    def adopt(self, spec: ModuleSpec) -> "_Loader":
        self.names.add(spec.name)
        spec.loader = loader = _Loader(spec.name, str(spec.origin), self.sources)
        return loader

    def was_edited(self) -> bool:
        return any(not it.is_file() or it.read_bytes() != was for it, was in self.sources.items())

    def forget(self) -> None:
        invalidate_caches()
        _take(self.names)
        self.names, self.sources, self.set_aside = set(), {}, {}
        spec = ModuleSpec(self.package, None, is_package=True)
        spec.submodule_search_locations = [str(self.path)]
        sys.modules[self.package] = module_from_spec(spec)

    def find(self, name: str) -> ModuleSpec | None:
        """By its plain name. A library comes first; a folder with no `__init__.py`, last."""
        beside = PathFinder.find_spec(name, [str(self.path)])
        if beside is None or name in sys.stdlib_module_names or name == "__main__":
            return None
        other = PathFinder.find_spec(name)
        if other and other.origin and (is_installed(other.origin) or not beside.origin):
            return None
        return beside


class _Loader(SourceFileLoader):
    """Leaves out Python's bytecode cache, which misses an edit made within the same second."""

    def __init__(self, name: str, path: str, sources: dict[Path, bytes]) -> None:
        super().__init__(name, path)
        self._sources = sources

    def get_code(self, fullname: str) -> CodeType:
        file = Path(self.path)
        self._sources[file] = file.read_bytes()
        return compile(parse(file), file, "exec")


class _Finder:
    def __init__(self) -> None:
        self.current: _Folder | None = None
        self._folders: dict[Path, _Folder] = {}
        self._displaced: dict[str, ModuleType] = {}

    def folder_at(self, path: Path) -> _Folder:
        path = path.resolve()
        if path not in self._folders:
            self._folders[path] = _Folder(path)
        if self not in sys.meta_path:
            sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        return self._folders[path]

    def enter(self, path: Path) -> _Folder:
        folder = self.folder_at(path)
        if folder is not self.current and path.parent != SCENES:
            self.leave()
            tops = {name: name.partition(".")[0] for name in sys.modules.copy()}
            taken = {top for top in set(tops.values()) if folder.find(top)}
            self._displaced = _take({name for name, top in tops.items() if top in taken})
            sys.modules.update(folder.set_aside)
            self.current = folder
        return folder

    def leave(self) -> None:
        if folder := self.current:
            plain = {name for name in folder.names if not name.startswith(folder.package)}
            folder.set_aside = _take(plain)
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

    def _owner(self, submodule: str) -> _Folder | None:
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


def _take(names: set[str]) -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in names if name in sys.modules}


_FINDER = _Finder()

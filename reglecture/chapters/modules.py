"""The modules that have been imported from one folder, and the source that they came from."""

import ast
import hashlib
import sys
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import CodeType, ModuleType

from reglecture.chapters.installed import is_installed
from reglecture.errors import InputError


def parse(file: Path) -> ast.Module:
    try:
        return ast.parse(file.read_bytes(), file)
    except SyntaxError as error:
        raise InputError(f"{file}, line {error.lineno}: {error.msg}.") from error


class Folder:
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
        take_modules(self.names)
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


def take_modules(names: set[str]) -> dict[str, ModuleType]:
    """Out of `sys.modules`, so that they can be put back."""
    return {name: sys.modules.pop(name) for name in names if name in sys.modules}

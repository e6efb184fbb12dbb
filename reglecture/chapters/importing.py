"""Imports a chapter's modules by path, as a package of their own, so that `from .facts` works."""

import ast
import hashlib
import sys
from collections.abc import Sequence
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from reglecture.content import SCENES
from reglecture.errors import InputError

_loaded_from: dict[Path, list[bytes]] = {}


def parse(file: Path) -> ast.Module:
    try:
        return ast.parse(file.read_bytes(), file)
    except SyntaxError as error:
        raise InputError(f"{file}, line {error.lineno}: {error.msg}.") from error


def load_module(file: Path, chapter_files: Sequence[Path]) -> ModuleType:
    """After an edit to any of `chapter_files`, the chapter's modules are all imported afresh."""
    package = _package(file.parent)
    code = [it for it in chapter_files if it.suffix == ".py"]
    version = [it.read_bytes() for it in code]
    if _loaded_from.setdefault(code[0], version) != version:
        _forget(package, code)
        _loaded_from[code[0]] = version
    name = _module_name(package, file)
    if name not in sys.modules:
        _execute(name, file)
    return sys.modules[name]


def give_package(module: ModuleType, file: Path) -> None:
    """For a scene that the `manim` command is loading, which it does as a lone module."""
    module.__package__ = package = _package(file.parent)
    module.__spec__ = spec_from_file_location(_module_name(package, file), file)


def _package(folder: Path) -> str:
    """Named after the path, which is the same in every process and differs between chapters."""
    name = f"reglecture_chapter_{hashlib.sha256(bytes(folder.resolve())).hexdigest()[:12]}"
    if name not in sys.modules:
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = module_from_spec(spec)
        if folder.parent != SCENES:
            sys.path.append(str(folder))
    return name


def _module_name(package: str, file: Path) -> str:
    return f"{package}.{file.stem.replace('.', '_')}"


def _forget(package: str, files: Sequence[Path]) -> None:
    invalidate_caches()
    for file in files:
        sys.modules.pop(_module_name(package, file), None)
        vars(sys.modules[package]).pop(file.stem, None)


def _execute(name: str, file: Path) -> None:
    spec = spec_from_file_location(name, file)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    # Python's bytecode cache misses an edit made within the same second.
    was_off, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        exec(compile(parse(file), file, "exec"), vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    finally:
        sys.dont_write_bytecode = was_off

"""Finds a chapter's files, and says which parameters it depends on without running it."""

import ast
from dataclasses import dataclass
from functools import cached_property
from inspect import get_annotations
from pathlib import Path
from types import ModuleType
from typing import Any

from pydantic import BaseModel

from reglecture.chapters.importing import load_module
from reglecture.chapters.modules import parse
from reglecture.content import SCENES
from reglecture.errors import InputError, suggestion
from reglecture.parameters.lecture import SHARED_TABLES, Parameters
from reglecture.parameters.tables import validated

SCENE, FACTS, SCRIPT = "scene.py", "facts.py", "script.toml"


@dataclass(frozen=True)
class ChapterSource:
    """A folder with scene.py, facts.py and script.toml; or NAME.py, with NAME.toml beside it."""

    scene_file: Path

    @property
    def folder(self) -> Path:
        return self.scene_file.parent

    @cached_property
    def is_folder(self) -> bool:
        companions = ((self.folder / name).exists() for name in (SCRIPT, FACTS))
        return self.scene_file.name == SCENE and any(companions)

    @property
    def name(self) -> str:
        return self.folder.resolve().name if self.is_folder else self.scene_file.stem

    @property
    def is_users(self) -> bool:
        return self.folder.parent != SCENES

    @property
    def script_file(self) -> Path | None:
        return self._script_place if self._script_place.exists() else None

    @property
    def _script_place(self) -> Path:
        return self.folder / SCRIPT if self.is_folder else self.scene_file.with_suffix(".toml")

    @property
    def facts_file(self) -> Path:
        file = self.folder / FACTS
        return file if self.is_folder and file.exists() else self.scene_file

    @property
    def files(self) -> list[Path]:
        """Those of a built-in chapter, whose folder holds nothing else."""
        visible = (it for it in self.folder.iterdir() if not it.name.startswith("."))
        return sorted(filter(Path.is_file, visible))

    @property
    def main_files(self) -> list[Path]:
        """Those that we read ourselves. Any other counts only if the scene reads it."""
        return [self.scene_file, self.facts_file, self._script_place]

    @property
    def summary(self) -> str:
        return (ast.get_docstring(parse(self.scene_file)) or "").partition("\n")[0]

    @cached_property
    def table_names(self) -> list[str]:
        """The arguments of its `compute_facts`: the only parameters that the scene can see."""
        return [
            argument.arg
            for node in parse(self.facts_file).body
            if isinstance(node, ast.FunctionDef) and node.name == "compute_facts"
            for argument in node.args.args
        ]

    @property
    def own_table_names(self) -> list[str]:
        return [name for name in self.table_names if name not in SHARED_TABLES]

    def tables(self, parameters: Parameters) -> dict[str, Any]:
        return {name: self.table(name, parameters) for name in self.table_names}

    def table(self, name: str, parameters: Parameters) -> Any:
        if name in SHARED_TABLES:
            return getattr(parameters, name)
        if not isinstance(given := parameters.chapter_tables.get(name, {}), dict):
            raise InputError(f"{name}: expected a table, [{name}], with keys under it.")
        return validated(self.table_model(name), given, prefix=f"{name}.")

    def table_model(self, name: str) -> type[BaseModel]:
        """The argument's annotation or, failing that, the built-in table of that name."""
        model = get_annotations(self.load_facts().compute_facts, eval_str=True).get(name)
        if isinstance(model, type) and issubclass(model, BaseModel):
            return model
        owners = table_owners(list(built_in_chapters().values()))
        if name not in owners:
            known = suggestion(name, [*SHARED_TABLES, *owners])
            raise InputError(
                f"{self.facts_file}: compute_facts asks for an unknown table {name!r}. To declare "
                f"it, annotate it with a Section. {known}"
            )
        return owners[name].table_model(name)

    def load_facts(self) -> ModuleType:
        return load_module(self.facts_file)

    def load_scene(self) -> ModuleType:
        return load_module(self.scene_file)


def built_in_chapters() -> dict[str, ChapterSource]:
    return {file.parent.name: ChapterSource(file) for file in sorted(SCENES.glob(f"*/{SCENE}"))}


def table_owners(chapters: list[ChapterSource]) -> dict[str, ChapterSource]:
    return {name: chapter for chapter in chapters for name in chapter.own_table_names}


def chapter_name(entry: str) -> str:
    """Of an entry in the running order."""
    return ChapterSource(Path(entry)).name if entry.endswith(".py") else entry

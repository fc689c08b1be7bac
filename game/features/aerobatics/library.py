"""Finds the built-in maneuvers and the user's, and reloads the user's when they are saved."""

import _imp
import importlib
import linecache
import pkgutil
import re
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

import systems.maneuvers
from game.errors import UserError
from game.features.aerobatics.declaration import (
    FIRST_BUILT_INS,
    DeclarationError,
    check_declaration,
    check_free,
)
from game.files.folders import maneuver_folder
from game.files.user_code import CodeFolder, Lease
from game.files.user_sources import Source
from game.platform import FROZEN
from systems.aerobatics.figure import Figure, Tactic
from systems.aerobatics.system import ManeuverSystem
from systems.faults import describe, source_of

BUILT_IN = "built in"

_NO_MANEUVER = "it defines no subclass of ManeuverSystem; any other system goes in the folder mods"
_DECLARED_NAME = re.compile(r"""^\s*name\s*=\s*["'](\w+)""", re.MULTILINE)


@dataclass(eq=False)
class _Source:
    """One file, as it was when last read."""

    origin: str
    #: None for a built-in.
    lease: Lease | None = None
    module: ModuleType | None = None
    #: True for a file that defines no maneuver, which is a fault unless another imports it.
    is_empty: bool = False
    systems: list[ManeuverSystem] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    #: What its author probably calls it, even if it did not load.
    names: list[str] = field(default_factory=list)


class Library:
    def __init__(self, extra: Path | None = None) -> None:
        """An `extra` file lies outside the user's folder. It takes the place of any that it clashes with."""
        self.systems: dict[str, ManeuverSystem] = {}
        self.origins: dict[str, str] = {}
        self.faults: list[str] = []
        #: The faults that stand in the way of each name that did not load.
        self.broken: dict[str, list[str]] = {}
        self._built_in = [_load_built_in(name) for name in _built_in_names()]
        self._folder = CodeFolder(maneuver_folder())
        self._lease = Lease(self._folder)
        self._files: dict[Source, _Source] = {}
        self._extras: list[_Source] = []
        if extra and extra.parent.resolve() != maneuver_folder().resolve():
            self._extras.append(_load_extra(extra))
        self._register()
        self.refresh()

    @property
    def maneuvers(self) -> tuple[ManeuverSystem, ...]:
        return tuple(self.systems.values())

    def found_in(self, path: Path) -> tuple[list[ManeuverSystem], list[str]]:
        """The maneuvers of a file that have loaded, and its faults."""
        for source in (*self._extras, *self._files.values()):
            if Path(source.origin).resolve() == path.resolve():
                systems = [system for system in source.systems if self.systems.get(system.name) is system]
                return systems, self.broken.get(source.names[0], [])
        raise UserError(f"{path} is not loaded, as its name begins with one of _ . ~ #")

    def refresh(self) -> bool:
        """Read the user's files that are new or changed. True if anything is different."""
        if not self._folder.refresh():
            return False
        known = self._files
        files = [file for file in self._folder.public() if not file.is_package]
        self._files = {
            file: known.get(file) or _load_user_file(self._folder, self._lease, file) for file in files
        }
        # Only once all are imported is it known which classes are bases of others.
        for file, source in self._files.items():
            if source.module and file not in known:
                _collect_user_file(source.module, source, self._folder.checksum(file))
        self._register()
        return True

    def _register(self) -> None:
        self.systems = {}
        self.origins = {}
        self.faults = []
        self.broken = {}
        helpers = {str(file.path) for file in self._files if self._folder.is_imported(file)}
        first = [source for source in self._built_in if source.faults or source.names[0] in FIRST_BUILT_INS]
        for source in (*first, *self._extras, *self._files.values()):
            faults = list(source.faults)
            if source.module and source.is_empty and source.origin not in helpers:
                faults.append(f"{source.module.__file__}, line 1: {_NO_MANEUVER}")
            for system in source.systems:
                try:
                    check_free(system, self.systems)
                except DeclarationError as error:
                    faults.append(describe_declaration(error, type(system)))
                else:
                    self.systems[system.name] = system
                    self.origins[system.name] = source.origin
            self.faults += [fault for fault in faults if fault not in self.faults]
            if faults and (source in self._extras or not self._extras):
                self.broken |= dict.fromkeys(source.names, faults)
        self._add_later_built_ins()

    def _add_later_built_ins(self) -> None:
        """They have only the names and keys that the user's files leave them."""
        keys = {system.key for system in self.systems.values()}
        for source in self._built_in:
            for system in source.systems:
                if system.name not in self.systems and system.name not in self.broken:
                    system.key = None if type(system).key in keys else type(system).key
                    self.systems[system.name] = system
                    self.origins[system.name] = BUILT_IN


def _built_in_names() -> list[str]:
    if not FROZEN:
        return [found.name for found in pkgutil.iter_modules(systems.maneuvers.__path__)]
    # A packaged game has no folder to list, only the interpreter's table of modules.
    modules = (name.rpartition(".") for name in _imp._frozen_module_names())  # type: ignore[attr-defined]
    return sorted(name for package, _, name in modules if package == systems.maneuvers.__name__)


def _load_built_in(name: str) -> _Source:
    source = _Source(BUILT_IN, names=[name])
    try:
        _collect(importlib.import_module(f"{systems.maneuvers.__name__}.{name}"), source)
    except Exception as error:
        source.faults.append(describe(error, str(Path(systems.maneuvers.__file__).parent / f"{name}.py")))
    return source


def _load_user_file(folder: CodeFolder, lease: Lease, file: Source) -> _Source:
    source = _Source(str(file.path), lease, names=[file.path.stem.lower()])
    source.names += [name.lower() for text in file.texts.values() for name in _DECLARED_NAME.findall(text)]
    try:
        source.module = folder.load(file)
    except UserError as error:
        source.faults.append(str(error))
    return source


def _load_extra(path: Path) -> _Source:
    folder = CodeFolder(path.parent)
    folder.refresh()
    file = next((file for file in folder.public() if file.path == path), None)
    if file is None:
        raise UserError(f"{path} is not loaded, as its name begins with one of _ . ~ #")
    source = _load_user_file(folder, Lease(folder), file)
    if source.module:
        _collect_user_file(source.module, source, folder.checksum(file))
    return source


def _collect_user_file(module: ModuleType, source: _Source, checksum: int) -> None:
    try:
        _collect(module, source)
    except (Exception, SystemExit) as error:
        source.faults.append(describe(error, source.origin))
    for system in source.systems:
        system.source_checksum = checksum
        vars(system)["__lease__"] = source.lease  # A round keeps its maneuvers, and not their library.


def _collect(module: ModuleType, source: _Source) -> None:
    classes = {
        value: None
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, ManeuverSystem)
        and value.__module__ == module.__name__
    }
    source.module = module
    source.is_empty = not classes
    for maneuver_class in classes:
        if maneuver_class.__subclasses__() and not _is_meant_to_fly(maneuver_class):
            continue  # A base that the file's maneuvers share.
        system = maneuver_class()
        try:
            check_declaration(system)
        except DeclarationError as error:
            source.faults.append(describe_declaration(error, maneuver_class))
        else:
            source.systems.append(system)


def _is_meant_to_fly(maneuver_class: type[ManeuverSystem]) -> bool:
    """A `Figure` always has a name, so there it goes by whether it has any motion."""
    if issubclass(maneuver_class, Figure):
        return bool(maneuver_class.segments) or maneuver_class.fly not in (ManeuverSystem.fly, Tactic.fly)
    return bool(maneuver_class.name)


def describe_declaration(error: DeclarationError, maneuver_class: type) -> str:
    file, class_line = source_of(maneuver_class)
    declares = re.compile(rf"\s+(def )?{error.attribute}\b")
    lines = enumerate(linecache.getlines(file)[class_line:], class_line + 1)
    return f"{file}, line {next((at for at, text in lines if declares.match(text)), class_line)}: {error}"

"""Finds the built-in maneuvers and the user's, and reloads the user's when they are saved."""

import _imp
import importlib
import itertools
import linecache
import pkgutil
import re
import sys
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

import systems.maneuvers
from game.errors import UserError
from game.features.aerobatics.declaration import DeclarationError, check_declaration, check_free
from game.files.folders import MOST_FILES, maneuver_folder
from game.files.text import MEGABYTE, decode_python, read_text
from game.platform import FROZEN
from systems.aerobatics.faults import describe, source_of
from systems.aerobatics.system import ManeuverSystem

FILE_LIMIT = MEGABYTE
BUILT_IN = "built in"

_DECLARED_NAME = re.compile(r"""^\s*name\s*=\s*["'](\w+)""", re.MULTILINE)
_module_numbers = itertools.count()


@dataclass
class _Source:
    """One file, as it was when last read."""

    origin: str
    stamp: tuple[int, int] = (0, 0)
    module: str = ""
    systems: list[ManeuverSystem] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    #: What its author probably calls it, even if it did not load.
    names: list[str] = field(default_factory=list)


class Library:
    def __init__(self) -> None:
        self.systems: dict[str, ManeuverSystem] = {}
        self.origins: dict[str, str] = {}
        self.faults: list[str] = []
        #: The faults that stand in the way of each name that did not load.
        self.broken: dict[str, list[str]] = {}
        self._built_in = [_load_built_in(name) for name in _built_in_names()]
        self._files: dict[Path, _Source] = {}
        self._register()
        self.refresh()

    def refresh(self) -> bool:
        """Read the user's files that are new or changed. True if anything is different."""
        stamps = _user_files()
        if stamps == {path: source.stamp for path, source in self._files.items()}:
            return False
        for path, source in list(self._files.items()):
            if stamps.get(path) != source.stamp:
                sys.modules.pop(self._files.pop(path).module, None)
        # Unchanged files stay first, so that the file just saved is the one told of a clash.
        for path, stamp in stamps.items():
            if path not in self._files:
                self._files[path] = _load_user_file(path, stamp, len(self._files))
        self._register()
        return True

    def _register(self) -> None:
        self.systems = {}
        self.origins = {}
        self.faults = []
        self.broken = {}
        for source in (*self._built_in, *self._files.values()):
            faults = list(source.faults)
            for system in source.systems:
                try:
                    check_free(system, self.systems)
                except DeclarationError as error:
                    faults.append(_describe_declaration(error, type(system)))
                else:
                    self.systems[system.name] = system
                    self.origins[system.name] = source.origin
            self.faults += faults
            if faults:
                self.broken |= dict.fromkeys(source.names, faults)


def _user_files() -> dict[Path, tuple[int, int]]:
    stamps = {}
    try:
        paths = sorted(maneuver_folder().iterdir())
    except OSError:
        return {}
    for path in paths:
        # Editors and file managers leave hidden companions beside the real file.
        if path.suffix.lower() == ".py" and not path.name.startswith((".", "_", "~", "#")):
            try:
                status = path.stat()
            except OSError:  # Between an editor's delete and its rename.
                continue
            stamps[path] = status.st_mtime_ns, status.st_size
    return dict(itertools.islice(stamps.items(), MOST_FILES + 1))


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


def _load_user_file(path: Path, stamp: tuple[int, int], files_before: int) -> _Source:
    source = _Source(str(path), stamp, f"user_maneuver_{next(_module_numbers)}", names=[path.stem.lower()])
    try:
        if files_before >= MOST_FILES:
            raise UserError(f"{path}: more than the limit of {MOST_FILES} maneuver files")
        text = read_text(path, FILE_LIMIT, decode_python)
        source.names += [name.lower() for name in _DECLARED_NAME.findall(text)]
        module = sys.modules[source.module] = ModuleType(source.module)
        module.__file__ = str(path)
        # With no time stamp, Python keeps these lines and never reads the file in the wrong encoding.
        linecache.cache[str(path)] = (len(text), None, text.splitlines(keepends=True), str(path))
        # Compiled afresh: cached bytecode would miss a second save within the same second.
        exec(compile(text, str(path), "exec"), module.__dict__)
        _collect(module, source)
        for system in source.systems:
            system.source_checksum = zlib.crc32(text.encode(errors="replace")) or 1
    except UserError as error:
        source.faults.append(str(error))
    except (Exception, SystemExit) as error:
        source.faults.append(describe(error, str(path)))
    return source


def _collect(module: ModuleType, source: _Source) -> None:
    classes = {
        value: None
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, ManeuverSystem)
        and value.__module__ == module.__name__
    }
    if not classes:
        source.faults.append(f"{module.__file__}, line 1: it defines no subclass of ManeuverSystem")
    for maneuver_class in classes:
        if not maneuver_class.name and maneuver_class.__subclasses__():
            continue  # A base that the file's maneuvers share.
        system = maneuver_class()
        try:
            check_declaration(system)
        except DeclarationError as error:
            source.faults.append(_describe_declaration(error, maneuver_class))
        else:
            source.systems.append(system)


def _describe_declaration(error: DeclarationError, maneuver_class: type) -> str:
    file, class_line = source_of(maneuver_class)
    declares = re.compile(rf"\s+(def )?{error.attribute}\b")
    lines = enumerate(linecache.getlines(file)[class_line:], class_line + 1)
    return f"{file}, line {next((at for at, text in lines if declares.match(text)), class_line)}: {error}"

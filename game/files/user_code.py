"""A folder of users' Python files: imports them, lets them import each other, and notices each save.

Each folder is a package of its own, and is never put on `sys.path`. So two folders may have helpers of one
name, and a user's `random.py` hides nothing from the game.
"""

import builtins
import importlib
import itertools
import linecache
import re
import sys
import weakref
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from game.errors import UserError
from game.files import endless_loops
from game.files.engine_import import import_ursina
from game.files.folders import MOST_FILES
from game.files.user_sources import NEVER_HIDDEN, Source, sources_in
from systems.faults import USER_PACKAGE, describe

#: What a maneuver or a mod may be called.
NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
_folder_numbers = itertools.count()


def name_from(typed: str) -> str:
    """For a new file, however a person types its name."""
    return typed.strip().lower().removesuffix(".py").replace("-", "_").replace(" ", "_")


class CodeFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        #: By name. Those saved last come last, so that the file just saved is the one told of a clash.
        self.sources: dict[str, Source] = {}
        self.package_name = f"{USER_PACKAGE}{next(_folder_numbers)}"
        self._package = ModuleType(self.package_name)
        self._package.__path__ = []
        self._package.__dict__["__folder__"] = self
        self._builtins = {**vars(builtins), "__import__": self._import}

    def refresh(self) -> bool:
        """Forget what has been saved or removed, and whatever imports that. True if anything is different."""
        found = sources_in(self.path)
        stamps = {name: source.stamps for name, source in found.items()}
        known = {name: source.stamps for name, source in self.sources.items()}
        changed = {name for name in stamps | known if stamps.get(name) != known.get(name)}
        if not changed:
            return False
        stale = changed | {name for name in self.sources if changed & self._needed_by(name).keys()}
        for name in stale:
            self._forget(name)
        for name in sorted(found, key=lambda name: name in changed):
            if name in stale:
                self.sources[name] = found[name]
        return True

    def public(self) -> list[Source]:
        """Less the plain helpers: those with a leading underscore, and imported folders that run nothing."""
        return [
            source
            for source in self.sources.values()
            if not source.path.name.startswith("_")
            and (source.file in source.stamps or not self.is_imported(source))
        ]

    def is_imported(self, source: Source) -> bool:
        return any(source.name in other.imports for other in self.sources.values())

    def load(self, source: Source) -> ModuleType:
        """Run it, unless it has been run. A `UserError` gives the file and line of any fault."""
        if self.public().index(source) >= MOST_FILES:
            raise UserError(f"{source.path}: more than the limit of {MOST_FILES} files in one folder")
        if source.file not in source.stamps:
            raise UserError(
                f"{source.path}: a folder needs an __init__.py, or else to be imported as a helper"
            )
        source.text(source.file)
        sys.modules[self.package_name] = self._package
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(0, _Finder)
        try:
            return importlib.import_module(f"{self.package_name}.{source.name}")
        except (Exception, SystemExit) as error:
            raise UserError(describe(error, str(source.file))) from error

    def checksum(self, source: Source) -> int:
        """Of its text and its helpers'. It is never 0."""
        names = (name for name in self._needed_by(source.name) if name in self.sources)
        text = "".join(text for name in names for text in self.sources[name].texts.values())
        return zlib.crc32(text.encode(errors="replace")) or 1

    def _needed_by(self, name: str) -> dict[str, None]:
        """Itself, what it imports, what that imports, and so on, in a fixed order."""
        needed: dict[str, None] = {}
        waiting = [name]
        while waiting:
            following = waiting.pop()
            if following in self.sources and following not in needed:
                waiting += sorted(self.sources[following].imports)
            needed[following] = None
        return needed

    def _forget(self, name: str) -> None:
        self.sources.pop(name, None)
        self._package.__dict__.pop(name, None)
        _unimport(f"{self.package_name}.{name}")

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """The `import` statement of these files, which looks beside them first."""
        first = name.partition(".")[0]
        package = self.package_name
        if first == "ursina" and not level:
            import_ursina_for_users()
        beside = None if level or first in NEVER_HIDDEN else self.sources.get(first)
        # A file that imports its own name means the installed library.
        if beside and (globals or {}).get("__file__") != str(beside.path):
            return builtins.__import__(name, {"__package__": package}, None, fromlist, 1)
        return builtins.__import__(name, globals, locals, fromlist, level)


class Lease:
    """A folder's modules stay imported while anything holds this. Python itself would keep them for ever."""

    def __init__(self, folder: CodeFolder) -> None:
        weakref.finalize(self, _unimport, folder.package_name).atexit = False


def _unimport(package: str) -> None:
    for module in list(sys.modules):
        if f"{module}.".startswith(f"{package}."):
            sys.modules.pop(module, None)


def import_ursina_for_users() -> None:
    """Its tutorials all make an application and run it, which would never give the game its turn again."""
    import_ursina()
    vars(sys.modules["ursina"])["Ursina"] = _refuse_application


def _refuse_application(*arguments: object, **keywords: object) -> None:
    raise RuntimeError("the game has the window and the loop, so leave out Ursina() and its run()")


class _Finder:
    """What Python's import system asks for the modules inside a `CodeFolder`."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, *parts = name.split(".")
        if not (package.startswith(USER_PACKAGE) and parts):
            return None
        folder: CodeFolder = sys.modules[package].__folder__
        if (source := folder.sources.get(parts[0])) is None:
            return None
        place = source.path.joinpath(*parts[1:])
        is_package = any(place in file.parents for file in source.stamps)
        file = place / "__init__.py" if is_package else place.with_suffix(".py") if parts[1:] else place
        if not is_package and file not in source.stamps:
            return None
        loader = _Loader(source, file, folder._builtins)
        return ModuleSpec(name, loader, origin=str(file), is_package=is_package)  # type: ignore[arg-type]


@dataclass
class _Loader:
    source: Source
    file: Path
    builtins: dict[str, object]

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind of module will do."""

    def exec_module(self, module: ModuleType) -> None:
        file = str(self.file)
        module.__dict__.update(__file__=file, __builtins__=self.builtins)
        if self.file not in self.source.stamps:  # A folder of helpers needs no `__init__.py`.
            return
        try:
            text = self.source.text(self.file)
        except UserError as error:
            raise ImportError(str(error)) from None
        # With no time stamp, Python keeps these lines and never reads the file in the wrong encoding.
        linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
        # Compiled afresh: cached bytecode would miss a second save within the same second.
        code = compile(text, file, "exec")
        endless_loops.watch(code)
        exec(code, module.__dict__)

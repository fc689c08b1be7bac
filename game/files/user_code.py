"""A folder of users' Python files: imports them, lets them import each other, and notices each save.

Each folder is a package of its own, and is never put on `sys.path`. So two folders may have helpers of one
name, and a user's `random.py` hides nothing from the game.
"""

import ast
import builtins
import importlib
import itertools
import linecache
import os
import sys
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from game.errors import UserError
from game.files import endless_loops
from game.files.engine_import import import_ursina
from game.files.folders import MOST_FILES
from game.files.text import MEGABYTE, decode_python, read_text
from systems.faults import USER_PACKAGE, describe

FILE_LIMIT = MEGABYTE

#: `import NAME` means these even beside a file of that name, which `from . import NAME` reaches.
_NEVER_HIDDEN = sys.stdlib_module_names | {
    *("wingover", "game", "systems", "components"),
    *("esper", "numpy", "ursina", "panda3d", "direct", "perlin_noise"),
}
_folder_numbers = itertools.count()


@dataclass(eq=False)
class Source:
    """A file or a package, as last seen. Once it or a helper is saved, another takes its place."""

    #: What it is imported as.
    name: str
    path: Path
    #: The time and size of each of its files.
    stamps: dict[Path, tuple[int, int]]
    _texts: dict[Path, str] = field(default_factory=dict)

    @property
    def is_package(self) -> bool:
        return self.path not in self.stamps

    @property
    def file(self) -> Path:
        return self.path / "__init__.py" if self.is_package else self.path

    def text(self, file: Path) -> str:
        if file not in self._texts:
            self._texts[file] = read_text(file, FILE_LIMIT, decode_python)
        return self._texts[file]

    @cached_property
    def texts(self) -> dict[Path, str]:
        """Of those of its files that can be read."""
        for file in self.stamps:
            with suppress(UserError):
                self.text(file)
        return {file: self._texts[file] for file in self.stamps if file in self._texts}

    @cached_property
    def imports(self) -> set[str]:
        """The names beside it that it may import, whether or not they are there yet."""
        return {name for text in self.texts.values() for name in _imported_names(text)} - {self.name}


class CodeFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        #: By name. Those saved last come last, so that the file just saved is the one told of a clash.
        self.sources: dict[str, Source] = {}
        self._package = ModuleType(f"{USER_PACKAGE}{next(_folder_numbers)}")
        self._package.__path__ = []
        self._package.__dict__["__folder__"] = self
        self._builtins = {**vars(builtins), "__import__": self._import}

    def refresh(self) -> bool:
        """Forget what has been saved or removed, and whatever imports that. True if anything is different."""
        found = _scan(self.path)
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
        sys.modules[self._package.__name__] = self._package
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(0, _Finder)
        try:
            return importlib.import_module(f"{self._package.__name__}.{source.name}")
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
        prefix = f"{self._package.__name__}.{name}."
        for module in [module for module in sys.modules if f"{module}.".startswith(prefix)]:
            del sys.modules[module]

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
        package = self._package.__name__
        if first == "ursina" and not level:
            import_ursina()
        beside = None if level or first in _NEVER_HIDDEN else self.sources.get(first)
        # A file that imports its own name means the installed library.
        if beside and (globals or {}).get("__file__") != str(beside.path):
            return builtins.__import__(name, {"__package__": package}, None, fromlist, 1)
        return builtins.__import__(name, globals, locals, fromlist, level)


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


def _scan(folder: Path) -> dict[str, Source]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    found: dict[str, Source] = {}
    # Helpers come first, so that none is lost to the limit.
    for path in sorted(paths, key=lambda path: not path.name.startswith("_")):
        stamps = {}
        for file in itertools.islice(_python_files(path), MOST_FILES):
            with suppress(OSError):  # Between an editor's delete and its rename.
                status = file.stat()
                stamps[file] = status.st_mtime_ns, status.st_size
        name = path.stem.replace(".", "_")
        while name in found:
            name += "_"
        if stamps:
            found[name] = Source(name, path, stamps)
        if len(found) > 2 * MOST_FILES:
            break
    return found


def _python_files(path: Path) -> Iterator[Path]:
    if path.name.startswith((".", "~", "#", "__")):  # Editors and file managers leave such companions.
        return
    if path.suffix.lower() == ".py":
        yield path
        return
    for folder, inner, names in itertools.islice(os.walk(path), MOST_FILES):
        inner[:] = sorted(name for name in inner if name.isidentifier())
        modules = (name for name in sorted(names) if name.endswith(".py") and name[:-3].isidentifier())
        yield from (Path(folder, name) for name in modules)


def _imported_names(text: str) -> Iterator[str]:
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # Loading it will tell of that.
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            for name in [module] if module else [alias.name for alias in node.names]:
                first = name.partition(".")[0]
                if getattr(node, "level", 0) or first not in _NEVER_HIDDEN:
                    yield first

"""The Python files and packages in a user's folder: their texts, when each was saved, and what it imports."""

import ast
import itertools
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.errors import UserError
from game.files.folders import MOST_FILES
from game.files.text import MEGABYTE, decode_python, read_text

FILE_LIMIT = MEGABYTE

#: `import NAME` means these even beside a file of that name, which `from . import NAME` reaches.
NEVER_HIDDEN = sys.stdlib_module_names | {
    *("wingover", "game", "systems", "components"),
    *("esper", "numpy", "ursina", "panda3d", "direct", "perlin_noise"),
}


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


def sources_in(folder: Path) -> dict[str, Source]:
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
                if getattr(node, "level", 0) or first not in NEVER_HIDDEN:
                    yield first

"""Finds mods: in the user's folder, at paths that were given, and among the installed packages."""

import ast
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import UserError
from game.files import endless_loops
from game.files.user_code import CodeFolder, import_ursina_for_users
from game.files.user_sources import Source
from game.platform import FROZEN
from systems.faults import describe

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINTS = "wingover.mods"


@dataclass(frozen=True)
class Found:
    """A mod that may not have been run yet."""

    name: str
    #: What to call its place in a list.
    origin: str
    #: Its file, or its package's `__init__.py`.
    file: str
    #: It is the same for as long as the code is.
    identity: object
    #: Each file's text, by its path.
    texts: dict[str, str]
    checksum: int
    #: Raises `UserError`, with the file and line of a fault.
    load: Callable[[], object]
    #: True where another file imports it, so that it may be no more than a helper.
    is_imported: bool = False

    @property
    def description(self) -> str:
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            return (ast.get_docstring(ast.parse(self.texts.get(self.file, ""))) or "").partition("\n")[0]
        return ""

    def names_given_to(self, maker: str) -> set[str]:
        """What its text seems to declare, such as the names of its modes, even if it does not load."""
        pattern = re.compile(rf"""\b{maker}\(\s*(?:\w+=)?["'](\w+)""")
        return {name for text in self.texts.values() for name in pattern.findall(text)}

    def place_of(self, words: list[str]) -> str:
        """The last line with the first of these words that any line has, as declarations come last."""
        for word in words:
            for file, text in sorted(self.texts.items(), key=lambda entry: entry[0] != self.file):
                lines = text.replace("'", '"').split("\n")
                if numbers := [number for number, line in enumerate(lines, 1) if word in line]:
                    return f"{file}, line {numbers[-1]}"
        return f"{self.file}, line 1"


def found_in(folder: CodeFolder, source: Source) -> Found:
    return Found(
        source.path.stem.lower(),
        str(source.path),
        str(source.file),
        source,
        {str(file): text for file, text in source.texts.items()},
        folder.checksum(source),
        partial(folder.load, source),
        folder.is_imported(source),
    )


@cache
def installed_mods() -> list[Found]:
    if FROZEN:  # A packaged game has no installed packages.
        return []
    from importlib.metadata import entry_points

    return [_found_at(entry) for entry in entry_points(group=ENTRY_POINTS)]


def _found_at(entry: "EntryPoint") -> Found:
    files = list(_files_of(entry.module))
    texts = {str(file): file.read_text(encoding="utf-8", errors="replace") for file in files}
    file = next(iter(texts), entry.module)

    def load() -> object:
        if any("ursina" in text for text in texts.values()):
            import_ursina_for_users()
        try:
            with endless_loops.watching_imports_of(texts):
                return entry.load()
        except (Exception, SystemExit) as error:
            raise UserError(describe(error, file)) from error

    package = f"{entry.dist.name} {entry.dist.version}" if entry.dist else entry.module
    checksum = zlib.crc32("".join(texts.values()).encode()) or 1
    return Found(entry.name.lower(), f"the package {package}", file, entry, texts, checksum, load)


def _files_of(module: str) -> Iterator[Path]:
    """Its own file first. Nothing is imported, as the mod may be switched off."""
    from importlib.util import find_spec

    first, *inner = module.split(".")
    spec = None if sys.modules.get(first, sys) is None else find_spec(first)
    if spec is None or not spec.origin:
        return
    origin = Path(spec.origin)
    if not spec.submodule_search_locations:
        yield from filter(Path.is_file, [origin])
        return
    place = origin.parent.joinpath(*inner)
    own = place / "__init__.py" if place.is_dir() else place.with_suffix(".py")
    yield from filter(Path.is_file, dict.fromkeys([own, *sorted(origin.parent.rglob("*.py"))]))

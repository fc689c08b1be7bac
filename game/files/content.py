"""A set of TOML files, such as courses or missions: the game's own, and those in the user's folder."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from game.errors import UserError, choose, print_warning
from game.files.folders import ASSETS, files_in, user_folder
from game.files.schema import check_version, load_record
from game.files.text import MEGABYTE, read_text
from game.files.typed_toml import parse_toml

LIMIT = MEGABYTE


def one_line(value: object) -> str:
    try:
        return " ".join(str(value).split())
    except ValueError:  # Python refuses to spell a number of thousands of digits.
        raise UserError("it must be text") from None


type Title = Annotated[str, lambda value: one_line(value)[:40]]


def name_of(path: Path) -> str:
    return unicodedata.normalize("NFKC", path.stem).lower()


@dataclass(frozen=True)
class ContentLoader[T]:
    #: One of them, such as "course", and the name of their folders.
    what: str
    folder: str
    version: int
    #: The file's format, and how to make one from such a record and a name.
    record: type
    build: Callable[[Any, str], T]
    #: Reads only what is drawn, so that a replay can show a file that today's rules would refuse.
    sketch: Callable[[dict[str, Any], str], T] | None = None
    #: Built-in names that users' files may have had first. Such a file takes the built-in's place.
    overridable: tuple[str, ...] = ()
    #: Reads any other file that one names, and gives values to add. A replay then needs no such file.
    measure: Callable[[T], dict[str, Any]] = lambda found: {}
    #: The keys whose values are paths of other files.
    path_keys: tuple[str, ...] = ()
    #: The values that each was read from, for a replay to carry. The file's comments are not among them.
    tables: dict[T, dict[str, Any]] = field(default_factory=dict, compare=False, repr=False)

    def built_in(self) -> dict[str, Path]:
        """By name. The files are numbered, to set their order; the number is no part of the name."""
        return {path.stem.partition("-")[2]: path for path in sorted((ASSETS / self.folder).glob("*.toml"))}

    def files(self, tell: Callable[[str], None]) -> dict[str, list[Path]]:
        files = {name: [path] for name, path in self.built_in().items()}
        for path in files_in(user_folder() / self.folder, lambda path: path.suffix.lower() == ".toml", tell):
            files.setdefault(name_of(path), []).append(path)
        for name in self.overridable:
            files[name] = files[name][1:] or files[name]
        return files

    def find(self, typed: str, without_file: str) -> T | None:
        """None for the one name that needs no file."""
        files = self.files(print_warning)
        name = choose(typed, (*files, without_file), self.what)
        return None if name == without_file else self._read(files[name][0], name, print_warning)

    def read(self, path: Path, name: str = "") -> T:
        """A file in any folder."""
        return self._read(path, name or name_of(path), print_warning)

    def usable(self, tell: Callable[[str], None]) -> list[T]:
        found = []
        for name, (path, *clashing) in self.files(tell).items():
            for other in clashing:
                tell(f"{other}: the name {name!r} is already taken")
            try:
                found.append(self._read(path, name, tell))
            except UserError as error:
                tell(str(error))
        return found

    def from_table(
        self,
        values: dict[str, Any],
        name: str,
        lenient: bool = False,
        warn: Callable[[str], None] = lambda line: None,
    ) -> T:
        table = {key.lower(): value for key, value in values.items()}
        check_version(table.pop("version", 1), self.version)
        try:
            found = self.build(load_record(self.record, table, warn), name)
        except UserError:
            if not (lenient and self.sketch):
                raise
            found = self.sketch(table, name)
        self.tables[found] = values
        return found

    def _read(self, path: Path, name: str, warn: Callable[[str], None]) -> T:
        text = read_text(path, LIMIT)
        try:
            values = parse_toml(text)
            found = self.from_table(values, name, warn=lambda line: warn(f"{path}: {line}"))
            more = self.measure(found)
            return self.from_table(values | more, name) if more else found
        except UserError as error:
            raise UserError(f"{path}: {error}") from None

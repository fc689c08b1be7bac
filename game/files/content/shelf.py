"""A set of TOML files, such as courses or missions: the game's own, and those in the user's folder."""

import tomllib
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.files.folders import ASSETS, files_in, user_folder
from game.files.text import MEGABYTE, read_text
from game.files.typed_toml import mended
from game.mistakes import Mistake, choose, whole_number

LIMIT = MEGABYTE


def with_keys(table: Any, keys: Iterable[str], required: Iterable[str] = ()) -> dict[str, Any]:
    """The table with its keys in lower case. An unknown or missing key is a mistake."""
    if not isinstance(table, dict):
        raise Mistake("it must be a table of keys and values")
    known = {choose(key, keys, "key"): value for key, value in table.items()}
    if missing := [key for key in required if key not in known]:
        raise Mistake(f"{', '.join(missing)} must be given")
    return known


def title_in(table: dict[str, Any], name: str) -> str:
    return " ".join(str(table.get("title", "")).split())[:40] or name.title()


@dataclass(frozen=True)
class Shelf[T]:
    #: One of them, such as "course", and the name of their folders.
    what: str
    folder: str
    version: int
    parse: Callable[[dict[str, Any], str], T]
    #: Reads only what is drawn, so that a replay can show a file that today's rules would refuse.
    sketch: Callable[[dict[str, Any], str], T] | None = None
    #: The text that each was read from, for a replay to carry.
    texts: dict[T, str] = field(default_factory=dict, compare=False, repr=False)

    def built_in(self) -> dict[str, Path]:
        """By name. The files are numbered, to set their order; the number is no part of the name."""
        return {path.stem.partition("-")[2]: path for path in sorted((ASSETS / self.folder).glob("*.toml"))}

    def files(self) -> dict[str, list[Path]]:
        files = {name: [path] for name, path in self.built_in().items()}
        for path in files_in(user_folder() / self.folder, lambda path: path.suffix.lower() == ".toml"):
            files.setdefault(unicodedata.normalize("NFKC", path.stem).lower(), []).append(path)
        return files

    def find(self, typed: str, without_file: str) -> T | None:
        """None for the one name that needs no file."""
        files = self.files()
        name = choose(typed, (*files, without_file), self.what)
        return None if name == without_file else self._read(files[name][0], name)

    def usable(self, tell: Callable[[str], None]) -> list[T]:
        found = []
        for name, (path, *clashing) in self.files().items():
            for other in clashing:
                tell(f"{other}: the name {name!r} is already taken")
            try:
                found.append(self._read(path, name))
            except Mistake as mistake:
                tell(str(mistake))
        return found

    def from_text(self, text: str, name: str, lenient: bool = False) -> T:
        try:
            table = {key.lower(): value for key, value in tomllib.loads(mended(text)).items()}
            if (version := whole_number(str(table.pop("version", 1)), "version", 1, 10**6)) > self.version:
                raise Mistake(f"it is for a newer Wingover (format {version})")
            try:
                found = self.parse(table, name)
            except Mistake:
                if not (lenient and self.sketch):
                    raise
                found = self.sketch(table, name)
        except (ValueError, RecursionError) as error:
            raise Mistake(str(error)) from None
        self.texts[found] = text
        return found

    def _read(self, path: Path, name: str) -> T:
        text = read_text(path, LIMIT)
        try:
            return self.from_text(text, name)
        except Mistake as mistake:
            raise Mistake(f"{path}: {mistake}") from None

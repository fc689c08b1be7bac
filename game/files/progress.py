"""The player's progress, in a versioned JSON file. Each feature keeps its own section there."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict, cast

from game.errors import UserError
from game.files.saved import SavedFile
from game.files.schema import check_version, load_record

VERSION = 1


@dataclass(frozen=True, eq=False)
class Section[T: Mapping[str, Any]]:
    """Some keys of the file: a `TypedDict` of them, and their values for a new player."""

    shape: type[T]
    empty: T


class _Basics(TypedDict):
    version: int
    played: list[str]


_BASICS = Section(_Basics, _Basics(version=VERSION, played=[]))


class ProgressFile:
    def __init__(self, folder: Path, tell: Callable[[str], None], sections: Iterable[Section[Any]]) -> None:
        """Keys that belong to none of the sections are kept as they are."""
        self._sections = (_BASICS, *sections)
        keys = [key for section in self._sections for key in section.empty]
        if shared := {key for key in keys if keys.count(key) > 1}:  # A good file would be taken for damaged.
            raise ValueError(f"two sections of the progress have the key {min(shared)!r}")
        self.file = SavedFile(folder / "progress.json", self._parse, tell)
        self._record = self._parse(self.file.read())
        self._is_frozen = False
        self._unsaved: list[Callable[[Any], None]] = []

    def read[T: Mapping[str, Any]](self, section: Section[T]) -> T:
        return cast(T, self._record)

    def update[T: Mapping[str, Any]](self, section: Section[T], change: Callable[[T], None]) -> None:
        """It is made again on what is on disk, so that two copies of the game lose nothing."""
        if self._is_frozen:
            return
        change(self.read(section))
        self._unsaved.append(change)
        if self.file.update(self._changed):
            self._unsaved.clear()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Changes are dropped meanwhile."""
        self._is_frozen = True
        try:
            yield
        finally:
            self._is_frozen = False

    def has_played(self, mode: str) -> bool:
        return mode in self.read(_BASICS)["played"]

    def note_played(self, mode: str) -> None:
        def add(saved: _Basics) -> None:
            saved["played"] = sorted({*saved["played"], mode})

        if not self.has_played(mode):
            self.update(_BASICS, add)

    def _changed(self, text: str | None) -> str:
        if text is not None:  # Otherwise the file has gone, and what is remembered is all there is.
            self._record = self._parse(text)
            for change in self._unsaved:
                change(self._record)
        return json.dumps(self._record, indent=2) + "\n"

    def _parse(self, text: str | None) -> dict[str, Any]:
        try:
            record = {"version": VERSION} if text is None else json.loads(text)
        except (ValueError, RecursionError) as error:
            raise UserError(str(error)) from None
        if not isinstance(record, dict):
            raise UserError("it is not a JSON object")
        check_version(record.get("version"), VERSION)
        for section in self._sections:
            record = dict(load_record(section.shape, {**deepcopy(section.empty), **record}))
        return record

"""Finds the sequence that a user means: a file, a name, or the OLAN itself."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from components.sequences import SequenceFigure
from game.errors import UserError, describe_unknown, print_warning, quoted
from game.files.content import name_of
from game.files.folders import ASSETS, files_in, user_folder
from game.files.text import MEGABYTE, read_text
from systems.sequences.notation import OlanError
from systems.sequences.reading import read_sequence

SUFFIXES = (".txt", ".olan")
_BUILT_IN = ASSETS / "sequences"
_CREDIT = "A Known sequence of the International Aerobatic Club"


class NamedSequence(NamedTuple):
    title: str
    credit: str
    figures: tuple[SequenceFigure, ...]

    @property
    def k(self) -> int:
        return sum(figure.k for figure in self.figures)


def sequence_files() -> dict[str, Path]:
    """By name. A user's file takes the place of a built-in one."""
    own = files_in(user_folder() / "sequences", lambda path: path.suffix.lower() in SUFFIXES, print_warning)
    return {_key(name_of(path)): path for path in (*sorted(_BUILT_IN.glob("*.txt")), *own)}


def find_sequence(typed: str) -> NamedSequence:
    typed = typed.strip()
    if os.path.isfile(path := os.path.expanduser(typed)):  # noqa: PTH111, PTH113 (pathlib may raise)
        return _read(Path(path))
    files = sequence_files()
    if _key(typed) in files:
        return _read(files[_key(typed)])
    if typed.lower().endswith(SUFFIXES):
        raise UserError(f"there is no file {quoted(typed)}")
    if re.fullmatch(r"[\w -]*[^\W\d]{6}[\w -]*", typed):  # No figure has so many letters.
        raise UserError(describe_unknown(typed, files, "sequence"))
    try:
        return NamedSequence("Sequence", "", read_sequence(typed))
    except OlanError as error:
        raise UserError(str(error)) from None


def _key(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.lower())


def _read(path: Path) -> NamedSequence:
    try:
        figures = read_sequence(read_text(path, MEGABYTE))
    except OlanError as error:
        raise UserError(f"{path}: {error}") from None
    title = path.stem.replace("_", " ")
    return NamedSequence(title[:1].upper() + title[1:], _CREDIT if path.parent == _BUILT_IN else "", figures)

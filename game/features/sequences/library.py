"""Finds the sequence that a user means: a file, a name, or the OLAN itself."""

import os
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

from components.sequences import SequenceFigure
from game.errors import UserError, describe_unknown, print_warning, quoted
from game.files.content import ContentLoader, Title, name_of
from game.files.folders import ASSETS, files_in, user_folder
from game.files.schema import Length
from game.files.text import MEGABYTE, read_text
from systems.sequences.notation import LONGEST_TEXT, OlanError, words_of
from systems.sequences.reading import read_sequence

SUFFIXES = (".txt", ".olan")
#: The categories of the built-in sequences, easiest first.
CATEGORIES = ("primary", "sportsman", "intermediate")
_BUILT_IN = ASSETS / "sequences"
_CREDIT = "A Known sequence of the International Aerobatic Club"


class NamedSequence(NamedTuple):
    name: str
    title: str
    credit: str
    #: Less its comments and drawing marks.
    olan: str
    figures: tuple[SequenceFigure, ...]

    @property
    def k(self) -> int:
        return sum(figure.k for figure in self.figures)

    @property
    def checksum(self) -> int:
        """Equal for sequences on which scores can be compared, whatever they are called."""
        return zlib.crc32(self.olan.encode())


class _Record(NamedTuple):
    """What a replay carries of one."""

    olan: Annotated[str, Length(most=LONGEST_TEXT)]
    title: Title
    known: bool = False


def _sequence(record: _Record, name: str) -> NamedSequence:
    try:
        figures = read_sequence(record.olan)
    except OlanError as error:
        raise UserError(str(error)) from None
    return NamedSequence(name, record.title, _CREDIT * record.known, record.olan, figures)


SEQUENCES = ContentLoader("sequence", "sequences", 1, _Record, _sequence)


def sequence_from(text: str, title: str = "Sequence", known: bool = False) -> NamedSequence:
    try:
        olan = " ".join(words_of(text))
    except OlanError as error:
        raise UserError(str(error)) from None
    return SEQUENCES.from_table({"olan": olan, "title": title, "known": known}, _key(title))


def sequence_folder() -> Path:
    return user_folder() / "sequences"


def sequence_files(tell: Callable[[str], None] = print_warning) -> dict[str, Path]:
    """By name, the newest of each category first. A user's file takes the place of a built-in one."""
    known = (path for name in CATEGORIES for path in sorted(_BUILT_IN.glob(f"{name}_*.txt"), reverse=True))
    own = files_in(sequence_folder(), lambda path: path.suffix.lower() in SUFFIXES, tell)
    return {_key(name_of(path)): path for path in (*known, *own)}


def usable_sequences(tell: Callable[[str], None]) -> list[NamedSequence]:
    found = []
    for path in sequence_files(tell).values():
        try:
            found.append(read_sequence_file(path))
        except UserError as error:
            tell(str(error))
    return found


def built_in_sequences() -> list[NamedSequence]:
    """The newest of each category."""
    return [read_sequence_file(max(_BUILT_IN.glob(f"{name}_*.txt"))) for name in CATEGORIES]


def first_sequence() -> NamedSequence:
    """The newest Primary."""
    return read_sequence_file(max(_BUILT_IN.glob(f"{CATEGORIES[0]}_*.txt")))


def find_sequence(typed: str) -> NamedSequence:
    typed = typed.strip()
    if os.path.isfile(path := os.path.expanduser(typed)):  # noqa: PTH111, PTH113 (pathlib may raise)
        return read_sequence_file(Path(path))
    files = sequence_files()
    key = _key(typed)
    if key in CATEGORIES and key not in files:
        key = next(name for name in files if name.startswith(f"{key}_"))
    if key in files:
        return read_sequence_file(files[key])
    if typed.lower().endswith(SUFFIXES):
        raise UserError(f"there is no file {quoted(typed)}")
    has_maneuver = " " in typed and "_" in typed
    # No figure has so many letters.
    if re.fullmatch(r"[\w -]*[^\W\d]{6}[\w -]*", typed) and not has_maneuver:
        raise UserError(describe_unknown(typed, files, "sequence"))
    return sequence_from(typed)


def reread(sequence: NamedSequence) -> NamedSequence:
    """As its file is now. Without a usable file, it stays as it was."""
    if path := sequence_files(lambda note: None).get(sequence.name):
        with suppress(UserError):
            return read_sequence_file(path)
    return sequence


def _key(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.lower())


def read_sequence_file(path: Path) -> NamedSequence:
    text = read_text(path, MEGABYTE)
    title = path.stem.replace("_", " ")
    try:
        return sequence_from(text, title[:1].upper() + title[1:], known=path.parent == _BUILT_IN)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None

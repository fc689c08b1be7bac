"""A piece of music, as its file gives it."""

import math
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from game.errors import UserError, choose
from game.files.folders import ASSETS
from game.files.schema import Between, Length, check_version, load_value
from game.files.text import MEGABYTE, read_text
from game.files.typed_toml import parse_toml
from game.rendering.music.instruments import Instrument
from game.rendering.music.notation import Chord, Line, read_chords, read_line

VERSION = 1
FOLDER = ASSETS / "music"

type _Names = Annotated[
    tuple[str, ...], lambda names: names if isinstance(names, list) else [names], Length(1)
]
type _Share = Annotated[float, Between(0, 1)]


class Part(NamedTuple):
    #: The name of one of the theme's lines, or of a pattern.
    plays: str
    #: Its instrument. Several take turns, one for each time through the piece.
    on: _Names
    octave: Annotated[int, Between(-2, 2)] = 0
    level: Annotated[float, Between(0, 2)] = 1
    #: It plays at intensities from `above` up to, but not at, `below`.
    above: _Share = 0
    below: _Share = math.inf
    bars: Literal["all", "first", "last", "first_half", "second_half"] = "all"


type _Parts = Annotated[tuple[Part, ...], Length(most=24, item="part")]


class Section(NamedTuple):
    theme: str
    #: The groups of parts that accompany its own.
    backing: Annotated[tuple[str, ...], Length(most=4)] = ()
    parts: _Parts = ()
    transpose: Annotated[int, Between(-12, 12)] = 0


class _ScoreFile(NamedTuple):
    tempo: Annotated[float, Between(50, 200)]
    beats: Annotated[int, Between(2, 6)]
    themes: dict[str, dict[str, str]]
    section: Annotated[tuple[Section, ...], Length(1, 200, "section")]
    patterns: dict[str, str] = {}  # noqa: RUF012 (never changed)
    backings: dict[str, _Parts] = {}  # noqa: RUF012
    level: Annotated[float, Between(0, 2)] = 1


class Theme(NamedTuple):
    chords: list[list[Chord]]
    #: Its own lines, and the piece's patterns.
    lines: dict[str, Line]


class Score(NamedTuple):
    eighth_seconds: float
    #: In eighth notes.
    bar_length: int
    level: float
    themes: dict[str, Theme]
    #: Their `parts` include those of their backings.
    sections: tuple[Section, ...]


@cache
def instruments() -> dict[str, Instrument]:
    text = read_text(FOLDER / "instruments.toml", MEGABYTE)
    return load_value(dict[str, Instrument], parse_toml(text), "")


def load_score(piece: str | Path) -> Score:
    """One of the game's own pieces by its name, or any other by its path."""
    if isinstance(piece, str):
        names = [path.stem for path in sorted((FOLDER / "pieces").glob("*.toml"))]
        piece = FOLDER / "pieces" / f"{choose(piece, names, 'piece of music')}.toml"
    text = read_text(piece, MEGABYTE)
    try:
        table = parse_toml(text)
        check_version(table.pop("version", 1), VERSION)
        return _score_of(load_value(_ScoreFile, table, ""))
    except UserError as error:
        raise UserError(f"{piece}: {error}") from None


def _score_of(file: _ScoreFile) -> Score:
    bar_length = 2 * file.beats
    patterns = _lines_of(file.patterns, bar_length, "patterns")
    themes = {}
    for name, texts in file.themes.items():
        if "chords" not in texts:
            raise UserError(f"themes.{name} has no chords")
        chords = read_chords(texts.pop("chords"))
        lines = _lines_of(texts, bar_length, f"themes.{name}")
        for key, line in lines.items():
            if len(line) != len(chords):
                raise UserError(f"themes.{name}.{key} has {len(line)} bars, and its chords {len(chords)}")
        themes[name] = Theme(chords, patterns | lines)
    sections = tuple(_completed(section, themes, file.backings) for section in file.section)
    return Score(30 / file.tempo, bar_length, file.level, themes, sections)


def _lines_of(texts: dict[str, str], bar_length: int, place: str) -> dict[str, Line]:
    lines = {}
    for name, text in texts.items():
        try:
            lines[name] = read_line(text, bar_length)
        except UserError as error:
            raise UserError(f"{place}.{name}: {error}") from None
    return lines


def _known(name: str, names: Collection[str], what: str) -> str:
    return name if name in names else choose(name, names, what)


def _completed(section: Section, themes: dict[str, Theme], backings: dict[str, _Parts]) -> Section:
    theme = _known(section.theme, themes, "theme")
    shared = [part for name in section.backing for part in backings[_known(name, backings, "backing")]]
    parts = tuple(
        part._replace(
            plays=_known(part.plays, themes[theme].lines, "line or pattern"),
            on=tuple(choose(name, instruments(), "instrument") for name in part.on),
        )
        for part in (*section.parts, *shared)
    )
    return section._replace(theme=theme, parts=parts)

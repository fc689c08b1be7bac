"""OLAN's spelling: a text into words, and a word into its letters, dashes and rotations."""

import re
import unicodedata
from dataclasses import replace
from typing import NamedTuple

from components.sequences import Rotation
from systems.sequences.rotations import ROTATIONS

#: In characters.
LONGEST_TEXT = 100_000
LONGEST_WORD = 200

#: What a word processor or a phone makes of quotes and dashes.
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00b4\u2013\u2014\u2212", "\"\"\"'''---")
_COMMENT = re.compile(r'"[^"]*"|^[ \t]*#.*', re.MULTILINE)
_NUMBER = r"\s*[+-]?\d+(?:\.\d+)?\s*"
#: Whole words that move or scale the drawing.
_MOVE = re.compile(rf"(?<!\S)(?:[(\[]{_NUMBER},{_NUMBER}[)\]]|[+-]?\d+(?:\.\d+)?%)(?!\S)")
_LEADING_MOVE = re.compile(r"^(?:\d*[>^])+")
_MARKS = r"[.'`+~/]"
#: They end a number, so between two rotations they part them as a semicolon does.
_PARTING_MARKS = re.compile(rf"(?<=\d)(?:{_MARKS}|-)+(?=\d|i?[fs])")
_ROTATION = r"\d*i?[fs]|\d+"
_ROTATIONS = r"(?:i?[fs]|[\d,;-])*"
_LETTERS = r"(?:(?!i?[fs])[a-z])*"
_WORD = re.compile(rf"({_ROTATIONS})({_LETTERS})(-*(?:\({_ROTATIONS}\)-*)*)({_ROTATIONS})")


class OlanError(ValueError):
    """A sequence that is not legal, or not known."""


class Word(NamedTuple):
    letters: str
    starts_inverted: bool
    ends_inverted: bool
    #: By their place, for each place that has some.
    rotations: dict[str, tuple[Rotation, ...]]
    #: Any of > and ^.
    switches: str


def words_of(text: str) -> list[str]:
    """Less comments, and all that only shapes the drawing."""
    if len(text) > LONGEST_TEXT:
        raise OlanError(f"it has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}")
    plain = _COMMENT.sub("", unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).lower())
    if '"' in plain:
        raise OlanError(f"the comment at {plain[plain.index('"') :][:20]!r} has no closing quote")
    words = _MOVE.sub("", plain).split()
    if long := next((word for word in words if len(word) > LONGEST_WORD), None):
        raise OlanError(f"the word that begins {long[:20]!r} is over the limit of {LONGEST_WORD} characters")
    return [word for word in map(_unmarked, words) if word]


def _unmarked(word: str) -> str:
    if word == "//" or "=" in word:
        return word
    word = _LEADING_MOVE.sub("", word.lstrip("/"))
    word = _PARTING_MARKS.sub(lambda marks: ";" + "-" * ("-" in marks[0]), word)
    return re.sub("-+", "-", re.sub(_MARKS, "", word))


def parse_word(word: str) -> Word:
    switches = "".join(re.findall("[>^]", word))
    found = _WORD.fullmatch(re.sub("[>^]", "", word))
    if not found:
        raise OlanError(
            "it is not OLAN, in which a figure is letters with any rolls around them, as in 2a or o1"
        )
    before, letters, middle, after = found.groups()
    if not letters:
        if middle:
            raise OlanError("rolls in parentheses belong after a figure's letters")
        last = _rotations(before)
        if not last:
            raise OlanError("a level line without a roll is not a figure")
        letters = "iv" if last[0].kind == "spin" else ""
        return Word(letters, before.startswith("-"), "-" in before.lstrip("-"), {"C": last}, switches)
    ends_inverted = "-" in middle + after
    if letters == "j":
        letters = _turn_letters(before.replace("-", ""), after.replace("-", ""))
        return Word(letters, "-" in before, ends_inverted, _by_place("", middle, ""), switches)
    return Word(letters, "-" in before, ends_inverted, _by_place(before, middle, after), switches)


def _turn_letters(quarters: str, rolls: str) -> str:
    """A turn's digits are a part of its name."""
    if rolls and not quarters:
        raise OlanError("a rolling turn needs its leading digit, as in 1j1")
    return f"{quarters or 1}j{rolls}"


def _by_place(before: str, middle: str, after: str) -> dict[str, tuple[Rotation, ...]]:
    first, *others = re.findall(r"\((.*?)\)", middle) or [""]
    if any(map(_rotations, others)):
        raise OlanError("no figure has a place for a second pair of parentheses; the last roll takes none")
    places = {"A": _rotations(before), "B": _rotations(first), "C": _rotations(after)}
    return {place: rotations for place, rotations in places.items() if rotations}


def _rotations(text: str) -> tuple[Rotation, ...]:
    found: list[Rotation] = []
    side = 1
    for separators, written in re.findall(rf"([,;-]*)({_ROTATION})", text):
        if written == "0":
            continue
        if written not in ROTATIONS:
            raise OlanError(f"the catalogue has no roll, snap or spin {written!r}")
        rotation = ROTATIONS[written]
        if "," in separators:
            side = -side
        elif found and found[-1].kind == rotation.kind:
            raise OlanError(f"two {rotation.kind}s in one place must go opposite ways; part them by a comma")
        if found and rotation.kind == "spin":
            raise OlanError("a spin must come first in its place")
        found.append(replace(rotation, quarters=rotation.quarters * side))
    if len(found) > 2:
        raise OlanError("a place takes two rotations at most")
    return tuple(found)

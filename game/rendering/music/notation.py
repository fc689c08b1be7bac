"""Reads the notation of a score. `docs/music.md` describes it."""

import re
from typing import NamedTuple

from game.errors import UserError

REST = "r"
TIE = "~"
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_STRESSES = {"": 1.0, "!": 1.3, "?": 0.55}
#: Semitones above the root.
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
    "sus4": (0, 5, 7),
    "7sus4": (0, 5, 7, 10),
    "add9": (0, 4, 7, 2),
}
_NOTE = re.compile(r"([A-G][#b]?[1-7]|[1-8bfocxr~])([!?]?)(?::(\d{0,2}\.?\d{1,2}))?")
_CHORD = re.compile(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?")
#: In eighth notes.
_SHORTEST = 0.25
_LONGEST = 64


class Step(NamedTuple):
    """A written note. Its times are in eighth notes, from the start of its bar."""

    start: float
    length: float
    #: A MIDI note number, or a symbol that the chord gives a pitch to.
    tone: int | str
    stress: float


class Chord(NamedTuple):
    #: Pitch classes, with C as 0: the root, the third, the fifth, and any other.
    tones: tuple[int, ...]
    bass: int

    def transposed(self, semitones: int) -> "Chord":
        return Chord(tuple((tone + semitones) % 12 for tone in self.tones), (self.bass + semitones) % 12)


type Line = list[list[Step]]


def read_line(text: str, bar_length: int) -> Line:
    """The notes of each bar. A note without a length is as long as the one before."""
    bars: Line = []
    length = 1.0
    tied: list[Step] | None = None  # The bar whose last note a tie would lengthen.
    for number, written in enumerate(text.split("|"), 1):
        bar: list[Step] = []
        start = 0.0
        for word in written.split():
            note = _NOTE.fullmatch(word)
            if not note or float(note[3] or length) < _SHORTEST or (note[1] == TIE and not tied):
                raise UserError(f"bar {number}: {word!r} is not a note")
            length = float(note[3] or length)
            if note[1] == REST:
                tied = None
            elif note[1] == TIE and tied:
                tied[-1] = tied[-1]._replace(length=tied[-1].length + length)
                if tied[-1].length > _LONGEST:
                    raise UserError(f"bar {number}: a note is tied for more than {_LONGEST} eighth notes")
            else:
                bar.append(Step(start, length, _tone_of(note[1]), _STRESSES[note[2]]))
                tied = bar
            start += length
        if abs(start - bar_length) > 0.01:
            raise UserError(f"bar {number} has {start:g} eighth notes, not {bar_length}")
        bars.append(bar)
    return bars


def read_chords(text: str) -> list[list[Chord]]:
    """The chords of each bar, which share it equally."""
    return [[_chord_of(word) for word in bar.split() or [""]] for bar in text.split("|")]


def _chord_of(word: str) -> Chord:
    chord = _CHORD.fullmatch(word)
    if not chord or chord[2] not in _QUALITIES:
        raise UserError(f"{word!r} is not a chord")
    root = _semitones(chord[1])
    tones = tuple((root + interval) % 12 for interval in _QUALITIES[chord[2]])
    return Chord(tones, _semitones(chord[3] or chord[1]) % 12)


def _tone_of(symbol: str) -> int | str:
    if symbol[0] not in _LETTERS:
        return symbol
    return _semitones(symbol[:-1]) + 12 * (int(symbol[-1]) + 1)


def _semitones(name: str) -> int:
    return _LETTERS[name[0]] + _ACCIDENTALS[name[1:]]

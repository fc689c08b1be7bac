"""Spreads each chord over a bass and four voices, which move as little as they can from the last."""

import itertools
from functools import cache
from typing import NamedTuple

from game.rendering.music.notation import Chord

#: MIDI note numbers. The voices lie above the bass, and mostly under a melody.
_BASS_RANGE = range(36, 51)
_VOICE_RANGE = range(52, 72)
_MIDDLE = 61
#: What a fault counts for, in semitones of movement.
_PARALLEL_COST = 12
_DOUBLED_THIRD_COST = 4
_FIFTH = 7


class Voicing(NamedTuple):
    chord: Chord
    bass: int
    voices: tuple[int, ...]

    def pitches(self, symbol: str) -> tuple[int, ...]:
        """What a pattern's symbol stands for."""
        if symbol.isdigit():
            octave, voice = divmod(int(symbol) - 1, len(self.voices))
            return (self.voices[voice] + 12 * octave,)
        if symbol == "c":
            return self.voices
        if symbol == "f":  # Over an inversion, the root does what the fifth would.
            root, _, fifth, *_ = self.chord.tones
            return (self.bass + ((fifth if self.chord.bass == root else root) - self.bass) % 12,)
        return (self.bass + 12 if symbol == "o" else self.bass,)


#: Something for the first chord of a piece to be near.
OPENING = Voicing(Chord((), 0), 43, (55, 59, 62, 67))


def lead_to(chord: Chord, last: Voicing) -> Voicing:
    if chord == last.chord:
        return last
    basses = (pitch for pitch in _BASS_RANGE if pitch % 12 == chord.bass)
    bass = min(basses, key=lambda pitch: abs(pitch - last.bass))
    choices = (Voicing(chord, bass, voices) for voices in _spacings(chord.tones))
    return min(choices, key=lambda voicing: _cost(last, voicing))


@cache
def _spacings(tones: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Every way to sound the whole chord with no hole between neighbours; and with no semitone, if it can."""
    pitches = [pitch for pitch in _VOICE_RANGE if pitch % 12 in tones]
    close: list[tuple[int, ...]] = [
        voices
        for voices in itertools.combinations(pitches, 4)
        if {pitch % 12 for pitch in voices} == set(tones) and max(_gaps(voices)) <= 9
    ]
    return [voices for voices in close if min(_gaps(voices)) > 1] or close


def _gaps(voices: tuple[int, ...]) -> list[int]:
    return [upper - lower for lower, upper in itertools.pairwise(voices)]


def _cost(last: Voicing, voicing: Voicing) -> float:
    moves = list(zip(last.voices, voicing.voices, strict=True))
    outer = ((last.bass, voicing.bass), moves[-1])
    parallels = sum(_are_parallel(*pair) for pair in (*itertools.combinations(moves, 2), outer))
    thirds = sum(pitch % 12 == voicing.chord.tones[1] for pitch in voicing.voices)
    return (
        sum(abs(after - before) for before, after in moves)
        + abs(sum(voicing.voices) / len(moves) - _MIDDLE)
        + _PARALLEL_COST * parallels
        + _DOUBLED_THIRD_COST * (thirds - 1)
    )


def _are_parallel(lower: tuple[int, int], upper: tuple[int, int]) -> bool:
    """Two voices that move together in fifths or octaves are heard as one."""
    interval = upper[0] - lower[0]
    return lower[0] != lower[1] and upper[1] - lower[1] == interval and interval % 12 in (0, _FIFTH)

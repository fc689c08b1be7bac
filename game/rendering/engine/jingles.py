"""The short tunes that tell of a result."""

from collections.abc import Iterable

import numpy as np

from components.terrain import Floats

#: The second at which it begins, its length in seconds, and its pitches as MIDI numbers.
type Chord = tuple[float, float, tuple[int, ...]]

#: A bugle call, and a chord of C.
FANFARE: tuple[Chord, ...] = (
    (0, 0.11, (67,)),
    (0.13, 0.11, (72,)),
    (0.26, 0.11, (76,)),
    (0.39, 0.22, (79, 64, 48)),
    (0.65, 0.11, (76,)),
    (0.78, 0.8, (79, 76, 72, 48)),
)
#: The same call, which climbs on through A flat and B flat to the top C.
TRIUMPH: tuple[Chord, ...] = (
    *FANFARE[:4],
    (0.65, 0.11, (79,)),
    (0.78, 0.34, (80, 75, 72, 44)),
    (1.17, 0.34, (82, 77, 74, 46)),
    (1.56, 1.0, (84, 79, 76, 48)),
)
#: Low and falling, in C minor.
DEFEAT: tuple[Chord, ...] = (
    (0, 0.3, (63, 48)),
    (0.34, 0.3, (62, 47)),
    (0.68, 0.9, (60, 51, 44)),
)
_ATTACK_SECONDS = 0.02
_RELEASE_SECONDS = 0.25
_HARMONICS = 6


def brass(chords: Iterable[Chord], brightness: float, rate: int) -> Floats:
    """`brightness` runs from 0 to 1. A horn has more overtones the harder it is blown."""
    chords = tuple(chords)
    seconds = max(start + length for start, length, _ in chords) + _RELEASE_SECONDS
    sound = np.zeros(round(seconds * rate) + 1)
    for start, length, pitches in chords:
        time = np.arange(int((length + _RELEASE_SECONDS) * rate), dtype=np.float32) / rate
        corners = (0, _ATTACK_SECONDS, 0.08, length, length + 0.06, length + _RELEASE_SECONDS)
        breath = np.interp(time, corners, (0, 1, 0.85, 0.7, 0.15, 0)).astype(np.float32)
        wavering = time + 0.00012 * np.minimum(time * 2, 1) * np.sin(2 * np.pi * 5.5 * time)
        first = int(start * rate)
        for voice, pitch in enumerate(pitches):
            angle = 2 * np.pi * 440 * 2 ** ((pitch - 69) / 12) * wavering
            level = breath * (0.5 if voice else 1)
            for harmonic in range(1, _HARMONICS + 1):
                sound[first : first + len(time)] += level * np.sin(harmonic * angle)
                level = level * breath * brightness
    return sound

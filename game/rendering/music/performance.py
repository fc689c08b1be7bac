"""Turns a score into stereo sound, a bar at a time, in a concert hall."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.rendering.music.arrangement import Arranger, Note
from game.rendering.music.instruments import RATE, Samples, band_of_noise, play, times
from game.rendering.music.score import Score, instruments

_HALL_SECONDS = 1.7
#: The hall's bands: each one's centre, its level, and the seconds in which it falls to a third.
_HALL_BANDS = ((400, 0.5, 0.3), (1400, 0.8, 0.25), (4500, 0.6, 0.13))
_HALL_LEVEL = 0.3
_FIRST_ECHO_SECONDS = 0.02
#: Players are never exactly together, nor equally loud twice.
_MOST_LATENESS_SECONDS = 0.006
_UNEVENNESS = 0.08
#: How far an instrument's notes spread from left to right for each semitone, as on a keyboard.
_SPREAD = 0.02
_GAIN = 0.21
#: Above this share of full scale, the rare peak is rounded off.
_KNEE = 0.7


class Performance:
    def __init__(self, score: Score, sections_played: int = 0) -> None:
        self.arranger = Arranger(score, sections_played)
        self._eighth = score.eighth_seconds
        self._bar_samples = round(score.bar_length * score.eighth_seconds * RATE)
        self._chance = np.random.default_rng(sections_played)
        #: From the start of the next bar: the left, the right, and what is sent into the hall.
        self._sounding: Samples = np.zeros((3, self._bar_samples + round(_HALL_SECONDS * RATE)), np.float32)

    def next_bar(self, intensity: float) -> NDArray[np.int16]:
        """Rows of left and right. Notes and echoes ring on into the bars that follow, so no join is heard."""
        for note in self.arranger.next_bar(intensity):
            self._add(note)
        count = self._bar_samples
        self._add_echoes(count)
        bar = np.empty((count, 2), np.int16)
        for side in range(2):
            bar[:, side] = _limited(self._sounding[side, :count] * _GAIN) * 32_000
        for row in self._sounding:  # Row by row, numpy moves them without a copy.
            row[:-count] = row[count:]
            row[-count:] = 0
        return bar

    def _add(self, note: Note) -> None:
        instrument = instruments()[note.instrument]
        sound = play(instrument, note.pitch, note.length * self._eighth, self._chance)
        start = round((note.start * self._eighth + self._chance.random() * _MOST_LATENESS_SECONDS) * RATE)
        end = start + len(sound)
        if end > self._sounding.shape[1]:
            self._sounding = np.pad(self._sounding, ((0, 0), (0, end - self._sounding.shape[1])))
        level = instrument.level * note.level * self._chance.uniform(1 - _UNEVENNESS, 1 + _UNEVENNESS)
        pan = instrument.pan + (0 if instrument.hertz else _SPREAD * max(note.pitch - 64, -12))
        right = min(max((pan + 1) / 2, 0), 1)
        for row, share in enumerate(((1 - right) ** 0.5, right**0.5, instrument.room)):
            self._sounding[row, start:end] += sound * (level * share)

    def _add_echoes(self, count: int) -> None:
        length = count + round(_HALL_SECONDS * RATE)
        size = (length // 16_384 + 1) * 16_384  # The transform is slow at awkward sizes.
        sent = np.fft.rfft(self._sounding[2, :count], size)
        for side, response in enumerate(_hall(size)):
            self._sounding[side, :length] += np.fft.irfft(sent * response, size)[:length]


def _limited(sound: Samples) -> Samples:
    straight = sound.clip(-_KNEE, _KNEE)
    return straight + (1 - _KNEE) * np.tanh((sound - straight) / (1 - _KNEE))


@lru_cache(maxsize=1)
def _hall(size: int) -> list[NDArray[np.complex64]]:
    """The spectrum of a hall's echoes at each ear: noise that dies away, and soonest in the treble."""
    time = times(round(_HALL_SECONDS * RATE))
    onset = np.clip(time / _FIRST_ECHO_SECONDS - 1, 0, 1)
    chance = np.random.default_rng(1)
    responses = []
    for _ in ("left", "right"):
        echoes = np.zeros_like(time)
        for centre, level, decay in _HALL_BANDS:
            echoes += band_of_noise(len(time), centre, 1.4, chance) * level * onset * np.exp(time / -decay)
        responses.append(
            np.fft.rfft(echoes / np.sqrt(np.sum(echoes**2)) * _HALL_LEVEL, size).astype(np.complex64)
        )
    return responses

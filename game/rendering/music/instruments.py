"""The synthesiser: one note of one instrument, as samples."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

type Samples = NDArray[np.floating]

RATE = 24_000
#: No partial is made above this many hertz, so none folds back as a false tone.
HIGHEST = 11_000
_TABLE_BITS = 13
#: Vibrato is worked out once for this many samples.
_CONTROL_STEP = 64
#: A partial is dropped after this many of its decay times, when it is 43 dB down.
_AUDIBLE_DECAYS = 5
_BEND_SECONDS = 0.025
_MIDDLE_C = 261.63


class Instrument(NamedTuple):
    """The fields are described in `assets/music/instruments.toml`."""

    level: float
    pan: float = 0
    room: float = 0.3
    attack: float = 0.002
    release: float = 0.1
    harmonics: tuple[float, ...] = ()
    cutoff: float = 3000
    players: int = 1
    detune: float = 0
    vibrato: float = 0
    fade: float = 20
    partials: tuple[tuple[float, float, float], ...] = ()
    noises: tuple[tuple[float, float, float, float], ...] = ()
    hertz: float = 0
    bend: float = 0
    rings: bool = False


def play(instrument: Instrument, pitch: int, seconds: float, chance: np.random.Generator) -> Samples:
    """`pitch` is a MIDI note number. The note sounds on past `seconds`, as it is released."""
    hertz = instrument.hertz or 440 * 2 ** ((pitch - 69) / 12)
    count = round((seconds + instrument.release) * RATE)
    if instrument.harmonics:
        return _held(instrument, hertz, count, chance)
    if instrument.hertz:
        return _drum(instrument)
    if instrument.rings:
        return _struck(instrument, hertz)
    return _released(_struck(instrument, hertz, count), instrument.release)


def band_of_noise(count: int, centre: float, octaves: float, chance: np.random.Generator) -> Samples:
    size = 1 << count.bit_length()  # The transform is slow at awkward sizes.
    hertz = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32) + 1
    shape = np.exp(-((np.log2(hertz / centre) / octaves) ** 2)) * (hertz < HIGHEST)
    noise = np.fft.irfft(np.fft.rfft(chance.standard_normal(size, np.float32)) * shape)[:count]
    return noise / noise.std()


def times(count: int) -> Samples:
    return np.arange(count, dtype=np.float32) / RATE


def _held(instrument: Instrument, hertz: float, count: int, chance: np.random.Generator) -> Samples:
    """Blown or bowed. It is brighter where it is louder, as real instruments are."""
    envelope = _released(
        _attacked(np.exp(times(count) / -instrument.fade), instrument.attack), instrument.release
    )
    dull_wave = _wave(instrument, hertz, instrument.cutoff / 3)
    bright_wave = _wave(instrument, hertz, instrument.cutoff)
    dull = np.zeros(count, np.float32)
    bright = np.zeros(count, np.float32)
    for player in range(instrument.players):
        cents = instrument.detune * (player - (instrument.players - 1) / 2)
        places = _places_in_wave(hertz, cents, instrument.vibrato, count, chance)
        dull += dull_wave.take(places)
        bright += bright_wave.take(places)
    return (dull + (bright - dull) * envelope) * envelope / instrument.players**0.5


def _places_in_wave(
    hertz: float, cents: float, vibrato: float, count: int, chance: np.random.Generator
) -> NDArray[np.uint32]:
    time = np.arange(0, count, _CONTROL_STEP) / RATE
    waver = np.sin(2 * np.pi * (chance.uniform(4.7, 5.8) * time + chance.random()))
    depth = vibrato * np.minimum(time / 0.5, 1)  # A note begins straight.
    turns = hertz * 2 ** ((cents + depth * waver) / 1200) / RATE
    # A whole cycle is 2 ** 32, so the sum wraps round by itself.
    steps = np.repeat((turns * 2**32).astype(np.uint32), _CONTROL_STEP)[:count]
    steps[0] = chance.integers(2**32)
    return np.right_shift(np.cumsum(steps, out=steps), 32 - _TABLE_BITS, out=steps)


@lru_cache(maxsize=24)
def _wave(instrument: Instrument, hertz: float, cutoff: float) -> Samples:
    """One cycle. Past the harmonics that are listed, the series goes on falling as a sawtooth's does."""
    listed = instrument.harmonics
    orders = np.arange(1, max(int(HIGHEST / hertz), 1) + 1)
    levels = listed[-1] * len(listed) / orders
    levels[: len(listed)] = listed[: len(orders)]
    levels /= np.sqrt(1 + (orders * hertz / cutoff) ** 4)
    # Scattered phases keep the peaks low.
    wave = np.fft.irfft([0, *(levels * np.exp(1j * orders**2))], 1 << _TABLE_BITS)
    return (wave / wave.std() * 0.5).astype(np.float32)


@cache
def _drum(instrument: Instrument) -> Samples:
    """Only drums are kept. Keeping the many other notes saved little time, and cost megabytes."""
    return _struck(instrument, instrument.hertz)


def _struck(instrument: Instrument, hertz: float, most_samples: float = math.inf) -> Samples:
    """Plucked or hit: partials and bands of noise that each die away at a pace of their own."""
    sustain = 1 if instrument.hertz else min((_MIDDLE_C / hertz) ** 0.4, 1.3)  # High notes die sooner.
    longest = max(layer[-1] for layer in (*instrument.partials, *instrument.noises))
    time = times(round(min(longest * sustain * _AUDIBLE_DECAYS * RATE, most_samples)))
    # A drum's skin is tighter just after the blow, so its pitch falls.
    angle = 2 * np.pi * hertz * (time + instrument.bend * _BEND_SECONDS * np.tanh(time / _BEND_SECONDS))
    sound = np.zeros_like(time)

    def dying(level: float, decay: float) -> Samples:
        curve = np.exp(time[: round(decay * sustain * _AUDIBLE_DECAYS * RATE)] / -(decay * sustain))
        return level * (curve - math.exp(-_AUDIBLE_DECAYS))

    for ratio, level, decay in instrument.partials:
        if ratio * hertz < HIGHEST:
            envelope = dying(level, decay)
            sound[: len(envelope)] += envelope * np.sin(ratio * angle[: len(envelope)])
    for centre, octaves, level, decay in instrument.noises:
        envelope = dying(level, decay)
        noise = band_of_noise(len(envelope), centre, octaves, np.random.default_rng(round(centre)))
        sound[: len(envelope)] += envelope * noise
    return _attacked(sound, instrument.attack)


def _attacked(sound: Samples, seconds: float) -> Samples:
    count = min(round(seconds * RATE), len(sound))
    sound[:count] *= np.sin(np.linspace(0, np.pi / 2, count, dtype=np.float32))
    return sound


def _released(sound: Samples, seconds: float) -> Samples:
    count = round(seconds * RATE)
    sound[-count:] *= np.linspace(1, 0, count, dtype=np.float32) ** 2
    return sound

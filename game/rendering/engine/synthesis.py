"""Every sound effect in the game, computed."""

import io
import wave
from collections.abc import Callable

import numpy as np

from components.terrain import Floats
from game.rendering.engine import jingles

RATE = 22_050


def _time(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE)) / RATE


def _noise(seconds: float, centre: float, octaves: float) -> Floats:
    """A band of noise. Made from its spectrum, it loops without a click."""
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1
    phases = np.random.default_rng(round(centre)).uniform(0, 2 * np.pi, len(hertz))
    noise: Floats = np.fft.irfft(np.exp(-((np.log2(hertz / centre) / octaves) ** 2) + 1j * phases), count)
    return noise / noise.std() / 3


def _notes(*hertz: float, each: float = 0.09, ring: float = 9) -> Floats:
    time = _time(each * len(hertz) + 4 / ring)
    sound = np.zeros_like(time)
    for place, pitch in enumerate(hertz):
        age = np.maximum(time - place * each, 0)
        tone = np.sin(2 * np.pi * pitch * age) + 0.25 * np.sin(4 * np.pi * pitch * age)
        sound += tone * np.minimum(age * 300, 1) * np.exp(-ring * age)
    return sound


def _engine() -> Floats:
    """Four cylinders at 2,400 rpm fire 80 times a second; the lower orders give the lope."""
    angle = 2 * np.pi * _time(2)
    orders = {
        40: 0.3,
        60: 0.15,
        80: 1,
        120: 0.45,
        160: 0.6,
        200: 0.15,
        240: 0.4,
        320: 0.25,
        400: 0.15,
        480: 0.1,
    }
    firing = np.sum([level * np.sin(hertz * angle + hertz) for hertz, level in orders.items()], axis=0)
    sound: Floats = firing * (1 + 0.07 * np.sin(3 * angle)) + _noise(2, 700, 1.5) * (
        0.7 + 0.6 * np.sin(80 * angle)
    )
    return sound


def _burst(seconds: float, centre: float, decay: float) -> Floats:
    time = _time(seconds)
    return _noise(seconds, centre, 2.2) * np.minimum(time * 400, 1) * np.exp(-decay * time)


def _rain() -> Floats:
    """A hiss, and the patter of single drops."""
    drops = np.random.default_rng(1).random(3 * RATE) ** 900
    patter = np.fft.irfft(np.fft.rfft(drops) * np.fft.rfft(_burst(0.02, 2400, 320), len(drops)), len(drops))
    return _noise(3, 4200, 1.5) + 0.5 * _noise(3, 700, 1.6) + 0.3 * patter / patter.std()


def _thunder() -> Floats:
    """A crack, and a rumble that rolls away."""
    time = _time(5)
    rolling = np.interp(time, np.linspace(0, 5, 19), np.random.default_rng(2).uniform(0.3, 1, 19))
    rumble = (_noise(5, 60, 1.5) + 0.5 * _noise(5, 190, 1.2)) * np.minimum(time * 9, 1) * (1 - time / 5) ** 2
    return np.tanh(1.5 * rumble * rolling + 0.7 * _burst(5, 750, 4.5))


def _cheer() -> Floats:
    """A roar that swells and dies, with voices whooping through it, and then clapping."""
    time = _time(4.5)
    chance = np.random.default_rng(1)
    voices = _noise(4.5, 750, 0.7) + 0.6 * _noise(4.5, 1300, 0.5) + 0.2 * _noise(4.5, 2800, 0.5)
    roar = voices * np.interp(time, (0, 0.45, 1.6, 4.5), (0, 1, 0.8, 0)) ** 1.5
    swell = np.sin(np.pi * _time(0.9) / 0.9)
    for _ in range(16):
        hertz = chance.uniform(330, 750) * (1 + chance.uniform(0.15, 0.4) * swell)
        angle = 2 * np.pi * np.cumsum(hertz) / RATE
        start = round(chance.uniform(0.1, 2.2) * RATE)
        roar[start : start + len(swell)] += 0.09 * swell**2 * (np.sin(angle) + 0.5 * np.sin(2 * angle))
    blows = (chance.random(len(time)) < 110 / RATE) * chance.random(len(time))
    claps = np.convolve(blows, np.exp(-260 * _time(0.02)), "same") * _noise(4.5, 1900, 1)
    return roar + claps * np.interp(time, (0, 0.8, 2.8, 4.5), (0, 1.3, 1.1, 0))


SOUNDS: dict[str, Callable[[], Floats]] = {
    "engine": _engine,
    "wind": lambda: _noise(3, 420, 1.7),
    "click": lambda: _notes(880, each=0.01, ring=60),
    "pass": lambda: _notes(659, 880, 1319),
    "fail": lambda: _notes(311, 233, each=0.14),
    "fanfare": lambda: jingles.brass(jingles.FANFARE, 0.65, RATE),
    "triumph": lambda: jingles.brass(jingles.TRIUMPH, 0.7, RATE),
    "defeat": lambda: jingles.brass(jingles.DEFEAT, 0.5, RATE),
    "star": lambda: _notes(1047, 2093, each=0.03),
    "warning": lambda: _notes(988, 740, each=0.16, ring=16),
    "crash": lambda: _burst(2.2, 70, 2.4) + 0.6 * _burst(2.2, 900, 7),
    "splash": lambda: _burst(1.8, 1300, 3) + 0.7 * _burst(1.8, 110, 6),
    "jet": lambda: (
        _noise(3, 260, 2.2) + 0.5 * _noise(3, 1500, 1) + 0.22 * np.sin(2 * np.pi * 1100 * _time(3))
    ),
    "rotor": lambda: (
        (_noise(2, 130, 1.6) + 0.4 * _noise(2, 800, 1.2)) * (0.25 + np.exp(-5 * (_time(2) * 13 % 1)))
        + 0.04 * np.sin(2 * np.pi * 640 * _time(2))
    ),
    "cannon": lambda: _burst(0.45, 95, 11) + 0.8 * _burst(0.45, 1100, 32),
    "shot": lambda: _burst(0.2, 420, 30),
    "launch": lambda: _burst(0.9, 1500, 4.5),
    "clang": lambda: _notes(1480, 2170, 1230, each=0.012, ring=26),
    "horn": lambda: np.tanh(2.5 * np.sin(2 * np.pi * 780 * _time(0.5))) + 0.2 * _noise(0.5, 1600, 0.4),
    "wheels": lambda: _noise(2, 90, 1.4) * (1 + 0.4 * np.sin(2 * np.pi * 9 * _time(2))),
    "thump": lambda: _burst(0.5, 75, 11) + 0.3 * _burst(0.5, 1700, 16),
    "step": lambda: _burst(0.16, 260, 38),
}
#: These are made only for a scene that asks for them, with `Mixer.load`.
_OCCASIONAL_SOUNDS = {
    "rain": _rain,
    "thunder": _thunder,
    "cheer": _cheer,
    "variometer": lambda: np.sin(2 * np.pi * 600 * _time(0.5)),
}


def wav_of(name: str) -> bytes:
    samples = (SOUNDS | _OCCASIONAL_SOUNDS)[name]()
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples / np.abs(samples).max() * 30_000).astype("<i2").tobytes())
    return buffer.getvalue()

"""The samples that the synthesiser makes, and what OpenAL makes of the stream."""

import subprocess
import sys

import numpy as np
import pytest
from support.rounds import ROOT

from game.rendering.music.instruments import RATE, play
from game.rendering.music.performance import Performance
from game.rendering.music.score import instruments, load_score

#: One soft note to a bar, and no treble: any click stands out.
DRONE = """
tempo = 200
beats = 2
themes.drone = { chords = "A", melody = "%s:4" }
section = [{ theme = "drone", parts = [{ plays = "melody", on = "horn" }] }]
"""
TWO_PIECES = """
import os, sys, time
from pathlib import Path
from panda3d.core import AudioManager, load_prc_file_data
load_prc_file_data("", "audio-library-name p3openal_audio")
from game.rendering.music.player import MusicPlayer
device = AudioManager.create_AudioManager()
player = MusicPlayer(device, sys.exit)
heard, *pieces = map(Path, sys.argv[1:])
for piece in pieces:
    sounding = 0
    while sounding < 2.4:  # The sound itself is the clock: a frame lasts until more has been written.
        size = heard.stat().st_size
        while heard.stat().st_size == size:
            time.sleep(0.002)
        seconds = (heard.stat().st_size - size) / 4 / 44_100
        player.update(piece, 1, 1, 1, seconds, True)
        device.update()
        sounding += min(seconds, 0.1) * player._streams[piece].has_begun
"""


def spectrum(sound, rate):
    return np.fft.rfftfreq(len(sound), 1 / rate), np.abs(np.fft.rfft(sound * np.blackman(len(sound))))


@pytest.mark.parametrize("name", [name for name, instrument in instruments().items() if not instrument.hertz])
def test_an_instrument_is_in_tune(name):
    hertz, levels = spectrum(play(instruments()[name], 69, 1, np.random.default_rng(0)), RATE)
    power = levels**2 * (np.abs(hertz - 440) < 60)
    assert power.sum() > 0.15 * (levels**2).sum()
    assert np.average(hertz, weights=power) == pytest.approx(440, rel=0.004)


@pytest.mark.parametrize("name", instruments())
@pytest.mark.parametrize("seconds", [0.05, 1.5])
def test_a_note_begins_and_ends_in_silence(name, seconds):
    sound = play(instruments()[name], 60, seconds, np.random.default_rng(0))
    assert np.abs(sound[[0, -1]]).max() < 0.001 < 0.1 < np.abs(sound).max()


def test_a_high_note_has_nothing_but_its_harmonics():
    bright = instruments()["trumpet"]._replace(vibrato=0, cutoff=20_000)
    hertz, levels = spectrum(play(bright, 93, 1, np.random.default_rng(0)), RATE)
    between = np.abs((hertz + 880) % 1760 - 880) > 200
    assert levels[between].max() < levels.max() / 1000


def treble_peak(sound):
    """Between 7 and 16 kHz, of a recording."""
    taps = np.arange(-64, 65)
    band = sum(sign * cut * np.sinc(cut * taps) for sign, cut in ((1, 16_000 / 22_050), (-1, 7000 / 22_050)))
    return np.abs(np.convolve(sound, band * np.blackman(len(taps)), "valid")).max()


def check_level(piece, first_section, bars):
    performance = Performance(load_score(piece), first_section)
    sound = np.concatenate([performance.next_bar(1) for _ in range(bars)]) / np.float32(32_768)
    assert np.abs(sound).max() < 0.95
    assert np.mean(np.abs(sound) > 0.7) < 1e-4  # Hardly any of it needs the limiter.
    assert -24 < 20 * np.log10(sound.std()) < -15
    left, right = sound.T
    assert 0.7 < left.std() / right.std() < 1.4
    assert 0.3 < np.corrcoef(left, right)[0, 1] < 0.98  # Wide, and yet whole on a phone's one speaker.


@pytest.mark.parametrize("piece", ["title", "calm", "race", "combat"])
def test_a_passage_is_at_a_good_level_and_in_stereo(piece):
    check_level(piece, 3, bars=6)


@pytest.mark.slow
@pytest.mark.parametrize("piece", ["title", "calm", "race", "combat"])
def test_a_whole_piece_is(piece):
    check_level(piece, 0, bars=185)


def test_the_recorded_stream_crosses_from_piece_to_piece_with_no_gap_or_click(heard, tmp_path):
    pieces = [tmp_path / "low.toml", tmp_path / "high.toml"]
    for path, note in zip(pieces, ("A3", "C#4"), strict=True):
        path.write_text(DRONE % note)
    subprocess.run([sys.executable, "-c", TWO_PIECES, heard, *pieces], cwd=ROOT, check=True, timeout=100)
    data = heard.read_bytes().partition(b"data")[2][4:]
    sound = np.frombuffer(data[: len(data) // 4 * 4], "<i2")[::2] / 32_768
    sounding = np.nonzero(np.abs(sound) > 0.01)[0]
    sound = sound[sounding[0] : sounding[-1] - 4410]  # The end of the process cuts it off.
    tenths = sound[: len(sound) // 4410 * 4410].reshape(-1, 4410)
    low, high = np.array([spectrum(tenth, 44_100)[1][[22, 28]] for tenth in tenths]).T
    assert low[:15].sum() > 10 * high[:15].sum()
    assert high[-5:].sum() > 10 * low[-5:].sum()
    assert np.any((low > low.max() / 8) & (high > high.max() / 8))
    assert tenths[5:].std(axis=1).min() > 0.01
    with_click = sound + 0.02 * (np.arange(len(sound)) > 50_000)
    assert treble_peak(sound) < 0.002 < treble_peak(with_click)

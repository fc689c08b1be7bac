"""Which music the game asks for, and what the player does when it is not wanted."""

from pathlib import Path
from typing import NamedTuple
from unittest.mock import Mock

import pytest
from support.mods import save_mod

from game.application.soundtrack import Soundtrack
from game.modes import MODES
from game.rendering.music.player import MusicPlayer


class Request(NamedTuple):
    piece: str
    intensity: float
    level: float
    volume: float


class Listener:
    last = None

    def update(self, piece, intensity, level, volume, seconds, busy):
        self.last = Request(piece, intensity, level, volume)


@pytest.fixture
def listener(player):
    listener = Listener()
    player.loop.soundtrack = Soundtrack(player.app, listener)
    return listener


def test_the_music_follows_the_game_from_the_title_into_combat_and_a_pause(player, listener):
    player.wait()
    assert listener.last.piece == "title"
    player.tap("Settings", "Sound")
    player.app.change(music_volume=0.5, master_volume=0.5)
    player.wait()
    assert listener.last.volume == 0.25
    player.app.options_for(MODES["flak"]).update(round="waves", wave=8)
    player.app.start_round(MODES["flak"])
    player.wait()
    assert listener.last[:3] == ("combat", 0, 1)
    for _ in range(15 * 60):
        player.app.round.tick()
    player.wait(6)
    assert listener.last.intensity > 0.8
    player.app.pause()
    player.wait(6)
    assert listener.last.piece == "combat"
    assert 0 < listener.last.level < 0.5


@pytest.fixture
def musical_mod():
    save_mod("F = Feature('mine', music=Music('combat', lambda pilot: [0.9][resource(Clock).ticks // 30]))")


def test_a_mod_chooses_the_music_and_its_fault_does_not_end_the_round(musical_mod, player, listener):
    player.tap("Airfield")
    player.wait(2)
    assert listener.last[:2] == ("combat", 0.9)
    player.wait(20)
    assert player.app.round
    assert not player.app.menus
    assert 0.8 < listener.last.intensity < 0.9


def test_there_is_no_music_before_the_first_scene(player, listener):
    player.app.show_title()
    player.loop.soundtrack.update(0.05)
    assert listener.last is None


@pytest.mark.parametrize(
    ("mode", "options", "piece"),
    [
        ("island", [], "calm"),
        ("island", ["course=tour"], "race"),
        ("simulator", ["challenge=airshow"], "race"),
        ("heli", [], "combat"),
        ("airfield", [], "calm"),
    ],
)
def test_the_features_of_a_round_choose_its_music(mode, options, piece):
    assert MODES[mode].suited_to(MODES[mode].parse_options(options)).music.piece == piece


def test_at_no_volume_no_work_is_begun():
    device = Mock()
    MusicPlayer(device, pytest.fail).update("title", 1, 1, 0, 0.05, False)
    assert device.mock_calls == []


def test_a_score_that_cannot_be_read_is_told_of_once():
    notes = []
    music = MusicPlayer(Mock(), notes.append)
    for _ in range(2):
        music.update(Path("missing.toml"), 1, 1, 1, 0.05, False)
    assert len(notes) == 1
    assert "missing.toml" in notes[0]

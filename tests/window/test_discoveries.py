"""A discovery in the whole game, a frame at a time."""

import json

import pytest

from components.discoveries import Explorer
from components.motion import Pose
from components.space import Vector
from game.features.island import plan
from game.modes import MODES
from game.rounds.replays.archive import replays_in
from game.rounds.replays.replay import read_replay


def is_announcing(player):
    return not player.app.scene.stage.hud.find("discovery").is_hidden()


@pytest.mark.slow
def test_it_is_announced_saved_at_once_listed_and_seen_in_the_replay(player, home, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.mixer, "play", lambda name, *more: heard.append(name))
    player.app.start_round(MODES["island"])
    player.wait()
    assert not is_announcing(player)
    player.app.round.component(Pose).position = Vector(plan.ARCH[0], 30, plan.ARCH[1] + 10)
    player.wait(25)
    assert is_announcing(player) and heard.count("fanfare") == 1
    assert json.loads((home / "progress.json").read_text())["discoveries"] == ["arch"]

    player.app.pause()
    assert ("Discoveries", "1 of 12") in [(row.label, row.value) for row in player.menu.rows()]
    player.tap("Discoveries", "The shipwreck")
    assert [row.label for row in player.menu.rows() if row.value == "Found"] == ["Under the arch"]
    assert "north-east" in player.menu.card().shown.hint

    player.app.leave()
    (home / "progress.json").unlink()
    player.app.watch(read_replay(next(iter(replays_in("recent", print))).path))
    player.wait()
    assert not is_announcing(player)
    player.wait(23)
    assert is_announcing(player) and player.app.round.component(Explorer).found[0][0] == "arch"


@pytest.mark.slow
@pytest.mark.parametrize(("start", "suggests"), [("strip", True), ("approach", False)])
def test_a_suggestion_covers_neither_the_main_dials_nor_a_landing(player, start, suggests, monkeypatch):
    monkeypatch.setattr("game.features.discoveries.view._FIRST_SUGGESTED_AT", 0.2)
    island = MODES["island"]
    options = island.parse_options(["flight=real", "camera=cockpit", f"start={start}"])
    player.app.options_for(island).update(options)
    player.app.start_round(island)
    player.wait()
    player.wait(8)
    assert is_announcing(player) == suggests
    assert not suggests or -player.app.scene.stage.hud.find("discovery").get_y() > 0.87

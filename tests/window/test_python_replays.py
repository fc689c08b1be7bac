"""A replay that a program has saved, watched in the game."""

import pytest

import wingover
from components.motion import Pose
from game.rounds.replays.replay import read_replay


def test_a_replay_saved_between_samples_plays_to_where_the_program_flew(player, tmp_path):
    with wingover.start("island", flight="real") as game:
        for _ in range(4):
            game.step(stick_x=0.2, ticks=15)
            game.save_replay(tmp_path / "turn.wgr")
    player.app.watch(read_replay(tmp_path / "turn.wgr"))
    player.wait()
    player.app.round.transport.seek = 60
    player.wait(3)
    shown = player.app.round.seated(Pose).position
    assert list(shown) == pytest.approx([game.state[axis] for axis in "xyz"], abs=0.05)

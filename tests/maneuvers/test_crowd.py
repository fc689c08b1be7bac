"""The airshow's crowd: where it stands, and when it cheers."""

import numpy as np
import pytest
from pytest import approx
from support.rounds import run, session

from components.airshow import Airshow
from components.commands import Press
from components.crowd import Applause
from components.obstacles import Obstacles
from components.scoring import Score
from components.space import Vector
from components.terrain import HeightField
from components.view import Frame
from game.features.crowd import Crowd
from game.rounds.replays.playback import Playback
from game.rounds.replays.recorder import recording
from game.rounds.replays.replay import read_replay
from game.world.props.showground import show_ground
from systems.obstacles.queries import first_hit
from systems.resources import resource
from systems.view.crowd import CheerSound

SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (0, 5, 77, 909, 31337))]


def fly_first_figure(round_):
    """Returns the second at which it is judged."""
    run(round_, 6.7)
    round_.send([Press(round_.component(Airshow).programme[0].maneuver)])
    while not round_.component(Score).results:
        round_.tick()
    return round_.clock.seconds


@pytest.mark.parametrize("seed", SEEDS)
def test_spectators_stand_on_open_dry_land_beside_the_display_line(seed):
    with session(challenge="airshow", seed=seed):
        ground = resource(HeightField)
        assert len(resource(Crowd).enclosures) == 3
        for enclosure in resource(Crowd).enclosures:
            assert len(enclosure.spectators) > 900
            assert len(enclosure.poles) > 4
            for x, y, z in enclosure.spectators[::15].tolist():
                assert y == approx(ground.land_at(x, z))
                assert y > ground.water_level
                assert 50 < abs(x) < 500
                assert abs(z) < ground.half_depth
                assert first_hit(resource(Obstacles), Vector(x, y + 40, z), Vector(x, y + 1, z)) is None


def test_a_marquee_is_an_obstacle():
    with session(challenge="airshow", solid="on"):
        marquee = next(prop for prop in resource(Crowd).enclosures[1].props if prop.kind == "marquee")
        middle = Vector(*marquee.solid.box.mean(axis=0))
        assert (
            first_hit(resource(Obstacles), middle + Vector(1, 50, 1), middle).obstacle.solid.kind == "marquee"
        )


def test_nobody_comes_to_a_show_over_the_open_sea():
    sea = HeightField(np.full((9, 9), -20.0), 500, 0)
    enclosure = show_ground(sea, lambda area: [], (0, 0), np.random.default_rng(0))
    assert (len(enclosure.spectators), len(enclosure.poles), enclosure.props) == (0, 0, [])


def test_the_crowd_cheers_a_good_figure_once_and_not_a_missed_one():
    heard = []

    class Speaker:
        def play(self, name, volume):
            heard.append(name)

    sound = CheerSound(Speaker())
    with session(challenge="airshow") as round_:
        judged = fly_first_figure(round_)
        while len(round_.component(Score).results) < 2:
            round_.tick()
            sound.process(Frame(round_.pilots[0], 1, round_.clock.seconds, 1 / 60, 1, 55))
        run(round_, 0.1)
        assert round_.component(Score).results == [True, False]
        assert round_.component(Applause).began == approx(judged, abs=0.04)
    assert heard == ["cheer"]


def test_a_replay_has_the_cheer_wherever_it_is_entered(tmp_path):
    with session(challenge="airshow") as round_, recording(round_, tmp_path / "show.wgr"):
        judged = fly_first_figure(round_)
        run(round_, 2)
    replay = read_replay(tmp_path / "show.wgr")
    with Playback(replay, replay.info.setup(round_.setup.maneuvers)) as playback:
        for seconds, began in ((judged + 1, approx(judged, abs=0.04)), (judged - 1, None)):
            playback.transport.seek = round(seconds * 60)
            playback.advance(0)
            assert playback.seated(Applause).began == began

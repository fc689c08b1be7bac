"""A crash in the whole game, a frame at a time."""

import esper
import pytest

from components.combat import Shell, Shells
from components.commands import Axis, Press
from components.motion import Pose
from components.pilots import THEIRS
from components.space import UP
from components.view import Model
from components.wreckage import Wreckage
from game.features.island import plan
from game.modes import MODES
from systems.resources import resource


def parts_drawn(player):
    return sum(
        len(wreck.find_all_matches("**/+GeomNode"))
        for wreck in player.app.scene.stage.movers.find_all_matches("**/wreck")
    )


@pytest.mark.slow
def test_the_aircraft_gives_way_to_its_parts_and_is_whole_at_the_respawn(player):
    player.app.start_round(MODES["island"])
    player.wait()
    round_ = player.app.round
    model = esper.component_for_entity(round_.pilots[0], Model).node
    round_.component(Pose).position.y = 5
    round_.send([Axis("stick_y", 1)])
    while not resource(Wreckage).breakups:
        assert not model.is_stashed() and not parts_drawn(player)
        player.wait()
    round_.send([Axis("stick_y", 0)])
    assert model.is_stashed() and parts_drawn(player) > 12
    player.wait(42)
    assert not model.is_stashed() and not parts_drawn(player)


@pytest.mark.parametrize(("time", "lit"), [("night", True), ("noon", False)])
def test_after_dark_the_fire_lights_the_ground(player, time, lit):
    island = MODES["island"]
    player.app.options_for(island).update(island.parse_options([f"time={time}"]))
    player.app.start_round(island)
    player.wait()
    player.app.round.component(Pose).position = plan.strip_of(False).centre - UP
    player.wait(20)
    firelight = player.app.scene.stage.movers.find("**/firelight")
    assert (not firelight.is_empty() and not firelight.is_hidden()) == lit


def test_a_shot_down_helicopter_is_watched_to_the_ground_unless_the_player_retries(player):
    player.app.start_round(MODES["heli"])
    player.wait()
    first = player.app.round
    x, y, _ = first.component(Pose).position
    resource(Shells).flying.append(Shell((x, y + 5, 0), (0, -400, 0), THEIRS, seconds=1, damage=999))
    player.wait(45)
    assert parts_drawn(player) > 8 and not player.app.menus
    first.send([Press("restart")])
    player.wait(2)
    assert player.app.round is not first and not parts_drawn(player)

"""A mode that is made here, from features alone, for two people and a script."""

from dataclasses import replace

import esper
import pytest
from pytest import approx

from components.commands import Axis, Press
from components.hud import Hud
from components.motion import Spawn
from components.real_flight import Controls
from components.seats import Screen, Touch
from components.space import Vector
from game.application.bench.routine import unwatched
from game.cli import main
from game.features.cameras import FOLLOW_CAMERAS
from game.features.crashes import CRASHES
from game.features.effects import EFFECTS
from game.features.instruments import INSTRUMENTS
from game.features.island import ISLAND_GROUND
from game.features.real_flight import REAL_FLIGHT
from game.features.respawn import respawn
from game.features.wind import WIND
from game.rounds.mode import MODES, Mode
from game.rounds.replays.playback import Playback
from game.rounds.replays.recorder import recording
from game.rounds.replays.replay import read_replay
from game.rounds.script import script_of
from game.rounds.session import Session
from game.rounds.setup import Entrant, Setup
from systems.pilots import add_actor

FLY_IN = Mode(
    "fly_in",
    "Fly-in",
    "Three aircraft over the island",
    features=(ISLAND_GROUND, REAL_FLIGHT, WIND, FOLLOW_CAMERAS, CRASHES, respawn(), EFFECTS, INSTRUMENTS),
)
SETUP = Setup(
    options=FLY_IN.parse_options(), pilots=(Entrant(), Entrant(team=1), Entrant(seated=False, name="Script"))
)
DIVE = {60: [Axis("stick_x", 1)]}
WEAVE = script_of([(1, Axis("stick_x", -0.3)), (1.5, Axis("stick_x", 0)), (4, Axis("throttle", 1))])
THIRD = script_of([(2, Axis("stick_x", 0.3)), (2.5, Axis("stick_x", 0)), (3, Press("flaps_down"))])


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(MODES, FLY_IN.name, FLY_IN)


def traces(round_, people, seconds):
    """For each pilot, a line for each tick. `people` are what the two in seats do, by tick."""
    lines = [[], [], []]
    for tick in range(seconds * 60):
        for pilot, actions in enumerate(people):
            round_.send(actions.get(tick, ()), pilot)
        round_.tick()
        for pilot, own in enumerate(lines):
            own.append(round_.trace(pilot))
    return lines


def flown(first, second, third, seconds=6):
    with Session(FLY_IN, SETUP, {}, {}, third) as round_:
        return traces(round_, (first, second), seconds)


@pytest.mark.slow
@pytest.mark.parametrize("pilot", range(3))
def test_each_aircraft_answers_only_to_its_own_commands(pilot):
    idle = flown({}, {}, {})
    steered = flown(*(WEAVE if each == pilot else {} for each in range(3)))
    assert [steered[each] == idle[each] for each in range(3)] == [each != pilot for each in range(3)]
    assert steered[pilot][-1]["roll"] > 5


@pytest.mark.slow
def test_one_crashes_and_respawns_while_the_others_fly_on_and_the_replay_verifies(tmp_path, capsys):
    path = tmp_path / "fly-in.wgr"
    with Session(FLY_IN, SETUP, {}, {}, THIRD) as round_, recording(round_, path):
        weaver, diver, scripted = traces(round_, (WEAVE, DIVE), 40)
    crash = next(tick for tick, line in enumerate(diver) if line["message"] == "Crashed")
    assert diver[crash + 60]["speed"] == 0
    assert diver[crash + 120]["y"] == approx(diver[0]["y"], abs=1)
    assert diver[crash + 120]["speed"] == approx(diver[0]["speed"], abs=1)
    undisturbed = flown(WEAVE, {}, THIRD, 40)
    assert (weaver, scripted) == (undisturbed[0], undisturbed[2])
    assert min(line["speed"] for line in weaver + scripted) > 30

    assert main(["replay", str(path), "--verify"]) == 0
    assert capsys.readouterr().out == "Verified: all 2400 ticks are the same\n"
    replay = read_replay(path)
    assert replay.scripts == [WEAVE, DIVE, THIRD]
    with Playback(replay, replay.info.setup(())) as playback:
        playback.transport.seek = 2400
        playback.advance(0)
        for pilot, lines in enumerate((weaver, diver, scripted)):
            assert playback.trace(pilot)["y"] == approx(lines[-1]["y"], abs=0.01)


def test_each_seat_has_its_own_screen_and_view_and_a_script_has_neither():
    with Session(FLY_IN, SETUP) as round_:
        round_.tick()
        screen = round_.component(Screen, 1)
        x, y = next(button.rect.centre for button in screen.buttons if button.action == "camera")
        round_.send([Touch(0, phase, x / screen.aspect, y) for phase in ("down", "up")], pilot=1)
        round_.tick()
        assert [round_.trace(pilot)["camera"] for pilot in range(3)] == ["follow", "top", None]
        assert round_.component(Hud, 2) is None


def test_a_parked_aircraft_leaves_the_throttle_alone():
    with Session(FLY_IN, replace(SETUP, pilots=(Entrant(),))) as round_:
        round_.send([Axis("throttle", 0.9)])
        round_.tick()
        parked = add_actor("parked", Spawn(Vector(0, 20, 880), 0, 0), Controls())
        round_.tick()
        assert (round_.trace()["throttle"], esper.component_for_entity(parked, Controls).throttle) == (0.9, 0)


@pytest.mark.parametrize("name", list(MODES))
def test_every_built_in_mode_takes_several_pilots(name, tmp_path):
    mode = MODES[name]
    setup = replace(unwatched(mode), watched=True, touchable=True, pilots=SETUP.pilots[::2] * 2)
    script = script_of(mode.busy.actions)
    with Session(mode, setup, script, {}, script) as round_, recording(round_, tmp_path / "a.wgr"):
        lines = traces(round_, (), 4)
    assert len({(own[-1]["x"], own[-1]["z"]) for own in lines}) == 3
    assert main(["replay", str(tmp_path / "a.wgr"), "--verify"]) == 0

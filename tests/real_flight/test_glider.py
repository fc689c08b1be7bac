"""The glider, its winch and its rising air."""

import math

import pytest
from support.rounds import fly, run, session

from components.commands import Press
from components.motion import Pose
from components.real_flight import WinchCable
from components.space import Vector
from components.terrain import HeightField
from components.wind import Updrafts
from game.features.aerobatics.library import Library
from systems.aerobatics.catalogue import figures_among
from systems.resources import resource
from systems.updrafts import updraft_at

GLIDER = {"mode": "island", "flight": "real", "aircraft": "glider"}


def test_in_still_air_it_glides_as_its_drag_polar_says():
    """The best ratio is 1 / (2 sqrt(drag * induced_drag)), which is 30.8 for its file."""
    lines = fly("", 30, start="air", weather="overcast", **GLIDER)
    first, last = lines[0], lines[-1]
    lost = first["y"] - last["y"] + (first["speed"] ** 2 - last["speed"] ** 2) / (2 * 9.81)
    assert math.dist((first["x"], first["z"]), (last["x"], last["z"])) / lost == pytest.approx(30.8, rel=0.12)


def test_its_help_speaks_of_the_winch_and_airbrakes_and_the_trainers_does_not():
    def help_of(aircraft):
        with session(**GLIDER | {"aircraft": aircraft}) as round_:
            return str([control.label for control in round_.mode.controls]) + str(round_.mode.touch_help)

    for word in ("Throttle", "Flaps"):
        assert word in help_of("trainer")
        assert word not in help_of("glider")


def test_one_that_has_stopped_off_the_cable_is_told_how_to_go_on():
    with session(start="strip", **GLIDER) as round_:
        assert run(round_, 1)[-1]["message"] == ""
        round_.component(WinchCable).hooked = False
        assert run(round_, 1)[-1]["message"] == "Restart to fly again"


def test_the_winch_waits_for_the_throttle_and_then_throws_it_over_a_hundred_metres_up():
    lines = fly("3 throttle 1", 30, start="strip", assist="on", **GLIDER)
    assert lines[170]["speed"] < 0.1
    assert max(line["y"] for line in lines) - lines[0]["y"] > 100


def test_air_rises_in_a_thermal_below_its_cloud_and_on_the_windward_slope():
    with session(**GLIDER):
        air = resource(Updrafts)
        ground = resource(HeightField)
        thermal = air.thermals[0]
        lifts = [
            updraft_at(air, ground, Vector(thermal.x, y, thermal.z), Vector(0))
            for y in (300, air.cloud_base + 1)
        ]
        assert lifts == [pytest.approx(5), 0]
        calm = Updrafts((), air.cloud_base)
        x = max(
            range(-1400, 0, 50), key=lambda x: ground.surface_at(x + 80, 0) - ground.surface_at(x - 80, 0)
        )
        place = Vector(x, ground.surface_at(x, 0) + 60, 0)
        assert updraft_at(calm, ground, place, Vector(8, 0, 0)) > 1
        assert updraft_at(calm, ground, place, Vector(-8, 0, 0)) < 0


@pytest.mark.parametrize("figure", [system.name for system in figures_among(Library().maneuvers, True)])
def test_the_autopilot_tries_any_figure_with_no_engine_and_gains_no_energy(figure):
    with session(start="air", weather="overcast", **GLIDER) as round_:
        round_.seated(Pose).position.y = 1300
        first = round_.trace()
        round_.send([Press(figure)])
        for _ in range(8 * 60):
            round_.tick()
        last = round_.trace()
    assert last["y"] + last["speed"] ** 2 / (2 * 9.81) < first["y"] + first["speed"] ** 2 / (2 * 9.81)

import itertools
import math
import random

import esper
import pytest
from pytest import approx
from support.rounds import fly, place, run, session

from components.commands import Axis, Hold, Look
from components.events import ModeRequested
from components.hud import Hud
from components.motion import Pose
from components.real_flight import Airframe
from components.space import Vector
from components.walking import Walker
from game.modes.airfield import plan
from systems.walking.footing import away_from

WALK = 3.2


def walk(script, seconds):
    return fly(script, seconds, mode="airfield")


def stand_at(x, z, toward):
    _, (pose, walker) = esper.get_components(Pose, Walker)[0]
    pose.position = Vector(x, 1.7, z)
    walker.look_at = pose.position + Vector(toward[0], 0, toward[1])


@pytest.mark.parametrize("distance", [0.01, 1, 500])
def test_walking_moves_both_points_at_a_speed_that_ignores_their_distance(distance):
    with session("0 stick_y 1", "airfield") as round_:
        stand_at(-60, 0, (-0.6 * distance, 0.8 * distance))
        first, *_, last = run(round_, 2)
    step = (-0.6 * 2 * WALK, 0, 0.8 * 2 * WALK)
    assert [b - a for a, b in zip(place(first), place(last), strict=True)] == approx(step, abs=1e-6)
    assert [b - a for a, b in zip(first["look_at"], last["look_at"], strict=True)] == approx(step, abs=1e-6)


def test_turning_swings_the_look_at_point_about_the_eye():
    first, *_, last = walk("0 stick_x 1", 1)
    x, y, z = place(first)
    assert place(last) == (x, y, z)
    assert (*last["look_at"], last["yaw"]) == approx((x + 10, y, z, -90))


def test_looking_up_stops_short_of_the_vertical_and_does_not_slow_the_walk():
    with session("0 stick_y -1", "airfield") as round_:
        round_.send([Look(0, 500)])
        last = run(round_, 1)[-1]
    assert (last["pitch"], last["speed"], last["y"]) == approx((80, WALK, 1.7))


def test_running_is_faster_and_the_diagonal_is_not():
    assert walk("0 stick_y -1; 0 run 1", 0.5)[-1]["speed"] == approx(7.5)
    assert walk("0 stick_y -1; 0 rudder 1", 0.5)[-1]["speed"] == approx(WALK)


@pytest.mark.parametrize(
    ("x", "y", "north", "yaw"),
    [(0.2, 0.3, WALK, 0), (0.9, 0.7, -WALK, 0), (0.49, 0.35, 0, 90), (0.51, 0.65, 0, -90)],
)
def test_a_held_zone_works_until_the_finger_lifts(x, y, north, yaw):
    first, *_, last = walk(f"0 touch 0 down {x} {y}; 1 touch 0 up {x} {y}", 2)
    assert (first["z"] - last["z"], last["yaw"]) == approx((north, yaw))


def test_sliding_into_another_zone_changes_over():
    first, *_, last = walk("0 touch 0 down 0.3 0.1; 1 touch 0 move 0.3 0.5", 1.5)
    assert (first["z"] - last["z"], last["yaw"]) == approx((WALK, 45))


def test_the_walker_follows_the_ground():
    with session("0 stick_y 1; 0 run 1", "airfield") as round_:
        stand_at(plan.KNOLL[0], 40, (0, 1))
        lines = run(round_, 9)[1:]
    assert max(line["ground"] for line in lines) > 5
    assert [line["y"] - line["ground"] for line in lines] == approx([1.7] * len(lines))


def test_the_walker_slides_along_a_wall():
    with session("0 stick_y 1", "airfield") as round_:
        stand_at(30, plan.HANGARS[0].south + 1, (0.6, -0.8))
        last = run(round_, 3)[-1]
    assert (last["x"], last["z"]) == approx((30 + 0.6 * 3 * WALK, plan.HANGARS[0].south + 0.75))


@pytest.mark.parametrize("seed", range(6))
def test_no_run_passes_through_anything(seed):
    generator, barriers = random.Random(seed), plan.barriers()
    with session(mode="airfield") as round_:
        stand_at(*generator.choice([(2.5, 13), (27, -12), (72, 187)]), (0, -1))
        round_.send([Hold("run", True), Axis("stick_y", 1)])
        for _ in range(25):
            round_.send([Look(generator.uniform(-180, 180), 0)])
            for before, line in itertools.pairwise(run(round_, 0.7)):
                assert math.dist(place(before), place(line)) < 0.3
                assert (
                    min(math.hypot(*away_from(b, line["x"], line["z"])) - b.radius for b in barriers) > 0.44
                )


@pytest.mark.parametrize("accept", ["3 use", "3 touch 0 down 0.5 0.84"])
def test_walking_up_to_a_machine_offers_its_mode(accept):
    with session(f"0 use; 0 stick_y 1; 2 stick_y 0; {accept}", "airfield") as round_:
        round_.has_player = True
        lines = run(round_, 2.9)
        assert (lines[5]["offer"], lines[-1]["offer"], round_.requests) == (None, "simulator", [])
        run(round_, 0.2)
        assert round_.requests == [ModeRequested(round_.pilots[0], "simulator")]


@pytest.mark.slow
@pytest.mark.parametrize("aircraft", ["trainer", "biplane", "aerobat"])
def test_each_aircraft_of_the_flight_line_takes_off_from_the_runway(aircraft):
    (stand,) = (stand for stand in plan.FLIGHT_LINE if aircraft in stand.exhibit.prompt)
    with session("0.1 use", "airfield", flight_line="on") as round_:
        round_.has_player = True
        stand_at(stand.x, stand.z + 5, (0, -1))
        run(round_, 0.2)
        (request,) = round_.requests
    with session("0 throttle 1", request.mode, **dict(request.options), assist="on", solid="on") as round_:
        assert round_.seated(Airframe).name == aircraft
        lines = run(round_, 22)
    assert all(-72 < line["x"] < -48 and -310 < line["z"] < 170 for line in lines if line["on_ground"])
    assert lines[0]["on_ground"]
    assert lines[-1]["y"] > 20
    assert {line["message"] for line in lines} == {""}


def test_a_hangar_stops_an_aircraft():
    with session(mode="airfield", flight="real", solid="on") as round_:
        round_.seated(Pose).position = Vector(35, 5, -1)
        run(round_, 0.4)
        assert round_.mode.wording.text(round_.seated(Hud).notice) == "Hit the hangar"

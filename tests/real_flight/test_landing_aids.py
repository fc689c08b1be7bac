import math
from dataclasses import replace

import pytest
from support.flight_tests import Autopilot, real
from support.pupil import Pupil
from support.rounds import run, session

from components.commands import Axis
from components.hud import Hud, verbatim
from components.landing_aids import GlideSlopes
from components.motion import Pose, Velocity
from components.obstacles import Obstacles
from components.space import Vector, orientation_of
from game.rounds.session import Session
from systems.obstacles.queries import is_clear
from systems.resources import resource

#: The island's strip runs from x = 96 to -576, at 9 m.
EAST_AIM, WEST_AIM, CENTRE_LINE, FIELD = 16, -496, 880, 9


def put(round_, short, degrees, right=0, eastward=False):
    way = -1 if eastward else 1
    pose = round_.seated(Pose)
    x = (WEST_AIM if eastward else EAST_AIM) + way * short
    pose.position = Vector(x, FIELD + short * math.tan(math.radians(degrees)), CENTRE_LINE - way * right)
    if eastward:
        pose.orientation = orientation_of(-90, 5)
        round_.seated(Velocity).linear = Vector(32, 0, 0)


def approach(script="", mode="island", **options):
    with session(
        script, mode, **{"flight": "real", "start": "approach", "assist": "on", **options}
    ) as watched:
        setup = replace(watched.setup, watched=False, touchable=False)
    return Session(watched.mode, setup, *watched.scripts)


def landed_by(pilot, round_):
    lines = [round_.trace()]
    while lines[-1]["t"] < 130 and lines[-1]["speed"] > 0.5 and lines[-1]["message"] != "Crashed":
        for _ in range(10):
            round_.send(pilot())
            round_.tick()
        lines.append(round_.trace())
    return lines


def check_good_landing(lines):
    last = lines[-1]
    assert last["message"] != "Crashed"
    assert last["landing"]["grade"] in ("perfect", "good")
    assert last["speed"] < 1
    assert last["objective"] == ""
    for line in lines:
        assert "High" not in line["objective"] or line["glide_lights"] > 2
        assert "Low:" not in line["objective"] or line["glide_lights"] < 2


@pytest.mark.parametrize("eastward", [False, True])
@pytest.mark.parametrize(("degrees", "whites"), [(2.5, 0), (2.9, 1), (3.2, 2), (3.8, 2), (4.1, 3), (4.5, 4)])
def test_the_lights_tell_the_slope_to_either_end(eastward, degrees, whites):
    with approach() as round_:
        for short in (200, 3000):
            put(round_, short, degrees + 2.5 * eastward, eastward=eastward)  # Over the headland, it is 6°.
            assert round_.trace()["glide_lights"] == whites
            assert round_.trace()["runway_distance"] == pytest.approx(short, rel=0.01)
        put(round_, 500, degrees, right=400, eastward=eastward)
        assert round_.trace()["glide_lights"] is None


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize("mode", ["island", "airfield"])
def test_whoever_sees_a_white_light_is_clear_of_everything(mode, seed):
    with approach(mode=mode, seed=seed, solid="on"):
        assert len(resource(GlideSlopes).ends) == 2
        for end in resource(GlideSlopes).ends:
            lowest = Vector(0, math.tan(math.radians(end.slope - 0.9)), 0) - end.ahead
            for right in range(-18, 19, 6):
                wheels = end.aim + end.right * right - Vector(0, 1.5, 0)
                assert is_clear(resource(Obstacles), wheels + lowest * 1800, wheels + lowest * 80)


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("aircraft", "start", "wind_from"),
    [
        ("trainer", (1100, 5, 80), 200),
        slow("trainer", (1800, 4, -150, True), 90),
        slow("biplane", (1500, 2.2, -120), 330),
        slow("aerobat", (2000, 4.6, 100), 220),
    ],
)
def test_a_pupil_who_only_obeys_the_prompts_makes_a_good_landing(aircraft, start, wind_from):
    with approach(aircraft=aircraft, wind=5, wind_from=wind_from, solid="on") as round_:
        put(round_, *start)
        lines = landed_by(Pupil(round_, push=0.12 if aircraft == "aerobat" else 0.25), round_)
    check_good_landing(lines)
    assert -576 < lines[-1]["x"] < 96


@pytest.mark.slow
def test_so_does_one_at_the_airfield():
    with approach(mode="airfield", wind=3, solid="on") as round_:
        lines = landed_by(Pupil(round_), round_)
    check_good_landing(lines)
    assert -310 < lines[-1]["z"] < 170


@pytest.mark.slow
def test_so_does_one_without_the_assist_who_can_hold_an_attitude():
    hands = Autopilot()
    pitch = 3

    def pilot():
        nonlocal pitch
        across, forward, *others = pupil()
        line = round_.trace()
        if line["on_ground"]:
            return [across, Axis("stick_y", 0), Axis("rudder", 0), *others]
        pitch -= forward.value * 0.15
        return [*hands.hold(line, -40 * across.value, pitch, 0)[:3], *others]

    with approach(assist="off") as round_:
        put(round_, 1500, 4.2, 60)
        pupil = Pupil(round_)
        check_good_landing(landed_by(pilot, round_))


def objectives(round_, seconds):
    return {line["objective"] for line in run(round_, seconds)} - {""}


def test_nobody_is_nagged_who_flies_past_fast_or_high_or_away():
    with approach("0 throttle 0.7") as round_:
        put(round_, 900, 3.5)
        round_.seated(Velocity).linear = Vector(-54, 0, 0)
        assert not objectives(round_, 4)
    with approach() as round_:
        put(round_, 1200, 14)
        assert not objectives(round_, 1)
    with approach() as round_:
        round_.seated(Velocity).linear *= -1
        round_.seated(Pose).orientation = orientation_of(-90, 5)
        assert not objectives(round_, 1)


def test_too_high_over_the_threshold_is_a_go_around_and_climbing_away_ends_the_prompts():
    with approach("2 throttle 1; 2 stick_y -0.5; 3.5 stick_y 0") as round_:
        put(round_, 120, 18)
        lines = run(round_, 5)
    assert lines[115]["objective"].startswith("Go around")
    assert lines[-1]["objective"] == ""


def test_a_race_keeps_its_objective():
    with real("0 flaps_down; 0 throttle 0.3", course="tour", assist="on") as round_:
        put(round_, 900, 3.5)
        round_.seated(Pose).orientation = orientation_of(90)
        round_.seated(Velocity).linear = Vector(-35, -2, 0)
        assert {objective.split()[0] for objective in objectives(round_, 0.5)} == {"Ring"}


@pytest.mark.parametrize("start", ["approach", "strip"])
def test_any_other_objective_is_left_alone_too(start):
    with approach(start=start) as round_:
        assert objectives(round_, 0.2)
        round_.seated(Hud).objective = (verbatim("Find the wreck"),)
        assert objectives(round_, 0.2) == {"Find the wreck"}

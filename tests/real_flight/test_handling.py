import itertools
import math
import random
from typing import get_args

import esper
import pytest
from pytest import approx
from support.aerobat import flight
from support.flight_tests import energy, flown_by, real
from support.rounds import run

from components.commands import Axis, Press
from components.motion import Pose
from components.scoring import Score
from game.errors import UserError
from game.features.real_flight.aircraft import AircraftFile, find_aircraft
from game.files.schema import field_types, limits_of
from systems.resources import resource


def fly(script, seconds, **options):
    with real(script, **options) as round_:
        return run(round_, seconds)


def wild_pilot(seed, engine):
    chance = random.Random(seed)

    def act(line):
        actions = [Axis("throttle", chance.random() if engine else 0)]
        for axis in ("stick_x", "stick_y", "rudder", "trim_rate"):
            if chance.random() < 0.015:
                actions.append(Axis(axis, chance.choice((-1, 0, 1, chance.uniform(-1, 1)))))
        return actions + [Press(button) for button in ("flaps", "park", "assist") if chance.random() < 0.003]

    return act


def extreme(chance, table, key):
    return chance.choice(("true", "false") if field_types(table)[key] is bool else limits_of(table, key))


def write_extreme_aircraft(home, seed):
    """One that the game accepts, with its numbers at the ends of their ranges."""
    chance, path = random.Random(seed), home / "aircraft" / "extreme.toml"
    path.parent.mkdir(parents=True)
    while True:
        lines = [f"mass = {chance.choice((100, 1500, 10_000))}", f"cruise_speed = {chance.uniform(15, 150)}"]
        for part in ("wing", "engine", "pitch", "roll", "yaw", "controls", "assist"):
            declared = field_types(AircraftFile)[part]
            table = next(iter(get_args(declared)), declared)  # The engine may be left out.
            lines += [
                f"[{part}]",
                *(f"{key} = {extreme(chance, table, key)}" for key in table._fields),
            ]
        path.write_text("\n".join(lines))
        try:
            return find_aircraft("extreme").name
        except UserError:
            continue


@pytest.mark.parametrize("seed", range(6))
def test_no_controls_give_nan(seed, home):
    aircraft = ("trainer", "biplane")[seed] if seed < 2 else write_extreme_aircraft(home, seed)
    start = ("strip", "air", "approach")[seed % 3]
    for line in flown_by(wild_pilot(seed, engine=True), 12, aircraft=aircraft, start=start, wind=15):
        assert all(math.isfinite(value) for value in line.values() if isinstance(value, float))


@pytest.mark.parametrize("seed", range(5))
def test_no_attitude_or_speed_gives_nan_or_energy(seed, home):
    chance = random.Random(seed)
    aircraft = "aerobat" if seed < 2 else write_extreme_aircraft(home, seed)
    with flight(0, aircraft=aircraft, assist=("off", "on")[seed % 2]) as flying:
        for speed in (0, -30, 1e-3, 20, 90):
            flying.place(speed, *(chance.uniform(-180, 180) for _ in range(3)), height=5000)
            for _ in range(4):
                flying.hold(0.4, *(chance.choice((-1, 0, 1)) for _ in range(3)))
            assert all(
                energy(after) <= energy(before) + 1e-9 for before, after in itertools.pairwise(flying.lines)
            )


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 30, 48])
def test_with_the_engine_off_in_still_air_energy_never_rises(seed, home):
    aircraft = ("trainer", "biplane")[seed % 2] if seed < 4 else write_extreme_aircraft(home, seed)
    lines = flown_by(
        wild_pilot(seed, engine=False), 15, lambda line: line["message"] == "Crashed", aircraft=aircraft
    )
    assert all(energy(after) <= energy(before) for before, after in itertools.pairwise(lines))


@pytest.mark.parametrize(
    ("action", "angle", "sign"),
    [
        ("stick_x 0.5", "roll", -1),
        ("stick_y 0.3", "pitch", -1),
        ("rudder 1", "yaw", -1),
        ("trim_rate 1", "pitch", 1),
    ],
)
def test_each_control_works_the_right_way(action, angle, sign):
    first, *_, last = fly(f"0 {action}", 1.5)
    assert (last[angle] - first[angle]) * sign > 3


def test_after_a_kick_the_slip_dies_and_the_wings_come_back():
    lines = fly("0 rudder 1; 0 stick_x 0.3; 1 rudder 0; 1 stick_x 0", 12)
    assert max(abs(line["slip"]) for line in lines) > 8
    assert abs(lines[-1]["slip"]) < 1
    assert abs(lines[-1]["roll"]) < abs(lines[300]["roll"])


def test_held_back_it_stalls_and_falls_and_let_go_it_recovers():
    lines = fly("0 throttle 0; 0 stick_y -1; 11 stick_y 0", 14)
    stalled, recovered = lines[600], lines[-1]
    assert stalled["warning"] == "Stall: lower the nose"
    assert stalled["aoa"] > 16
    assert stalled["y"] - lines[660]["y"] > 10
    assert recovered["warning"] == ""
    assert 0 < recovered["aoa"] < 5


def test_the_assist_levels_the_wings_and_holds_the_height():
    lines = fly("0 stick_x 1; 5 stick_x 0", 9, assist="on")
    assert (lines[300]["roll"], lines[300]["slip"], lines[-1]["roll"]) == approx((-50, 0, 0), abs=2)
    assert all(abs(line["y"] - lines[0]["y"]) < 3 for line in lines)


def test_the_assist_does_not_stall():
    lines = fly("0 throttle 0; 0 stick_y -1", 15, assist="on")
    assert 12 < max(line["aoa"] for line in lines) < 16


def test_wind_carries_the_aircraft_and_leaves_its_airspeed_alone():
    first, *_, last = fly("", 2, wind=10, wind_from=270)
    assert (last["x"] - first["x"], last["airspeed"], last["yaw"]) == approx((20, 53.7, 0), abs=1e-6)


def test_a_restart_restores_the_trim():
    lines = fly("0 throttle 0; 0 flaps_down; 0 trim_rate 1; 1 trim_rate 0; 1 restart", 4)
    keys = ("y", "pitch", "airspeed", "throttle", "trim", "flaps")
    assert [lines[-1][key] for key in keys] == approx([lines[0][key] for key in keys])


@pytest.mark.parametrize(("south", "message"), [(22_300, ""), (26_000, "Out of bounds")])
def test_the_bounds_are_more_than_20_km_from_the_start(south, message):
    with real() as round_:
        resource(Pose).position.z = south
        last = run(round_, 0.1)[-1]
    assert (last["message"], last["warning"]) == (message, "")


def test_a_race_keeps_its_times_apart_from_the_arcade_ones():
    with real(course="tour", aircraft="biplane") as round_:
        assert run(round_, 0.1)[-1]["ring"]
        assert [score.challenge for _, score in esper.get_component(Score)] == ["tour/biplane"]

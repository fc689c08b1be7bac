import itertools
import math

import esper
import pytest
from pytest import approx
from support.flight_tests import circuit, energy, real
from support.rounds import place, run

from components.cameras import Camera
from components.hud import Hud
from components.motion import Pose, Velocity
from components.real_flight import Strip, Wheels
from components.space import Vector, orientation_of
from systems.resources import resource


def arrive(round_, sink, z=880, ground=9, roll=0, pitch=5):
    """Puts the aircraft just above the ground, flying west."""
    resource(Pose).position, resource(Pose).orientation = (
        Vector(0, ground + 1.25, z),
        orientation_of(90, pitch, roll),
    )
    resource(Velocity).linear, resource(Wheels).ticks_aloft = Vector(-30, -sink, 0), 600


@pytest.mark.slow
def test_a_bot_takes_off_flies_a_circuit_and_lands_in_a_crosswind():
    lines = circuit(31, wind=5, wind_from=220)
    last = lines[-1]
    assert sum(math.remainder(b["yaw"] - a["yaw"], 360) for a, b in itertools.pairwise(lines)) == approx(
        360, abs=10
    )
    assert max(line["y"] for line in lines) > 100
    assert last["landing"]["grade"] == "perfect"
    assert last["on_ground"]
    assert last["speed"] < 0.01
    assert -576 < last["x"] < 96


@pytest.mark.parametrize("aircraft", ["trainer", "biplane", "aerobat"])
def test_with_the_assist_the_throttle_alone_takes_off(aircraft):
    with real("0 throttle 1", start="strip", assist="on", aircraft=aircraft) as round_:
        last = run(round_, 28)[-1]
    assert last["y"] > 35
    assert last["message"] == ""


@pytest.mark.parametrize(
    ("sink", "z", "grade"),
    [(0.6, 881, "perfect"), (1.6, 880, "good"), (0.6, 868, "fair"), (3.8, 880, "rough"), (0.6, 910, "field")],
)
def test_a_landing_is_graded_by_sink_and_centre_line(sink, z, grade):
    with real("0 throttle 0") as round_:
        arrive(round_, sink, z)
        last = run(round_, 0.3)[-1]
        in_feet = round_.mode.wording.text(resource(Hud).message, "aviation")
    assert last["landing"]["grade"] == grade
    assert last["landing"]["sink"] == approx(sink, abs=0.35)
    assert last["message"].startswith(f"{grade.title()} landing")
    assert "ft/min" in in_feet


def test_without_a_strip_every_landing_is_in_a_field():
    with real() as round_:
        esper.remove_component(esper.get_component(Strip)[0][0], Strip)
        arrive(round_, 1)
        assert run(round_, 0.3)[-1]["landing"]["grade"] == "field"


@pytest.mark.parametrize(
    ("arrival", "cause"),
    [
        ({"sink": 6}, "too hard"),
        ({"sink": 1, "roll": 35}, "wing"),
        ({"sink": 1, "pitch": -15}, "propeller"),
        ({"sink": 1, "z": 2000, "ground": 0}, "water"),
    ],
)
def test_a_bad_arrival_is_a_crash_with_its_cause(arrival, cause):
    with real() as round_:
        arrive(round_, **arrival)
        assert run(round_, 0.3)[-1]["message"] == "Crashed"
        assert cause in round_.mode.wording.text(resource(Hud).notice)


def test_brakes_stop_it_and_the_ground_gives_no_energy_back():
    speeds = []
    for script in ("", "0 brake 1"):
        with real(f"0 throttle 0; {script}") as round_:
            arrive(round_, 2)
            lines = run(round_, 9)[1:]
        assert all(energy(after) <= energy(before) + 1e-9 for before, after in itertools.pairwise(lines))
        speeds.append(lines[-1]["speed"])
    assert speeds[0] > 15
    assert speeds[1] == approx(0)


@pytest.mark.parametrize("view", ["follow", "top", "cockpit"])
def test_parked_in_a_wind_it_stays_put_and_in_view(view):
    with real(start="strip", wind=12, wind_from=180, camera=view) as round_:
        lines = run(round_, 1)
        eye = resource(Camera).now
        right, up, back = eye.orientation.conjugate().xform(resource(Pose).position - eye.position)
    assert place(lines[-1]) == approx(place(lines[0]), abs=0.001)
    assert eye.position.y > 10
    assert view == "cockpit" or (back < -8 and math.hypot(right, up) < -back / 3)


def test_the_rudder_steers_on_the_ground():
    with real("0 throttle 0.4; 0 rudder 1", start="strip") as round_:
        last = run(round_, 4)[-1]
    assert last["yaw"] < 60
    assert last["z"] < 879

"""The aerobat with no assist, against the Extra 300L's published figures and the textbook."""

import math
import random

import pytest
from pytest import approx
from support.aerobat import flight
from support.flight_tests import KNOT, Autopilot, circuit, hands_off

from components.hud import Hud
from components.real_flight import Airflow, Airframe, Controls, Stress, Surfaces
from components.space import GRAVITY, RIGHT, TICK, Vector, clamp
from systems.real_flight.air import AirSensing, ground_effect
from systems.real_flight.dynamics import Aerodynamics
from systems.real_flight.forces import air_force, side_force, slip_for
from systems.real_flight.moments import deflections_for, turning

FOOT = 0.3048


def test_it_starts_in_trim_with_the_torque_cancelled():
    first, *_, last = hands_off("", 4, aircraft="aerobat")
    assert [last[key] for key in ("y", "airspeed", "roll", "yaw")] == approx([first["y"], 75, 0, 0], abs=1e-6)


def test_it_stalls_at_55_knots():
    pilot = Autopilot()
    with flight(38, attack=10) as flying:
        flying.part(Controls).trim = 0.4
        while flying.line["aoa"] < 17:
            flying.round.send(pilot.level(flying.line, 0, 0))
            flying.round.tick()
            flying.lines.append(flying.round.trace())
    assert flying.line["indicated"] / KNOT == approx(55, rel=0.1)


@pytest.mark.parametrize("side", [-1, 1])
def test_it_rolls_at_360_to_400_degrees_a_second_and_stops_crisply(side):
    with flight(158 * KNOT, height=300) as flying:  # Its manoeuvring speed.
        flying.hold(0.6, right=side, throttle=1)
        assert 360 < -side * flying.velocity.angular.z < 400
        released = flying.rolled
        flying.hold(0.12, right=-side, throttle=1)
        flying.hold(0.25, throttle=1)
        assert abs(flying.velocity.angular.z) < 20
        assert abs(flying.rolled - released) < 55


def test_it_climbs_at_3200_feet_a_minute():
    pilot = Autopilot()
    with flight(50, pitch=19, attack=5, height=30) as flying:
        for _ in range(240):
            flying.round.send(pilot.hold(flying.line, 0, 24, 1))
            flying.round.tick()
            flying.lines.append(flying.round.trace())
    first, last = flying.lines[-61], flying.line
    gained = last["y"] - first["y"] + (last["speed"] ** 2 - first["speed"] ** 2) / (2 * GRAVITY)
    assert gained * 60 / FOOT == approx(3200, rel=0.1)


def spin(flying, way_up, pedal, seconds):
    flying.part(Controls).trim = 0
    flying.hold(seconds, pull=way_up, pedal=pedal)


@pytest.mark.parametrize("pedal", [-1, 1])
@pytest.mark.parametrize("way_up", [1, -1], ids=["upright", "inverted"])
def test_it_spins_with_the_rudder_and_stops_by_the_standard_recovery(way_up, pedal):
    """Aerobatic aeroplanes take 1.5 to 3 s for a turn of a spin, and lose 200 to 500 ft in it."""
    with flight(31, roll=90 - 90 * way_up, attack=16 * way_up) as flying:
        spin(flying, way_up, pedal, 5)
        turned, height = flying.turned, flying.line["y"]
        spin(flying, way_up, pedal, 4)
        turns = (turned - flying.turned) * pedal * way_up / 360
        assert 1.5 < 4 / turns < 3
        assert 200 < (height - flying.line["y"]) / turns / FOOT < 500
        assert 25 < flying.line["aoa"] * way_up < 50
        assert flying.line["warning"].startswith(f"Spin: {'left' if pedal > 0 else 'right'} rudder")
        turned = flying.turned
        flying.hold(0.2, pull=way_up, pedal=-pedal)
        flying.hold(0.5, pedal=-pedal)
        flying.hold(1.5)
        assert abs(flying.turned - turned) < 180
        assert flying.velocity.angular.length() < 20
        assert flying.line["warning"] == ""


def test_the_trainer_spins_and_recovers_too():
    with flight(27, attack=15, aircraft="trainer") as flying:
        spin(flying, 1, 1, 8)
        assert flying.turned < -720
        turned = flying.turned
        flying.hold(0.25, pull=1, pedal=-1)
        flying.hold(0.75, pedal=-1)
        flying.hold(1.5)
        assert abs(flying.turned - turned) < 360
        assert flying.line["warning"] == ""


def test_without_the_key_a_stalled_wing_does_not_spin():
    with flight(27, attack=15, aircraft="biplane") as flying:
        spin(flying, 1, 1, 8)
        assert abs(flying.turned) < 540


def test_with_no_torque_a_flight_mirrors_left_to_right_and_up_to_down():
    ends = []
    for way_up, side in ((1, 1), (1, -1), (-1, 1)):
        with flight(31, roll=90 - 90 * way_up, attack=16 * way_up) as flying:
            flying.part(Surfaces).tab = flying.part(Surfaces).elevator = 0
            spin(flying, way_up, side * way_up, 3)
            ends.append((flying.line["x"] * side, flying.line["y"], flying.line["aoa"] * way_up))
    assert ends[1] == approx(ends[0], abs=1e-4)
    assert ends[2] == approx(ends[0], abs=1e-4)


@pytest.mark.parametrize(("pull", "pedal"), [(1, 1), (1, -1), (-1, 1), (-1, -1)])
def test_stick_and_rudder_snap_it_round_with_no_aileron(pull, pedal):
    with flight(60, attack=4) as flying:
        flying.hold(2, pull=pull, pedal=pedal, throttle=1)
        assert flying.rolled * -pedal * pull > 330
    with flight(60, attack=4) as flying:
        flying.hold(2, pull=pull * 0.3, pedal=pedal, throttle=1)
        assert abs(flying.rolled) < 120


def test_at_no_airspeed_the_controls_work_only_with_power():
    rates = {}
    for throttle in (0, 1):
        with flight(0, pitch=90) as flying:
            flying.hold(0.5, pull=1, pedal=1, throttle=throttle)
            rates[throttle] = flying.velocity.angular
    assert rates[0].length() < 5
    assert rates[1].x > 25
    assert rates[1].y < -25


def test_torque_rolls_it_left_on_a_slow_up_line_and_aileron_holds_it():
    rolled = {}
    for aileron in (0, 0.6):
        with flight(10, pitch=90) as flying:
            flying.part(Controls).trim = 0
            flying.hold(1.5, right=aileron, throttle=1)
            rolled[aileron] = flying.rolled
    assert rolled[0] > 10
    assert rolled[0.6] < 0


def test_a_hammerhead_pivots_within_two_wingspans():
    with flight(7, pitch=90) as flying:
        flying.part(Controls).trim = flying.part(Surfaces).elevator = 0
        flying.hold(4, right=0.4, pedal=-1, throttle=1, until=lambda: flying.line["pitch"] < -70)
    assert flying.line["t"] < 3
    assert -16 < flying.line["x"] < 0


def test_a_tailslide_goes_backwards_and_flips_through():
    with flight(12, pitch=88) as flying:
        flying.part(Controls).trim = flying.part(Surfaces).elevator = 0
        flying.hold(6.5)
    top = max(flying.seen("y"))
    assert any(line["pitch"] > 80 and line["y"] < top - 4 and abs(line["aoa"]) > 160 for line in flying.lines)
    assert flying.line["pitch"] < -60
    assert abs(flying.line["aoa"]) < 15


def test_sliding_backwards_the_elevator_works_the_other_way():
    with flight(-15, pitch=90) as flying:
        flying.hold(0.3, pull=1)
        assert flying.velocity.angular.x < -10


def test_it_holds_a_knife_edge():
    with flight(75, roll=-90) as flying:
        flying.part(Controls).trim = 0
        for _ in range(480):
            line = flying.line
            climb = flying.velocity.linear.y
            pedal = clamp(-0.48 + 0.06 * climb + 0.01 * flying.velocity.angular.y, -1, 1)
            flying.hold(TICK, right=clamp(0.02 * (line["roll"] + 90), -1, 1), pedal=pedal, throttle=1)
        assert abs(flying.velocity.linear.y) < 1
    assert flying.line["roll"] == approx(-90, abs=3)
    assert flying.line["airspeed"] == approx(75, abs=5)


def test_near_the_ground_it_floats():
    """At a tenth of its span, a wing has about half its induced drag; a span up, all of it."""
    assert ground_effect(8, 0.8) == approx(0.48, abs=0.03)
    assert ground_effect(8, 8) == 0
    ends = []
    for height in (2, 20):
        with flight(36, attack=10, height=height) as flying:
            flying.part(Controls).trim = flying.part(Surfaces).elevator = 0.42
            flying.hold(0.5)
            ends.append(flying.line["speed"] ** 2 / 2 + GRAVITY * (flying.line["y"] - height))
    assert ends[0] > ends[1] + 1


@pytest.mark.parametrize(
    ("speed", "pitch", "pull", "warning", "cause"),
    [(118, -30, 0.7, "Too much g", "The wing broke at"), (110, -88, 0, "Too fast", "flutter")],
)
def test_beyond_a_limit_it_warns_and_then_breaks(speed, pitch, pull, warning, cause):
    with flight(speed, pitch, height=2500 if pull == 0 else 600) as flying:
        flying.part(Controls).trim = 0
        flying.hold(12, pull=pull, throttle=1, until=lambda: flying.line["speed"] == 0)
        assert cause in flying.round.mode.wording.text(flying.part(Hud).notice)
    assert flying.line["failure"] == ("overload" if pull else "overspeed")
    assert sum(seen.startswith(warning) for seen in flying.seen("warning")) * TICK > 0.2
    assert flying.line["y"] > 100


def test_within_its_limits_it_holds_and_the_tell_tales_remember():
    with flight(95, height=600) as flying:
        flying.hold(1.5, pull=0.48, throttle=1)
        flying.hold(1.5, pull=-0.5, throttle=1)
        flying.hold(1)
        stress = flying.part(Stress)
    assert (stress.least_load, stress.most_load) == (min(flying.seen("load")), max(flying.seen("load")))
    assert 8 < stress.most_load < 10
    assert set(flying.seen("message")) == {""}


@pytest.mark.slow
def test_a_bot_takes_it_round_a_circuit():
    last = circuit(38, aircraft="aerobat", wind=6)[-1]
    assert last["landing"]["grade"] == "perfect"
    assert last["speed"] < 0.01


@pytest.mark.parametrize("aircraft", ["aerobat", "trainer", "biplane"])
def test_what_a_pilot_is_told_is_what_the_physics_does(aircraft):
    chance = random.Random(aircraft)
    with flight(50, aircraft=aircraft) as flying:
        airframe, air, surfaces = map(flying.part, (Airframe, Airflow, Surfaces))
        for _ in range(60):
            flying.velocity.linear = Vector(*(chance.gauss(0, 8) for _ in "xy"), chance.uniform(-80, 10))
            rates = flying.velocity.angular = Vector(*(chance.gauss(0, 50) for _ in "xyz"))
            throttle = flying.part(Controls).throttle = chance.random()
            AirSensing().process()
            wanted = Vector(*(chance.gauss(0, 100) for _ in "xyz"))
            now = turning(airframe, air, surfaces, throttle, rates)
            surfaces.elevator, surfaces.aileron, surfaces.rudder = deflections_for(now, surfaces, wanted)
            Aerodynamics().process()
            assert list((flying.velocity.angular - rates) / TICK) == approx(list(wanted), abs=1e-5)


def test_the_side_force_that_a_pilot_is_told_is_the_airs():
    with flight(75) as flying:
        flying.velocity.linear = Vector(15, 0, -73)
        AirSensing().process()
        airframe, air = flying.part(Airframe), flying.part(Airflow)
    sideways = air.motion.cross(Vector(0, 1, 0)).normalized()
    force = air_force(airframe, air, RIGHT, 0, 0).dot(sideways)
    assert side_force(airframe, air, air.slip) == approx(force)
    assert slip_for(airframe, air, force) == approx(math.degrees(math.atan2(15, 73)))

"""The trainer against figures measured on JSBSim 1.3.3's c172p, and against the textbook."""

import pytest
from pytest import approx
from support.flight_tests import (
    KNOT,
    climb_rate,
    dutch_roll_period,
    glide_ratio,
    ground_run,
    level_turn,
    peak_roll_rate,
    phugoid,
    real,
    short_period_damping,
    stall,
)
from support.rounds import run

from components.terrain import HeightField
from game.features.real_flight.aircraft import aircraft_or_default
from systems.real_flight.air import density_at
from systems.real_flight.forces import full_thrust
from systems.resources import resource


@pytest.mark.parametrize(("bank", "rate", "load"), [(30, 6.02, 1.15), (45, 10.42, 1.41), (60, 18.05, 1.99)])
def test_level_turns(bank, rate, load):
    turned, pulled, speed, climb = level_turn(bank)
    assert (speed, climb) == approx((53.7, 0), abs=0.2)
    assert (turned, pulled) == approx((rate, load), rel=0.03)


def test_it_stalls_at_49_knots_after_a_warning_and_slower_with_flaps():
    clean, flapped = stall(), stall("0 flaps_down; 0 flaps_down; 0 flaps_down")
    assert clean[-1]["indicated"] / KNOT == approx(49, rel=0.1)
    assert clean[-1]["airspeed"] / KNOT == approx(49, rel=0.1)
    warned = next(line for line in clean if line["warning"])
    assert 3 < (warned["indicated"] - clean[-1]["indicated"]) / KNOT < 10
    assert flapped[-1]["indicated"] < clean[-1]["indicated"] - 4 * KNOT


def test_it_glides_best_at_75_to_80_knots():
    slow, best, fast = (glide_ratio(knots) for knots in (67, 77, 87))
    assert best == approx(10.25, rel=0.1)
    assert slow < best > fast


def test_the_phugoid():
    period, peaks = phugoid()
    assert period == approx(25.7, rel=0.15)
    assert peaks[0] > peaks[1] > 0


@pytest.mark.parametrize(("aircraft", "speed"), [("trainer", 53.7), ("biplane", 44)])
def test_it_starts_trimmed_1000_metres_above_the_highest_ground(aircraft, speed):
    with real(aircraft=aircraft) as round_:
        height, last = resource(HeightField).highest + 1000, run(round_, 5)[-1]
    assert [last[key] for key in ("y", "airspeed", "speed", "roll", "yaw")] == approx(
        [height, speed, speed, 0, 0]
    )
    assert last["load"] == approx(1, abs=0.01)
    assert not last["assist"]


@pytest.mark.parametrize(
    ("height", "density"), [(0, 1.225), (2000, 1.0065), (8000, 0.5252), (15_000, 0.1937)]
)
def test_the_air_is_the_standard_atmosphere(height, density):
    assert density_at(height) == approx(density, rel=0.002)


def test_thrust_falls_with_speed_and_height():
    engine = aircraft_or_default(None).engine
    still, slow, fast = (full_thrust(engine, speed, 1.225) for speed in (0, 30, 70))
    assert still == approx(2130)
    assert still > slow > fast
    assert fast * 70 < 134_000
    assert full_thrust(engine, 30, 0.9) < 0.75 * slow


def test_it_climbs_and_takes_off_as_its_reference_does():
    assert climb_rate(55)[0] == approx(3.0, rel=0.15)
    assert ground_run(55) == approx((200, 15.4), rel=0.15)


def test_it_rolls_and_wobbles_as_its_reference_does():
    assert (peak_roll_rate(-1) + peak_roll_rate(1)) / 2 == approx(73, rel=0.15)
    assert dutch_roll_period() == approx(2.72, rel=0.15)
    assert short_period_damping() == approx(0.60, rel=0.15)

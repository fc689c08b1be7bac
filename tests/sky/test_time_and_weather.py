"""The options, the resources that they make, and the gusts."""

import random
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx
from support.flight_tests import circuit
from support.rounds import fly, run, session, wingover

from components.sky import CloudDeck, Rain, TimeOfDay
from components.space import Vector
from components.wind import Gusts
from game.errors import UserError
from game.files.clock_times import read_clock_time
from game.modes import MODES
from game.rounds.replays.header import Header
from game.rounds.session import Session
from game.world.conditions import chosen_time
from systems.resources import optional_resource, resource
from systems.wind import gust_at, seeded_gusts, wind_at, wind_velocity

SPELLINGS = {
    "06:30": ("6:30", "06:30", "0630", "630", "6.30", "6,30", "6h30", "6:30 AM", "06:30:00", " 6\uff1a30 "),
    "18:00": ("18", "6pm", "6 P.M.", "6p", "18h", "1800", "18.00"),
    "00:00": ("0", "24:00", "12am", "Midnight"),
    "12:15": ("12:15pm", "1215"),
}


@pytest.mark.parametrize(("meant", "spellings"), SPELLINGS.items())
def test_a_time_is_read_as_people_type_it(meant, spellings):
    assert {read_clock_time(typed) for typed in spellings} == {meant}


@pytest.mark.parametrize(
    "typed", ["", "25:00", "24:01", "6:60", "6.5", "13pm", "0am", "-1", "teatime", "9" * 999]
)
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(UserError, match="time must be a time of day such as"):
        read_clock_time(typed)


def test_sunset_with_a_time_is_refused_in_one_line():
    done = wingover("sim", "island", "--seconds", 1, "--set", "weather=sunset", "--set", "time=noon")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "a time of its own" in done.stderr


def test_the_sun_rises_in_the_east_stands_in_the_south_and_sets_in_the_west():
    assert TimeOfDay(6).sun.x > 0.99
    assert TimeOfDay(18).sun.x < -0.99
    # At noon: 90 degrees, less the latitude of 42, plus the declination of 6.
    assert tuple(TimeOfDay(12).sun) == approx((0, np.sin(np.radians(54)), np.cos(np.radians(54))), abs=1e-9)
    assert [TimeOfDay(hours).daylight for hours in (0, 4, 8, 16, 20)] == [0, 0, 1, 1, 0]
    assert 0.2 < TimeOfDay(18.6).daylight < 0.6


@pytest.mark.parametrize("mode", ["simulator", "island", "flak", "heli", "airfield"])
def test_the_rules_of_every_mode_can_read_the_time_and_the_weather(mode):
    with session(mode=mode, time="6:30pm", weather="storm") as round_:
        deck = resource(CloudDeck)
        assert (resource(TimeOfDay).hours, resource(Rain).lightning, deck.cover) == (18.5, True, 1)
        assert round_.trace()["y"] + 500 < deck.base < deck.top
    with session(mode=mode):
        assert [optional_resource(kind) for kind in (TimeOfDay, CloudDeck, Rain, Gusts)] == [None] * 4


def test_a_replay_keeps_the_time_and_the_weather():
    with session(mode="island", time="dusk", weather="rain") as round_:
        chosen = Header.read(Header.of(round_.mode, round_.setup, True).content()).chosen()
    assert (chosen_time(chosen).hours, chosen["weather"]) == (approx(18 + 35 / 60), "rain")


def test_another_option_named_time_is_no_time_of_day():
    assert chosen_time({"time": 90.0}) is None


def test_only_real_flight_feels_the_weather():
    assert fly("", 2, mode="island", weather="storm", time="night") == fly("", 2, mode="island")
    calm, overcast, storm = (
        fly("", 4, mode="island", flight="real", start="approach", weather=weather)[-1]
        for weather in ("clear", "overcast", "storm")
    )
    assert overcast == calm
    assert abs(storm["y"] - calm["y"]) + abs(storm["x"] - calm["x"]) > 1


@pytest.mark.slow
def test_a_careful_pilot_can_fly_a_circuit_in_a_storm():
    lines = circuit(34, weather="storm", wind=3)
    assert max(abs(line["slip"]) for line in lines if not line["on_ground"]) > 5
    assert lines[-1]["landing"]["grade"] in ("perfect", "good")
    assert lines[-1]["speed"] < 0.01


def test_gusts_come_from_the_seed_and_not_from_the_draw():
    def gust(seed, draw):
        with session(mode="island", seed=seed, weather="storm") as first:
            setup = replace(first.setup, draw=draw)
        with Session(MODES["island"], setup) as round_:
            run(round_, 0.1)
            return tuple(wind_at(Vector(0, 600, 0)))

    assert gust(1, 0) == gust(1, 5) != gust(2, 0)


def test_gusts_blow_on_top_of_the_steady_wind():
    with session(mode="island", flight="real", weather="storm", wind=10, wind_from=270):
        winds = np.array([tuple(wind_at(Vector(x * 97, 600, x * 61))) for x in range(500)])
        assert tuple(wind_velocity()) == approx((10, 0, 0), abs=1e-9)
    assert winds.mean(axis=0) == approx((10, 0, 0), abs=0.5)
    assert winds.std(axis=0).min() > 1


@pytest.mark.parametrize("seed", range(5))
def test_gusts_are_smooth_and_die_at_the_ground_and_above_the_cloud(seed):
    gusts = seeded_gusts(seed, 3, ceiling=1000)
    chance = random.Random(seed)
    for _ in range(100):
        place = Vector(chance.uniform(-9e3, 9e3), chance.uniform(0, 1200), chance.uniform(-9e3, 9e3))
        second = chance.uniform(0, 3600)
        now = gust_at(gusts, place, place.y, second)
        a_tick_on = gust_at(gusts, place + Vector(0.5, 0.3, 0.5), place.y + 0.3, second + 1 / 60)
        assert now.length() < 10.5
        assert (a_tick_on - now).length() < 0.4
        assert gust_at(gusts, place, 0, second).y == 0
        assert gust_at(gusts, place + Vector(0, 1120, 0), 1120, second).length() == 0
    assert gust_at(gusts, Vector(0, 300, 0), 300, 0) != gust_at(gusts, Vector(0, 300, 0), 300, 5)

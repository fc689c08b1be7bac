"""A race's rivals, and arcade flight with energy."""

import math

import pytest
from support.rounds import fly, run, session

from components.races import Race
from game.features.races.courses import race_name
from game.modes import MODES


@pytest.mark.parametrize("flight", ["arcade", pytest.param("real", marks=pytest.mark.slow)])
def test_each_rival_finishes_just_inside_its_medals_time(flight):
    with session(mode="island", course="canyon", rivals="on", pilot="auto", flight=flight) as round_:
        times = round_.seated(Race).medal_times
        for _ in range(round(times[-1] * 60)):
            round_.tick()
        rivals = round_.trace()["rivals"]
    assert [len(splits) for splits in rivals.values()] == [14] * 3
    assert [splits[-1] for splits in rivals.values()] == pytest.approx(
        [time - 0.5 for time in times], abs=0.5
    )


def test_rivals_start_again_with_the_player_and_do_not_disturb_the_flight():
    with session("12 restart", mode="island", course="tour", rivals="on") as round_:
        lines = run(round_, 14)
    assert (len(lines[700]["rivals"]["gold"]), lines[-1]["rivals"]["gold"]) == (1, [])
    assert lines[700]["x"] == fly("", 12, mode="island", course="tour")[700]["x"]


@pytest.mark.parametrize("stick", [-0.3, 0.1])
def test_with_energy_the_speed_settles_where_gravity_along_the_path_meets_the_drag(stick):
    """The time constant is 4 s, and full stick is 40 degrees."""
    last = fly(f"0 stick_y {stick}; 0 stick_x -0.5", 16, mode="island", energy="on")[-1]
    assert last["speed"] == pytest.approx(48 + 4 * 9.81 * math.sin(math.radians(40 * stick)), abs=0.4)


def test_a_boost_adds_speed_for_two_seconds_and_takes_ten_to_come_back():
    lines = fly("1 boost; 5 boost; 13.2 boost", 14, mode="island", energy="on")
    assert lines[180]["speed"] == pytest.approx(48 + 14 * 4 * (1 - math.exp(-2 / 4)), abs=0.5)
    assert lines[360]["speed"] < lines[300]["speed"]
    assert lines[-1]["speed"] > lines[790]["speed"] + 5


def test_energy_is_off_unless_asked_for_and_keeps_times_of_its_own():
    assert fly("0 stick_y -0.5; 1 boost", 4, mode="island")[-1]["speed"] == pytest.approx(48)
    names = {
        race_name(MODES["island"].parse_options(["course=tour", f"energy={on}"])) for on in ("on", "off")
    }
    assert len(names) == 2

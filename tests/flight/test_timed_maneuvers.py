import itertools
import math
import random

import pytest
from pytest import approx
from support.rounds import flown, fly, place, session

from components.commands import Hold

BASIC = ("bank_left", "bank_right", "pitch_up", "pitch_down")


def test_starts_level_and_flies_north_at_45():
    lines = fly("", 2)
    assert place(lines[0]) == (0, 50, 2050)
    assert place(lines[-1]) == approx((0, 50, 2050 - 90))
    assert {
        (line["yaw"], line["pitch"], line["roll"], line["message"], line["warning"]) for line in lines
    } == {(0, 0, 0, "", "")}


@pytest.mark.parametrize(("side", "sign"), [("left", 1), ("right", -1)])
def test_bank_flies_a_level_arc(side, sign):
    lines, radius = fly(f"0 bank_{side}", 3), 45 / math.radians(15)
    for line in lines:
        turned = math.radians(15 * line["t"])
        assert line["yaw"] == approx(sign * 15 * line["t"])
        assert place(line) == approx(
            (-sign * radius * (1 - math.cos(turned)), 50, 2050 - radius * math.sin(turned)), abs=1e-3
        )
    rolls = [sign * line["roll"] for line in lines]
    assert rolls[90] == approx(30)
    assert rolls[:91] == sorted(rolls[:91]) == approx(rolls[:89:-1])
    assert rolls[1] < 30 / 90 / 10, "it eases in"
    assert {line["message"] for line in lines[1:-1]} == {f"Banking {side}"}


@pytest.mark.parametrize(("way", "sign"), [("up", 1), ("down", -1)])
def test_pitch_changes_height_at_a_constant_rate(way, sign):
    lines = fly(f"0 pitch_{way}", 3)
    for line in lines:
        assert (*place(line), line["yaw"]) == approx((0, 50 + sign * 5 * line["t"], 2050 - 45 * line["t"], 0))
    assert lines[90]["pitch"] == approx(sign * 15)
    assert {line["message"] for line in lines[1:91]} == {f"Pitching {way}"}
    assert lines[144]["message"] == f"Pitching {way} {50 + sign * 12} m"
    assert all(line["message"].endswith(" m") for line in lines[91:-1])


def test_requests_during_a_maneuver_are_dropped():
    assert flown(fly("0 bank_left; 0 loop; 1 pitch_up; 2.98 bank_right", 7)) == ["bank_left"]


@pytest.mark.parametrize("seed", range(5))
def test_any_sequence_keeps_the_speed_and_ends_exactly_level(seed):
    moves = random.Random(seed).choices(BASIC, k=6)
    lines = fly(";".join(f"{20 + 3 * at} {move}" for at, move in enumerate(moves)), 38, altitude=300)[1200:]
    for before, after in itertools.pairwise(lines):
        yaw = math.radians(before["yaw"] + math.remainder(after["yaw"] - before["yaw"], 360) / 2)
        step = ((after["x"] - before["x"]) * 60, (after["z"] - before["z"]) * 60)
        assert step == approx((-45 * math.sin(yaw), -45 * math.cos(yaw)), abs=1e-6)
    assert {(line["pitch"], line["roll"], line["maneuver"]) for line in lines[::180]} == {(0, 0, None)}
    assert lines[-1]["y"] == approx(300 + 15 * (moves.count("pitch_up") - moves.count("pitch_down")))


@pytest.mark.parametrize("frames", [[1 / 20], [1 / 60], [1 / 240], [1 / 60] * 50 + [5], [0.003, 0.11, 0.04]])
def test_the_flight_is_the_same_at_any_frame_rate(frames):
    script = "0.5 bank_left; 4 pitch_up; 7.5 loop"
    expected, times = fly(script, 11), itertools.cycle(frames)
    with session(script) as round_:
        while round_.clock.seconds < 10:
            assert round_.advance(next(times)) <= 15, "a stall must not skip more than a quarter second"
            assert round_.trace() == expected[round_.clock.ticks]


@pytest.mark.parametrize("rate", [20, 60, 240])
def test_game_time_keeps_pace_with_real_time(rate):
    with session() as round_:
        for _ in range(3 * rate):
            round_.advance(1 / rate)
        assert round_.clock.ticks == approx(180, abs=1)


def test_a_tap_between_ticks_counts_once():
    with session() as round_:
        round_.tick()
        round_.send([Hold("camera", True), Hold("camera", False)])
        assert round_.advance(1 / 240) == 0
        round_.advance(0.2)
        assert round_.trace()["camera"] == "chase"

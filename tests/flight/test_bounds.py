import itertools
import math
import random

import pytest
from pytest import approx
from support.rounds import flown, fly, place, run, session

from components.commands import Press


def messages(lines):
    return [
        (text, len(list(group)) / 60) for text, group in itertools.groupby(line["message"] for line in lines)
    ]


def test_restart_in_mid_maneuver_puts_everything_back():
    lines = fly("0 loop; 2 restart; 3 restart; 3 bank_left", 7, wingmen=2)
    assert 2 <= dict(messages(lines))["Simulation restarting"] <= 3
    reset = next(at for at, line in enumerate(lines) if at and place(line) == (0, 50, 2050))
    fresh = fly("", 2)
    assert [line | {"t": 0} for line in lines[reset : reset + 120]] == [
        line | {"t": 0} for line in fresh[:120]
    ]


def test_leaving_the_map_warns_and_then_restarts():
    lines = fly("", 97)
    out = next(line for line in lines if line["message"] == "Out of bounds")
    assert out["z"] == approx(-2048, abs=1)
    assert [text for text, _ in messages(lines)] == ["", "Out of bounds", "Simulation restarting", ""]
    assert "Edge" in lines[round(out["t"] * 60) - 600]["warning"]
    assert lines[-1]["z"] > 1900


def test_touching_the_ground_crashes_there():
    lines = fly(";".join(f"{3 * n} pitch_down" for n in range(5)), 20)
    crash = next(at for at, line in enumerate(lines) if line["message"] == "Crashed")
    assert lines[crash]["y"] <= lines[crash]["ground"] < lines[crash]["y"] + 1
    assert all(line["y"] > line["ground"] for line in lines[:crash])
    assert place(lines[crash + 60]) == place(lines[crash])
    assert [text for text, _ in messages(lines[crash:])][:3] == ["Crashed", "Simulation restarting", ""]


def test_a_loop_from_the_start_may_swing_over_the_edge():
    lines = fly("0 loop", 12)
    assert max(line["z"] for line in lines) > 2050
    assert {(line["message"], line["warning"]) for line in lines} == {("", ""), ("Loop", "")}


def escape(line):
    if "Terrain" in line["warning"]:
        return "pitch_up"
    # Turn toward the middle of the map.
    east, south = -math.sin(math.radians(line["yaw"])), -math.cos(math.radians(line["yaw"]))
    return "bank_left" if east * line["z"] - south * line["x"] > 0 else "bank_right"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_reckless_pilot_who_heeds_warnings_always_escapes(seed):
    generator, warned = random.Random(seed), set()
    habits = ("pitch_down", "bank_left", "bank_right", *[""] * (seed % 4 * 3))
    with session(seed=seed, solid=("off", "on")[seed // 4]) as round_:
        line = run(round_, 14)[-1]
        for _ in range(60):
            warned.add(line["warning"])
            if line["warning"]:
                run(round_, 0.25)  # A moment to react.
            round_.send([Press(escape(line) if line["warning"] else generator.choice(habits))])
            lines = run(round_, 3)
            assert not {"Crashed", "Out of bounds"} & {line["message"] for line in lines}
            line = lines[-1]
    assert warned - {""}


def test_a_figure_that_lacks_height_is_refused():
    lines = fly("1 split_s", 2)
    assert flown(lines) == []
    assert "Split-S needs 190 m" in lines[-1]["message"]
    assert flown(fly("1 split_s", 2, altitude=300)) == ["split_s"]

"""Seeded random play of every mode and every value of its options, with the trace on at every tick.

The modes, options and actions come from the game's own tables, so a new one is played without a word here.
"""

import json
import random

import numpy as np
import pytest
from PIL import Image

from game.cli import main
from game.features.aerobatics.library import Library
from game.modes import MODES
from game.rounds.actions import axes_of, buttons_of
from game.world.terrain.encodings import PACKINGS

AXIS_RANGES = axes_of(MODES.values())
BUTTONS = sorted(buttons_of(MODES.values()))
HILLS = "hills.png"
#: For the options whose values are not in a table of the game's, or depend on one another.
VALUES = {
    "terrain": [HILLS],
    "ghost": ["none", "best"],
    "sequence": ["primary", "intermediate", "ta b2 2- -2 2j 22"],
    "practice": ["0", "6"],
    "enemies": ["1", "4"],
    "allies": ["0", "3"],
}


def values_of(key, option):
    if key in VALUES:
        return VALUES[key]
    if option.loader:
        return list(option.loader.built_in())
    if key == "encoding":  # The hills are grey.
        return [word for word in option.words if word not in PACKINGS]
    return [*option.words] or [f"{limit:.0f}" for limit in option.limits]


CASES = [
    (mode.name, key, value)
    for mode in MODES.values()
    for key, value in [
        ("", ""),
        *((key, value) for key, option in mode.options.items() for value in values_of(key, option)),
    ]
]


def random_options(mode, key, value, generator):
    """The given value, and some of the other options at random."""
    chosen = {key: value} if key else {}
    for other, option in mode.options.items():
        clashes = option.not_with in chosen or any(mode.options[taken].not_with == other for taken in chosen)
        if other not in chosen and not clashes and generator.random() < 0.4:
            chosen[other] = generator.choice(values_of(other, option))
    if chosen.get("weather") == "sunset" and "time" in chosen:  # It has a time of its own.
        del chosen["weather" if key == "time" else "time"]
    return [f"--set={key}={value}" for key, value in chosen.items()]


def random_action(name, generator):
    if name == "touch":
        phase = generator.choice(("down", "move", "up"))
        return f"touch {generator.randrange(3)} {phase} {generator.random():.3f} {generator.random():.3f}"
    if name in AXIS_RANGES:
        low, high = AXIS_RANGES[name]
        return f"{name} {generator.choice((low, 0, high, generator.uniform(low, high))):.3f}"
    return f"{name} {generator.choice(('', '', '1', '0'))}"


def random_script(mode, seconds, generator):
    """A few kinds of action are much repeated. With all kinds alike, a round would never get far."""
    everything = [*BUTTONS, *AXIS_RANGES, "touch", *Library().systems]
    own = [control.action.rstrip("+-") for control in mode.controls]
    favourites = [*generator.sample(own, 2), generator.choice(everything)]
    lines = []
    for _ in range(seconds * generator.choice((1, 3, 10))):
        name = generator.choice(favourites if generator.random() < 0.8 else everything)
        lines.append(f"{generator.uniform(0, seconds):.3f} {random_action(name, generator)}")
    return "\n".join(lines)


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    heights = np.random.default_rng(1).integers(0, 256, (9, 9), dtype=np.uint8)
    Image.fromarray(heights).resize((65, 65)).save(HILLS)

    def run(case, draw, seconds):
        name, key, value = case
        generator = random.Random(f"{case} {draw}")
        (tmp_path / "script.txt").write_text(random_script(MODES[name], seconds, generator))
        command = [
            *("sim", name, *random_options(MODES[name], key, value, generator)),
            *(f"--seed={generator.randrange(2**32) if draw else 1}", f"--seconds={seconds}"),
            *("--every=1", "--script=script.txt", "--record=round.wgr"),
        ]
        status = main(command)
        printed = capsys.readouterr()
        complaints = [line for line in printed.err.splitlines() if not line.startswith(f"{HILLS}: ")]
        assert (status, complaints) == (0, []), command
        check_trace(printed.out, seconds)

    return run


def check_trace(text, seconds):
    # NaN and the infinities are the constants that JSON lacks.
    lines = [json.loads(line, parse_constant=pytest.fail) for line in text.splitlines()]
    assert len(lines) == seconds * 60 + 1
    for line in lines:
        assert line.keys() == lines[0].keys()
        assert abs(line["yaw"]) <= 180
        assert line["speed"] >= 0
        assert 0 <= line.get("passed", 0) <= line.get("total", 0)
        assert min(line.get(count, 0) for count in ("score", "ammo", "health", "free_seats")) >= 0
        if line.get("outcome"):
            assert not any(line.get(task) for task in ("gate", "call", "ring"))


@pytest.mark.parametrize("case", CASES, ids=" ".join)
def test_a_short_random_round_gives_a_sound_trace(case, play):
    play(case, 0, 2)


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=" ".join)
def test_a_long_random_round_gives_a_sound_trace_and_a_replay_that_verifies(case, play):
    play(case, 1, 30)
    assert main(["replay", "round.wgr", "--verify"]) == 0
    assert main(["replay", "round.wgr", "--acmi", "round.acmi"]) == 0

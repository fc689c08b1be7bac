import itertools
import math
from dataclasses import replace

import esper
import numpy as np
import pytest
from pytest import approx
from support.bots import Gunner, idle, play
from support.rounds import fly, run, session

from components.aerobatics import Maneuver
from components.chance import Chance
from components.combat import Wreck
from components.effects import Effects
from components.flak import Raid, Tally
from components.space import Vector, heading_vector
from components.tuning.flak import FlakTuning
from game.cli import main
from game.files.tuning import load_tuning
from game.modes.flak import plan
from game.rounds.session import Session
from systems.flak.dispatch import draw_line
from systems.resources import add_resource, resource


def test_the_dispatchers_ranges_over_many_jets(empty_world):
    raid = load_tuning(FlakTuning, "flak").raid
    add_resource(Raid(Vector(0), 0))
    add_resource(Chance(seed=1))
    lines = [draw_line(raid) for _ in range(2000)]
    abeam = np.array([tuple(line.position + heading_vector(line.yaw) * 2000) for line in lines])
    assert [
        x * math.sin(math.radians(line.yaw)) + z * math.cos(math.radians(line.yaw))
        for (x, _, z), line in zip(abeam, lines, strict=True)
    ] == approx([0] * 2000, abs=1e-6)
    for values, low, high in (
        (np.hypot(abeam[:, 0], abeam[:, 2]), 0, 500),
        (abeam[:, 1], 50, 500),
        ([4000 / line.speed for line in lines], 30, 45),
        ([line.yaw for line in lines], -180, 180),
    ):
        counts, _ = np.histogram(values, 8, (low, high))
        assert counts.sum() == 2000
        assert counts == approx([250] * 8, abs=60), "uniform, to four standard deviations"


@pytest.mark.parametrize("seed", range(4))
def test_the_lowest_jet_clears_the_highest_hill(seed):
    assert plan.hills(seed).highest + 20 < plan.hills(seed).surface_at(0, 0) + 50


def test_an_idle_player_sees_five_jets_on_time_and_scores_nothing():
    with session(mode="flak") as round_:
        lines = play(round_, idle, 240)
    assert [next(line["t"] for line in lines if line["launched"] == n) for n in range(1, 6)] == approx(
        [5, 50, 95, 140, 185]
    )
    assert (lines[-1]["score"], lines[-1]["outcome"]) == (0, "lost")
    assert 215 <= lines[-1]["t"] <= 230.1


def test_use_calls_a_jet_only_into_an_empty_sky():
    lines = fly("1 use; 2 use", 6, mode="flak")
    assert [line["launched"] for line in lines[::60]] == [0, 0, 1, 1, 1, 1, 1]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(("shells", "leads"), [("ballistic", True), ("instant", False)])
def test_a_bot_downs_all_five_and_is_paid_by_range(shells, leads, seed):
    with session(mode="flak", shells=shells, seed=seed) as round_:
        lines = play(round_, Gunner(leads), 240)
        assert len(resource(Tally).kills) == 5
        assert esper.get_component(Wreck)
        run(round_, 12)
        assert not esper.get_component(Wreck)
        assert resource(Effects).recent["explosion"]
    kills = [
        (before, after) for before, after in itertools.pairwise(lines) if after["score"] != before["score"]
    ]
    assert len(kills) == 5
    for before, after in kills:
        metres = math.dist(*([line[axis] for axis in "xyz"] for line in (before, before["targets"][0])))
        assert after["score"] - before["score"] == approx(1000 + metres, abs=3)


@pytest.mark.slow
def test_a_bot_that_does_not_lead_misses_crossing_jets_at_long_range():
    with session(mode="flak") as round_:
        last = play(round_, Gunner(leads=False, ranges=(600, 1300)), 240)[-1]
        assert resource(Tally).fired >= 80
    assert last["score"] == 0


def test_waves_rise_attack_and_evade_with_a_users_maneuver_too():
    assert main(["maneuver", "new", "mine"]) == 0
    flown, most = set(), 0
    with session(mode="flak", round="waves", wave=6) as usual:
        two = tuple(system for system in usual.setup.maneuvers if system.name in ("mine", "loop"))
    with Session(usual.mode, replace(usual.setup, maneuvers=two)) as round_:
        while not (line := run(round_, 0.5)[-1])["outcome"]:
            flown |= {maneuver.name for _, maneuver in esper.get_component(Maneuver)}
            most = max(most, len(line["targets"]))
    assert line["health"] == 0
    assert {"mine", "loop"} <= flown
    assert most >= 9 > len(fly("", 6, mode="flak", round="waves")[-1]["targets"]) == 1

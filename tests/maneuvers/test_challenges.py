import random

import pytest
from support.bots import gates_bot, idle, play, prompted_bot
from support.rounds import fly, session

from components.commands import Press
from components.gates import GateCourse
from components.hud import Hud
from systems.resources import resource


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_bot_wins_the_gates_without_a_warning(seed):
    with session(challenge="gates", seed=seed) as round_:
        lines = play(round_, gates_bot, 120)
    assert (lines[-1]["outcome"], lines[-1]["passed"]) == ("won", 10)
    assert lines[-1]["score"] > 1450
    assert {line["warning"] for line in lines} == {""}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3, 4])
@pytest.mark.parametrize("challenge", ["gates", "airshow"])
def test_following_the_hud_wins(challenge, seed):
    with session(challenge=challenge, seed=seed) as round_:
        lines = play(round_, prompted_bot, 200)
    assert lines[-1]["outcome"] == "won"


@pytest.mark.slow
@pytest.mark.parametrize("challenge", ["gates", "airshow"])
def test_an_idle_player_loses(challenge):
    with session(challenge=challenge) as round_:
        assert play(round_, idle, 200)[-1]["outcome"] == "lost"


@pytest.mark.slow
def test_courses_follow_the_seed_and_stay_on_the_map():
    courses = []
    for seed in (5, 5, *random.Random(0).sample(range(10**6), 10)):
        with session(challenge="gates", seed=seed):
            courses.append([tuple(gate.centre) for gate in resource(GateCourse).gates])
    assert courses[0] == courses[1] != courses[2]
    assert all(abs(x) < 2048 and abs(z) < 2048 and y > 49 for course in courses for x, y, z in course)


@pytest.mark.parametrize(
    ("pick", "verdict"),
    [(lambda call: call, "Outside the box"), (lambda call: "climbing_turn_left", "Wrong figure")],
)
def test_the_airshow_fails_an_early_or_wrong_figure(pick, verdict):
    with session(challenge="airshow") as round_:
        lines = play(round_, lambda line: [Press(pick(line["call"]))] if line["t"] == 1 else [], 2)
        assert round_.mode.wording.text(resource(Hud).notice) == verdict
    assert lines[-1]["objective"].startswith("Figure 2 of 7")
    assert (lines[-1]["score"], lines[-1]["passed"]) == (0, 0)


def test_a_restart_clears_the_score():
    lines = fly("6 restart", 9, challenge="gates")
    assert (lines[360]["score"], lines[-1]["score"]) == (150, 0)


@pytest.mark.parametrize(("challenge", "task"), [("gates", "gate"), ("airshow", "call")])
def test_a_run_that_leaves_the_map_has_no_next_task(challenge, task):
    lines = fly("0 bank_left;3.1 bank_left;6.2 bank_left;9.3 bank_left", 15, challenge=challenge)
    ended = [line for line in lines if line["message"] == "Out of bounds"]
    assert {(line["outcome"], line[task]) for line in ended} == {("lost", None)}

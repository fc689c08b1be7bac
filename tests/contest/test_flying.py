"""A person flies a contest: with each level of help, in practice, and badly."""

import json

import esper
import pytest
from support.contest import Newcomer, contest, fly_out
from support.rounds import run, wingover
from support.stick_pilot import StickPilot

from components.commands import Axis, Press
from components.contest import Contestant
from components.pilots import Pilot
from components.real_flight import Airframe
from game.features.sequences.library import find_sequence


def stick(x=0, y=0):
    return lambda: [Axis("stick_x", x), Axis("stick_y", y)]


@pytest.mark.parametrize("help", ["none", "full"])
def test_an_idle_player_scores_nothing_and_the_round_ends(help):
    with contest(help=help) as round_:
        line = fly_out(round_, seconds=300)
    assert (line["marks"], line["percent"], line["outcome"], line["figure"]) == ([0] * 6, 0, "lost", 6)


@pytest.mark.parametrize("finger", [False, True])
def test_a_newcomer_with_full_help_finishes_the_primary_within_three_tries(finger):
    def attempt(seed):
        with contest(help="full", wind=3, touchable=finger) as round_:
            return fly_out(round_, Newcomer(round_, seed, slips=0.15, reaction=(0.5, 1.5), finger=finger))

    line = next(line for line in map(attempt, range(3)) if line["outcome"] == "won")
    assert line["percent"] > 70


def test_with_some_help_the_marks_follow_the_players_own_timing():
    def percent(**manner):
        with contest(help="some") as round_:
            return fly_out(round_, Newcomer(round_, 1, **manner))["percent"]

    assert percent(watches_bar=True) > 75 > percent(watches_bar=False)


def test_with_no_help_a_middling_pilot_with_stick_and_pedals_gets_middling_marks():
    with contest(help="none", wind=3) as round_:
        line = fly_out(round_, StickPilot(round_, 1))
    assert line["outcome"] == "won"
    assert 50 < line["percent"] < 90


def test_the_percentage_is_marks_times_k_less_the_penalties():
    with contest(help="none", wind=3) as round_:
        line = fly_out(round_, StickPilot(round_, 2))
        penalties = sum(10 * len(mark.penalties) for mark in round_.seated(Contestant).marks)
    earned = sum(mark * k for mark, k in zip(line["marks"], (7, 13, 14, 10, 4, 10), strict=True))
    assert line["percent"] == pytest.approx(100 * (earned - penalties) / 580)


def test_one_who_is_helped_is_put_at_the_next_figure_after_a_zero():
    with contest(help="full") as round_:
        assert fly_out(round_, stick(x=1), marks=1)["marks"] == [0]
        round_.send(stick()())
        line = run(round_, 3)[-1]
        assert (line["figure"], round(line["roll"]), line["outcome"]) == (1, 0, None)
        assert fly_out(round_, Newcomer(round_, 0))["percent"] > 75


def test_a_crash_ends_the_flight_and_keeps_the_marks_so_far():
    with contest(sequence="1 o 2j", help="none") as round_:
        first = fly_out(round_, StickPilot(round_, 1), marks=1)["marks"]
        line = fly_out(round_, stick(y=0.25))
    assert first[0] > 5
    assert (line["marks"], line["outcome"]) == ([*first, 0, 0], "lost")


@pytest.mark.parametrize("pilot", ["auto", "player"])
def test_one_figure_is_practised_again_and_again(pilot):
    with contest(sequence="m- -2 o", practice=2, help="full", pilot=pilot) as round_:
        assert abs(round_.trace()["roll"]) == pytest.approx(180)
        line = fly_out(round_, Newcomer(round_, 0), marks=3)
    assert min(line["marks"]) >= 8
    assert (line["figure"], line["outcome"], len(line["marks"])) == (1, None, 3)


def test_a_restart_begins_the_sequence_again():
    with contest(pilot="auto") as round_:
        fly_out(round_, marks=1)
        round_.send([Press("restart")])
        assert (run(round_, 0.1)[-1]["figure"], round_.trace()["marks"]) == (0, [])


def test_a_users_own_aerobat_is_not_flown_in_a_contest(home):
    (home / "aircraft").mkdir(parents=True)
    (home / "aircraft" / "aerobat.toml").write_text('title = "Mine"\n')
    with contest():
        ((_, (_, airframe)),) = esper.get_components(Pilot, Airframe)
    assert airframe.title == "Aerobat"


def test_a_category_alone_names_its_newest_known():
    assert find_sequence("Sportsman") == find_sequence("sportsman_2026")


def test_sim_flies_pasted_olan_and_its_replay_verifies(tmp_path):
    replay = tmp_path / "flight.wgr"
    options = ("--set", "sequence=.o' 5% 1", "--set", "pilot=auto", "--seconds", 34, "--record", replay)
    line = json.loads(wingover("sim", "contest", *options).stdout.splitlines()[-1])
    assert (line["figure"], len(line["marks"]), line["outcome"]) == (2, 2, "won")
    assert wingover("replay", replay, "--verify").returncode == 0


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("sequence=o c", "figure 2, 'c'"),
        ("sequence=sportsmen", "sportsman"),
        ("sequence=nothing_like=9", "figure 1"),
        ("practice=7", "only 6"),
        ("help=lots", "full"),
    ],
)
def test_a_bad_option_is_refused_in_one_line(option, words):
    result = wingover("sim", "contest", "--set", option, "--seconds", 1)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert words in result.stderr

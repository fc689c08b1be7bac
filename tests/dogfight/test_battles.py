"""Whole battles, won and lost through a player's actions or by the game's own pilots."""

import itertools
from collections import Counter

import pytest
from support.dogfight import Newcomer, battle, built_in_maneuvers, play

from game.application.duels import LONGEST_SECONDS, duels
from game.errors import UserError
from game.features.dogfight.choices import SORTIES
from game.modes import MODES


def outcomes(seeds, bot=lambda seed: None, **options):
    counted = Counter()
    for seed in range(seeds):
        with battle(draw=seed, number=seed + 1, **options) as session:
            counted[play(session, bot(seed), 330)["outcome"]] += 1
    return counted


def test_a_newcomer_with_keys_wins_a_duel_and_the_trace_tells_of_it():
    with battle() as session:
        first = session.trace()
        last = play(session, Newcomer("keys"))
    assert (first["health"], first["ammo"], first["kills"], first["outcome"]) == (100, 300, 0, None)
    assert [(other["team"], other["health"] > 0) for other in first["others"]] == [(1, True)]
    assert (last["kills"], last["outcome"], last["others"][0]["health"]) == (1, "won", 0)
    assert last["score"] == 100 + 300 + round(2 * last["health"])


@pytest.mark.slow
@pytest.mark.parametrize("device", ["keys", "mouse", "finger"])
def test_a_newcomer_beats_a_rookie_more_often_than_not(device):
    assert outcomes(3, lambda seed: Newcomer(device, seed))["won"] >= 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{"round": kind} for kind in ("duel", "team", "survival")]
    + [{"round": "sortie", "sortie": kind} for kind in SORTIES],
    ids=str,
)
def test_an_idle_player_loses(options):
    assert outcomes(1, **options) == {"lost": 1}


@pytest.mark.slow
@pytest.mark.parametrize("kind", SORTIES)
def test_the_automatic_pilot_wins_most_sorties(kind):
    seeds = 5 if kind == "intercept" else 3  # It is the hardest.
    assert outcomes(seeds, round="sortie", sortie=kind, pilot="auto")["won"] > seeds / 2


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse", "wins"), [("ace", "rookie", 9), ("ace", "veteran", 7)])
def test_the_better_pilot_wins_in_good_time_and_nobody_flies_into_the_ground(better, worse, wins):
    played = list(itertools.islice(duels(MODES["dogfight"], (better, worse), 1, built_in_maneuvers()), 10))
    assert sum(duel.result == "win" for duel in played) >= wins
    assert sum(duel.seconds < LONGEST_SECONDS for duel in played) >= 8
    assert not any(duel.was_blunder or duel.faults for duel in played)


@pytest.mark.slow
def test_a_beaten_wave_brings_repairs_and_more_enemies():
    with battle(round="survival", pilot="auto") as session:
        while not session.trace()["kills"]:
            play(session, seconds=session.clock.seconds + 1)
        line = play(session, seconds=session.clock.seconds + 6)
    assert (line["health"], line["outcome"]) == (100, None)
    assert sum(other["health"] > 0 for other in line["others"]) == 2


def test_sixteen_aircraft_may_fight_and_no_more():
    with battle(round="team", allies=7, enemies=8) as session:
        assert Counter(other["team"] for other in session.trace()["others"]) == {0: 7, 1: 8}
    with pytest.raises(UserError, match="17 aircraft; the limit is 16"):
        battle(round="team", allies=8, enemies=8)


def test_a_sortie_is_the_same_at_every_try_and_the_next_is_of_another_kind():
    def others(number, draw):
        with battle(round="sortie", number=number, draw=draw) as session:
            return session.trace()["others"]

    assert others(1, draw=0) == others(1, draw=5)
    assert len({frozenset((each["type"], each["team"]) for each in others(n, 0)) for n in range(1, 5)}) == 4

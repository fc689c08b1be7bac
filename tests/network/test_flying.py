"""Rounds that are shared between a host and its players, on loopback."""

import esper
import pytest
from support.network import apart, place_seen

from components.combat import Guns, Health
from components.commands import Axis, Hold, Press
from components.contest import Contestant
from components.crashes import Crashed
from components.dogfight import Combatant, Mind, Record, Ring
from components.hud import Gauge, Hud
from components.motion import Pose
from components.network import Remote
from components.scoring import Score
from components.space import FORWARD, Vector, degrees_between
from game.application.bench.loopback_game import LoopbackGame
from game.application.bench.network import POOR, smoothness
from game.application.bench.relay import Conditions
from game.features.aerobatics.library import Library
from game.modes import MODES
from game.network.messages import Say
from game.rounds.session import Session
from game.rounds.setup import Setup
from systems.network.sampling import sample_of

AUTO = {"pilot": "auto"}
#: At 48 m/s, the metres that an aircraft is seen behind its true place: 8 ticks of lag and 3 of sending.
LAG_METRES = 48 * 13 / 60


def joined(game, *names, **how):
    players = []
    for name in names:
        players.append(game.join(name, **how))
        game.run(0.5)
    return players


def test_ones_own_aircraft_flies_as_it_does_alone_however_bad_the_link():
    script = {30: [Axis("stick_x", 1)], 100: [Press("aileron_roll")]}
    with LoopbackGame("island") as game:
        player = game.join("Ann", POOR)
        player.script_for = lambda mode: script
        game.start()
        game.run(4)
        ours = player.trace()
    setup = Setup(1, MODES["island"].parse_options(), Library().maneuvers)
    with Session(MODES["island"], setup, script) as alone:
        while alone.clock.seconds < ours["t"] - 1e-9:
            alone.tick()
        assert [alone.trace()[key] for key in "xyz"] == [ours[key] for key in "xyz"]


@pytest.mark.slow
def test_a_hard_turn_is_seen_within_two_metres_of_its_path_and_with_no_jump():
    figures = smoothness(12)
    assert figures["path_error_m"] < 2
    assert figures["jump_m"] < 0.25


def test_a_player_comes_late_is_seen_speaks_and_leaves():
    with LoopbackGame("island") as game:
        (ann,) = joined(game, "Ann")
        game.start()
        game.run(2)
        assert ann.trace()["others"] == []
        bo = game.join("Bo")
        game.run(2)
        assert [other["name"] for other in ann.trace()["others"]] == ["Bo"]
        assert apart(place_seen(ann, 1), place_seen(bo)) < LAG_METRES
        assert apart(place_seen(bo, 0), place_seen(ann)) < LAG_METRES
        bo.client.send(Say(1))
        bo.close()
        game.players.remove(bo)
        game.run(1)
        assert ann.trace()["others"] == []
    assert {"Bo has joined", "Bo: Follow me", "Bo has left"} <= set(game.told)


def test_a_crash_and_a_new_start_are_seen_by_the_others():
    with LoopbackGame("island") as game:
        ann, bo = joined(game, "Ann", "Bo")
        game.start()
        start = place_seen(bo)
        bo.client.round.send([Axis("stick_y", 1)], 1)
        game.run(8, until=lambda: ann.client.round.component(Crashed, 1))
        assert place_seen(ann, 1).y == pytest.approx(0, abs=1)
        game.run(4, until=lambda: not ann.client.round.component(Crashed, 1))
        assert apart(place_seen(ann, 1), start) < 5


@pytest.mark.parametrize("seconds", [3, 12])
@pytest.mark.slow
def test_after_a_drop_a_player_is_back_in_the_same_place_in_the_game(seconds):
    with LoopbackGame("island") as game:
        (ann,) = joined(game, "Ann", own_options=AUTO)
        bo = game.join("Bo", Conditions(0.05), AUTO)
        game.start()
        game.run(1)
        round_ = bo.client.round
        game.relays[bo].conditions = Conditions(loss=1)
        game.run(seconds)
        game.relays[bo].conditions = Conditions(0.05)
        game.relays[bo].cut()
        game.run(4)
        assert bo.client.round is round_
        assert [member.name for member in ann.client.lobby.members] == ["Ann", "Bo"]
        assert apart(place_seen(ann, 1), place_seen(bo)) < 2 * LAG_METRES
        assert apart(place_seen(bo, 0), place_seen(ann)) < 2 * LAG_METRES


@pytest.fixture
def short_course(home):
    (home / "courses").mkdir(parents=True)
    rings = "rings = [[0, 80, 1900], [0, 80, 1760]]"
    (home / "courses/short.toml").write_text(
        f"gold = 7\nsilver = 8\nbronze = 9\nstart = [0, 80, 2000]\n{rings}"
    )
    return home / "courses/short.toml"


def test_the_host_times_a_race_on_its_own_course_whatever_the_lag(short_course):
    """240 m at 48 m/s take 5 s."""
    with LoopbackGame("island", ["course=short"]) as game:
        short_course.unlink()
        ann = game.join("Ann", POOR)
        game.start()
        game.run(7)
        assert ann.trace()["players"][0]["seconds"] == pytest.approx(5, abs=0.06)
        game.run(6, until=lambda: ann.client.round is None)
        assert game.server.match is None


@pytest.mark.parametrize("stalled", ["host", "player"])
def test_a_stall_changes_no_races_time(short_course, stalled):
    with LoopbackGame("island", ["course=short"]) as game:
        ann = game.join("Ann")
        game.start()
        game.run(1)
        for _ in range(200):
            game.now += 1 / 60
            (ann if stalled == "host" else game.server).update(game.now)
        game.run(5)
        assert ann.trace()["players"][0]["seconds"] == pytest.approx(5, abs=0.011)


def test_a_game_that_was_killed_gets_its_place_back_by_its_name():
    with LoopbackGame("island") as game:
        ann, bo = joined(game, "Ann", "Bo")
        game.start()
        game.run(3)
        bo.client._connection.close()
        game.players.remove(bo)
        bo.close()
        game.run(1)
        again = game.join("Bo")
        game.run(2)
        assert [member.name for member in ann.client.lobby.members] == ["Ann", "Bo"]
        assert apart(place_seen(ann, 1), place_seen(again)) < 2 * LAG_METRES
    assert game.told[:2] == ["Bo has dropped", "Bo has joined"]


def test_one_who_drops_in_their_turn_does_not_fly_on_in_anothers():
    with LoopbackGame("contest") as game:
        (ann,) = joined(game, "Ann", conditions=Conditions(0.02))
        joined(game, "Bo")
        game.start()
        game.relays[ann].cut()
        game.run(3)
        assert ann.client.is_connected
        assert ann.client.round is None


def test_a_host_that_starts_by_itself_takes_those_who_come_together():
    with LoopbackGame("dogfight", ["round=survival"]) as game:
        game.server.starts_itself = True
        players = joined(game, "Ann", "Bo")
        game.run(2)
        assert [each.client.round.first_seat for each in players] == [0, 1]


def test_a_ring_that_the_host_never_saw_passed_must_be_flown_again():
    with LoopbackGame("island", ["course=tour"]) as game:
        (ann,) = joined(game, "Ann")
        game.start()
        ann.client.round.seated(Score).results = [True] * 3
        game.run(5)
        assert ann.client.round.seated(Score).results == []


def test_an_aircraft_that_jumps_is_not_believed():
    with LoopbackGame("island") as game:
        ann, bo = joined(game, "Ann", "Bo")
        game.start()
        game.run(1)
        bo.client.round.seated(Pose).position += Vector(900, 0, 0)
        game.run(2)
        assert apart(place_seen(ann, 1), place_seen(bo)) > 850


def test_a_sample_from_long_ago_is_no_way_to_jump():
    with LoopbackGame("island") as game:
        (ann,) = joined(game, "Ann")
        game.start()
        game.run(10)
        sample = sample_of(ann.client.round.own, 3)
        ann.client.round.samples.append(sample._replace(position=sample.position + Vector(500, 0, 0)))
        game.run(0.1)
        assert game.server.match.round.places[0].referee.samples_refused == 1


@pytest.mark.parametrize("options", [["course=tour"], ["flight=real", "start=strip"]])
def test_sixteen_players_start_close_together(options):
    with LoopbackGame("island", options) as game:
        joined(game, "Ann")
        game.start()
        starts = [place.start.position for place in game.server.match.round.places]
    assert len({tuple(start) for start in starts}) == 16
    assert max(apart(start, starts[0]) for start in starts) < 120


def test_a_clock_that_runs_fast_is_not_believed():
    with LoopbackGame("island") as game:
        (ann,) = joined(game, "Ann")
        game.start()
        for _ in range(300):
            ann.client.round.tick()
            game.run(1 / 60)
        assert game.server.match.round.places[0].referee.samples_refused > 0
        there = game.server.match.round.component(Pose, 0).position
        assert apart(there, game.server.match.round.places[0].start.position) < 48 * (5 + 1.6)


def test_the_games_pilot_flies_an_empty_place_until_a_player_takes_it_and_after():
    with LoopbackGame("dogfight") as game:
        (ann,) = joined(game, "Ann")
        game.start()
        hosts = game.server.match.round
        game.run(3)
        assert hosts.component(Mind, 1).pilot == "rookie"
        before = place_seen(ann, 1)
        bo = game.join("Bo")
        game.run(1)
        assert hosts.component(Remote, 1)
        assert apart(place_seen(bo), before) < 150
        assert ann.trace()["others"][0]["name"] == "Bo"
        bo.close()
        game.players.remove(bo)
        game.run(2)
        assert hosts.component(Remote, 1) is None
        assert 40 < apart(before, place_seen(ann, 1)) < 400


def test_one_who_takes_over_a_fighter_has_the_ring_on_its_nose_and_is_missed_when_they_go():
    with LoopbackGame("dogfight") as game:
        joined(game, "Ann")
        game.start()
        game.run(20)  # The game's pilot has turned about by then.
        bo = game.join("Bo")
        while not (bo.client.round and bo.client.round.is_running):
            game.run(0.05)
        nose = bo.client.round.seated(Pose).orientation.xform(FORWARD)
        assert degrees_between(bo.client.round.seated(Ring).frame.xform(FORWARD), nose) < 15
        game.run(1)
        bo.client.change(is_ready=False)
        game.run(1)
    assert "Bo has gone back to the lobby" in game.told


@pytest.mark.slow
def test_every_hit_that_a_player_sees_counts_and_all_agree_on_the_winner(monkeypatch):
    with LoopbackGame("dogfight") as game:
        (ann,) = joined(game, "Ann", conditions=POOR, own_options=AUTO)
        (bo,) = joined(game, "Bo", conditions=POOR)
        game.start()
        hosts = game.server.match.round
        bo.client.round.send([Axis("stick_x", 0.3)], 1)
        game.run(90, until=lambda: hosts.is_decided_for(0))
        game.run(1)
        assert hosts.places[0].referee.hits_refused == 0
        assert hosts.component(Record, 0).hits == ann.client.round.seated(Record).hits > 3
        assert [(each.trace()["outcome"], each.trace()["kills"]) for each in (ann, bo)] == [
            ("won", 1),
            ("lost", 0),
        ]
        assert (bo.trace()["health"], ann.trace()["others"][0]["health"]) == (0, 0)


def test_hits_that_no_gun_could_make_are_refused():
    with LoopbackGame("dogfight", ["round=team"]) as game:
        (ann,) = joined(game, "Ann")
        game.start()
        hosts = game.server.match.round
        # All are far off, or friends.
        ann.client.round.claims += [(serial, (0, 0, 0)) for serial in range(12)]
        game.run(0.5)
        assert hosts.places[0].referee.hits_refused > 0
        assert all(
            hosts.component(Health, slot).points == hosts.component(Health, slot).most for slot in range(8)
        )


def test_a_player_sees_the_others_guns_fire():
    with LoopbackGame("dogfight") as game:
        ann, bo = joined(game, "Ann", "Bo")
        game.start()
        bo.client.round.send([Hold("fire", True)], 1)
        game.run(2)
        fired = [each.client.round.component(Guns, 1).mounted[0].fired for each in (ann, bo)]
        assert fired[0] == pytest.approx(fired[1], abs=5) and fired[0] > 10


@pytest.mark.parametrize(
    "options",
    [
        "round=sortie sortie=balloons allies=1",
        "round=sortie sortie=intercept allies=3",
        "round=survival allies=1",
    ],
)
@pytest.mark.slow
def test_one_who_comes_late_to_a_battle_has_what_the_host_has(options):
    def state(session):
        session.activate()
        found = esper.get_components(Combatant, Health)
        return sorted((combatant.sort, round(health.points, 1)) for _, (combatant, health) in found)

    with LoopbackGame("dogfight", options.split()) as game:
        (ann,) = joined(game, "Ann", own_options=AUTO)
        game.start()
        game.run(14)
        bo = game.join("Bo", own_options=AUTO)
        game.run(12)
        hosts = game.server.match.round
        game.run(5, until=lambda: state(hosts) == state(ann.client.round) == state(bo.client.round))
        assert state(hosts) == state(ann.client.round) == state(bo.client.round)
        assert bo.trace()["objective"] == ann.trace()["objective"] != ""


@pytest.mark.parametrize("sequence", ["o", "primary"])
@pytest.mark.slow
def test_a_contest_is_flown_in_turns_and_the_hosts_judge_marks_as_the_fliers_does(sequence):
    def take_turn(flier, watcher):
        game.run(10, until=lambda: watcher.client.round and watcher.client.round.is_watching)
        game.run(2)
        score = flier.client.round.seated(Score)
        game.run(200, until=lambda: score.outcome)
        game.run(1)
        assert len(watcher.client.round.seated(Contestant).marks) == score.total
        assert flier.client.me.standing.points == pytest.approx(score.points, rel=0.06)

    with LoopbackGame("contest", [f"sequence={sequence}", "pilot=auto"]) as game:
        ann, bo = joined(game, "Ann", "Bo", conditions=POOR)
        game.start()
        take_turn(ann, bo)
        take_turn(bo, ann)
        game.run(10, until=lambda: game.server.match is None)
        assert game.server.match is None


def test_once_one_has_finished_the_others_see_their_time_run_out_and_new_options_clear_the_scores(
    short_course,
):
    with LoopbackGame("island", ["course=short"]) as game:
        ann, bo = joined(game, "Ann", "Bo")
        game.start()
        bo.client.round.send([Axis("stick_x", 1)])
        game.run(15)
        assert 48 <= bo.client.lobby.seconds_left <= 54
        assert Gauge("ENDS IN", f"{bo.client.lobby.seconds_left} s") in bo.client.round.seated(Hud).gauges
        game.server.end()
        game.run(0.2)
        assert ann.client.me.standing.has_won
        game.server.plan.chosen["weather"] = "rain"
        game.run(0.2)
        assert ann.client.me.standing is None

"""A player's steering, tray, targets and orders."""

import math

import esper
import pytest
from pytest import approx
from support.dogfight import battle, play
from support.rounds import flown, fly

from components.cameras import Camera
from components.commands import Axis, Look, Press
from components.dogfight import Follower, Lookout
from components.hud import Hud
from components.pilots import Actor
from components.seats import Touch
from components.space import attitude_of


def turned(first, last):
    return math.remainder(last["yaw"] - first["yaw"], 360)


def test_the_aircraft_flies_where_the_mouse_has_put_the_ring():
    with battle(steering="point") as session:
        first = session.trace()
        session.send([Look(70, 0)])
        last = play(session, seconds=6)
    assert (turned(first, last), last["pitch"], last["roll"]) == approx((-70, 0, 0), abs=4)


def test_a_ring_that_is_left_alone_comes_back_to_the_horizon():
    with battle(steering="point") as session:
        session.send([Look(120, 25)])
        assert play(session, seconds=2)["pitch"] > 12
        assert play(session, seconds=10)["pitch"] == approx(2, abs=4)


def test_the_autopilots_gauge_goes_when_the_player_takes_over():
    with battle(pilot="auto", watched=True) as session:
        play(session, seconds=0.2)
        assert [gauge.value for gauge in session.seated(Hud).gauges] == ["Autopilot"]
        session.send([Axis("stick_x", 1)])
        play(session, seconds=0.4)
        assert session.seated(Hud).gauges == ()


def test_in_the_cockpit_the_view_banks_with_the_aircraft():
    with battle(camera="cockpit", watched=True) as session:
        session.send([Axis("stick_x", 1)])
        line = play(session, seconds=2)
        assert line["roll"] < -60
        assert attitude_of(session.seated(Camera).now.orientation).roll == approx(line["roll"], abs=12)


def test_a_tap_left_of_the_middle_turns_that_way():
    with battle(steering="point") as session:
        first = play(session, seconds=0.1)
        session.send([Touch(0, "down", 0.25, 0.5), Touch(0, "up", 0.25, 0.5)])
        assert 20 < turned(first, play(session, seconds=5)) < 40


def test_with_the_stick_the_player_rolls_the_aircraft_and_can_fly_it_into_the_sea():
    with battle(steering="stick") as session:
        session.send([Axis("stick_x", 0.5)])
        assert play(session, seconds=0.7)["roll"] < -20
    with battle(steering="stick") as session:
        session.send([Axis("stick_y", 0.25)])
        play(session, seconds=3)
        session.send([Axis("stick_y", 0.05)])
        assert play(session, seconds=40)["fate"] == "crash"


@pytest.mark.slow
def test_the_ring_cannot_be_flown_into_the_ground():
    with battle(round="sortie", sortie="intercept", allies=0) as session:
        session.send([Axis("stick_y", 0.3)])
        lines = [play(session, seconds=second) for second in range(40)]
    assert 5 < min(line["y"] - line["ground"] for line in lines) < 150
    assert lines[-1]["fate"] != "crash"


@pytest.mark.parametrize("steering", ["assisted", "stick"])
def test_a_figure_from_the_tray_is_flown_in_a_fight(steering):
    lines = fly("0 aileron_roll", 7, mode="dogfight", steering=steering)
    assert "aileron_roll" in flown(lines)
    assert max(abs(line["roll"]) for line in lines) > 170


def test_a_tactic_is_flown_for_the_player_until_the_stick_is_moved():
    lines = fly("1 lead_pursuit;3 stick_x 1", 4, mode="dogfight")
    assert [lines[tick]["tactic"] for tick in (30, 120, 200)] == [None, "lead_pursuit", None]


def test_the_target_key_steps_through_every_enemy_and_no_friend():
    with battle(round="team", allies=2, enemies=3) as session:
        targets = set()
        for step in range(1, 6):
            session.send([Press("target")])
            targets.add(play(session, seconds=step / 4)["target"])
        assert targets == {other["id"] for other in session.trace()["others"] if other["team"]}


@pytest.mark.parametrize(("order", "count"), [("engage", 2), ("attack", 1), ("cover", 0)])
def test_wingmen_choose_their_own_targets_or_the_leaders_or_wait_for_one_to_come_near(order, count):
    with battle(round="team", allies=2, enemies=3) as session:
        session.send([Press(f"order_{order}")])
        line = play(session, seconds=2)
        chosen = {lookout.target for _, (_, lookout) in esper.get_components(Follower, Lookout)} - {0}
        serials = {esper.component_for_entity(entity, Actor).serial for entity in chosen}
    assert len(serials) == count
    assert order != "attack" or serials == {line["target"]}

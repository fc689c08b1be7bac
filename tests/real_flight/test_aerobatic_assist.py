"""The aerobat with its assist, flown as keys and a finger fly it; and its smoke."""

import random

import esper
import pytest
from pytest import approx
from support.aerobat import flight
from support.bots import way_to_ring
from support.flight_tests import flown_by, hands_off, real
from support.replays import record
from support.rounds import run

from components.commands import Axis, Press
from components.real_flight import Controls
from components.seats import Screen
from components.smoke import Smoke
from components.space import TICK, clamp, orientation_of
from game.cli import main
from game.rounds.replays.playback import Playback
from game.rounds.replays.replay import read_replay
from systems.autopilot.system import Autopiloting
from systems.resources import resource

ASSISTED = {"aircraft": "aerobat", "assist": "on"}
#: A finger never drags quite straight.
_FINGER_DOWN = "0 touch 0 down 0.5 0.4; 0.1 touch 0 move 0.515 0.6"


@pytest.mark.parametrize("script", ["0 stick_y -1", _FINGER_DOWN, "0 stick_y 1; 0 throttle 1"])
def test_holding_the_stick_flies_a_straight_loop(script):
    def is_round(line):
        return line["t"] > 8 and abs(line["pitch"] - line["aoa"]) < 3 and abs(line["roll"]) < 3

    lines = flown_by(lambda line: [], 18, is_round, script, **ASSISTED)
    assert lines[-1]["t"] < 18
    assert any(abs(line["roll"]) > 175 and abs(line["pitch"]) < 10 for line in lines)
    assert lines[-1]["yaw"] == approx(0, abs=3)
    assert lines[-1]["y"] == approx(lines[0]["y"], abs=80)
    assert {line["warning"] for line in lines} == {""}


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(("seconds", "roll"), [(1.1, 180), (1.35, 180), (1.8, 0), (2.1, 0)])
def test_a_roll_ends_level_whichever_way_up_is_nearer(seconds, roll, side):
    first, *_, last = hands_off(f"0 stick_x {side}; {seconds} stick_x 0", 4, **ASSISTED)
    assert abs(last["roll"]) == approx(roll, abs=1)
    assert last["y"] == approx(first["y"], abs=12)
    assert last["yaw"] == approx(0, abs=8)


def test_it_flies_and_turns_upside_down_without_losing_height():
    lines = hands_off("0 stick_x 1; 1.1 stick_x 0; 3 stick_x 0.6; 8 stick_x 0", 11, **ASSISTED)
    assert lines[-1]["y"] == approx(lines[180]["y"], abs=3)
    assert lines[-1]["yaw"] < -25
    assert (abs(lines[-1]["roll"]), lines[-1]["load"]) == approx((180, -1), abs=0.1)


def test_a_tap_banks_it_for_a_while_and_both_keys_turn_it_hard():
    tapped = hands_off("0 stick_x -1; 0.5 stick_x 0", 8, **ASSISTED)
    assert tapped[90]["roll"] > 25
    assert tapped[-1]["roll"] == approx(0, abs=1)
    assert tapped[-1]["yaw"] > 10
    hard = hands_off("0 stick_x -1; 0 stick_y -1", 4, **ASSISTED)
    assert max(line["roll"] for line in hard) < 85
    assert hard[-1]["yaw"] > 90


def test_a_finger_dragged_far_rolls_it_over():
    script = "0 touch 0 down 0.5 0.5; 0.1 touch 0 move 0.65 0.5; 1.3 touch 0 up 0.65 0.5"
    assert abs(hands_off(script, 3, **ASSISTED)[-1]["roll"]) == approx(180, abs=1)


def test_a_key_held_on_the_approach_is_a_level_turn():
    lines = hands_off("0 stick_x 1; 0 throttle 0.4", 10, start="approach", **ASSISTED)
    assert all(-60 < line["roll"] < -30 for line in lines[60:])
    assert lines[-1]["y"] == approx(lines[0]["y"], abs=6)


def test_close_to_the_ground_it_will_not_roll_over():
    with flight(70, attack=3, height=15, assist="on") as flying:
        flying.hold(3, right=1, throttle=0.6)
    assert max(map(abs, flying.seen("roll"))) < 70
    assert min(flying.seen("y")) > 12


@pytest.mark.parametrize(("pitch", "roll"), [(-89, 0), (-60, 180), (-45, 70)])
def test_let_go_in_a_dive_it_pulls_out(pitch, roll):
    with flight(60, pitch, roll, height=350, assist="on") as flying:
        flying.hold(12, throttle=1)
    assert min(flying.seen("y")) > 5
    assert set(flying.seen("warning")) == {""}


def test_switched_on_in_a_spin_it_recovers():
    with flight(31, attack=16) as flying:
        flying.hold(6, pull=1, pedal=1)
        flying.round.send([Press("assist")])
        flying.hold(2)
        assert flying.velocity.angular.length() < 30
    assert flying.line["warning"] == ""


@pytest.mark.parametrize("seed", range(3))
def test_no_mashing_of_keys_breaks_or_spins_it(seed):
    chance = random.Random(seed)
    with flight(80, height=3000, assist="on") as flying:
        while flying.line["t"] < 20:
            keys = [chance.choice((-1, 0, 1)) for _ in range(2)]
            flying.hold(chance.uniform(0.1, 2), *keys, throttle=chance.choice((0.5, 1)))
    assert set(flying.seen("message")) == {""}
    assert max(map(abs, flying.seen("load"))) < 8.5
    assert all(abs(line["aoa"]) < 17 for line in flying.lines if line["indicated"] > 28)


@pytest.mark.parametrize("aircraft", ["trainer", "aerobat"])
def test_held_forward_the_assist_stays_under_the_top_speed(aircraft):
    lines = hands_off("0 throttle 1; 0 stick_y 0.4", 20, aircraft=aircraft, assist="on")
    assert {line["warning"] for line in lines} == {""}


def test_it_flares_by_itself():
    with flight(38, pitch=-6, attack=9, height=25, assist="on") as flying:
        flying.pose.position.x, flying.pose.position.z = -200, 880
        flying.pose.orientation *= orientation_of(90)
        flying.velocity.linear = orientation_of(90).xform(flying.velocity.linear)
        flying.hold(12, until=lambda: flying.line["landing"])
    assert flying.line["landing"]["grade"] in ("perfect", "good")


@pytest.mark.parametrize("aircraft", ["trainer", "aerobat"])
def test_the_assist_keeps_off_an_autopilots_controls(aircraft):
    with flight(55, roll=40, aircraft=aircraft, assist="on") as flying:
        controls = flying.part(Controls)
        controls.automatic = True
        esper.remove_processor(Autopiloting)  # It would say that it is not flying.
        controls.pull = 0.3
        controls.right = 0.2
        flying.hold(0.1)
    assert (controls.pull, controls.right, controls.pedal) == (0.3, 0.2, 0)


def finger_bot(line):
    turn, climb, up = way_to_ring(line)
    return [
        Axis("stick_x", clamp(-turn / 12, -0.94, 0.94)),
        Axis("stick_y", clamp(-climb / 10, -1, 1)),
        Axis("throttle", 1 if up > 40 or line["airspeed"] < 52 else 0.15),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("course", ["tour", "arch", "cliffs"])
def test_it_can_be_raced_with_the_assist(course):
    assert (
        flown_by(finger_bot, 90, lambda line: line["outcome"], course=course, **ASSISTED)[-1]["outcome"]
        == "won"
    )


def test_the_switch_lays_smoke_and_leaves_a_gap():
    with real("1 smoke; 2 smoke; 3 smoke", **ASSISTED) as round_:
        lines = run(round_, 4)
        made = resource(Smoke).puffs[3::4]
    assert [lines[round(second / TICK)]["smoke"] for second in (0.5, 1.5, 2.5, 3.5)] == [
        False,
        True,
        False,
        True,
    ]
    assert not [second for second in made if 0 < second < 0.99 or 2.05 < second < 2.99]
    assert len([second for second in made if second > 0]) == approx(60, abs=2)


def test_a_finger_works_the_smoke_and_only_the_aerobat_has_it():
    with real(**ASSISTED) as round_:
        run(round_, 0.1)
        screen = resource(Screen)
        x, y = next(button for button in screen.buttons if button.action == "smoke").rect.centre
    tap = f"0.1 touch 0 down {x / screen.aspect} {y}; 0.2 touch 0 up {x / screen.aspect} {y}"
    with real(tap, **ASSISTED) as round_:
        assert run(round_, 0.3)[-1]["smoke"]
    with real() as round_:
        assert "smoke" not in run(round_, 0.1)[-1]
        assert "smoke" not in [button.action for button in resource(Screen).buttons]


def test_a_replay_verifies_and_shows_the_smoke_as_it_was_laid(tmp_path, capsys):
    script = "0.5 smoke;1 stick_y -1;2 smoke"
    path, _ = record(tmp_path, capsys, "real", 3, script, ("--set", "aircraft=aerobat", "--set", "assist=on"))
    assert main(["replay", str(path), "--verify"]) == 0
    replay = read_replay(path)
    with Playback(replay, replay.info.setup(())) as playback:
        playback.transport.seek = 170
        playback.advance(0)
        made = [second for second in resource(Smoke).puffs[3::4] if second > 0]
    assert (made[0], made[-1]) == approx((0.5, 2), abs=0.12)

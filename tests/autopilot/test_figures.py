"""Maneuvers in real air."""

import dataclasses
import math

import esper
import pytest
from pytest import approx
from support.maneuvers import figure_class, flown_track, save_maneuver
from support.marks import slow_after
from support.rounds import flown, fly, run, session

from components.autopilot import Autopilot
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Controls
from components.space import Vector, attitude_of, wrapped
from game.cli import main
from game.features.aerobatics.inspection import inspect_track
from game.features.aerobatics.library import BUILT_IN, Library
from game.features.autopilot.rehearsal import rehearse_in_air
from game.features.real_flight.aircraft import AIRCRAFT
from systems.aerobatics.rehearsal import rehearse
from systems.autopilot import trial
from systems.autopilot.system import Autopiloting
from systems.maneuvers import (
    Tactic,
    faster_than,
    figure,
    hold,
    lower_than,
    pivot,
    pull,
    roll,
    slide,
    snap,
    spin,
    turn,
)

LIBRARY = Library()
BUILT_INS = [
    name
    for name, origin in LIBRARY.origins.items()
    if origin == BUILT_IN and not isinstance(LIBRARY.systems[name], Tactic)
]
AEROBAT = {"mode": "island", "flight": "real", "aircraft": "aerobat"}
OUT = (hold(until=faster_than(42)), pull(90))


def fly_figure(name, script="", at=0, **options):
    """The trace's line before it, one in each quarter second of it, and the one after."""
    with session(f"{at} {name}; {script}", **AEROBAT | options) as round_:
        lines = run(round_, at)[-1:]
        round_.tick()
        while round_.seated(Autopilot).figure:
            round_.tick()
            if round_.clock.ticks % 15 == 0:
                lines.append(round_.trace())
        return [*lines, round_.trace()]


def assert_ends_well(name, lines):
    turned = attitude_of(rehearse(LIBRARY.systems[name]).poses[-1].orientation).yaw
    assert {line["message"] for line in lines[1:]} <= {LIBRARY.systems[name].message, ""} or "pitch" in name
    assert abs(wrapped(lines[-1]["yaw"] - lines[0]["yaw"] - turned)) < 10
    assert max(abs(lines[-1]["pitch"]), abs(lines[-1]["roll"])) < 5


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(BUILT_INS, key=lambda name: name != "hammerhead"))
def test_every_built_in_ends_on_its_heading_and_level_in_a_wind(name):
    assert_ends_well(name, fly_figure(name, wind=6, wind_from=37 * BUILT_INS.index(name) % 360))


@pytest.mark.slow
@pytest.mark.parametrize(
    "wind", [{}, {"wind": 6, "wind_from": 270}, {"wind": 6, "wind_from": 180, "assist": "on"}]
)
@pytest.mark.parametrize("name", BUILT_INS)
def test_and_in_still_air_and_from_slow_flight(name, wind):
    assert_ends_well(name, fly_figure(name, **wind))
    assert_ends_well(name, fly_figure(name, "0 throttle 0", at=14, **wind))


def test_it_moves_nothing_but_stick_rudder_and_throttle(monkeypatch):
    process = Autopiloting.process
    moved = set()
    with session("0 hammerhead", **AEROBAT) as round_:

        def state():
            motion = [repr(round_.seated(kind)) for kind in (Pose, Velocity, Airflow)]
            return dataclasses.asdict(round_.seated(Controls)) | {"motion": motion}

        def watched(self):
            before = state()
            process(self)
            moved.update(key for key, value in state().items() if value != before[key])

        monkeypatch.setattr(Autopiloting, "process", watched)
        for _ in range(16 * 60):
            round_.tick()
    assert moved == {"pull", "right", "pedal", "throttle", "automatic"}


@pytest.mark.slow
def test_spins_snaps_and_slides_are_the_airs_own():
    assert sum(abs(line["aoa"]) > 25 for line in fly_figure("spin")) / 4 > 4, "stalled for seconds on end"
    assert max(line["aoa"] for line in fly_figure("snap_roll")) > 22
    assert max(abs(line["aoa"]) for line in fly_figure("tailslide")) > 150


@pytest.mark.slow
def test_it_gains_the_entry_speed_first():
    lines = fly_figure("loop", "0 throttle 0", at=20, assist="on")
    assert lines[0]["airspeed"] < 55
    assert next(line for line in lines[8:] if line["pitch"] > 20)["airspeed"] > 68
    assert lines[-1]["throttle"] == 0, "the throttle is given back as it was"


@pytest.mark.parametrize(
    ("aircraft", "name", "options", "reason"),
    [
        ("trainer", "loop", {}, "Loop: the Trainer would run out of speed and stall"),
        ("biplane", "spin", {}, "Spin: the Biplane does not spin"),
        ("aerobat", "split_s", {"course": "tour"}, "Too low: Split-S needs"),
        ("aerobat", "loop", {"start": "strip"}, "Loop: take off first"),
    ],
)
def test_it_refuses_with_the_reason_and_stays_level(aircraft, name, options, reason):
    lines = fly(f"0 {name}", 6, **AEROBAT | {"aircraft": aircraft} | options)
    assert any(line["message"].startswith(reason) for line in lines)
    assert max(abs(line["y"] - lines[0]["y"]) for line in lines) < 10


def test_the_stick_takes_over_at_once_and_a_tremor_does_not():
    lines = fly("0 loop; 2 stick_x 0.1; 3 stick_y 0.6", 3.1, **AEROBAT)
    assert (lines[179]["maneuver"], lines[182]["maneuver"]) == ("loop", None)
    assert lines[-1]["message"] == "You have control"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("segments", "traits"),
    [
        ((roll(180), snap(-540, negative=True)), {}),
        ((pull(90), roll(90), pivot(-180), *OUT), {}),
        ((pull(90), slide(180), *OUT), {}),
        ((spin(-450), *OUT), {"starts_inverted": True}),
        ((spin(3600, until=lower_than(900)), *OUT), {}),
        ((pull(-180), roll(360)), {"ends_inverted": True}),
        ((turn(90, bank=0) & roll(360),), {}),
        ((figure("immelmann"), turn(-90), figure("aileron_roll")), {}),
    ],
)
def test_a_users_figure_ends_in_real_air_as_it_does_in_exact_flight(segments, traits):
    exact = inspect_track(flown_track(*segments, **traits))
    real = inspect_track(flown_track(*segments, aircraft="aerobat", **traits))
    assert exact.problems == real.problems == []
    # A spin that ends on a condition stops on whichever half turn comes next.
    period = 180 if getattr(segments[0], "until", None) else 360
    assert math.remainder(real.heading_change - exact.heading_change, period) == approx(0, abs=10)


def test_an_open_ended_figure_keeps_off_the_ground_even_if_it_is_written_not_to(home):
    save_maneuver(
        home,
        "class Dig(Figure):\n    open_ended = True\n    segments = (pull(-25), hold(until=lower_than(-5)))",
    )
    lines = fly("0 dig", 12, **AEROBAT, course="tour")
    assert any("broken off" in line["message"] for line in lines)
    assert min(line["y"] - line["ground"] for line in lines) > 2
    assert lines[-1]["maneuver"] is None


@pytest.mark.slow
def test_a_queued_figure_follows_and_the_replay_verifies(tmp_path, capsys):
    script = "0 aileron_roll; 1 tray; 1.1 snap_roll"
    assert flown(fly(script, 8, **AEROBAT)) == ["aileron_roll", "snap_roll"]
    (tmp_path / "script").write_text(script.replace(";", "\n"))
    replay = str(tmp_path / "one.wgr")
    options = ["--set", "flight=real", "--set", "aircraft=aerobat", "--script", str(tmp_path / "script")]
    assert main(["sim", "island", *options, "--seconds", "8", "--record", replay]) == 0
    assert main(["replay", replay, "--verify"]) == 0


def test_the_brake_does_not_fly_a_maneuver_of_that_name(home):
    save_maneuver(home, "class Brake(Figure):\n    segments = roll(360)")
    assert flown(fly("0 brake", 1, **AEROBAT)) == []


def test_a_restart_in_mid_thought_leaves_no_world_behind():
    before = set(esper.list_worlds())
    with session("0 cuban_eight", **AEROBAT) as round_:
        run(round_, 0.2)
        assert len(set(esper.list_worlds()) - before) == 2
    del round_
    assert set(esper.list_worlds()) <= before


@pytest.mark.slow
def test_an_inverted_spin_is_refused_by_a_wing_that_stalls_sooner_upside_down():
    track = flown_track(spin(720), *OUT, aircraft="trainer", starts_inverted=True)
    assert track.faults == ["the autopilot refuses: Mine: the Trainer does not spin"]


def test_a_figure_that_does_not_end_in_its_trial_is_refused(monkeypatch):
    monkeypatch.setattr(trial, "_LONGEST_TICKS", 120)
    track = flown_track(hold(until=faster_than(400)), aircraft="aerobat")
    assert track.faults == ["the autopilot refuses: Mine: the Aerobat would not finish it"]


@pytest.mark.parametrize("aircraft", slow_after(1, ["trainer", "aerobat"]))
def test_heading_for_a_place_far_below_keeps_under_the_top_speed(aircraft):
    def descend(self, flight):
        flight.head_for(flight.position + Vector(0, -900, -200))
        if flight.elapsed > 16:
            flight.finish()

    track = rehearse_in_air(figure_class(fly=descend)(), AIRCRAFT.find(aircraft, "default"))
    assert track.faults == []
    assert track.poses[-1].position.y < -200

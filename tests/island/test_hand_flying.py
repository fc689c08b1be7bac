import itertools
import math

import esper
import numpy as np
import pytest
from pytest import approx
from support.rounds import flown, fly, place, run, session

from components.cameras import Camera
from components.motion import Pose
from components.seats import InvertPitch
from components.space import FORWARD, Vector, rotation_between
from components.terrain import HeightField
from game.features.aerobatics.library import Library
from game.features.island import plan
from systems.crashes import ground_contact
from systems.maneuvers import Figure, Tactic
from systems.resources import resource


def island(script, seconds, **options):
    return fly(script, seconds, mode="island", **options)


@pytest.mark.parametrize("seed", range(5))
def test_the_start_is_level_and_fifteen_seconds_from_a_mountainous_island(seed):
    start, field = island("", 0, seed=seed)[0], plan.island(seed)
    assert [start[key] for key in ("y", "yaw", "pitch", "roll", "speed", "ground")] == [80, 0, 0, 0, 48, 0]
    z, x = (np.argwhere(field.heights > 0) * field.cell - field.half_width).T
    assert np.hypot(x - start["x"], z - start["z"]).min() > 15 * 48
    assert np.ptp(x) > 2000
    assert field.highest > 300


@pytest.mark.parametrize(("axis", "angle"), [("stick_x", "roll"), ("stick_y", "pitch")])
@pytest.mark.parametrize("stick", [-1, -0.5, 0.25])
def test_the_angle_follows_the_stick_at_30_degrees_a_second(axis, angle, stick):
    for line in island(f"0 {axis} {stick}; 2 {axis} 0", 4):
        t, full = line["t"], 40 * abs(stick)
        expected = min(30 * t, full) if t <= 2 else max(full - 30 * (t - 2), 0)
        assert line[angle] == approx(-math.copysign(expected, stick), abs=1e-6)


def test_roll_turns_and_the_path_follows_pitch_and_yaw():
    lines = island("0 stick_x 1; 0 stick_y -0.5", 3)
    assert (lines[-1]["roll"], lines[-1]["pitch"]) == approx((-40, 20))
    assert lines[-1]["yaw"] == approx(-1.2 * 40 * (3 - 40 / 30 / 2))
    for before, after in itertools.pairwise(lines):
        yaw, pitch = (math.radians(before[key] + after[key]) / 2 for key in ("yaw", "pitch"))
        nose = (-math.sin(yaw) * math.cos(pitch), math.sin(pitch), -math.cos(yaw) * math.cos(pitch))
        assert np.subtract(place(after), place(before)) * 60 == approx(np.array(nose) * 48, abs=1e-6)


def test_a_setting_inverts_pitch():
    with session("0 stick_y 1", "island") as round_:
        round_.send([InvertPitch(True)])
        assert run(round_, 1)[-1]["pitch"] == approx(30)


def test_a_drag_is_a_stick_and_only_a_tap_changes_the_view():
    lines = island("0 touch 0 down 0.5 0.5; 0 touch 0 move 0.545 0.7; 2 touch 0 up 0.5 0.5", 4)
    assert (lines[120]["roll"], lines[120]["pitch"]) == approx((-20, 40))
    assert (lines[-1]["roll"], lines[-1]["pitch"], lines[-1]["camera"]) == (0, 0, "follow")
    taps = "".join(f"{t} touch 0 down 0.5 0.5; {t + 0.1} touch 0 up 0.5 0.5;" for t in (0.2, 0.7, 1.2))
    assert [line["camera"] for line in island(taps, 1.5)[::30]] == ["follow", "top", "cockpit", "follow"]


@pytest.mark.parametrize(("script", "wet"), [("0 stick_y 1; 3 stick_y 0", True), ("", False)])
def test_water_and_land_are_crashes_with_a_quick_respawn(script, wet):
    lines = island(script, 50)
    crash = next(at for at, line in enumerate(lines) if line["message"] == "Crashed")
    assert (lines[crash]["ground"] == 0) == wet
    assert place(lines[0]) in [place(line) for line in lines[crash : crash + 150]]


def test_nothing_tunnels_through_a_knife_edge():
    heights = np.zeros((5, 5))
    heights[:, 2] = 8
    ridge = HeightField(heights, 1, -1)
    assert ground_contact(ridge, Vector(-0.4, 7.9, 0.2), Vector(0.4, 7.9, 0.3)) == approx(
        (0.4 - 0.1 / 8) / 0.8
    )
    assert ground_contact(ridge, Vector(-0.4, 8.1, 0.2), Vector(0.4, 8.1, 0.3)) is None


@pytest.mark.parametrize(("east", "y", "message"), [(0, 30, ""), (0, 68, "Crashed"), (56, 10, "Crashed")])
def test_the_arch_is_solid_and_its_opening_is_not(east, y, message):
    with session(mode="island") as round_:
        esper.get_component(Pose)[0][1].position = Vector(plan.ARCH[0] + east, y, plan.ARCH[1] + 50)
        assert run(round_, 1.5)[-1]["message"] == message


def test_far_out_to_sea_warns_and_then_restarts():
    lines = island("0 stick_x 1; 3.75 stick_x 0", 35)
    warned = next(line["t"] for line in lines if "turn back" in line["warning"])
    ended = next(line["t"] for line in lines if line["message"] == "Out of bounds")
    assert ended - warned > 10
    assert lines[-1]["z"] < 2300


def test_follow_sits_where_the_aircraft_was_at_its_present_height_and_looks_at_it():
    with session("0 stick_x 0.7; 0 stick_y -0.4", "island") as round_:
        lines, eye = run(round_, 3), resource(Camera).now
    assert tuple(eye.position) == approx((lines[-31]["x"], lines[-1]["y"], lines[-31]["z"]))
    assert tuple(eye.orientation.xform(FORWARD)) == approx(
        tuple((Vector(*place(lines[-1])) - eye.position).normalized())
    )


def test_top_looks_straight_down_on_the_aircraft():
    with session("0 stick_x 1", "island", camera="top") as round_:
        line, eye = run(round_, 2)[-1], resource(Camera).now
    assert (eye.position.x, eye.position.z, *eye.orientation.xform(FORWARD)) == approx(
        (line["x"], line["z"], 0, -1, 0)
    )


@pytest.mark.parametrize("view", ["follow", "top"])
def test_no_view_flips_in_a_loop(view):
    with session("1 loop; 11 immelmann", "island", camera=view) as round_:
        run(round_, 0.1)
        for _ in range(20 * 60):
            round_.tick()
            assert (
                rotation_between(
                    resource(Camera).before.orientation, resource(Camera).now.orientation
                ).length()
                < 3
            )


def test_follow_never_goes_into_the_ground():
    with session("0 stick_y 0.6; 0.5 stick_x 1", "island") as round_:
        esper.get_component(Pose)[0][1].position = Vector(
            -250, plan.island(1).surface_at(-250, -250) + 12, -250
        )
        for _ in range(600):
            round_.tick()
            x, y, z = resource(Camera).now.position
            assert y > plan.island(1).surface_at(x, z) + 1


@pytest.mark.parametrize(
    "name", [name for name, each in Library().systems.items() if not isinstance(each, Tactic)]
)
def test_every_maneuver_flies_from_any_attitude_and_control_returns(name):
    system = Library().systems[name]
    at = 12 if system.height_needed > 100 else 7
    script = f"0 stick_y -1; 0 stick_x 0.6; {at} {name}; {at + 1} stick_y 0; {at + 1} stick_x -0.5"
    lines = island(script, at + 4 + (system.duration or 24))
    if isinstance(system, Figure):  # It levels off as a part of itself.
        assert flown(lines)[0] == name
    else:
        assert flown(lines) == ["recovery", name]
    assert (lines[-1]["roll"], lines[-1]["speed"]) == approx((20, 48))

import itertools
import math

import esper
import pytest
from pytest import approx
from support.rounds import fly, place, run, session

from components.aerobatics import Maneuver
from components.cameras import Camera
from components.motion import Pose, Velocity
from components.space import (
    FORWARD,
    UP,
    Vector,
    attitude_of,
    heading_vector,
    orientation_of,
    rotation_between,
)
from game.features.aerobatics.declaration import FIRST_BUILT_INS
from game.features.aerobatics.inspection import inspect_track
from game.features.aerobatics.library import Library
from systems.aerobatics.rehearsal import rehearse
from systems.resources import resource

LIBRARY = Library()
SYSTEMS = {name: system for name, system in LIBRARY.systems.items() if name in FIRST_BUILT_INS}
FIGURES = [name for name, system in SYSTEMS.items() if system.aerobatic]


def test_every_built_in_file_loads():
    assert Library().faults == []


@pytest.mark.parametrize("speed", [20, 45, 200])
@pytest.mark.parametrize("name", SYSTEMS)
def test_every_maneuver_passes_check(name, speed):
    assert inspect_track(rehearse(SYSTEMS[name], speed)).problems == []


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_follows_its_nose_at_constant_speed_and_declares_its_depth(name):
    poses = rehearse(SYSTEMS[name], 45).poses
    for before, after in itertools.pairwise(poses):
        step = (after.position - before.position) * 60
        assert step.length() == approx(45)
        assert step.dot(after.orientation.xform(FORWARD)) > 45 * math.cos(math.radians(1))
    assert -min(pose.position.y for pose in poses) <= SYSTEMS[name].height_needed + 1e-6


@pytest.mark.parametrize(
    ("name", "heading", "height", "inverted_spells"),
    [
        ("climbing_turn_left", 90, (30, 40), 0),
        ("climbing_turn_right", -90, (30, 40), 0),
        ("aileron_roll", 0, (-0.01, 0.01), 1),
        ("barrel_roll", 0, (-0.01, 0.01), 1),
        ("loop", 0, (-0.01, 0.01), 1),
        ("immelmann", 180, (100, 140), 1),
        ("split_s", 180, (-140, -100), 1),
        ("wingover", 180, (-0.01, 0.01), 0),
        ("cuban_eight", 0, (-1, 1), 2),
    ],
)
def test_shapes(name, heading, height, inverted_spells):
    poses = rehearse(SYSTEMS[name]).poses
    assert math.remainder(attitude_of(poses[-1].orientation).yaw - heading, 360) == approx(0, abs=1e-6)
    assert height[0] < poses[-1].position.y < height[1]
    spells = itertools.groupby(pose.orientation.xform(UP).y < 0 for pose in poses)
    assert sum(inverted for inverted, _ in spells) == inverted_spells


def test_a_loop_is_round_and_check_measures_it():
    found = inspect_track(rehearse(SYSTEMS["loop"], 45))
    rate = math.radians(360 / 8.5)  # Nine seconds, less half a second for the stick to move.
    assert found.highest == approx(2 * 45 / rate, rel=0.01)
    assert found.peak_rates[0] == approx(math.degrees(rate), rel=0.01)
    assert found.peak_load == approx(1 + 45 * rate / 9.81, rel=0.03)


def test_many_entities_fly_at_once_at_their_own_speeds():
    with session() as round_:
        fleet = []
        for number in range(30):
            speed, yaw, name = 20 + 10 * number, 11 * number, ("immelmann", "loop")[number % 2]
            pose = Pose(Vector(0, 500, 0), orientation_of(yaw))
            esper.create_entity(pose, Velocity(heading_vector(yaw) * speed), Maneuver(requested=name))
            fleet.append((pose, speed, yaw, name))
        run(round_, 10)
    for pose, speed, yaw, name in fleet:
        turned, gained = (180, 2 * speed / math.radians(180 / 4.2)) if name == "immelmann" else (0, 0)
        assert math.remainder(attitude_of(pose.orientation).yaw - yaw - turned, 360) == approx(0, abs=1e-6)
        assert pose.position.y - 500 == approx(gained, rel=0.01, abs=1e-6)


@pytest.mark.parametrize("view", ["cockpit", "chase", "spectator"])
@pytest.mark.parametrize("name", ["cuban_eight", "split_s", "wingover"])
def test_the_camera_never_jumps(name, view):
    with session(f"1 {name}", camera=view, altitude=400) as round_:
        run(round_, 0.5)
        for _ in range(round(SYSTEMS[name].duration + 2) * 60):
            round_.tick()
            camera = resource(Camera)
            assert rotation_between(camera.before.orientation, camera.now.orientation).length() < 3
            assert (camera.now.position - camera.before.position).length() < 1.2


def test_the_camera_action_steps_through_three_views():
    lines = fly("0.1 camera; 0.2 camera; 0.3 camera", 0.4)
    assert [line["camera"] for line in lines[3::6]] == ["cockpit", "chase", "spectator", "cockpit"]


def test_wingmen_fly_the_figure_and_rejoin_without_touching():
    with session("18 immelmann", wingmen=4) as round_:
        poses = [pose for _, (pose, _) in sorted(esper.get_components(Pose, Maneuver))]
        slots = [pose.position - poses[0].position for pose in poses]
        for _ in range(39 * 60):
            round_.tick()
            assert len({maneuver.name for _, maneuver in esper.get_component(Maneuver)}) == 1
            assert min((a.position - b.position).length() for a, b in itertools.combinations(poses, 2)) > 9
        assert place(round_.trace())[1] > 150
    for pose, slot in zip(poses, slots, strict=True):
        assert tuple(pose.position - poses[0].position) == approx(tuple(-slot), abs=0.5)

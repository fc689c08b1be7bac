"""A crash breaks the machine into parts, and the camera shows it."""

import random
from operator import eq

import numpy as np
import pytest
from pytest import approx
from support.replays import record
from support.rounds import run, session

from components.cameras import Camera
from components.effects import Effects
from components.hud import Hud
from components.motion import Pose, Velocity
from components.obstacles import Obstacles
from components.replays import Transport
from components.space import FORWARD, UP, Vector, orientation_of
from components.terrain import HeightField, Profile
from components.wreckage import Breakup, Wreckage
from game.features.aerobatics.library import Library
from game.features.island import plan, scenery
from game.rounds.replays.playback import Playback
from game.rounds.replays.replay import read_replay
from game.world.fragments import fragments_of, split
from game.world.machines.biplane import biplane
from game.world.machines.helicopter import OURS, helicopter
from game.world.machines.jet import jet
from game.world.mesh import Mesh, block, rgba
from systems.crashes import crash
from systems.obstacles.grid import near, triangles_of
from systems.obstacles.queries import first_hit
from systems.resources import resource
from systems.wreckage.breakups import is_ditched
from systems.wreckage.debris import poses_at, puffs_at, thrown

LEVEL = (1, 0, 0, 0)
SHEET = Mesh.of([[(-4, 0, -1), (4, 0, -1), (0, 0, 3)]], rgba("#ff0000"))
MODELS = {
    "biplane": lambda: biplane().rigid().body,
    "helicopter": lambda: helicopter(OURS)[0],
    "jet": jet,
    "box": lambda: block(6, 2, 5, rgba("#ffffff")),
    "one triangle": lambda: SHEET,
}


def area(corners):
    first, second, third = corners.transpose(1, 0, 2)
    return np.linalg.norm(np.cross(second - first, third - first), axis=1).sum() / 2


def test_a_cut_parts_a_triangle_along_the_plane():
    behind, before = split(SHEET.faceted(), (0, 0, 1), 1)
    assert (area(behind.corners), area(before.corners)) == approx((12, 4))
    assert behind.corners[..., 2].max() == approx(1) == before.corners[..., 2].min()
    assert {*map(tuple, np.concatenate([behind.face_normals(), before.face_normals()]).round())} == {
        (0, -1, 0)
    }


@pytest.mark.parametrize("name", MODELS)
def test_any_model_breaks_into_parts_that_together_are_that_model(name):
    model = MODELS[name]()
    parts = list(fragments_of(model))
    # The second half of each part is the inside of its skin.
    skins = [mesh.corners[: len(mesh.corners) // 2] + tuple(part.centre) for mesh, part in parts]
    assert len(parts) >= 4 and any(part.burns for _, part in parts)
    assert sum(map(area, skins)) == approx(area(model.corners), rel=0.02)
    assert np.concatenate(skins).max(axis=(0, 1)) == approx(model.corners.max(axis=(0, 1)), abs=0.3)


def debris_over(land, tick=1, motion=(0, 3, -15)):
    """The land slopes by 1 in 10. The water is at 0."""
    ground = HeightField(land + np.linspace(-20, 20, 41) * np.ones((41, 1)), 10, 0)
    breakup = Breakup("pilot 0", tick, (0, max(land, 0), 0, *LEVEL), motion, 1, (0, 0, 0, *LEVEL))
    return thrown(breakup, [part for _, part in fragments_of(MODELS["biplane"]())]), Obstacles(ground)


@pytest.mark.parametrize("tick", range(4))
def test_parts_tumble_and_bounce_and_then_lie_on_the_ground_and_burn(tick):
    debris, obstacles = debris_over(50, tick)
    first, late, later = (poses_at(debris, at, obstacles) for at in (0, 300, 500))
    assert late == later
    for piece, start, end in zip(debris.pieces, first, late, strict=True):
        corners = [end.position + end.orientation.xform(corner) for corner in piece.fragment.corners]
        assert min(corner.y - (50 + corner.x / 10) for corner in corners) == approx(0, abs=0.03)
        assert 2 < (end.position - start.position).length() < 35
    rises = np.diff([[pose.position.y for pose in poses] for poses in debris.history], axis=0)
    assert ((rises[:-1] < -0.05) & (rises[1:] > 0)).any()
    assert {puff.kind for puff in puffs_at(debris, 8)} == {"flames", "wreck smoke"}


def test_in_a_mission_no_part_leaves_the_strip_of_ground_that_is_drawn():
    obstacles = Obstacles(Profile(np.full(20, 10.0), 6, 0))
    fragments = [part for _, part in fragments_of(MODELS["helicopter"]())]
    pose = (0, 60, 0, *orientation_of(-90))
    for tick in range(3):
        debris = thrown(Breakup("pilot 0", tick, pose, (20, 0, 0), 2, pose), fragments)
        assert all(abs(each.position.z) < 14 for each in poses_at(debris, 300, obstacles))


def test_on_water_parts_splash_and_sink_and_the_fire_goes_out():
    debris, obstacles = debris_over(-40)
    assert all(pose.position.y < -1.5 for pose in poses_at(debris, 260, obstacles))
    assert "plunge" in {puff.kind for puff in puffs_at(debris, 2)}
    assert not {"flames", "wreck smoke", "thud"} & {puff.kind for puff in puffs_at(debris, 4.3)}


def test_a_machine_that_ditches_never_burns_though_one_shot_down_over_water_does():
    ditched, obstacles = debris_over(-40)
    shot = thrown(ditched.breakup._replace(force=2), [piece.fragment for piece in ditched.pieces])
    for debris, fire in ((ditched, set()), (shot, {"flames", "wreck smoke", "embers"})):
        poses_at(debris, 60, obstacles)
        assert {puff.kind for puff in debris.puffs} - {"plunge", "foam"} == fire


def test_a_helicopter_that_dives_into_the_sea_splashes_and_does_not_explode():
    with session(mode="heli", mission="free") as round_:
        assert resource(HeightField).is_wet(657, 0)
        round_.component(Pose).position = Vector(657, 6, 0)
        round_.component(Velocity).linear = Vector(0, -40, 0)
        assert run(round_, 0.5)[-1]["health"] == 0
        assert {kind for kind, noted in resource(Effects).recent.items() if noted} == {"splash", "spray"}
        assert is_ditched(resource(Wreckage).breakups[0], resource(HeightField))


def test_a_wreck_is_not_told_how_to_take_off():
    with session("0 throttle 1; 0 rudder 0.5", mode="island", flight="real", start="strip") as round_:
        run(round_, 1)
        assert round_.seated(Hud).objective
        crash(round_.pilots[0], round_.component(Pose).position)
        round_.tick()
        assert not round_.seated(Hud).objective


def test_by_the_islands_respawn_most_parts_lie_still_or_have_sunk():
    still = []
    for tick in range(4):
        debris, obstacles = debris_over(50, tick)
        still += map(eq, poses_at(debris, 108, obstacles), poses_at(debris, 114, obstacles))
    assert np.mean(still) > 0.7
    debris, obstacles = debris_over(-40)
    assert np.median([pose.position.y for pose in poses_at(debris, 114, obstacles)]) < -1


def test_a_moment_is_the_same_however_it_is_reached():
    (stepped, obstacles), (jumped, _) = debris_over(50), debris_over(50)
    for tick in range(40):
        poses_at(stepped, tick + 0.3, obstacles)
    poses_at(jumped, 400, obstacles)
    assert poses_at(stepped, 40.5, obstacles) == poses_at(jumped, 40.5, obstacles)
    assert puffs_at(stepped, 0.6) == puffs_at(jumped, 0.6) != []


def fly_at(round_, target, yaw, pitch):
    """Until it crashes. False if it would begin inside a hill, or has not crashed within two seconds."""
    pose = round_.component(Pose)
    pose.orientation = orientation_of(yaw, pitch)
    pose.position = target - pose.orientation.xform(FORWARD) * 40
    if pose.position.y < resource(HeightField).surface_at(pose.position.x, pose.position.z):
        return False
    round_.component(Velocity).linear = pose.orientation.xform(FORWARD) * 48
    round_.component(Camera).placed = False
    for _ in range(120):
        round_.tick()
        if resource(Wreckage).breakups:
            return True
    return False


def test_no_part_goes_through_the_wall_that_was_hit():
    with session(mode="island", solid="on") as round_:
        assert fly_at(round_, Vector(plan.ARCH[0] + 56, 12, plan.ARCH[1]), 0, 0)
        fragments = [part for _, part in fragments_of(MODELS["biplane"]())]
        debris = thrown(resource(Wreckage).breakups[0], fragments)
        for ticks in range(1, 200, 5):
            for pose in poses_at(debris, ticks, resource(Obstacles)):
                assert np.hypot(pose.position.x - plan.ARCH[0] - 54, pose.position.z - plan.ARCH[1]) > 12


def _is_inside_something(place):
    """Something is over it, and near it on all four sides."""
    ways = (UP, FORWARD, -FORWARD, Vector(1, 0, 0), Vector(-1, 0, 0))
    around = [first_hit(resource(Obstacles), place, place + way * 45) for way in ways]
    return all(around) and len({hit.obstacle[:2] for hit in around}) == 1


def _gap_to_nearest_corner(place):
    found = near(resource(Obstacles), tuple(place - Vector(2)), tuple(place + Vector(2)))
    return min(
        (np.linalg.norm(triangles_of(each) - tuple(place), axis=-1).min() for each in found), default=9
    )


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))])
def test_the_camera_shows_the_wreck_from_the_open_wherever_it_lies(seed):
    chance = random.Random(seed)
    land = scenery.landscape(1, False)
    places = [
        *(
            prop.mesh.corners[chance.randrange(len(prop.mesh.corners)), 0]
            for prop in chance.sample(land.props, 5)
        ),
        *(land.trees[chance.randrange(len(land.trees)), :3] for _ in range(5)),
        *((x, 30, z + 60) for x, z in plan.GORGE[2:4]),
        (plan.ARCH[0] + 50, 20, plan.ARCH[1]),
        (plan.VILLAGE[0], 9, plan.VILLAGE[1]),
    ]
    fuselage = [part for _, part in fragments_of(MODELS["biplane"]()) if part.burns][-1:]
    crashes = 0
    for place in places:
        view = chance.choice(("follow", "cockpit", "top"))
        with session(
            "0 stick_y .5", mode="island", solid=chance.choice(("on", "off")), camera=view
        ) as round_:
            if not fly_at(
                round_, Vector(*map(float, place)), chance.uniform(0, 360), chance.uniform(-50, -15)
            ):
                continue
            crashes += 1
            debris = thrown(resource(Wreckage).breakups[0], fuselage)
            for _ in range(12):
                eye = round_.component(Camera).now
                assert eye.position.y > resource(HeightField).surface_at(eye.position.x, eye.position.z) + 0.9
                assert not _is_inside_something(eye.position) and _gap_to_nearest_corner(eye.position) > 0.8
                run(round_, 0.15)
            to_wreck = poses_at(debris, 100, resource(Obstacles))[0].position - eye.position
            assert to_wreck.length() > 8 and eye.orientation.xform(FORWARD).dot(to_wreck.normalized()) > 0.8
    assert crashes >= 10


def test_from_the_cockpit_the_eye_goes_outside_draws_back_and_returns():
    with session() as round_:
        round_.component(Pose).position = Vector(0, resource(HeightField).surface_at(0, 1500) - 0.1, 1500)
        round_.tick()
        wreck = round_.component(Pose).position
        camera = round_.component(Camera)
        assert camera.cut and camera.view == "cockpit"
        near_by = (camera.now.position - wreck).length()
        run(round_, 3.5)
        assert 8 < near_by < (camera.now.position - wreck).length()
        assert camera.now.orientation.xform(FORWARD).dot((wreck - camera.now.position).normalized()) > 0.7
        run(round_, 0.6)
        assert not resource(Wreckage).breakups
        assert tuple(camera.now.position) == approx(tuple(round_.component(Pose).position))


def test_the_spectator_comes_close_to_a_crash_that_a_wood_would_hide():
    script = "0 pitch_down; 3.4 pitch_down; 6.7 pitch_down"
    with session(script, seed=7, solid="on", camera="spectator") as round_:
        assert run(round_, 8)[-1]["message"] == "Crashed"
        eye = round_.component(Camera).now.position
        assert 8 < (eye - round_.component(Pose).position).length() < 35


def _seen(round_):
    camera = round_.seated(Camera)
    return list(resource(Wreckage).breakups), resource(Wreckage).now, tuple(camera.now.position), camera.zoom


def test_a_replay_has_the_same_crash_at_every_tick_also_after_a_jump(tmp_path, capsys):
    script = "0 stick_y .93; 4.5 stick_y 0"
    path, _ = record(tmp_path, capsys, "island", 9, script, ("--set", "course=none"))
    with session(script, mode="island") as round_:
        flown = [None, *((round_.tick(), _seen(round_))[1] for _ in range(9 * 60))]
    crashed = [tick for tick, seen in enumerate(flown) if seen and seen[0]]
    assert len(crashed) in (113, 114)  # The 1.9 s until the respawn.
    replay = read_replay(path)
    with Playback(replay, replay.info.setup(Library().maneuvers, None)) as watching:
        watching.seated(Transport).playing = False
        ticks = list(range(crashed[0] - 7, crashed[-1] + 8))
        for tick in random.Random(1).sample(ticks, len(ticks)):
            watching.transport.seek = tick
            watching.advance(0.01)
            assert _seen(watching) == flown[tick] if tick in crashed else not _seen(watching)[0]

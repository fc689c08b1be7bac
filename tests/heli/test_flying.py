import math

import numpy as np
import pytest
from pytest import approx
from support.rounds import fly, run, session

from components.effects import Effects
from components.heli import Rotorcraft
from game.modes.heli import diorama
from game.modes.heli.ranges import RANGES, range_tiles
from systems.resources import resource
from systems.view.scrolling import tile_x


def free(script, seconds, **options):
    return fly(script, seconds, mode="heli", mission="free", **options)


@pytest.mark.parametrize(("engine", "load"), [(0, 0), (3, 0), (0, 720)])
def test_hands_off_it_settles_into_a_hover_whatever_its_load_and_engine(engine, load):
    with session(
        "0 stick_x 1; 0 stick_y 0.6; 3 stick_x 0; 3 stick_y 0",
        "heli",
        upgrades={"engine": engine},
        mission="free",
    ) as round_:
        resource(Rotorcraft).mass += load
        last = run(round_, 30)[-1]
    assert (last["speed"], last["pitch"]) == approx((0, 0), abs=0.01)
    assert last["throttle"] == approx((2000 + load) / (2000 * (2 + 0.3 * engine)))


def test_full_throttle_climbs_as_thrust_less_weight_against_drag():
    first, *_, last = free("0 stick_y 1", 4)
    top_speed = 9.80665 * (2 - 1) / 0.9
    assert last["y"] - first["y"] == approx(top_speed * (4 - (1 - math.exp(-0.9 * 4)) / 0.9), rel=0.01)
    assert last["throttle"] == 1


@pytest.mark.parametrize("way", [1, -1])
def test_a_lean_holds_height_with_more_throttle_and_it_faces_its_way(way):
    first, *_, last = free(f"0 stick_y 1; 8 stick_y 0; 20 stick_x {way}", 50)[20 * 60 :]
    lean = math.atan(0.8)
    assert last["y"] == approx(first["y"], abs=0.01)
    assert (last["throttle"], last["speed"]) == approx(
        (0.5 / math.cos(lean), 9.80665 * 0.8 / 0.27), rel=0.001
    )
    assert (last["facing"], last["yaw"], last["pitch"], last["z"]) == approx(
        (way, -90 * way, -math.degrees(lean), 0)
    )


@pytest.mark.parametrize(("stick", "hurt"), [(-0.4, False), (-1, True)])
def test_a_gentle_touchdown_is_a_landing_and_a_hard_one_hurts(stick, hurt):
    with session(f"0 stick_y {stick}", "heli", mission="free") as round_:
        lines = run(round_, 20)
        assert resource(Effects).recent["dust"]
    assert lines[-1]["landed"]
    assert (min(line["health"] for line in lines) < 90) == hurt
    assert lines[-1]["health"] == 100, "the base repairs"


def test_free_flight_has_no_end_and_no_enemies():
    last = free("0 stick_y 1; 5 stick_y 0; 5 stick_x -1", 130)[-1]
    assert (last["x"] < -3300, last["units"], last["outcome"]) == (True, [], None)


def test_one_finger_flies_and_the_gun_fires_for_it():
    lines = fly("0 touch 0 down 0.5 0.5; 0 touch 0 move 0.55 0.44", 22, mode="heli")
    assert lines[-1]["x"] > 250
    assert lines[120]["ammo"] == 400 > lines[-1]["ammo"]


def test_the_ranges_are_about_500_triangles_and_their_tiles_meet():
    ranges = [range_tiles(number, diorama.LOOKS["green"], 3) for number in range(3)]
    assert 450 <= sum(len(tile.corners) for tiles in ranges for tile in tiles) <= 550
    for tiles, shape in zip(ranges, RANGES, strict=True):
        for west, east in zip(tiles, tiles[1:] + tiles[:1], strict=True):
            assert {*west.corners[west.corners[..., 0] == shape.tile_width][:, 1]} == {
                *east.corners[east.corners[..., 0] == 0][:, 1]
            }


def test_five_tiles_always_lie_side_by_side_around_the_eye():
    for eye in np.random.default_rng(0).uniform(-1e6, 1e6, 200):
        edges = sorted(tile_x(number, 5, 380, eye) for number in range(5))
        assert np.diff(edges) == approx([380] * 4)
        assert edges[0] <= eye - 760 < eye + 760 <= edges[-1] + 380

"""The geometry of obstacles, on small made-up worlds."""

import math

import numpy as np
import pytest
from pytest import approx

from components.motion import Pose
from components.obstacles import Obstacle, Obstacles, Outline, Solid
from components.space import Vector, orientation_of
from components.terrain import HeightField
from game.features.solid.outlines import OUTLINES
from game.world.machines.aerobat import aerobat
from game.world.machines.biplane import biplane
from game.world.machines.glider import glider
from game.world.machines.helicopter import MAIN_HUB, OURS, helicopter
from game.world.machines.trainer import trainer
from game.world.mesh import block, joined, rgba, rod
from systems.obstacles.grid import near
from systems.obstacles.queries import first_hit, first_touch, highest_near, is_clear

WHITE = rgba("#ffffff")
FLAT = HeightField(np.zeros((33, 33)), 128, -5)
#: 10 m wide, 20 m high and 6 m deep.
TOWER = Solid("tower", block(10, 20, 6, WHITE).corners)
MAST = Solid("mast", rod((0, 0, 0), (0, 30, 0), 0.02, WHITE).corners)
WING = Outline(np.array([[(-5, 0, 0), (5, 0, 0)]], float))


def world(*things, asked=None):
    def within(area):
        if asked is not None:
            asked.append(area)
        return [
            each
            for each in things
            if area.west - 9 < each.place[0] < area.east + 9
            and area.north - 9 < each.place[2] < area.south + 9
        ]

    return Obstacles(FLAT, within, 40)


def test_a_line_meets_the_nearer_face_of_the_nearer_thing():
    obstacles = world(Obstacle(TOWER, (700, 0, 0)), Obstacle(TOWER, (300, 0, 0), 2))
    hit = first_hit(obstacles, Vector(0, 5, 1), Vector(1000, 5, 1))
    assert tuple(hit.place) == approx((290, 5, 1), abs=1e-4) and hit.share == approx(0.29)
    assert abs(hit.normal.x) == approx(1)
    assert first_hit(obstacles, Vector(1000, 5, 1), Vector(0, 5, 1)).place.x == approx(705)


def test_a_line_is_clear_over_beside_and_short_of_a_thing_but_not_through_the_ground():
    obstacles = world(Obstacle(TOWER, (128, 0, 128)))  # On the corner of four squares.
    assert is_clear(obstacles, Vector(0, 20.1, 128), Vector(500, 20.1, 128))
    assert is_clear(obstacles, Vector(0, 5, 131.1), Vector(500, 5, 131.1))
    assert is_clear(obstacles, Vector(0, 5, 128), Vector(122.9, 5, 128))
    for z in (125.1, 130.9):
        assert not is_clear(obstacles, Vector(0, 19.9, z), Vector(500, 19.9, z))
    assert not is_clear(obstacles, Vector(0, 5, 0), Vector(50, -1, 0))


def test_the_highest_thing_near_a_place():
    obstacles = world(Obstacle(TOWER, (100, 0, 0)), Obstacle(TOWER, (200, 0, 0), 1.5))
    assert [highest_near(obstacles, 0, 0, reach) for reach in (90, 96, 190, 195)] == approx([0, 20, 20, 30])


@pytest.mark.parametrize("step", [0.3, 1, 40, 900])
def test_a_wing_meets_a_thin_mast_at_any_speed(step):
    obstacles = world(Obstacle(MAST))
    chance = np.random.default_rng(1)
    for _ in range(25):
        aside = chance.uniform(-7, 7)
        roll = chance.uniform(-70, 70)
        share = chance.uniform(0.1, 0.9)
        turn = orientation_of(roll=roll)
        last = Pose(Vector(aside, 15, step * share), turn)
        touch = first_touch(obstacles, WING, last, Pose(last.position - Vector(0, 0, step), turn))
        assert bool(touch) == (abs(aside) < 5 * math.cos(math.radians(roll)))
        assert not touch or touch.share == approx(share, abs=0.03 / step)


def test_a_wing_that_rolls_into_a_roof_meets_it():
    obstacles = world(Obstacle(TOWER))
    level, rolled = (Pose(Vector(6, 21, 0), orientation_of(roll=roll)) for roll in (0, 30))
    assert first_touch(obstacles, WING, level, level) is None
    assert first_touch(obstacles, WING, level, rolled).place.y == approx(20)


def test_nothing_is_made_for_a_flight_high_above_and_each_square_only_once():
    asked = []
    obstacles = world(Obstacle(TOWER), asked=asked)
    assert is_clear(obstacles, Vector(-1000, 41, 0), Vector(1000, 41, 0)) and not asked
    for _ in range(2):
        first_hit(obstacles, Vector(10, 5, 10), Vector(100, 5, 10))
    assert len(asked) == 1


def test_only_what_is_beside_a_place_is_looked_at_however_much_there_is():
    towers = [Obstacle(TOWER, (x, 0, z)) for x in range(-600, 600, 30) for z in range(-600, 600, 30)]
    assert [each.place for each in near(world(*towers), (50, 5, 50), (70, 9, 70))] == [(60, 0, 60)]


def _helicopter():
    body, rotor, _ = helicopter(OURS)
    return joined([body, rotor.turned(90).moved(*MAIN_HUB), rotor.turned(-90).moved(*MAIN_HUB)])


MODELS = {
    "biplane": lambda: biplane().body,
    "trainer": lambda: trainer().body,
    "aerobat": lambda: aerobat().body,
    "glider": lambda: glider().body,
    "helicopter": _helicopter,
}


@pytest.mark.parametrize("name", OUTLINES)
def test_an_outline_fits_its_model(name):
    drawn = MODELS[name]().corners.reshape(-1, 3)
    ends = OUTLINES[name].lines.reshape(-1, 3)
    assert np.linalg.norm(ends[:, None] - drawn, axis=-1).min(axis=1).max() < 0.6
    axes = slice(1 if name == "helicopter" else 0, 3)  # It flies in one plane, where its width is nothing.
    assert ends.min(axis=0)[axes] == approx(drawn.min(axis=0)[axes], abs=0.3)
    assert ends.max(axis=0)[axes] == approx(drawn.max(axis=0)[axes], abs=0.3)

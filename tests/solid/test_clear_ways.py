"""Courses, gates, starts, the strip and lines of fire stay clear, whatever the seed."""

import itertools
import math

import numpy as np
import pytest
from support.bots import Gunner, gates_bot, play, real_ring_bot, ring_bot
from support.rounds import session

from components.gates import GateCourse
from components.motion import Pose, Spawn
from components.obstacles import Obstacles
from components.real_flight import Strip
from components.space import UP, Vector, heading_vector
from game.features.island import landscape_of
from game.features.races.courses import COURSES
from systems.obstacles.grid import near, triangles_of
from systems.obstacles.queries import first_hit, highest_near, is_clear
from systems.resources import resource

SEEDS = [5, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (0, 77, 4248633996))]


def in_the_way(start, end, radius):
    """The kinds of thing that have a corner within some metres of a line."""
    start, end = np.array(tuple(start)), np.array(tuple(end))
    kinds = set()
    box = np.minimum(start, end) - radius, np.maximum(start, end) + radius
    for obstacle in near(resource(Obstacles), *map(tuple, box)):
        offsets = triangles_of(obstacle).reshape(-1, 3) - start
        along = np.clip(offsets @ (end - start) / math.dist(start, end) ** 2, 0, 1)
        if np.linalg.norm(offsets - along[:, None] * (end - start), axis=1).min() < radius:
            kinds.add(obstacle.solid.kind)
    return kinds


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("flight", ["arcade", "real"])
def test_every_leg_of_every_course_is_clear_as_wide_as_its_rings(flight, seed):
    for course in COURSES.built_in():
        with session(mode="island", course=course, flight=flight, seed=seed, solid="on") as round_:
            gates = resource(GateCourse).gates
            for start, end in itertools.pairwise(
                [round_.component(Pose).position, *(g.centre for g in gates)]
            ):
                assert not in_the_way(start, end, gates[0].width / 2 + 4.3), course


@pytest.mark.parametrize("seed", SEEDS)
def test_the_strip_and_a_three_degree_slope_off_each_end_are_clear(seed):
    with session(mode="island", flight="real", start="approach", seed=seed, solid="on") as round_:
        strip = resource(Strip)
        along = heading_vector(strip.yaw)
        ends = [strip.centre + along * (side * strip.half_length) for side in (-1, 1)]
        assert not in_the_way(*ends, strip.half_width + 5.5)
        assert not in_the_way(round_.component(Spawn).position, ends[0], 7)
        for end, side in zip(ends, (-1, 1), strict=True):
            far = end + (along * side + UP * math.tan(math.radians(3))) * 1200
            assert not in_the_way(end + UP * 3, far + UP * 3, 7)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_in_the_simulator_reaches_a_gate_or_the_lowest_start(seed):
    with session(challenge="gates", seed=seed, solid="on"):
        for gate in resource(GateCourse).gates:
            top = highest_near(resource(Obstacles), gate.centre.x, gate.centre.z, 150)
            assert top < gate.centre.y - gate.height / 2 - 1.4
        assert highest_near(resource(Obstacles), 0, 1900, 300) < 40 - 1.4


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_but_hills_hides_the_lowest_jet_within_range(seed):
    with session(mode="flak", seed=seed, solid="on") as round_:
        gun = round_.component(Pose).position
        for bearing in range(0, 360, 3):
            jet = gun + heading_vector(bearing) * 900 + UP * 50
            assert first_hit(resource(Obstacles), gun, jet) is None


def test_a_users_course_through_the_church_and_a_wood_can_still_be_flown(home):
    (home / "courses").mkdir(parents=True)
    (home / "courses/low.toml").write_text(
        "version = 1\ngold = 20\nsilver = 30\nbronze = 40\nradius = 6\nstart = [500, 0, 1400]\n"
        "rings = [[500, 18, 1100], [500, 16, 950], [500, 16, 860]]"
    )
    with session(mode="island", solid="on"):
        assert not is_clear(resource(Obstacles), Vector(500, 16, 950), Vector(500, 16, 860))
    with session(mode="island", course="low", solid="on") as round_:
        assert play(round_, ring_bot, 20)[-1]["outcome"] == "won"
        kinds = {prop.kind for prop in landscape_of(round_.setup).props}  # As it is drawn.
        assert "church" not in kinds and {"house", "lighthouse", "arch"} <= kinds


@pytest.mark.slow
@pytest.mark.parametrize("course", COURSES.built_in())
def test_a_bot_earns_gold(course):
    with session(mode="island", course=course, solid="on") as round_:
        lines = play(round_, ring_bot, 100)
    assert lines[-1]["medal"] == "gold" and "Crashed" not in {line["message"] for line in lines}


@pytest.mark.slow
@pytest.mark.parametrize("course", ["tour", "arch", "cliffs"])
def test_a_bot_wins_in_real_flight(course):
    options = {"flight": "real", "aircraft": "biplane", "assist": "on", "solid": "on"}
    with session(mode="island", course=course, **options) as round_:
        lines = play(round_, real_ring_bot, 160)
    assert lines[-1]["outcome"] == "won" and "Crashed" not in {line["message"] for line in lines}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "options"), [(lambda: gates_bot, {"challenge": "gates"}), (Gunner, {"mode": "flak"})]
)
def test_gates_and_flak_go_as_well_as_with_nothing_solid(bot, options):
    last = {}
    for solid in ("on", "off"):
        with session(solid=solid, **options) as round_:
            last[solid] = play(round_, bot(), 240)[-1]
    assert last["on"]["score"] == last["off"]["score"] > 0

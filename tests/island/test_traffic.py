"""The island's boats, cars, balloons and other aircraft: where they go, and that they can be hit."""

import itertools
from dataclasses import replace

import esper
import numpy as np
import pytest
from pytest import approx
from support.rounds import run, session

from components.gates import GateCourse
from components.hud import Hud
from components.motion import Pose
from components.obstacles import Obstacles, Solid
from components.space import Vector, heading_vector, orientation_of
from components.terrain import HeightField
from components.traffic import Traffic
from game.features.island import landscape_of, plan
from game.features.island.traffic import inhabitants_of
from game.features.races.courses import COURSES
from game.modes import MODES
from game.rounds.setup import Setup
from game.world.traffic.routes import Traveller, circle, line_through, route_through, timetable_of
from game.world.weather import CLEAR
from systems.obstacles.queries import first_hit
from systems.resources import optional_resource, resource
from systems.traffic import travellers_at

SEEDS = [5, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (0, 1, 77, 909, 31337, 4248633996))]


def setup_of(seed=5, **options):
    return Setup(seed, MODES["island"].parse_options(f"{key}={value}" for key, value in options.items()))


def laps_of(setup, *kinds):
    travellers = inhabitants_of(setup).travellers
    return list(
        {id(each.route): each.route.lap for each in travellers if each.vehicle.kind in kinds}.values()
    )


def gaps_to_line(places, start, end):
    offsets, step = places - start, np.subtract(end, start)
    along = np.clip(offsets @ step / (step @ step), 0, 1)
    return np.linalg.norm(offsets - along[:, None] * step, axis=1)


@pytest.mark.parametrize("radius", [100, -100])
def test_a_traveller_faces_the_way_it_goes_at_its_speed_lap_after_lap(radius):
    timetable = timetable_of([Traveller(None, circle((10, 0, 20), radius, speed=5), 0.25)])
    assert travellers_at(timetable, 0)[0, :3] == approx((110, 0, 20), abs=0.01)
    for seconds in (0, 94.2, 94.25, 86_400):
        before, after = (travellers_at(timetable, seconds + later)[0] for later in (-0.1, 0.1))
        assert (after - before)[:3] / 0.2 == approx(tuple(heading_vector(before[3]) * 5), abs=0.05)


def test_an_aircraft_banks_into_its_turn_as_its_speed_needs():
    angles = np.linspace(0, 2 * np.pi, 2000, endpoint=False)
    left_turn = np.stack([np.sin(angles), 0 * angles, np.cos(angles)], axis=1) * 250
    lap = route_through(left_turn, 49.5, banks=True).lap  # 49.5 squared over 250 is g.
    left_wing = orientation_of(*lap[100, 3:]).xform(Vector(-1, 0, 0))
    assert left_wing.y == approx(-(0.5**0.5), abs=0.01)


def test_a_line_keeps_its_ends_and_rounds_its_corners():
    line = line_through(((0, 0), (400, 0), (400, 400)), 100, closed=False)
    assert line[[0, -1]] == approx(np.array(((0, 0), (400, 400))), abs=1e-6)
    assert 10 < np.linalg.norm(line - (400, 0), axis=1).min() < 40


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("flight", ["arcade", "real"])
def test_boats_keep_to_deep_water_and_cars_to_the_road_and_nothing_is_in_their_way(seed, flight):
    with session(mode="island", seed=seed, flight=flight) as round_:
        setup = round_.setup
        ground = plan.island(seed, flight == "real")
        for lap in laps_of(setup, "boat", "ferry"):
            assert ground.land_under(lap[:, 0], lap[:, 2]).max() < -11  # Moorings are shallower.
        (drive,) = laps_of(setup, "car", "bus", "lorry")
        land = ground.land_under(drive[:, 0], drive[:, 2])
        assert land.min() > 1
        assert drive[:, 1] - land == approx(0.3, abs=0.2)
        assert np.abs(drive[:, 4]).max() < 25
        gaps = np.linalg.norm(drive[:, None, [0, 2]] - plan.road(), axis=2)
        assert ((gaps.min(axis=1) < 4.5) | (gaps[:, [0, -1]].min(axis=1) < 12)).all()
        for lap in (drive, *laps_of(setup, "aircraft", "balloon", "ferry", "boat")):
            assert (lap[:, 1] - ground.land_under(lap[:, 0], lap[:, 2])).min() > -0.01
            places = [Vector(*place) for place in lap[::8, :3] + (0, 2, 0)]
            assert not any(first_hit(resource(Obstacles), *leg) for leg in itertools.pairwise(places))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("flight", ["arcade", "real"])
def test_travellers_never_run_into_one_another(seed, flight):
    inhabitants = inhabitants_of(setup_of(seed, flight=flight))
    radii = np.array([each.vehicle.solid.radius for each in inhabitants.travellers])
    radii[[each.vehicle.kind in ("car", "bus", "lorry") for each in inhabitants.travellers]] = (
        1.7  # Half a bus wide.
    )
    for seconds in np.arange(0, 600, 0.5):
        places = travellers_at(inhabitants.timetable, seconds)[:, :3]
        gaps = np.linalg.norm(places - places[:, None], axis=2) - radii - radii[:, None]
        assert (gaps[np.triu_indices(len(radii), 1)] > 0).all(), seconds


@pytest.mark.parametrize("seed", SEEDS)
def test_the_other_aircraft_lands_on_the_strip_in_arcade_flight_and_leaves_it_alone_in_real_flight(seed):
    (lap,) = laps_of(setup_of(seed), "aircraft")
    rolling = lap[lap[:, 1] < plan.STRIP.centre.y + 0.1]
    assert len(rolling) > 5
    assert plan.off_strip(rolling[:, 0], rolling[:, 2], plan.STRIP).max() == 0
    assert rolling[:, 3] % 360 == approx(90, abs=1)
    assert np.abs(lap[:, 4]).max() < 17
    assert np.abs(lap[:, 5]).max() < 45
    laps = list(laps_of(setup_of(seed, flight="real"), "aircraft", "balloon"))
    assert laps
    for lap in laps:
        assert np.abs(lap[:, 2] - plan.LONG_STRIP.centre.z).min() > 200


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_comes_near_a_start_or_the_way_in_from_it(seed):
    for each in inhabitants_of(setup_of(seed)).travellers:
        gaps = gaps_to_line(each.route.lap[:, :3], (0, 80, 2300), (0, 80, 1200))
        assert gaps.min() - each.vehicle.solid.radius > 30


def closest_to_course(round_):
    gates = resource(GateCourse).gates
    places = [tuple(round_.component(Pose).position), *(tuple(gate.centre) for gate in gates)]
    closest = np.inf
    for each in inhabitants_of(round_.setup).travellers:
        top = each.vehicle.solid.box[1, 1]
        column = np.concatenate([each.route.lap[:, :3] + (0, up, 0) for up in (0, top / 2, top)])
        closest = min(closest, *(gaps_to_line(column, *leg).min() for leg in itertools.pairwise(places)))
    return closest - gates[0].width / 2


@pytest.mark.parametrize("seed", SEEDS)
def test_every_course_is_clear_and_still_has_company(seed):
    for course in COURSES.built_in():
        with session(mode="island", course=course, seed=seed) as round_:
            assert closest_to_course(round_) > 5, course
            kinds = {each.vehicle.kind for each in inhabitants_of(round_.setup).travellers}
            assert kinds >= {"boat", "ferry", "balloon"}, course


def test_a_course_of_ones_own_sends_home_the_balloon_in_its_way(home):
    (home / "courses").mkdir(parents=True)
    (home / "courses/mine.toml").write_text(
        "radius = 20\ngold = 10\nsilver = 20\nbronze = 30\n"
        "start = [-190, 110, 1700]\nrings = [[-190, 110, 1500], [-190, 110, 1300]]"
    )
    with session(mode="island", course="mine", seed=5) as round_:
        assert closest_to_course(round_) > 5
        assert len(laps_of(round_.setup, "balloon")) == len(laps_of(setup_of(), "balloon")) - 1


def test_balloons_and_birds_stay_at_home_in_a_storm_and_the_rest_go_as_ever():
    fair = inhabitants_of(setup_of())
    storm = inhabitants_of(setup_of(weather="storm"))
    assert fair.flocks
    assert not storm.flocks
    assert not inhabitants_of(setup_of(time="23:00")).flocks
    grounded = [each.vehicle.kind != "balloon" for each in fair.travellers]
    assert not all(grounded)
    assert travellers_at(storm.timetable, 50) == approx(travellers_at(fair.timetable, 50)[grounded])


@pytest.mark.parametrize(("kind", "height"), [("balloon", 18), ("ferry", 7), ("aircraft", 1.5)])
@pytest.mark.parametrize("solid", ["on", "off"])
def test_an_aircraft_hits_a_traveller_where_it_is_drawn(kind, height, solid):
    with session(mode="island", seed=5, solid=solid) as round_:
        inhabitants = inhabitants_of(round_.setup)
        number = [each.vehicle.kind for each in inhabitants.travellers].index(kind)
        x, y, z, yaw, *_ = travellers_at(inhabitants.timetable, 4)[number]
        pose = round_.component(Pose)
        pose.orientation = orientation_of(yaw + 90)
        pose.position = Vector(x, y + height, z) - heading_vector(yaw + 90) * 48 * 4
        crashed = [line["t"] for line in run(round_, 4.5) if line["message"] == "Crashed"]
        if solid == "on":
            assert crashed[0] == approx(3.85, abs=0.16)
            assert round_.component(Hud).notice.values == {"kind": kind}
        else:
            assert crashed == []
            assert optional_resource(Traffic) is None


def test_only_travellers_near_an_aircraft_are_entities():
    with session(mode="island", seed=5, solid="on") as round_:
        counts = []
        for _ in range(20 * 60):
            round_.tick()
            counts.append(len(esper.get_component(Solid)))
        assert counts[0] == counts[-1] == 0 < max(counts) <= 4


@pytest.mark.parametrize("level", [0, 1, 2])
def test_the_road_lies_just_over_the_ground_at_every_level_of_detail(level):
    land = landscape_of(setup_of())
    step = 2**level
    with_road = land.chunk(level, 176, 128, 0, CLEAR)
    drawn = replace(land, roads=None).chunk(level, 176, 128, 0, CLEAR).corners
    road = np.array(
        sorted({*map(tuple, with_road.corners.reshape(-1, 3))} - {*map(tuple, drawn.reshape(-1, 3))})
    )
    assert len(road) > 50
    coarse = HeightField(land.field.heights[::step, ::step], 16 * step, 0)
    heights = [y - coarse.land_at(x, z) for x, y, z in road.tolist()]
    assert 0.2 < min(heights) <= max(heights) < 1.5

"""What is drawn is what is hit, in each mode."""

import esper
import numpy as np
import pytest
from pytest import approx
from support.ground import geotiff
from support.rounds import run, session

from components.combat import Health, Shell, Shells
from components.hud import Hud
from components.missions import Unit
from components.motion import LastPose, Pose, Velocity
from components.obstacles import Area, Obstacles, Solid
from components.pilots import OURS
from components.space import Vector, orientation_of
from game.features.island import plan, scenery
from game.features.real_flight.windsock import mast_place
from game.modes import MODES
from game.modes.airfield.plan import TOWER
from game.modes.flak.scenery import hill_country
from game.modes.simulator.scenery import lake_country
from game.rendering import chunks
from game.rendering.quality import QUALITY
from game.world.land.environment import Environment
from game.world.land.region import chosen_region
from game.world.land.tiles import Tile
from game.world.props.buildings import sailing_boat
from game.world.weather import CLEAR
from systems.obstacles.grid import near, triangles_of
from systems.resources import resource


def put(round_, place, yaw=0):
    pose = round_.component(Pose)
    pose.position = Vector(*place)
    pose.orientation = orientation_of(yaw)


def outcome(round_, seconds):
    """Why the flight ended, if it did."""
    for _ in range(round(seconds * 60)):
        round_.tick()
        if round_.trace()["message"] == "Crashed":
            return round_.mode.wording.text(round_.component(Hud).notice)
    return None


def middle_of(land, kind):
    return next(prop for prop in land.props if prop.kind == kind).solid.box.mean(axis=0)


@pytest.mark.parametrize("mode", ["simulator", "island", "flak", "heli", "airfield"])
def test_it_is_on_for_a_player_and_off_for_a_script(mode):
    assert MODES[mode].parse_options(for_player=True)["solid"] == "on"
    assert MODES[mode].parse_options()["solid"] == "off"


@pytest.mark.parametrize("flight", ["arcade", "real"])
@pytest.mark.parametrize("kind", ["church", "house", "hangar", "boat"])
def test_the_islands_buildings_stop_an_aircraft_only_if_solid(kind, flight):
    x, y, z = middle_of(scenery.landscape(1, flight == "real"), kind)
    for solid, told in (("on", f"Hit the {kind}"), ("off", None)):
        with session(mode="island", flight=flight, solid=solid) as round_:
            put(round_, (x, y + 1, z + 24))
            assert outcome(round_, 0.6) == told


@pytest.mark.parametrize(("aside", "told"), [(8, "Hit the lighthouse"), (10, None)])
def test_a_wing_tip_is_enough(aside, told):
    """The tower's radius is 4.7 m at that height, and the wing reaches 4.3 m."""
    with session(mode="island", solid="on") as round_:
        put(round_, (plan.LIGHTHOUSE[0] - aside, plan.HEADLAND_HEIGHT + 18, plan.LIGHTHOUSE[1] + 30))
        assert outcome(round_, 1.2) == told


@pytest.mark.parametrize(
    ("east", "y", "told"), [(0, 30, None), (0, 68, "Hit the arch"), (56, 10, "Hit the arch")]
)
def test_the_arch_is_solid_and_its_opening_is_not(east, y, told):
    with session(mode="island", solid="on") as round_:
        put(round_, (plan.ARCH[0] + east, y, plan.ARCH[1] + 50))
        assert outcome(round_, 1.5) == told


@pytest.mark.parametrize(("aside", "told"), [(5, "Hit the mast"), (6.5, None)])
def test_the_trainers_wing_meets_the_windsocks_mast(aside, told):
    with session(mode="island", flight="real", solid="on") as round_:
        put(round_, mast_place(plan.LONG_STRIP) + Vector(aside, 4.5, 12))
        assert outcome(round_, 0.4) == told


def test_the_airfields_tower_stops_an_aircraft():
    with session(mode="airfield", flight="real", start="air", solid="on") as round_:
        put(round_, (TOWER[0], 11, TOWER[1] + 20))
        assert outcome(round_, 0.5) == "Hit the tower"


def test_a_tree_stops_the_simulators_aircraft():
    trees = lake_country(1).trees
    x, y, z, height = max(trees[np.abs(trees[:, (0, 2)]).max(axis=1) < 1500], key=lambda tree: tree[1])[:4]
    with session(solid="on") as round_:
        put(round_, (x, y + height * 0.7, z + 12))
        assert outcome(round_, 0.5) == "Hit the tree"


@pytest.mark.parametrize(("speed", "told"), [(0, None), (60, "Hit the boat"), (6000, "Hit the boat")])
def test_a_solid_entity_is_an_obstacle_wherever_it_has_moved_to(speed, told):
    with session(mode="island", solid="on") as round_:
        meeting = round_.component(Pose).position + Vector(0, -3, -24)  # Half a second ahead.
        start = meeting - Vector(max(speed, 60) * 0.5, 0, 0)
        turn = orientation_of(0)
        boat = Solid("boat", sailing_boat().corners)
        esper.create_entity(boat, Pose(start, turn), LastPose(start, turn), Velocity(Vector(speed, 0, 0)))
        assert outcome(round_, 1) == told


def _hit_but_not_drawn(obstacles, area, drawn):
    """How many triangles can be hit in an area, and how many of those are not among the drawn ones."""
    found = near(obstacles, (area.west, -100, area.north), (area.east, 9000, area.south))
    faces = np.concatenate([triangles_of(each) for each in found])
    x, _, z = faces.mean(axis=1).T
    faces = faces[(x > area.west + 15) & (x < area.east - 15) & (z > area.north + 15) & (z < area.south - 15)]
    keys = np.sort(drawn.reshape(-1, 9).astype(float) @ np.arange(1, 10))
    wanted = faces.reshape(-1, 9) @ np.arange(1, 10)
    return len(faces), int((keys.searchsorted(wanted + 0.01) == keys.searchsorted(wanted - 0.01)).sum())


def _drawn_but_not_hit(obstacles, area, drawn):
    """The corners that are drawn well above the ground, and are no obstacle's."""
    found = near(obstacles, (area.west - 20, -100, area.north - 20), (area.east + 20, 9000, area.south + 20))
    keys = np.sort(np.concatenate([triangles_of(each) for each in found]).reshape(-1, 3) @ (1, 7, 13))
    corners = drawn.reshape(-1, 3).astype(float)
    floor = np.maximum(obstacles.ground.land_under(*corners[:, ::2].T), obstacles.ground.water_level)
    wanted = corners[corners[:, 1] > floor + 1] @ (1, 7, 13)
    return int((keys.searchsorted(wanted + 0.01) == keys.searchsorted(wanted - 0.01)).sum())


def _finest_chunk_over(x, z, environment, quality):

    choices = chunks.chunk_tree(environment, quality, "desktop")
    while True:
        chunk = min(choices, key=lambda each: max(abs(each.centre.x - x), abs(each.centre.z - z)))
        if not chunk.parts:
            return chunk
        choices = chunk.parts


@pytest.mark.parametrize("quality", QUALITY)
@pytest.mark.parametrize(
    ("mode", "landscape"),
    [("island", scenery.landscape), ("simulator", lake_country), ("flak", hill_country)],
)
def test_the_finest_chunks_draw_exactly_what_is_hit(mode, landscape, quality, monkeypatch):

    monkeypatch.setattr(chunks, "node_of", lambda mesh: mesh)
    land = landscape(1, False) if mode == "island" else landscape(1)
    with session(mode=mode, solid="on"):
        for x, _, z in (middle_of(land, "church"), land.trees[len(land.trees) // 2, :3]):
            chunk = _finest_chunk_over(x, z, Environment(land, CLEAR, None, None), QUALITY[quality])
            half = chunk.width / 2
            area = Area(
                chunk.centre.x - half, chunk.centre.z - half, chunk.centre.x + half, chunk.centre.z + half
            )
            drawn = chunk.build().corners
            count, missing = _hit_but_not_drawn(resource(Obstacles), area, drawn)
            assert count > 20 and missing == 0
            assert _drawn_but_not_hit(resource(Obstacles), area, drawn) == 0


@pytest.mark.parametrize("quality", QUALITY.values())
@pytest.mark.parametrize("step", [0.0004, 0.00043, 0.003])
def test_over_a_terrain_file_the_finest_tiles_draw_exactly_what_is_hit(step, quality, tmp_path):
    slope = 300 + np.arange(41)[:, None] * np.ones(41) * step * 30_000
    path = geotiff(tmp_path / "a.tif", slope.astype(np.float32), north=0.01, step=step)
    with session(mode="island", terrain=path, solid="on") as round_:
        tile = Tile(chosen_region(round_.setup.options, 1), 0, 2, 3)
        west, north = tile.corner
        area = Area(west, north, west + tile.size[0], north + tile.size[1])
        drawn = tile.mesh(quality.facets, quality.tree_shares, CLEAR).corners + np.array((west, 0, north))
        count, missing = _hit_but_not_drawn(resource(Obstacles), area, drawn)
        assert count > 200 and missing == 0
        assert _drawn_but_not_hit(resource(Obstacles), area, drawn) == 0


@pytest.mark.parametrize(("solid", "flying"), [("on", 0), ("off", 1)])
def test_a_church_stops_a_shell(solid, flying):
    x, y, z = middle_of(hill_country(1), "church")
    with session(mode="flak", solid=solid) as round_:
        resource(Shells).flying.append(Shell((x - 11, y - 6, z), (1100, 0, 0), OURS, seconds=1))
        round_.tick()
        assert len(resource(Shells).flying) == flying


def _at_the_depot(round_, offset, motion):
    depot = next(pose for _, (unit, pose) in esper.get_components(Unit, Pose) if unit.type == "depot")
    for entity, unit in esper.get_component(Unit):
        if unit.type != "depot":
            esper.delete_entity(entity)
    round_.component(Pose).position = depot.position + offset
    round_.component(Velocity).linear = motion
    return depot.position


@pytest.mark.parametrize("solid", ["on", "off"])
def test_the_helicopter_rebounds_from_a_building_and_is_hurt(solid):
    with session(mode="heli", mission="fuel_dump", solid=solid) as round_:
        depot = _at_the_depot(round_, Vector(-14, 2, 0), Vector(14, 0, 0))
        lines = run(round_, 1.5)
        assert (max(line["x"] for line in lines) < depot.x - 7) == (solid == "on")
        assert ("Hit the depot" in {line["message"] for line in lines}) == (solid == "on")
        assert solid == "off" or 0 < round_.component(Health).points < 70


def test_a_helicopter_that_settles_on_a_roof_stays_on_top_and_can_leave():
    with session("0 stick_y -0.3; 5 stick_y 1", mode="heli", mission="fuel_dump", solid="on") as round_:
        depot = _at_the_depot(round_, Vector(3.8, 8, 0), Vector(0))
        lines = run(round_, 7)
        # The roof is 1.5 to 2.5 m above the middle of the depot, and the skids are 2.2 m below.
        assert min(line["y"] for line in lines) == approx(depot.y + 4.2, abs=0.5)
        assert lines[-1]["y"] > depot.y + 12 and lines[-1]["health"] == 100

import itertools
import random
import subprocess
from dataclasses import replace
from pkgutil import resolve_name

import numpy as np
import pytest
from panda3d.core import NodePath
from pytest import approx
from support.rounds import session

from components.motion import Pose
from components.obstacles import Area, Obstacles
from components.space import Vector, orientation_of
from components.terrain import HeightField
from components.view import Frame, LandChunk
from game.files.folders import ASSETS
from game.modes import MODES
from game.modes.simulator.scenery import lake_country
from game.rendering.engine import glsl
from game.rendering.engine.synthesis import SOUNDS
from game.world.land.countryside import countryside
from game.world.land.landscape import FAR, Landscape, span_of
from game.world.land.lowlands import lowlands
from game.world.land.woods import sunlit_share
from game.world.mesh import joined, rgba, unit
from game.world.sky import clouds, dome
from game.world.weather import CLEAR
from systems.resources import optional_resource
from systems.view.land import LandDetail, chunks_to_draw


@pytest.mark.parametrize("seed", [0, 1, 2**32 - 1])
def test_the_terrain_is_4096_across_and_34_either_way(seed):
    field = lowlands(seed)
    assert (field.half_width, field.heights.min(), field.heights.max()) == approx((2048, -34, 34))


def test_the_finest_mesh_is_the_collision_surface():
    field, generator = lowlands(1), np.random.default_rng(0)
    triangles = countryside(field, 1, ()).chunk(0, 48, 160, 0, CLEAR).corners[:512]
    for x, y, z in np.einsum("tc,tcd->td", generator.dirichlet((1, 1, 1), 512), triangles):
        assert field.land_at(x, z) == approx(y, abs=1e-4)


@pytest.mark.parametrize(("level", "other"), list(itertools.permutations(range(FAR + 1), 2)))
def test_a_skirt_reaches_the_edge_of_a_neighbour_of_any_level(level, other):
    field = lowlands(1)
    land = Landscape(
        HeightField(field.heights, field.cell, -99), np.ones((256, 256, 4)), np.zeros((0, 10)), ()
    )
    corners = land.chunk(level, 64, 128, 0, CLEAR).corners.reshape(-1, 3)
    west_side = corners[corners[:, 0] == 0]
    zs = np.unique(west_side[:, 2])
    hem = [west_side[west_side[:, 2] == z, 1].min() for z in zs]
    along = np.arange(zs[0], zs[-1] + 1, field.cell)
    theirs = np.interp(along, np.arange(-2048, 2049, 16 * 2**other), field.heights[:: 2**other, 128])
    assert (np.interp(along, zs, hem) < theirs).all()


@pytest.mark.parametrize("level", range(FAR + 1))
def test_still_lakes_cover_all_the_ground_that_is_left_out(level):
    field = lowlands(1)
    land = Landscape(field, np.ones((256, 256, 4)), np.zeros((0, 10)), ())
    row, column = (
        np.array(np.unravel_index(field.heights[:256, :256].argmin(), (256, 256)))
        // span_of(level)
        * span_of(level)
    )
    ground, lakes = land.chunk(level, row, column, 0, CLEAR), land.lakes(level, row, column, CLEAR)
    from_above = {
        tuple(corners[:, ::2].ravel())
        for corners in joined([ground.only(ground.face_normals()[:, 1] > 0.1), lakes]).corners
    }
    assert len(from_above) == 2 * (span_of(level) >> level) ** 2
    assert set(lakes.corners[..., 1].ravel()) == {field.water_level}


def quadtree(x, z, width):
    quarters = (-width / 4, width / 4) if width > 256 else ()
    parts = tuple(quadtree(x + east, z + south, width / 2) for east in quarters for south in quarters)
    return LandChunk(Vector(x, 0, z), width, None, parts)


@pytest.mark.parametrize("reach", [0.45, 0.7, 2.2])
def test_chunks_cover_the_land_once_with_the_finest_nearby(reach):
    roots, generator = [quadtree(x, z, 1024) for x in (-512, 512) for z in (-512, 512)], random.Random(1)
    for _ in range(50):
        eye = Vector(
            generator.uniform(-1024, 1024), generator.uniform(0, 100), generator.uniform(-1024, 1024)
        )
        chunks = list(chunks_to_draw(roots, eye, reach))
        assert sum(chunk.width**2 for chunk in chunks) == 2048**2
        near = [
            c for c in chunks if max(abs(c.centre.x - eye.x), abs(c.centre.z - eye.z)) < c.width / 2 + 120
        ]
        assert {chunk.width for chunk in near} == {256}


def test_land_behind_the_eye_waits_until_it_is_seen_or_there_is_time():
    def land():
        chunks = [
            LandChunk(Vector(x, 0, z), 100, lambda: NodePath("chunk"), radius=100)
            for x in (-300, 0, 300)
            for z in (-900, 900)
        ]
        parent = NodePath("land")
        system = LandDetail(chunks, parent, 1, 9000, build_ahead=False)

        def drawn_facing(yaw):
            system.process(Frame(0, 1, 0, 0, 16 / 9, 55, eye=Pose(orientation=orientation_of(yaw))))
            return parent.get_num_children()

        return drawn_facing

    assert list(map(land(), (0, 0, 0, 0, 0))) == [3, 4, 5, 6, 6]
    assert list(map(land(), (0, 180))) == [3, 6]


@pytest.mark.parametrize(
    ("height", "distance", "coarse"), [(50, 300, False), (50, 1500, True), (1500, 1500, False)]
)
def test_the_far_level_is_for_land_that_is_seen_at_a_flat_angle(height, distance, coarse):
    finer = LandChunk(Vector(0), 1024, None)
    far = LandChunk(Vector(0), 1024, None, (finer,), remoteness=2.2)
    (drawn,) = chunks_to_draw([far], Vector(0, height, 512 + distance), 0.3)
    assert (drawn is far) == coarse


def test_all_of_the_sky_faces_the_eye():
    sky = joined([dome(CLEAR), clouds(CLEAR, 1)])
    assert (sky.face_normals() * unit(sky.corners[:, 0])).sum(axis=1).max() <= 0


def test_the_sky_meets_the_horizon_in_the_colour_of_the_haze():
    sky = dome(CLEAR)
    at_horizon = sky.colours[sky.corners[..., 1] == 0]
    assert len(at_horizon)
    assert np.allclose(at_horizon, rgba(CLEAR.horizon))


@pytest.mark.parametrize("dialect", glsl.HEADERS)
def test_every_shader_compiles_and_links(dialect, require, tmp_path):
    require("glslangValidator")
    for mode in MODES.values():  # Each view registers its own programs.
        for feature in mode.features:
            assert feature.view is None or resolve_name(feature.view)
    files = {path for path in (ASSETS / "shaders").iterdir() if path.suffix != ".glsl"}
    assert files == {file for pair in glsl.PROGRAMS.values() for file in pair}
    for pair in glsl.PROGRAMS.values():
        for file in pair:
            (tmp_path / file.name).write_text(glsl.source(file, dialect))
        command = ["glslangValidator", "-l", *(file.name for file in pair)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("name", ["engine", "wind"])
def test_loops_join_without_a_click(name):
    samples = SOUNDS[name]()
    assert abs(samples[0] - samples[-1]) <= np.percentile(np.abs(np.diff(samples)), 99.9)


def test_a_built_chunk_stands_in_until_all_its_parts_are_built():
    root, wanted = quadtree(0, 0, 512), []
    root.node = object()
    assert list(chunks_to_draw([root], Vector(0), 1, wanted=wanted)) == [root] and wanted == list(root.parts)
    for part in wanted:
        part.node = object()
    assert list(chunks_to_draw([root], Vector(0), 1, wanted=[])) == list(root.parts)


def test_land_too_large_to_keep_is_dropped_behind_the_eye():
    def endless(x, z, width):
        quarters = [
            (x + east, z + south) for east in (-width / 4, width / 4) for south in (-width / 4, width / 4)
        ]
        divide = (lambda: tuple(endless(*at, width / 2) for at in quarters)) if width > 256 else None
        return LandChunk(Vector(x, 0, z), width, None, divide=divide)

    def kept(chunk):
        return 1 + sum(map(kept, chunk.parts))

    root, counts = endless(0, 0, 2**17), []
    for x in range(-60_000, 60_000, 300):
        assert sum(chunk.width**2 for chunk in chunks_to_draw([root], Vector(x, 0, 700), 0.5)) == 2**34
        counts.append(kept(root))
    assert max(counts) < 2 * counts[0]


def test_a_wall_shades_the_ground_as_far_as_the_suns_height_says():
    east, up, _ = CLEAR.sun

    def wall(x, z):
        return np.where(x < 0, 300.0, 0)

    reach = 300 * -east / up
    places = np.array([(0.5 * reach, 0, 0), (1.4 * reach, 0, 0)])
    assert list(sunlit_share(places, wall, CLEAR)) == [0, 1]


def test_the_land_under_a_pilot_is_finest_though_the_eye_is_far_off():
    parts = tuple(LandChunk(Vector(x, 0, z), 256, None) for x in (-128, 128) for z in (-128, 128))
    root = LandChunk(Vector(0), 512, None, parts)
    eye = Vector(450, 0, 0)
    assert list(chunks_to_draw([root], eye, 0.3)) == [root]
    assert list(chunks_to_draw([root], eye, 0.3, pilot=Vector(300, 0, 0))) == list(parts)


def test_a_landscape_that_could_not_be_drawn_is_refused():
    land = lake_country(1)
    with pytest.raises(ValueError, match="multiple of 64"):
        replace(land, field=replace(land.field, heights=land.field.heights[:101, :101]))


@pytest.mark.parametrize("mode", MODES)
def test_no_obstacle_rises_higher_than_is_looked_for(mode):
    with session(mode=mode):
        obstacles = optional_resource(Obstacles)
        for each in obstacles.within(Area(-4000, -4000, 4000, 4000)) if obstacles else ():
            low, high = each.solid.box * each.size + each.place
            x, _, z = (low + high) / 2
            assert high[1] - obstacles.ground.surface_at(x, z) <= obstacles.tallest

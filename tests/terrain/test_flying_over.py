import numpy as np
import pytest
from pytest import approx
from support.ground import SLOPE, geotiff
from support.rounds import fly, session

from components.space import Vector
from components.terrain import Survey
from game.cli import main
from game.world.land.region import Region
from game.world.land.tiles import Tile
from game.world.weather import CLEAR
from systems.crashes import ground_contact
from systems.view.sync import origin_near


def rough(seed, shape=(30, 45)):
    return np.random.default_rng(seed).uniform(-200, 2500, shape).astype(np.float32)


@pytest.mark.parametrize("mode", ["simulator", "island"])
@pytest.mark.parametrize("shape", [(30, 45), (6, 90), (28, 3)])
def test_a_flight_begins_in_clear_air_and_ends_at_the_edge(mode, shape, tmp_path):
    path = geotiff(tmp_path / "a.tif", rough(1, shape), north=0.01, step=0.0004)
    lines = fly("", 30, mode=mode, terrain=path)
    assert min(line["y"] - line["ground"] for line in lines) > 75
    left = next(line for line in lines if line["message"] == "Out of bounds")
    assert left["z"] == approx(-max((shape[0] - 1) * 0.0004 * 110_574 / 2, 500), abs=2)


def test_the_ground_under_a_flight_is_the_files(tmp_path):
    first, *_, last = fly("", 5, terrain=geotiff(tmp_path / "a.tif", SLOPE.astype("i2")))
    # Northward it falls 20 m in each hundredth of a degree.
    assert (first["ground"] - last["ground"]) / (first["z"] - last["z"]) == approx(20 / 1111.7, rel=1e-3)
    assert first["x"] > 0, "the summit is in the south-east"


def test_ground_below_zero_is_under_the_sea(tmp_path):
    assert fly("", 0, terrain=geotiff(tmp_path / "a.tif", -SLOPE.astype("i2")))[0]["ground"] == 0


def test_the_gun_stands_on_the_summit(tmp_path):
    with session(mode="flak", terrain=geotiff(tmp_path / "a.tif", rough(2), step=0.001)) as round_:
        assert round_.trace()["ground"] == approx(rough(2).max(), abs=0.01)


def test_a_mode_with_its_own_ground_says_so(tmp_path, capsys):
    assert main(["sim", "heli", "--seconds", "1", "--terrain", "a.png"]) == 2
    assert "simulator, island, flak" in capsys.readouterr().err


@pytest.mark.parametrize("cell, depth", [(15, 9), (65, 92), (900, 700)])
def test_what_is_drawn_nearby_is_what_is_hit(cell, depth):
    survey, generator = Survey(rough(3) + 300, cell, 0, depth), np.random.default_rng(0)
    tile = Tile(Region(survey), 0, 1, 2)
    triangles = tile.mesh(16, (0, 0), CLEAR).corners[:128] + np.array((tile.corner[0], 0, tile.corner[1]))
    for x, y, z in np.einsum("tc,tcd->td", generator.dirichlet((1, 1, 1), 128), triangles):
        assert survey.land_at(x, z) == approx(y, abs=0.01)
    x, z = generator.uniform(-9000, 9000, (2, 200))
    assert survey.land_under(x, z) == approx(
        [survey.land_at(*place) for place in zip(x, z, strict=True)], abs=0.01
    )


def test_a_thin_ridge_is_hit_on_oblong_cells():
    heights = np.zeros((11, 4), np.float32)
    heights[3] = 100
    share = ground_contact(Survey(heights, 70, 0, 1), Vector(0, 50, 4), Vector(0, 50, -4))
    assert share == approx((4 + 1.5) / 8)


def test_far_from_the_origin_the_gpu_is_still_given_a_tenth_of_a_millimetre():
    for eye in np.random.default_rng(0).uniform(-60_000, 60_000, (50, 3)):
        given = np.array(Vector(*eye) - origin_near(Vector(*eye)))[::2]
        assert given.astype(np.float32) == approx(given, abs=1e-4)

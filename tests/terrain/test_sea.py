import numpy as np
import pytest
from pytest import approx
from support.flight_tests import real
from support.ground import SLOPE, UTM, heights, raster, report, survey
from support.rounds import fly, run

from components.hud import Hud
from components.motion import Pose, Velocity
from components.real_flight import Wheels
from components.space import Vector, orientation_of
from game.world.land.region import Region
from game.world.land.tiles import Tile
from game.world.terrain.coasts import find_sea
from game.world.weather import CLEAR
from systems.resources import resource

_FROM_MIDDLE = np.hypot(*np.mgrid[-20:21, -20:21])
#: A cone whose foot is 5 m high, with a hole near its top.
ISLAND = np.where((_FROM_MIDDLE < 15) & (_FROM_MIDDLE != 2), 605 - 40 * _FROM_MIDDLE, np.nan).astype("f4")
BASIN = np.full((81, 81), -85, "f4")


def test_voids_around_a_low_shore_are_sea_unless_the_user_says_otherwise(tmp_path, capsys):
    path = raster(tmp_path / "a.tif", ISLAND, **UTM)
    assert (heights(path)[_FROM_MIDDLE >= 15] == 0).all() and heights(path)[20, 22] > 450
    assert "--set voids=fill" in report(capsys, path)["notes"]
    assert heights(path, voids="fill").min() >= 5 and heights(path, voids="sea")[20, 22] == 0
    assert not report(capsys, path, "--set", "voids=fill")["notes"]


def test_voids_around_a_high_shore_are_land(tmp_path, capsys):
    figures = report(capsys, raster(tmp_path / "a.tif", ISLAND + 900, **UTM))
    assert figures["min"] > 900 and "--set voids=sea" in figures["notes"]


@pytest.mark.parametrize("side", [60, 1100])
def test_a_coast_is_told_from_a_border_in_the_mountains(side):
    ground = np.tile(np.linspace(-100, 2000, side, dtype="f4"), (side, 1))
    coast = ground < 10
    void = coast | (ground > 1800)
    assert np.array_equal(find_sea(np.where(void, np.nan, ground), void), coast)


def test_the_sea_is_what_a_flood_from_the_edge_reaches():
    generator = np.random.default_rng(4)
    for _ in range(30):
        void = generator.random((25, 35)) < 0.55
        void[[0, -1]] = void[:, [0, -1]] = True
        flooded = np.zeros_like(void)
        waiting = [(0, 0)]
        while waiting:
            row, column = waiting.pop()
            if 0 <= row < 25 and 0 <= column < 35 and void[row, column] and not flooded[row, column]:
                flooded[row, column] = True
                waiting += [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
        assert np.array_equal(find_sea(np.where(void, np.nan, 2.0), void), flooded)


def test_ground_below_zero_is_doubted_only_where_it_could_be_dry(tmp_path, capsys):
    path = raster(tmp_path / "a.tif", BASIN, **UTM)
    assert "--set sea=off" in report(capsys, path)["notes"]
    assert not report(capsys, path, "--set", "sea=on")["notes"]
    assert not report(capsys, raster(tmp_path / "b.tif", -3.0 * SLOPE, **UTM))["notes"]


@pytest.mark.parametrize(
    "mode, script", [("simulator", "0.5 pitch_down"), ("island", "0.5 stick_y 0.3"), ("flak", "")]
)
def test_a_round_over_a_dry_basin_is_that_over_a_plain_but_lower(mode, script, tmp_path):
    over_basin = fly(script, 6, mode=mode, terrain=raster(tmp_path / "a.tif", BASIN, **UTM), sea="off")
    over_plain = fly(script, 6, mode=mode, terrain=raster(tmp_path / "b.tif", BASIN + 200, **UTM))
    assert [line["y"] for line in over_basin] == approx([line["y"] - 200 for line in over_plain], abs=0.01)
    assert {line["ground"] for line in over_basin} == {-85}
    assert min(line["y"] for line in over_basin) < 0


@pytest.mark.parametrize(
    "sea, level, sink, outcome",
    [("off", -85, 1, "landing"), ("off", -85, 7, "too hard"), ("on", 0, 1, "Into the water")],
)
def test_a_dry_basin_is_landed_on_and_crashed_into_as_land(sea, level, sink, outcome, tmp_path):
    with real(terrain=raster(tmp_path / "a.tif", BASIN, **UTM), sea=sea) as round_:
        resource(Pose).position = Vector(0, level + 1.25, 0)
        resource(Pose).orientation = orientation_of(90, 5, 0)
        resource(Velocity).linear = Vector(-30, -sink, 0)
        resource(Wheels).ticks_aloft = 600
        assert outcome in run(round_, 0.3)[-1]["message"] + round_.mode.wording.text(resource(Hud).notice)


def test_a_dry_basin_is_drawn_as_land_where_it_is_hit(tmp_path):
    region = Region(survey(raster(tmp_path / "a.tif", BASIN, **UTM), sea="off"))
    assert not region.has_sea and not region.field.is_wet(0, 0)
    assert Tile(region, 0, 1, 2).mesh(16, (0, 0), CLEAR).corners[:128, :, 1] == approx(-85)
    _, green, blue, _ = region.chart(1000, pixels=8).T
    assert (green > blue).all()

import gzip
import sys
import zipfile

import numpy as np
import pytest
from pytest import approx
from support.ground import SLOPE, UTM, heights, raster, refusal, report, size

from game.world.terrain import archives, elevation

GROUND = SLOPE.astype("f4")


def zipped(folder, **contents):
    """Of all that is in the folder, and of `contents` as SRTM tiles."""
    files = sorted(folder.iterdir())
    with zipfile.ZipFile(path := folder / "all.zip", "w") as archive:
        for file in files:
            archive.write(file, f"tiles/{file.name}")
        for name, tile in contents.items():
            archive.writestr(f"{name}.hgt", np.broadcast_to(tile, (1201, 1201)).astype(">i2").tobytes())
    return path


def piece(path, row, column, rows, columns, **options):
    grid = (60, 0, 400_000 + 60 * column, 0, -60, 4_400_000 - 60 * row)
    raster(path, GROUND[row : row + rows, column : column + columns], **UTM | {"transform": grid} | options)


@pytest.mark.parametrize("west, east", [("N45E010", "N45E011"), ("N45E179", "N45W180")])
def test_srtm_neighbours_share_an_edge_and_need_no_rasterio(west, east, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "rasterio", None)
    path = zipped(tmp_path, **{east: np.arange(1300, 2501), west: np.arange(100, 1301)})
    assert np.array_equal(heights(path), np.tile(np.arange(100, 2501), (1201, 1)))
    assert size(path) == approx((2 * 78_158, 111_142), abs=5)


def test_a_tile_that_is_missing_off_a_coast_is_sea(tmp_path):
    ground = heights(zipped(tmp_path, N01E010=3, N00E010=4, N00E011=5))
    assert ground[::2400, ::2400].tolist() == [[3, 0], [4, 5]]


@pytest.mark.parametrize("suffix, driver", [("tif", "GTiff"), ("asc", "AAIGrid")])
def test_tiles_that_abut_or_overlap_make_the_ground_that_they_were_cut_from(suffix, driver, tmp_path, capsys):
    for number, cut in enumerate([(10, 0, 11, 31), (0, 12, 10, 19), (0, 0, 13, 15)]):
        piece(tmp_path / f"{number}_dem.{suffix}", *cut, driver=driver)
    raster(tmp_path / "0_num.tif", GROUND * 0, **UTM)
    (tmp_path / "preview.jpg").write_text("no heights")
    path = zipped(tmp_path)
    assert np.array_equal(heights(path), SLOPE) and size(path) == approx((1800, 1200))
    assert not report(capsys, path)["notes"]


def test_many_tiles_are_thinned_with_no_gap_at_the_seams(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(elevation, "MOST_SAMPLES", 500)
    monkeypatch.setattr(elevation, "THINNED_SAMPLES", 200)
    piece(tmp_path / "a.tif", 0, 0, 21, 15)
    piece(tmp_path / "b.tif", 0, 15, 21, 16)
    figures = report(capsys, path := zipped(tmp_path))
    assert figures["voids"] == 0 and "2 times coarser" in figures["notes"]
    assert heights(path) == approx(SLOPE[::2, :30:2], abs=7)


@pytest.mark.parametrize(
    "second, cause",
    [
        ({"crs": "EPSG:26912"}, "different coordinate systems"),
        ({"transform": (60, 0, 700_000, 0, -60, 4_000_000)}, "not neighbours"),
        ({"crs": None, "transform": None}, "where they lie"),
        ({}, "same ground"),
    ],
)
def test_files_that_make_no_one_ground_are_refused(second, cause, tmp_path, capfd):
    raster(tmp_path / "a.tif", GROUND, **UTM)
    raster(tmp_path / "b.tif", GROUND, **UTM | second)
    assert cause in refusal(zipped(tmp_path), capfd)


def test_a_gzipped_tile_is_read_and_packed_files_have_limits(tmp_path, monkeypatch, capfd):
    (path := tmp_path / "N45E010.hgt.gz").write_bytes(gzip.compress(b"\1\2" * 1201**2, 1))
    assert (heights(path) == 258).all() and size(path)[0] == approx(78_158, abs=5)
    monkeypatch.setattr(archives, "_LONGEST_GZIP", 1_000_000)
    monkeypatch.setattr(archives, "_LONGEST_ZIP", 1_000_000)
    assert "limit" in refusal(zipped(tmp_path, N00E000=1), capfd)
    assert "limit" in refusal(path.rename(tmp_path / "N45E011.hgt.gz"), capfd)

import sys

import numpy as np
import pytest
from PIL import Image
from pytest import approx
from support.ground import SLOPE, UTM, heights, raster, refusal, report, size

#: From below the sea to the high mountains.
GROUND = SLOPE * 10.5 - 1300


def packed(encoding):
    """By the formulas that Mapbox and Mapzen publish."""
    steps = np.rint((GROUND + 10_000) * 10 if encoding == "terrain-rgb" else (GROUND + 32_768) * 256)
    return np.array([steps // 65_536, steps // 256 % 256, steps % 256], np.uint8)


@pytest.mark.parametrize("encoding", ["terrain-rgb", "terrarium"])
@pytest.mark.parametrize("name", ["a.png", "a.bmp", "a.tif"])
def test_heights_in_colours_are_unpacked_when_asked_and_else_the_option_is_named(
    name, encoding, tmp_path, capsys
):
    Image.fromarray(np.dstack(packed(encoding))).save(path := tmp_path / name)
    assert heights(path, encoding=encoding) == approx(GROUND, abs=1e-3)
    assert report(capsys, path)["notes"].endswith(f"use --set encoding={encoding}\n")
    assert not report(capsys, path, "--set", "encoding=brightness")["notes"]


def test_black_and_transparent_are_voids_among_packed_heights(tmp_path, capsys):
    bands = np.concatenate([packed("terrain-rgb"), np.full((1, *SLOPE.shape), 255, np.uint8)])
    bands[:3, 4, 4] = bands[3, 9, 9] = 0
    figures = report(capsys, raster(tmp_path / "a.tif", bands, **UTM), "--set", "encoding=terrain-rgb")
    assert [figures[key] for key in ("voids", "min", "width")] == [2, GROUND.min(), 1800]


def test_an_encoding_that_cannot_be_the_files_is_refused(tmp_path, capfd):
    Image.fromarray(np.dstack(packed("terrain-rgb"))).save(tmp_path / "a.png")
    assert "no heights on Earth" in refusal(tmp_path / "a.png", capfd, "--set", "encoding=terrarium")
    Image.fromarray(SLOPE.astype("u2")).save(tmp_path / "b.png")
    for path in (tmp_path / "b.png", raster(tmp_path / "c.tif", GROUND)):
        assert "needs red, green and blue" in refusal(path, capfd, "--set", "encoding=terrarium")


def test_floats_from_0_to_1_are_a_picture_unless_they_are_placed(tmp_path, capsys):
    shares = (SLOPE / 1000).astype("f4")
    path = raster(tmp_path / "a.tif", shares)
    assert heights(path) == approx(shares * 800) and heights(path, height=2000) == approx(shares * 2000)
    assert "--set encoding=metres" in report(capsys, path)["notes"]
    assert heights(path, encoding="metres") == approx(shares)
    assert heights(raster(tmp_path / "b.tif", shares, **UTM)) == approx(shares)


@pytest.mark.parametrize(
    "name, kind, white",
    [("a.r16", "<u2", 65_535), ("a.RAW", ">u2", 65_535), ("a.raw", "u1", 255), ("a.r32", "<f4", 1)],
)
def test_raw_heights_are_read_as_a_picture_is(name, kind, white, tmp_path, capfd):
    samples = (SLOPE[:, :21] / 700 * white).astype(kind)
    samples.tofile(path := tmp_path / name)
    assert heights(path) == approx(samples / white * 800, abs=1e-3) and size(path) == (8000, 8000)
    samples[1:].tofile(path)
    assert "not square" in refusal(path, capfd)


def test_a_build_without_rasterio_reads_a_placed_picture_and_says_what_it_ignores(
    tmp_path, monkeypatch, capsys
):
    Image.fromarray(SLOPE.astype("u2")).save(tmp_path / "a.png")
    (tmp_path / "a.pgw").write_text("60\n0\n0\n-60\n400030\n4399970\n")
    monkeypatch.delitem(sys.modules, "game.world.terrain.rasters.placing", raising=False)
    monkeypatch.setitem(sys.modules, "rasterio.crs", None)
    figures = report(capsys, tmp_path / "a.png")
    assert figures["width"] == approx(8000) and "cannot read a.pgw; --set width" in figures["notes"]


def test_a_small_mesh_is_enlarged_unless_its_unit_is_given(tmp_path, capsys):
    (path := tmp_path / "a.obj").write_text("v 0 0 0\nv 50 10 0\nv 0 0 50\nv 50 10 50\nf 1 2 4 3\n")
    assert size(path) == (4000, 4000) and "--set encoding=metres" in report(capsys, path)["notes"]
    assert size(path, encoding="feet") == approx((15.24, 15.24))
    assert heights(path, encoding="feet").max() == approx(3.048)

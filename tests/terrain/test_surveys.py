"""The formats that GDAL reads: their units, their voids and their place."""

import json
import math

import numpy as np
import pytest
import rasterio
from PIL import Image, TiffImagePlugin
from pytest import approx
from rasterio.crs import CRS
from support.ground import SLOPE, UTM, geotiff, heights, raster, refusal, report, size
from support.rounds import wingover

from game.world.terrain import elevation
from game.world.terrain.files import elevation_of, find_terrain
from game.world.terrain.geography import Footprint

GROUND = SLOPE.astype("f4")
US_FOOT = 1200 / 3937


def place(path, across=0.5, down=0.5):
    return elevation_of(find_terrain(str(path))).footprint.place(across, down)


@pytest.mark.parametrize(
    "kind, options",
    [
        ("i2", {}),
        ("f8", {"compress": "lzw", "endianness": "big"}),
        ("i4", {"compress": "zstd", "predictor": 2}),
        ("f4", {"compress": "deflate", "predictor": 3, "tiled": True, "blockxsize": 16, "blockysize": 16}),
        ("f4", {"compress": "lerc"}),
        ("u2", {"compress": "packbits", "bigtiff": "yes"}),
    ],
)
def test_geotiff_of_any_type_and_compression(kind, options, tmp_path):
    assert np.array_equal(heights(geotiff(tmp_path / "a.tif", SLOPE.astype(kind), **options)), SLOPE)


@pytest.mark.parametrize("compression", ["jpeg2000", "png"])
def test_a_compression_that_gdal_lacks_is_read_with_its_place(compression, tmp_path):
    import tifffile

    place = [(33550, "d", 3, (60, 60, 0)), (33922, "d", 6, (0, 0, 0, 4e5, 44e5, 0))]
    place.append((34735, "H", 12, (1, 1, 0, 2, 1024, 0, 1, 1, 3072, 0, 1, 26913)))
    tifffile.imwrite(path := tmp_path / "a.tif", SLOPE.astype("u2"), compression=compression, extratags=place)
    assert (heights(path) == SLOPE).all()
    assert size(path) == approx((1800, 1200))


def test_a_compression_that_the_build_lacks_is_not_called_damage(tmp_path, capfd):
    path = raster(tmp_path / "a.tif", GROUND)
    plain = bytes.fromhex("0301 0300 01000000 0100")  # The tag of compression, and none as its value.
    path.write_bytes(path.read_bytes().replace(plain, plain[:-2] + (34661).to_bytes(2, "little")))
    error = refusal(path, capfd)
    assert "lacks its compression" in error and "JBIG" in error


@pytest.mark.parametrize(
    "unit, metres",
    [
        ("US survey foot", US_FOOT),
        ("ftUS", US_FOOT),
        ("Feet", 0.3048),
        ("ft", 0.3048),
        ("mm", 0.001),
        ("m", 1),
    ],
)
def test_a_bands_unit_is_turned_to_metres(unit, metres, tmp_path):
    path = raster(tmp_path / "a.tif", SLOPE / metres, **UTM, then=lambda file: file.set_band_unit(1, unit))
    assert heights(path) == approx(SLOPE, rel=3e-7)


def test_a_map_in_feet_has_heights_in_feet_if_it_or_the_user_says_so(tmp_path, capsys):
    grid = (60 / US_FOOT, 0, 1_300_000, 0, -60 / US_FOOT, 230_000)
    stated = raster(tmp_path / "a.tif", GROUND / US_FOOT, grid, crs="EPSG:6597+6360")
    assert heights(stated) == approx(SLOPE) and size(stated) == approx((1800, 1200))
    assert place(stated) == approx((47.6, -122.25), abs=0.1), "Seattle"
    assert not report(capsys, stated)["notes"]
    silent = raster(tmp_path / "b.tif", GROUND / 0.3048, grid, crs="EPSG:6597")
    assert "--set encoding=feet" in report(capsys, silent)["notes"]
    figures = report(capsys, silent, "--set", "encoding=feet")
    assert (figures["max"], figures["notes"]) == (approx(SLOPE.max()), "")


def keyed(path, cell, corner, keys):
    """A GeoTIFF with only these keys, as programs other than GDAL write them."""
    tags = TiffImagePlugin.ImageFileDirectory_v2()
    tags[33550] = (cell, cell, 0.0)
    tags[33922] = (0.0, 0.0, 0.0, *corner, 0.0)
    tags[34735] = (1, 1, 0, len(keys), *(part for key, code in keys.items() for part in (key, 0, 1, code)))
    Image.fromarray(GROUND).save(path, tiffinfo=tags)
    return path


@pytest.mark.parametrize("keys", [{1024: 2, 1025: 2}, {1025: 2}, {1025: 2, 2048: 4326}])
def test_bare_keys_are_enough_for_degrees(keys, tmp_path):
    assert place(keyed(tmp_path / "a.tif", 0.01, (8.0, 47.2), keys), 0, 0) == approx((47.2, 8.0))


@pytest.mark.parametrize(
    "keys, across, upward",
    [
        ({1024: 1, 3072: 26913, 4099: 9002}, 1, 0.3048),
        ({1024: 1, 3072: 26913, 4096: 5703, 4099: 9003}, 1, US_FOOT),  # A datum in metres, used in feet.
        ({1024: 1, 3072: 32767, 3076: 9002}, 0.3048, 1),
    ],
)
def test_a_key_that_says_feet_is_believed(keys, across, upward, tmp_path):
    path = keyed(tmp_path / "a.tif", 60.0, (4e5, 4.4e6), keys)
    assert heights(path) == approx(SLOPE * upward) and size(path) == approx((1800 * across, 1200 * across))


def test_a_system_may_be_named_in_a_legacy_encoding(tmp_path):
    named = CRS.from_proj4("+proj=tmerc +lon_0=9.1 +ellps=GRS80").to_wkt().replace("unknown", "Giessen", 1)
    grid = (60, 0, -930, 0, -60, 630)
    tiff = raster(tmp_path / "a.tif", GROUND, grid, crs=named)
    text = raster(tmp_path / "b.asc", GROUND, grid, crs=named, driver="AAIGrid")
    for path in (tiff, tmp_path / "b.prj"):
        path.write_bytes(path.read_bytes().replace(b"Giessen", "Gießen ".encode("cp1252")))
    saved = tiff.read_bytes()
    assert place(tiff) == approx((0, 9.1), abs=1e-6) == place(text)
    assert b"Gie\xdf" in saved and tiff.read_bytes() == saved


def test_a_stated_scale_is_applied_and_an_unstated_void_is_found(tmp_path, capsys):
    def describe(file):
        file.scales = [0.1]
        file.offsets = [100]

    assert heights(raster(tmp_path / "a.tif", (SLOPE - 100).astype("i2") * 10, then=describe)) == approx(
        SLOPE
    )
    holed = np.where(SLOPE == 127, 65535, SLOPE).astype("u2")
    assert report(capsys, geotiff(tmp_path / "b.tif", holed))["max"] == SLOPE.max()


def test_ground_is_half_as_wide_at_sixty_degrees_and_no_data_is_filled(tmp_path, capsys):
    holed = GROUND.copy()
    holed[(3, 9, 10), (4, 9, 10)] = -77, np.nan, -3.4e38
    figures = report(capsys, geotiff(tmp_path / "a.tif", holed, north=60.1, nodata=-77))
    assert (figures["width"], figures["depth"]) == approx((0.3 * 55_800, 0.2 * 111_412), rel=0.002)
    assert (figures["voids"], figures["min"], figures["max"]) == (3, SLOPE.min(), SLOPE.max())


@pytest.mark.parametrize("marking", ["mask", "mask beside", "alpha", "lerc"])
def test_voids_are_found_however_they_are_marked(marking, tmp_path, capsys):
    known = np.ones(SLOPE.shape, bool)
    known[5:9, 10:15] = False
    path = tmp_path / "a.tif"
    if marking == "alpha":
        raster(path, [GROUND * known, known * np.float32(255)], **UTM, alpha="yes")
    elif marking == "lerc":
        raster(path, np.where(known, GROUND, np.nan), **UTM, compress="lerc")
    else:
        with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=marking == "mask"):
            raster(path, GROUND * known, **UTM, then=lambda file: file.write_mask(known))
    assert report(capsys, path)["voids"] == 20
    assert heights(path) == approx(SLOPE, abs=25)


@pytest.mark.parametrize(
    "stored, grid",
    [
        (GROUND[::-1], (30, 0, 5e5, 0, 20, 4e6)),
        (GROUND[:, ::-1], (-30, 0, 5e5, 0, -20, 4e6)),
        (GROUND.T, (0, 30, 5e5, -30, 0, 4e6)),
    ],
)
def test_a_grid_saved_any_way_round_is_turned_north_up(stored, grid, tmp_path):
    path = raster(tmp_path / "a.tif", stored, grid, crs="EPSG:32613")
    assert heights(path) == approx(SLOPE)
    assert size(path) == approx((900, 600 if grid[1] else 400))


def test_a_rotated_grid_slopes_the_way_that_the_ground_does(tmp_path):
    along, aside = 50 * math.cos(math.pi / 6), 50 * math.sin(math.pi / 6)
    columns, rows = np.meshgrid(np.arange(41), np.arange(41))
    plane = 1000 + 0.1 * (along * columns + aside * rows) + 0.2 * (aside * columns - along * rows)
    path = raster(tmp_path / "a.tif", plane, (along, aside, 5e5, aside, -along, 4e6), crs="EPSG:32613")
    ground, side = heights(path), 2000 * (math.cos(math.pi / 6) + 0.5)
    assert size(path) == approx((side, side))
    south, east = np.gradient(ground[20:36, 20:36], side / (len(ground) - 1))
    assert east == approx(0.1, abs=0.005) and south == approx(-0.2, abs=0.005)


@pytest.mark.parametrize(
    "system, x, y, expected",
    [
        # The CN Tower, as worked in Wikipedia's article on UTM.
        (32617, 630_084, 4_833_438, (43 + 38 / 60 + 33.24 / 3600, -79 - 23 / 60 - 13.7 / 3600)),
        (3857, 0, 6_378_137 * math.asinh(1), (45, 0)),
        # Each of these has its origin there, by its definition.
        (2154, 700_000, 6_600_000, (46.5, 3)),
        (3035, 4_321_000, 3_210_000, (52, 10)),
        ("+proj=tmerc +lat_0=-17 +lon_0=180 +ellps=GRS80", -0.001, 0, (-17, 180)),
    ],
)
def test_a_projection_gives_latitude_and_longitude(system, x, y, expected):
    assert Footprint(system, x, y, x + 1000, y - 1000).place(0, 0) == approx(expected, abs=2e-5)


def test_a_projection_with_no_code_is_placed_and_one_of_mars_is_not(tmp_path):
    grid = (60, 0, -930, 0, -60, 630)
    albers = "+proj=aea +lat_0=31 +lon_0=77 +lat_1=20 +lat_2=40 +ellps=GRS80"
    assert place(raster(tmp_path / "a.tif", GROUND, grid, crs=albers)) == approx((31, 77))
    mars = raster(tmp_path / "b.tif", GROUND, grid, crs="+proj=eqc +R=3396190")
    assert place(mars) is None and size(mars) == (1800, 1200)


@pytest.mark.parametrize(
    "crs, northing, shrinking",
    [
        ("EPSG:3857", 8_399_738, (0.5, 0.5)),
        ("EPSG:3395", 8_362_699, (0.5, 0.5)),
        ("EPSG:4087", 6_679_169, (0.5, 1)),
    ],
)
def test_a_world_map_at_sixty_degrees_is_shrunk_to_the_ground(crs, northing, shrinking, tmp_path):
    path = raster(tmp_path / "a.tif", GROUND, (60, 0, 0, 0, -60, northing + 630), crs=crs)
    assert size(path) == approx(np.multiply((1800, 1200), shrinking), rel=0.005)


@pytest.mark.parametrize(
    "name, driver", [("a.asc", "AAIGrid"), ("a.bil", "EHdr"), ("a.flt", "EHdr"), ("a.png", "PNG")]
)
def test_other_grids_are_placed_by_the_sidecars_that_gdal_writes(name, driver, tmp_path):
    path = raster(tmp_path / name, SLOPE.astype("f4" if name == "a.flt" else "u2"), driver=driver, **UTM)
    assert np.array_equal(heights(path, encoding="metres"), SLOPE)
    assert size(path) == approx((1800, 1200)) and place(path) == approx((39.74, -106.16), abs=0.01)


def test_an_ascii_grid_and_a_list_of_points_as_they_are_typed(tmp_path, capfd):
    header = "NCOLS 3\r\nNROWS 2\r\nXLLCENTER 500\r\nYLLCENTER 900\r\nCELLSIZE 50\r\nNODATA_value -1\r\n"
    (tmp_path / "a.txt").write_text(header + "110,5 120 130\r\n140 -1 160\r\n")
    figures = report(capfd, tmp_path / "a.txt")
    assert [figures[key] for key in ("min", "max", "voids", "width")] == [110.5, 160, 1, 100]
    (tmp_path / "a.txt").write_text(header + "110 120 130\r\n140")
    assert "cut short" in refusal(tmp_path / "a.txt", capfd)
    (tmp_path / "a.asc").write_text(header + "1 2 3 4 5 6", encoding="utf-8-sig")
    assert heights(tmp_path / "a.asc").tolist() == [[1, 2, 3], [4, 5, 6]]
    points = (f"{500 + 25 * x} {900 + 25 * y} {x + 10 * y}\n" for y in range(2) for x in range(3))
    (tmp_path / "a.xyz").write_text("".join(points))
    assert heights(tmp_path / "a.xyz").tolist() == [[10, 11, 12], [0, 1, 2]]


def test_dted(tmp_path):
    ground = np.add.outer(np.arange(121), 3 * np.arange(121)).astype("i2")
    path = geotiff(tmp_path / "n45.dt0", ground, north=46, west=10, step=1 / 120, driver="DTED")
    assert np.array_equal(heights(path), ground) and place(path) == approx((45.5, 10.5))


@pytest.mark.parametrize(
    "name, world_file",
    [("a.tif", "a.tfw"), ("a.tiff", "a.TFW"), ("a.png", "a.pgw"), ("a.jpg", "a.jpgw"), ("a.bmp", "a.wld")],
)
def test_a_world_file_gives_the_size_and_a_prj_the_place(name, world_file, tmp_path, capsys):
    Image.fromarray((SLOPE // 4).astype("u1")).save(path := tmp_path / name)
    assert size(path)[0] == approx(8000)
    (tmp_path / world_file).write_text("60,0\r\n0\r\n0\r\n-60\r\n400030\r\n4399970\r\n", encoding="utf-8-sig")
    figures = report(capsys, path)
    assert (figures["width"], figures["depth"]) == (1800, 1200) and "60 m wide" in figures["notes"]
    (tmp_path / "a.prj").write_text(CRS.from_epsg(26913).to_wkt(version="WKT1_ESRI"))
    assert place(path) == approx((39.74, -106.16), abs=0.01) and not report(capsys, path)["notes"]


def test_a_grid_over_the_limit_is_read_at_a_coarser_step(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(elevation, "MOST_SAMPLES", 600)
    monkeypatch.setattr(elevation, "THINNED_SAMPLES", 100)
    path = raster(tmp_path / "a.tif", GROUND[:, :30], **UTM)
    assert "3 times coarser" in report(capsys, path)["notes"]
    assert np.array_equal(heights(path), SLOPE[1::3, 1:30:3]) and size(path) == (9 * 180, 6 * 180)


def test_bands_that_are_neither_colours_nor_alpha_are_refused(tmp_path, capfd):
    assert "2 bands" in refusal(raster(tmp_path / "a.tif", [GROUND, GROUND]), capfd)


def test_rasterio_is_imported_only_for_a_file_that_needs_it(tmp_path):
    Image.fromarray(SLOPE.astype("u2")).save(tmp_path / "a.png")
    for path, is_needed in ((tmp_path / "a.png", False), (geotiff(tmp_path / "a.tif", GROUND), True)):
        done = wingover("sim", "island", "--seconds", 0, "--terrain", path, PYTHONPROFILEIMPORTTIME="1")
        assert json.loads(done.stdout)["ground"] > 0 and ("rasterio" in done.stderr) == is_needed

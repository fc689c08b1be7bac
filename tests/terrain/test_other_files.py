"""A raster cannot make the game read another file. Each one here points at a file of the test's own."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from PIL import Image, TiffImagePlugin
from rasterio.crs import CRS
from support.ground import SLOPE, UTM, heights, raster, refusal

from game.cli import main
from game.world.terrain import elevation
from game.world.terrain.geography import Footprint

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it watches a named pipe")
GROUND = SLOPE.astype("f4")


@contextmanager
def never_opened(path):
    """A pipe's writer waits for a reader, and so learns of every one."""
    os.mkfifo(path)
    watch = 'while true; do { echo opened; } 3>"$0"; done'
    with subprocess.Popen(["sh", "-c", watch, path], stdout=subprocess.PIPE) as watcher:
        try:
            yield path
        finally:
            watcher.kill()
        assert not watcher.stdout.read()


def pointer_to(path):
    source = f"<SimpleSource><SourceFilename>{path}</SourceFilename></SimpleSource>"
    band = f'<VRTRasterBand dataType="Byte" band="1">{source}</VRTRasterBand>'
    flags = '<Metadata><MDI key="INTERNAL_MASK_FLAGS_1">2</MDI></Metadata>'
    return f'<VRTDataset rasterXSize="31" rasterYSize="21">{flags}{band}</VRTDataset>'


@pytest.mark.parametrize("name", ["a.vrt", "a.tif", "a.asc", "a.xyz", "a.bil", "a.dt1"])
def test_a_vrt_is_refused_under_any_name(name, tmp_path, capfd):
    (tmp_path / name).write_text(pointer_to(raster(tmp_path / "other.tif", GROUND)))
    refusal(tmp_path / name, capfd)


def test_a_vrt_is_no_mask_and_no_overview(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(elevation, "MOST_SAMPLES", 600)
    monkeypatch.setattr(elevation, "THINNED_SAMPLES", 100)
    path = raster(tmp_path / "a.tif", GROUND, **UTM)
    with never_opened(tmp_path / "other") as other:
        (tmp_path / "a.tif.ovr").write_text(pointer_to(other).replace("31", "11").replace("21", "7"))
        assert heights(path).shape == (7, 11)
        (tmp_path / "a.tif.msk").write_text(pointer_to(other))
        refusal(path, capfd)


@pytest.mark.parametrize("key", ["OVERVIEW_FILE", "overview_file"])
@pytest.mark.parametrize("is_inside", [True, False])
def test_overviews_that_are_said_to_lie_elsewhere_are_not_followed(key, is_inside, tmp_path, capfd):
    with never_opened(tmp_path / "other") as other:
        tags = {key: other} if is_inside else {}
        path = raster(tmp_path / "a.tif", GROUND, then=lambda file: file.update_tags(ns="OVERVIEWS", **tags))
        if not is_inside:
            item = f'<Metadata domain="OVERVIEWS"><MDI key="{key}">{other}</MDI></Metadata>'
            (tmp_path / "a.tif.aux.xml").write_text(f"<PAMDataset>{item}</PAMDataset>")
        assert "another file" in refusal(path, capfd)


@pytest.mark.parametrize("parameter", ["+nadgrids={}", "+geoidgrids={}", "+init={}:1"])
def test_a_projection_in_a_replay_can_name_no_file(parameter, tmp_path):
    with never_opened(tmp_path / "other") as other:
        system = f"+proj=tmerc +lat_0=10 +lon_0=20 +ellps=GRS80 {parameter.format(other)}"
        assert Footprint(system, 0, 0, 9, -9).place(0, 0) == pytest.approx((10, 20))


@pytest.mark.parametrize("parameter, status", [("+nadgrids={}", 0), ("+init={}:1", 2)])
@pytest.mark.parametrize("holder", ["a.prj", "a.tif.aux.xml", "a.tif"])
def test_a_rasters_projection_can_name_no_file(parameter, status, holder, tmp_path):
    path = raster(tmp_path / "a.tif", GROUND, UTM["transform"])
    utm = "+proj=utm +zone=13 +ellps=GRS80"
    with never_opened(tmp_path / "other") as other:
        wkt = f'{CRS.from_proj4(utm).to_wkt()[:-1]},EXTENSION["PROJ4","{utm} {parameter.format(other)}"]]'
        if holder == "a.tif":
            tags = TiffImagePlugin.ImageFileDirectory_v2()
            tags[33550] = (60.0, 60.0, 0.0)
            tags[33922] = (0.0, 0.0, 0.0, 4e5, 4.4e6, 0.0)
            tags[34737] = f"ESRI PE String = {wkt}|"
            tags[34735] = (1, 1, 0, 2, 1024, 0, 1, 32767, 3073, 34737, len(tags[34737]), 0)
            Image.fromarray(GROUND).save(path, tiffinfo=tags)
        else:
            content = wkt if holder == "a.prj" else f"<PAMDataset><SRS>{wkt}</SRS></PAMDataset>"
            (tmp_path / holder).write_text(content)
        assert main(["terrain", str(path)]) == status

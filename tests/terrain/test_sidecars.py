from support.ground import SLOPE, raster, report

from game.world.terrain.files import source_paths


def test_a_terrains_sources_are_its_file_and_the_sidecars_of_that_name(tmp_path):
    own = ["a.b.tif", "a.b.TFW", "a.b.prj", "a.b.tif.aux.xml", "a.b.tif.msk"]
    for name in (*own, "a.tfw", "a.b.pgw", "a.b.png"):
        (tmp_path / name).touch()
    assert [path.name for path in source_paths(tmp_path / "a.b.tif")] == own


def test_a_world_file_is_read_in_any_encoding_and_a_broken_one_is_named(tmp_path, capsys):
    path = raster(tmp_path / "a.tif", SLOPE.astype("i2"))
    (tmp_path / "a.tfw").write_text("60\n0\n0\n-60\n400000\n4400000\n", encoding="utf-16")
    assert report(capsys, path)["width"] == 1800
    (tmp_path / "a.tfw").write_text("60\n0\n")
    assert "a.tfw cannot be understood" in report(capsys, path)["notes"]

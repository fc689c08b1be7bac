from game.world.terrain.files import source_paths


def test_a_terrains_sources_are_its_file_and_the_sidecars_of_that_name(tmp_path):
    own = ["a.b.tif", "a.b.TFW", "a.b.prj", "a.b.tif.aux.xml", "a.b.tif.msk"]
    for name in (*own, "a.tfw", "a.b.pgw", "a.b.png"):
        (tmp_path / name).touch()
    assert [path.name for path in source_paths(tmp_path / "a.b.tif")] == own

import numpy as np
import pytest
from pytest import approx
from support.ground import SLOPE, UTM, raster

from game.cli import main
from game.rounds.replays.replay import read_info
from game.world.terrain.options import chosen_survey

#: A valley below the sea, with no data along its west side.
SHORE = np.where(np.arange(31) < 4, np.nan, SLOPE - 330).astype("f4")


def recorded(path, *settings):
    replay = path.with_name("a.wgr")
    options = [word for setting in settings for word in ("--set", setting)]
    assert (
        main(["sim", "island", "--seconds", "1", "--terrain", str(path), "--record", str(replay), *options])
        == 0
    )
    return replay


@pytest.mark.parametrize(
    "settings", [(), ("sea=off", "voids=fill"), ("encoding=feet", "voids=sea", "width=900")]
)
def test_a_round_verifies_with_the_options_that_its_ground_was_read_by(settings, tmp_path, capsys):
    replay = recorded(path := raster(tmp_path / "a.tif", SHORE, **UTM), *settings)
    assert ("--set sea=off" in capsys.readouterr().err) == ("sea=off" not in settings)
    assert main(["replay", str(replay), "--verify"]) == 0
    moved = path.rename(tmp_path / "moved.tif")
    assert main(["replay", str(replay), "--verify", "--terrain", str(moved)]) == 0


def test_a_released_replay_keeps_the_ground_that_was_read_then(tmp_path):
    """Feet were metres, every void was filled, and a world file was ignored."""
    path = raster(tmp_path / "a.tif", SHORE, then=lambda file: file.set_band_unit(1, "ft"))
    label = read_info(recorded(path, "encoding=metres", "voids=fill"))
    for key in ("encoding", "voids", "sea"):
        del label.header.options[key]
    (tmp_path / "a.tfw").write_text("60\n0\n0\n-60\n400030\n4399970\n")
    survey = chosen_survey(label.setup(()).options)
    assert (survey.highest, survey.half_width) == approx((380, 4000)) and survey.heights[0, 0] < -100


def test_tacview_gets_the_place_of_any_projection_without_the_file(tmp_path):
    albers = "+proj=aea +lat_0=31 +lon_0=77 +lat_1=20 +lat_2=40 +ellps=GRS80"
    path = raster(tmp_path / "a.tif", SLOPE.astype("i2"), (60, 0, -930, 0, -60, 630), crs=albers)
    replay = recorded(path)
    path.unlink()
    assert main(["replay", str(replay), "--acmi", str(tmp_path / "a.acmi")]) == 0
    first = next(line for line in (tmp_path / "a.acmi").read_text().splitlines() if ",T=" in line)
    assert list(map(float, first.partition("T=")[2].split("|")[:2])) == approx([77, 31], abs=0.01)

import shutil

import pytest
from support.rounds import ROOT

from game.cli import main
from game.features.races.courses import COURSES
from game.rounds.replays.archive import replays_in
from game.world.terrain.files import terrain_files

SAMPLES = ROOT / "tests" / "samples"


def fill(folder, sample, count):
    folder.mkdir(parents=True)
    for number in range(count):
        shutil.copy(sample, folder / f"{number:03}{sample.suffix}")


@pytest.mark.parametrize("count", [500, 501])
def test_the_replay_list_says_when_it_stops_short(count, home):
    fill(home / "replays", SAMPLES / "replay-1-island.wgr", count)
    told = []
    assert len(replays_in("", told.append)) == 500
    warning = f"{home / 'replays'} has 501 files; only the last 500 by name are listed"
    assert told == [warning] * (count - 500)


def test_the_list_of_courses_says_so_in_a_menu_and_on_the_command_line(home, capsys):
    fill(home / "courses", SAMPLES / "course-1.toml", 502)
    told = []
    COURSES.files(told.append)
    assert main(["sim", "island", "--seconds", "0", "--set", "course=501"]) == 2
    for message in (told[0], capsys.readouterr().err):
        assert "has 502 files; only the first 500 by name are listed" in message


def test_the_list_of_terrain_says_so(home, tmp_path):
    (tmp_path / "empty.png").touch()
    fill(home / "terrain", tmp_path / "empty.png", 501)
    told = []
    terrain_files(told.append)
    assert "has 501 files" in told[0]

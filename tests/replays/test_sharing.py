"""What a replay gives away, and what it says when it no longer verifies."""

import json
import shutil
from dataclasses import replace

import pytest
from support.ground import SLOPE, geotiff
from support.replays import record, unpack
from support.rounds import ROOT, wingover

from game.cli import main
from game.modes import MODES
from game.rounds.replays.playback import Playback
from game.rounds.replays.replay import read_replay
from game.world.terrain.recent import recent_paths

FAULTY = """
from systems.maneuvers import ManeuverSystem

class Faulty(ManeuverSystem):
    name = "faulty"
    message = "Faulty"
    duration = 1

    def fly(self, flight):
        raise ValueError("my secret")
"""


def test_a_replay_holds_no_path_comment_or_fault(tmp_path, home, capsys):
    for folder in (home / "maneuvers", home / "aircraft", tmp_path / "secret"):
        folder.mkdir(parents=True)
    (home / "maneuvers/faulty.py").write_text(FAULTY)
    aircraft = (ROOT / "tests/samples/aircraft-1.toml").read_text()
    (home / "aircraft/bush.toml").write_text(f"# my secret\n{aircraft}")
    ground = geotiff(tmp_path / "secret/valley.tif", SLOPE.astype("i2"))
    for kind, extra in (("simulator", ()), ("real", ("--set", "aircraft=bush"))):
        path, lines = record(tmp_path, capsys, kind, 2, "0.5 faulty", ("--terrain", ground, *extra))
        assert "my secret" in json.dumps(lines) or kind == "real"
        stored = json.dumps(unpack(path))
        assert "valley.tif" in stored
        assert [word for word in ("secret", tmp_path.name, ".py") if word in stored] == []
        assert main(["replay", str(path), "--verify"]) == 0, "the game itself remembers where the file is"
        capsys.readouterr()


def test_the_version_1_list_of_terrain_paths_opens(home):
    home.mkdir()
    shutil.copy(ROOT / "tests/samples/terrain-paths-1.json", home / "terrain-paths.json")
    assert [path.name for path in recent_paths()] == ["valley.tif", "N46E007.hgt"]


def verdict(path, capsys):
    capsys.readouterr()
    main(["replay", str(path), "--verify"])
    return capsys.readouterr().out


def test_installing_a_maneuver_leaves_a_waves_replay_whole(tmp_path, capsys):
    path, _ = record(tmp_path, capsys, "flak", 25, "0 use")
    assert any(note[2] == "maneuver" for block in unpack(path) for note in block.get("notes", ()))
    main(["maneuver", "new", "aardvark"])
    assert verdict(path, capsys).startswith("Verified")


def test_verify_names_the_maneuver_that_is_edited_or_missing(tmp_path, home, capsys):
    for name in ("alpha", "omega"):
        main(["maneuver", "new", name])
    capsys.readouterr()
    path, _ = record(tmp_path, capsys, "island", 3, "0.5 omega")
    (home / "maneuvers/alpha.py").unlink()
    assert verdict(path, capsys).startswith("Verified")
    (home / "maneuvers/omega.py").write_text(FAULTY.replace("faulty", "omega"))
    assert verdict(path, capsys).endswith(": the maneuver 'omega' has been edited\n")
    (home / "maneuvers/omega.py").unlink()
    assert verdict(path, capsys).endswith(": the maneuver 'omega' is not installed, or does not load\n")


def test_verify_says_when_a_rule_has_been_corrected_since(tmp_path, capsys, monkeypatch):
    path, _ = record(tmp_path, capsys, "real", 2)
    features = tuple(
        replace(feature, when=lambda chosen: False) if feature.name == "wind" else feature
        for feature in MODES["island"].features
    )
    corrected = replace(features[0], corrections=("the island is sheltered from the wind",))
    monkeypatch.setitem(MODES, "island", replace(MODES["island"], features=(corrected, *features[1:])))
    assert "made under older rules; since then, the island is sheltered" in verdict(path, capsys)


@pytest.mark.parametrize(("name", "actors"), [("contest", 1), ("dogfight", 4), ("school", 1)])
def test_the_samples_of_the_later_modes_open(name, actors):
    replay = read_replay(ROOT / f"tests/samples/replay-2-{name}.wgr")
    assert (replay.info.header.mode, len(replay.footage.tracks)) == (name, actors)
    with Playback(replay, replay.info.setup((), None, MODES[name]), MODES[name], 300) as playback:
        playback.advance(1 / 60)
        assert playback.clock.seconds == pytest.approx(5, abs=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["simulator", "flak"])
def test_the_format_2_samples_verify_in_a_process_of_their_own(name):
    done = wingover("replay", ROOT / f"tests/samples/replay-2-{name}.wgr", "--verify")
    assert (done.stdout, done.stderr) == ("Verified: all 540 ticks are the same\n", "")

"""Replays that the release recorded still verify and export.

Those named `played-` have what no script gives: mouse look, a resized screen, inverted pitch and upgrades.
"""

import pytest
from support.released import FOLDER, HOME, ROUNDS, golden_trace

REPLAYS = sorted(path.stem for path in (HOME / "replays").glob("*.wgr"))


@pytest.fixture
def export(output_of, home, tmp_path):
    def lines(name):
        output_of("replay", home / "replays" / f"{name}.wgr", "--acmi", tmp_path / "flight.acmi")
        return (tmp_path / "flight.acmi").read_text(encoding="utf-8-sig").splitlines()

    return lines


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_verifies(name, output_of, home):
    assert output_of("replay", home / "replays" / f"{name}.wgr", "--verify").startswith("Verified")


def test_a_replay_with_the_users_maneuvers_verifies_until_one_is_edited(output_of, home):
    command = "replay", home / "replays" / "simulator-own-maneuvers.wgr", "--verify"
    output_of(*command)
    maneuver = home / "maneuvers" / "tumble.py"
    maneuver.write_bytes(maneuver.read_bytes().replace(b"climb(25)", b"climb(26)"))
    assert "Differs at tick" in output_of(*command, status=1)


@pytest.mark.parametrize("name", [name for name in REPLAYS if name in ROUNDS])
def test_an_export_has_the_heights_of_the_released_trace(name, export):
    heights = {}
    for line in export(name):
        if line.startswith("#"):
            second = float(line[1:])
        elif line.startswith("1,T="):
            heights[second] = float(line.split(",")[1].split("|")[2])
    expected = {line["t"]: line["y"] for line in golden_trace(name) if line["t"] in heights}
    assert 0 in expected
    assert {second: heights[second] for second in expected} == pytest.approx(expected, abs=0.011)


@pytest.mark.parametrize("golden", sorted((FOLDER / "exports").iterdir()), ids=lambda path: path.stem)
def test_an_export_has_every_line_that_the_release_wrote(golden, export):
    released = golden.read_text(encoding="utf-8-sig").splitlines()
    written = iter(export(golden.stem))
    assert [line for line in released if "DataRecorder" not in line and line not in written] == []

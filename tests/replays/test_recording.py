import json
import math
import random
import shutil

import esper
import numpy as np
import pytest
from pyacmi import Acmi
from pytest import approx
from support.ground import SLOPE, geotiff
from support.replays import ROUNDS, record, repack, unpack
from support.rounds import ROOT, place, run, session

from components.cameras import Camera
from components.combat import Shells
from components.commands import Axis, Hold, Press
from components.flak import Jet
from components.replays import Transport
from components.seats import Touch
from components.space import Vector
from game.cli import main
from game.features.aerobatics.library import Library
from game.rounds.replays.playback import Playback
from game.rounds.replays.replay import read_replay
from systems.resources import resource


def watch(path):
    replay = read_replay(path)
    playback = Playback(replay, replay.info.setup(Library().maneuvers))
    playback.advance(0)
    return playback


def go_to(playback, seconds):
    playback.transport.seek = round(seconds * 60)
    playback.advance(0)
    return playback.trace()


@pytest.mark.parametrize("kind", ROUNDS)
def test_a_round_verifies_and_is_watched_as_it_was_played(kind, tmp_path, capsys):
    path, lines = record(tmp_path, capsys, kind, extra=("--every", "1"))
    assert main(["replay", str(path), "--verify"]) == 0
    with watch(path) as playback:
        for tick in random.Random(0).sample(range(len(lines)), 150):
            line, shown = lines[tick], go_to(playback, tick / 60)
            if tick % 6 == 0:
                assert place(shown) == approx(place(line), abs=0.006)
                assert (shown["roll"] - line["roll"] + 180) % 360 == approx(180, abs=0.05)
                assert shown["message"] == line["message"]
                assert len(esper.get_component(Jet)) >= len(line.get("targets", ()))
            elif (
                abs(tick / 60 - {"flak": 9.03, "heli": 16}.get(kind, -1)) > 0.05
                and line["message"] != "Crashed"
            ):
                assert place(shown) == approx(place(line), abs=0.3)


def test_recording_changes_nothing_in_the_trace(tmp_path, capsys):
    _, lines = record(tmp_path, capsys, "heli", 12)
    main(["sim", *ROUNDS["heli"][0].split(), "--seconds", "12", "--script", str(tmp_path / "script.txt")])
    assert capsys.readouterr().out.splitlines()[-1] == json.dumps(lines[-1])


def test_verify_names_the_first_tick_that_differs(tmp_path, capsys):
    path, _ = record(tmp_path, capsys, "island", 5, "2.5 stick_x 1")
    blocks = unpack(path)
    blocks[1]["commands"][0][3] = ["stick_x", -1.0]
    repack(path, blocks)
    assert main(["replay", str(path), "--verify"]) == 1
    assert "tick 151 " in capsys.readouterr().out


def test_a_replay_is_watched_without_the_maneuver_or_the_course_that_it_used(tmp_path, capsys, home):
    main(["maneuver", "new", "mine"])
    (home / "courses").mkdir()
    shutil.copy(ROOT / "assets/courses/2-arch.toml", home / "courses/secret.toml")
    capsys.readouterr()
    path, lines = record(tmp_path, capsys, "island", 6, "0.5 mine", ("--set", "course=secret"))
    shutil.rmtree(home)
    with watch(path) as playback:
        shown = go_to(playback, 3)
    assert (shown["maneuver"], shown["roll"]) == ("mine", approx(lines[30]["roll"], abs=0.05))
    assert shown["ring"] == approx(lines[30]["ring"])
    assert main(["replay", str(path), "--verify"]) == 1
    assert "'mine' is not installed" in capsys.readouterr().out


def test_a_missing_terrain_file_is_named_and_can_be_given(tmp_path, capsys):
    ground = geotiff(tmp_path / "valley.tif", SLOPE.astype("i2"))
    path, _ = record(tmp_path, capsys, "simulator", 2, extra=("--terrain", ground))
    moved = ground.rename(tmp_path / "other.tif")
    for flags in ((), ("--verify",)):
        assert main(["replay", str(path), *flags]) == 2
        assert "valley.tif" in capsys.readouterr().err
    assert main(["replay", str(path), "--verify", "--terrain", str(moved)]) == 0


def test_ten_busy_minutes_of_the_simulator_take_under_300_kb(tmp_path, capsys):
    moves = ("bank_left", "aileron_roll", "bank_left", "loop", "pitch_up", "wingover", "pitch_down")
    script = ";".join(f"{second} {moves[second % 7]}" for second in range(12, 60))
    path, _ = record(
        tmp_path,
        capsys,
        "simulator",
        60,
        script,
        ("--set", "challenge=free", "--set", "altitude=400", "--set", "wingmen=4"),
    )
    assert path.stat().st_size * 10 < 300_000


def test_the_viewer_pauses_scrubs_and_changes_speed_and_view(tmp_path, capsys):
    def after(seconds, *actions):
        playback.send(actions)
        for _ in range(round(seconds * 20)):
            playback.advance(0.05)
        return playback.clock.seconds

    with watch(record(tmp_path, capsys, "simulator", 40, "")[0]) as playback:
        assert after(1) == approx(1, abs=0.02)
        assert after(1, *[Press("faster")] * 5) == approx(9, abs=0.02)
        assert after(2, *[Press("slower")] * 9) == approx(9.5, abs=0.02)
        assert after(1, Press("play"), Press("rewind")) == approx(4.5, abs=0.02)
        assert after(1, Hold("forward", True)) > 20
        after(0.05, Hold("forward", False))
        x, y = resource(Transport).timeline.centre
        assert after(0.1, *(Touch(0, phase, x * 9 / 16, y) for phase in ("down", "up"))) == approx(
            20, abs=0.02
        )
        eyes = {}
        for _ in range(4):
            after(0.05, Press("view"))
            eyes[resource(Camera).view] = (
                resource(Camera).now.position - Vector(*place(playback.trace()))
            ).length()
        assert eyes["cockpit"] == 0 and eyes["chase"] < eyes["orbit"] < eyes["spectator"]
        before = resource(Camera).now.position
        assert after(0.5, Axis("look_x", 1)) == approx(20, abs=0.02)
        assert resource(Camera).view == "orbit" and (resource(Camera).now.position - before).length() > 5
        assert after(4, Press("play"), *[Press("faster")] * 5) == 40
        assert after(0.1, Press("play")) < 1


def test_shells_are_seen_again_where_they_flew(tmp_path, capsys):
    path, _ = record(tmp_path, capsys, "flak", 3, "0 stick_y -.5;1 fire")
    with session("0 stick_y -.5;1 fire", "flak", round="waves", wave=6) as round_:
        run(round_, 1.55)
        flown = np.array([shell.place for shell in resource(Shells).flying])
    with watch(path) as playback:
        go_to(playback, 1.55)
        assert len(flown) > 8 and [shell.place for shell in resource(Shells).flying] == approx(flown, abs=1)


def acmi_of(path, capsys):
    assert main(["replay", str(path), "--acmi", str(path.with_suffix(".acmi"))]) == 0
    acmi = Acmi()
    acmi.load_acmi(str(path.with_suffix(".acmi")))
    # Events are in the specification, though not in pyacmi.
    assert set(capsys.readouterr().out.splitlines()) <= {"Unknown global property: Event"}
    return acmi


def test_tacview_gets_every_aircraft_at_its_place_on_earth(tmp_path, capsys):
    ground = geotiff(tmp_path / "a.tif", SLOPE.astype("i2"), north=-33.0, west=-70.3)
    path, lines = record(tmp_path, capsys, "simulator", 4, "1 bank_right", ("--terrain", ground))
    ground.unlink()
    acmi, line = acmi_of(path, capsys), lines[25]
    assert (
        acmi.file_version == 2.2
        and [plane.get_value("Type") for plane in acmi.objects.values()] == ["Plane"] * 3
    )
    value = {
        name: acmi.objects["1"].get_value(name, 2.5)
        for name in ("Latitude", "Longitude", "Altitude", "Roll", "Yaw")
    }
    # The middle is at 33.1 S, 70.15 W, where a degree is 110,906 m by 93,348 m.
    assert value["Latitude"] == approx(-33.1 - line["z"] / 110_906, abs=1e-5)
    assert value["Longitude"] == approx(-70.15 + line["x"] / 93_348, abs=1e-5)
    assert value["Altitude"] == approx(line["y"], abs=0.01)
    assert value["Roll"] > 10 and 10 < value["Yaw"] < 45, "a turn to the right is positive in Tacview"


def test_commas_and_line_breaks_in_names_stay_text(tmp_path, capsys):
    path, _ = record(tmp_path, capsys, "flak", 12)
    blocks = unpack(path)
    blocks[0]["pilots"][0]["name"] = "Ace, Color=Red\r\n#99\n-1\\"
    repack(path, blocks)
    acmi = acmi_of(path, capsys)
    gunner = acmi.objects["1"]
    assert gunner.get_value("Pilot").replace("\\,", ",").startswith("Ace, Color=Red\n#99\n-1")
    assert (gunner.get_value("Color"), gunner.removed_at, max(acmi.timeframes)) == ("Blue", None, 12)
    assert acmi.removed_objects(), "the first jets went with the restart"


@pytest.mark.parametrize("name", ["island", "heli"])
def test_the_format_1_samples_open_whole(name):
    with watch(ROOT / "tests" / "samples" / f"replay-1-{name}.wgr") as playback:
        first, middle, last = (go_to(playback, seconds) for seconds in (0, 10, 99))
        assert last["t"] == 18 and math.dist(place(first), place(middle)) > 50


def test_of_two_terrain_files_of_one_name_the_right_one_is_used(tmp_path, capsys):
    (tmp_path / "maps").mkdir()
    ground = geotiff(tmp_path / "maps" / "a.tif", SLOPE.astype("i2"))
    path, _ = record(tmp_path, capsys, "simulator", 1, extra=("--terrain", ground))
    geotiff(ground, SLOPE.astype("i2") * 2)
    assert main(["replay", str(path)]) == 2 and "is other ground" in capsys.readouterr().err
    geotiff(tmp_path / "a.tif", SLOPE.astype("i2"))
    assert main(["replay", str(path), "--verify"]) == 0


def test_a_mission_that_todays_rules_refuse_is_still_watched(tmp_path, capsys):
    path, lines = record(tmp_path, capsys, "heli", 4)
    blocks = unpack(path)
    blocks[0]["files"] = json.loads(json.dumps(blocks[0]["files"]).replace('"tank"', '"halftrack"'))
    repack(path, blocks)
    with watch(path) as playback:
        assert go_to(playback, 4)["ground"] == approx(lines[-1]["ground"], abs=0.01)
    assert main(["replay", str(path), "--verify"]) == 1


def test_the_default_aircraft_is_named_and_carried(tmp_path, capsys):
    path, _ = record(tmp_path, capsys, "real", 1)
    assert "cruise_speed" in unpack(path)[0]["files"]["aircraft"]
    assert acmi_of(path, capsys).objects["1"].get_value("Name") == "trainer"

"""A replay names its mods, and can be watched with them or without."""

import esper
import pytest
from pytest import approx
from support.mods import install_example, save_mod, sim
from support.rounds import ROOT

import wingover
from components.hud import Gauge, Hud
from components.motion import Pose
from components.objects import Recorded
from components.scoring import Score
from components.space import Vector
from game.cli import main
from game.mods.library import Mods
from game.rounds.replays.playback import Playback
from game.rounds.replays.replay import read_replay
from game.rounds.replays.titles import details_of, title_of
from systems.wind import wind_velocity

DRIFT = """
import numpy
@dataclass
class Buoy:
    home: Vector
    visits: list
    ticks: int = 0
class Drifting(esper.Processor):
    def process(self):
        (pilot,) = pilots()
        ticks = resource(Clock).ticks
        if ticks == 30:
            entity = add_object((1, 2, 3), Buoy(Vector(1, 2, 3), ["a", numpy.float32(1.5)]))
            esper.component_for_entity(entity, Velocity).linear = Vector(10, 0, 0)
            close_task(pilot, 70)
            notify(pilot, "A {buoy}!", seconds=9)
        for entity, buoy in esper.get_component(Buoy):
            buoy.ticks = ticks
            if ticks == 100:
                esper.delete_entity(entity)
        add_wind(Vector(0, 0, ticks / 10))
F = Feature(
    "drift",
    build=lambda setup: add_score(2),
    systems={Phase.RULES: [Drifting]},
    gauges={Clock: lambda clock: Gauge("Age", clock.ticks // 30, 0.5)},
    recorded=[Buoy],
)
M = Mode("drift", "Adrift", "Adrift", [F], base_options={"flight": "real"})
"""


def watching(path, mods):
    replay = read_replay(path)
    mode = mods.mode_of(replay.info.header)
    return Playback(replay, replay.info.setup((), None, mode), mode)


def objects_at(playback, tick):
    playback.transport.playing = False
    playback.transport.seek = tick
    playback.advance(0)
    found = esper.get_components(Recorded, Pose)
    return [(entity, *parts) for entity, parts in found if entity not in playback.pilots]


@pytest.mark.parametrize("choice", ["all", "none"])
def test_all_that_a_mods_mode_showed_is_in_its_replay_with_the_mod_or_without(choice, capsys, tmp_path):
    save_mod(DRIFT)
    sim(capsys, "drift", 2, "--record", tmp_path / "a.wgr")
    with watching(tmp_path / "a.wgr", Mods([choice])) as playback:
        assert objects_at(playback, 118) == objects_at(playback, 12) == []
        ((entity, recorded, pose),) = objects_at(playback, 90)
        assert (pose.position.x, recorded.unknown) == (approx(1 + 10 * 59 / 60, abs=0.02), choice == "none")
        buoys = [vars(each) for each in esper.components_for_entity(entity) if type(each).__name__ == "Buoy"]
        assert buoys == (
            [{"home": Vector(1, 2, 3), "visits": ["a", 1.5], "ticks": 89}] if choice == "all" else []
        )
        hud = playback.seated(Hud)
        assert (hud.gauges, playback.mode.wording.text(hud.notice)) == (
            (Gauge("AGE", "2", 0.5),),
            "A {buoy}!",
        )
        assert (playback.seated(Score).points, wind_velocity().z) == (70, approx(8.9))


def test_verify_says_what_it_lacks_and_the_export_needs_nothing(capsys, tmp_path):
    def verdict(*flags):
        status = main(["replay", str(tmp_path / "a.wgr"), "--verify", *flags])
        return status, capsys.readouterr().out.strip().rpartition(": ")[2]

    path = save_mod(DRIFT)
    sim(capsys, "drift", 1, "--record", tmp_path / "a.wgr")
    save_mod("class Later(esper.Processor):\n  def process(self): crash(pilots()[0], Vector(0))", "later.py")
    assert verdict() == (0, "all 60 ticks are the same"), "a mod that had no part in it has none now"
    assert verdict("--mods", "none") == (1, "the mod 'mine' is switched off")
    save_mod(DRIFT.replace("70", "700"))
    assert verdict() == (1, "the mod 'mine' has been edited")
    path.unlink()
    assert verdict("--acmi", str(tmp_path / "a.acmi")) == (1, "the mod 'mine' is not installed")
    exported = (tmp_path / "a.acmi").read_text(encoding="utf-8-sig")
    assert all(words in exported for words in ("Title=Adrift", "Mod: mine", "Name=Buoy", "A {buoy}!"))


@pytest.mark.parametrize(("declared", "status"), [("trace=lambda entity: {}", 0), ("build=print", 2)])
def test_a_race_is_no_ghost_once_a_mod_has_changed_it(declared, status, home, capsys, tmp_path):
    (home / "courses").mkdir(parents=True)
    (home / "courses" / "short.toml").write_text("gold = 5\nsilver = 6\nbronze = 7\nrings = [[0, 80, 2150]]")
    save_mod(f"F = Feature('mine', {declared})")
    with wingover.start("island", course="short", mods="mine") as game:
        while not game.state["outcome"] and game.state["t"] < 60:
            game.step(ticks=60)
        assert game.state["outcome"] == "won"
        game.save_replay(tmp_path / "a.wgr")
    race = ["--set", "course=short", "--set", f"ghost={tmp_path / 'a.wgr'}"]
    assert main(["sim", "island", "--seconds", "0", "--mods", "none", *race]) == status
    assert ("a mod changed that round" in capsys.readouterr().err) == bool(status)


def test_the_stored_sample_opens_with_no_mod_and_shows_its_balloons_with_it():
    path = ROOT / "tests" / "samples" / "replay-2-mod.wgr"
    info = read_replay(path).info
    assert (title_of(info), details_of(info).endswith("Mod: balloons")) == ("Balloons", True)
    with watching(path, Mods()) as playback:
        assert [recorded.unknown for _, recorded, _ in objects_at(playback, 200)] == [True] * 7
    install_example("balloons")
    with watching(path, Mods()) as playback:
        assert [recorded.unknown for _, recorded, _ in objects_at(playback, 200)] == [False] * 7

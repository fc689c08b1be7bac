import itertools
import json
import subprocess
import sys

import esper
import pytest

from components.combat import Shells
from components.motion import Pose
from components.scoring import Score
from game.application.bench import headless, schedule
from game.application.bench.crowds import CROWDS
from game.application.bench.frames import WARM_UP_FRAMES, summary
from game.application.bench.headless import sim_speed
from game.application.bench.network import NETWORK_FIGURES
from game.application.bench.probes import PARTS, take_probe
from game.application.bench.routine import unwatched
from game.application.bench.stopwatch import Stopwatch, part_for
from game.cli import main
from game.modes import MODES
from game.rounds.session import Session
from systems.resources import optional_resource, resource

CULLED_SCENE = """
from direct.showbase.ShowBase import ShowBase
from panda3d.core import CardMaker, load_prc_file_data
from game.application.bench.census import census

load_prc_file_data("", "win-size 64 64\\naudio-library-name null")
base = ShowBase()
for ahead in (10, 20, -10):
    base.render.attach_new_node(CardMaker("card").generate()).set_y(ahead)
base.render2d.attach_new_node(CardMaker("hud").generate())
base.render2d.attach_new_node(CardMaker("hidden").generate()).hide()
base.graphicsEngine.render_frame()
print(*census(base.win))
"""


@pytest.fixture
def canned(monkeypatch):
    """Probes that meet every target, except that flak is slow and heli draws too much."""

    def probe(name, frames, terrain=None):
        if name.endswith(PARTS):
            calls = 101 if name.startswith("heli") else 100
            return {"entry_s": 1, "python_ms": 2, "draw_calls": calls, "systems_ms": {"Damage": 0.5}}
        frame = {"empty": 10, "flak": 16}.get(name, 11)
        figures = {"frame_ms": frame, "p99_ms": 15, "worst_ms": 25, "first_frame_s": 1, "memory_mb": 200}
        return figures | ({"low_frame_ms": 7} if name in (*MODES, "night_rain", "storm") else {})

    crowd = {"count": 1, "tick_ms": 1, "tenfold_tick_ms": 9, "ratio": 9}
    monkeypatch.setattr(schedule, "take_probe", probe)
    monkeypatch.setattr(schedule, "sim_speed", lambda mode, seconds: 99)
    monkeypatch.setattr(schedule, "python_speed", lambda seconds: 234)
    monkeypatch.setattr(schedule, "jsbsim_speed", lambda seconds: 468)
    monkeypatch.setattr(schedule, "scaling", lambda _: crowd)
    monkeypatch.setattr(schedule, "network_figures", lambda *runs: dict.fromkeys(NETWORK_FIGURES, 0))
    monkeypatch.setattr(schedule, "open_display", lambda: None)
    monkeypatch.setattr(schedule, "describe_gpu", lambda display: "a GPU")


def test_misses_are_marked_and_are_no_failure(canned, capsys):
    assert main(["bench", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["misses"] == {
        "simulator": ["plain_sim_speed"],
        "flak": ["frame_ratio"],
        "heli": ["draw_calls"],
    }
    assert main(["bench"]) == 0
    assert [word for word in capsys.readouterr().out.split() if word[1:].endswith("*")] == [
        "1.60x*",
        "101*",
        "99x*",
    ]


def test_the_rate_of_stepping_from_python_is_reported(canned, capsys):
    assert main(["bench"]) == 0
    assert "Real flight, stepped from Python: 234x real time" in capsys.readouterr().out


def test_stepping_from_python_is_simulated_seconds_over_the_processors(monkeypatch):
    monkeypatch.setattr(headless, "work_seconds", iter((10, 10.5)).__next__)
    assert headless.python_speed(2) == 4


def test_a_packaged_game_reports_without_the_stock_windows(canned, capsys, monkeypatch):
    monkeypatch.setattr(schedule, "FROZEN", True)
    assert main(["bench"]) == 0
    text = capsys.readouterr().out
    assert "16.0 ms" in text
    assert "terrain" not in text


def test_each_mode_is_set_against_the_empty_windows_beside_it(canned, capsys, monkeypatch):
    steady, slowdowns = schedule.take_probe, itertools.count(1)

    def slowing(name, frames, terrain=None):
        figures, slowdown = steady(name, frames), next(slowdowns)
        return figures | {key: figures[key] * slowdown for key in figures if key.endswith("frame_ms")}

    monkeypatch.setattr(schedule, "take_probe", slowing)
    assert main(["bench", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["modes"]["airfield"]["frame_ratio"] == pytest.approx(1.1)


def test_the_quiet_after_a_lost_battle_is_not_timed(monkeypatch):
    outcomes, tick = [], Session.tick

    def watched_tick(session):
        outcomes.append(resource(Score).outcome)
        tick(session)
        resource(Score).results = [False] * (session.clock.ticks >= 25)

    monkeypatch.setattr(Session, "tick", watched_tick)
    sim_speed(MODES["heli"], 1)
    assert outcomes == [None] * 60


def test_a_hitch_in_the_warm_up_is_the_worst_frame_and_no_more():
    times = [90.0] * WARM_UP_FRAMES + [10.0] * 10
    assert summary(times) == {"frame_ms": 10, "p99_ms": 10, "worst_ms": 90}


def test_systems_are_timed_only_while_they_are_watched():
    with Session(MODES["heli"], unwatched(MODES["heli"])) as session:
        stopwatch = Stopwatch()
        with stopwatch.watching([part_for(system) for system in esper._processors]):
            session.tick()
        charged = dict(stopwatch.seconds)
        session.tick()
    assert {"Integration", "ShellFlight"} <= charged.keys()
    assert stopwatch.seconds == charged


@pytest.mark.parametrize("name", CROWDS)
def test_a_crowd_is_still_there_after_some_ticks(name):
    def size():
        shells = optional_resource(Shells)
        return len(shells.flying) if name == "shells" else len(esper.get_component(Pose))

    mode = MODES[CROWDS[name].mode]
    with Session(mode, unwatched(mode)) as session:
        before = size()
        CROWDS[name].add(25)
        for _ in range(10):
            session.tick()
        assert size() == before + 25


def test_only_what_is_drawn_is_counted(display):
    done = subprocess.run([sys.executable, "-c", CULLED_SCENE], capture_output=True, text=True, check=True)
    assert done.stdout.split()[-2:] == ["3", "6"]


@pytest.mark.slow
def test_a_probe_finds_the_simulation_the_view_and_the_hud(display):
    figures = take_probe("heli" + PARTS, 10)
    assert {"ShellFlight", "RenderSync", "MissionPanel"} <= figures["systems_ms"].keys()
    assert figures["triangles"] > figures["draw_calls"] > 10

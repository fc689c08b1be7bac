"""The mods in examples/mods, and the files that `mod new` writes."""

import inspect
import re
import sys
from itertools import pairwise

import pytest
from pytest import approx
from support.mods import DARTS, EXAMPLES, install_example, sim
from support.rounds import ROOT

import wingover
from game.cli import main
from tools import mod_examples


def energy(state):
    """As a height, in metres."""
    return state["y"] + state["airspeed"] ** 2 / (2 * 9.81)


def test_fuel_burns_by_the_throttle_and_a_dry_tank_stops_the_engine(tmp_path):
    small = tmp_path / "fuel.py"
    small.write_text((EXAMPLES / "fuel.py").read_text().replace("float = 5.0", "float = 0.1"))
    with wingover.start("island", flight="real", mods=small) as game:
        assert game.step(throttle=1, ticks=60)["fuel"] == approx(0.05)
        dry = game.step(ticks=62)
        assert (dry["fuel"], dry["warning"]) == (0, "Out of fuel")
        for _ in range(120):
            gliding = game.step(throttle=1)
        assert gliding["throttle"] == 0
        assert energy(gliding) < energy(dry) - 5
        game.step("restart", ticks=35)
        again = game.step(throttle=1)
        assert (again["throttle"], again["fuel"]) == (1, approx(0.1, abs=0.01))


def test_fuel_and_the_gust_leave_arcade_flight_alone():
    with wingover.start("island", mods=[EXAMPLES / "fuel.py", EXAMPLES / "gust.py"]) as modded:
        assert modded.step(ticks=3) == wingover.start("island").step(ticks=3)


def test_the_gust_comes_from_the_west_and_only_in_its_time():
    gusty, calm = (wingover.start("island", flight="real", mods=mods) for mods in (EXAMPLES / "gust.py", ()))
    assert gusty.step(ticks=480)["x"] == calm.step(ticks=480)["x"]
    # The aircraft flies north, and turns its nose into the wind.
    assert gusty.step(ticks=90)["yaw"] > calm.step(ticks=90)["yaw"] + 3


def test_balloons_are_popped_scored_and_laid_again_at_a_restart(capsys, tmp_path):
    install_example("balloons")
    (tmp_path / "darts.txt").write_text(f"{DARTS}23.5 restart")
    lines, told = sim(capsys, "balloons", 27, "--script", tmp_path / "darts.txt", "--every", 30)
    assert told == ""
    assert (lines[46]["outcome"], lines[46]["score"]) == ("won", 8 * 40)
    assert (lines[-1]["objective"], lines[-1]["score"]) == ("Balloons left: 7", 100)


@pytest.mark.parametrize(("name", "most"), [("fuel", 26), ("gust", 15), ("balloons", 80)])
def test_an_example_is_short_and_imports_nothing_of_the_games_insides(name, most):
    text = (EXAMPLES / f"{name}.py").read_text()
    assert len([line for line in text.splitlines() if line.strip()]) <= most
    imported = set(re.findall(r"(?m)^(?:from|import) (\w+)", text))
    assert imported <= {"wingover", "esper", "ursina", "math", "dataclasses"}


def test_new_writes_a_system_that_works_as_it_is(home, capsys, tmp_path):
    assert main(["mod", "new", "My-Turbo"]) == 0
    (tmp_path / "script").write_text("1 my_turbo_boost 1\n2 my_turbo_boost 0")
    lines, told = sim(capsys, "simulator", 2, "--script", tmp_path / "script", "--every", 60)
    steps = [before["z"] - after["z"] for before, after in pairwise(lines)]
    assert (steps, lines[-1]["my_turbo_boost"], told) == (approx([45, 85]), approx(2 / 3), "")


def test_new_writes_a_mode_that_works_as_it_is_and_overwrites_nothing(home, capsys):
    assert main(["mod", "new", "hunt", "--kind", "mode"]) == 0
    assert sim(capsys, "hunt", 3.5)[0][-1]["score"] == 100
    assert main(["mod", "list"]) == 0
    assert re.search(rf"hunt +on +hunt +{re.escape(str(home / 'mods' / 'hunt.py'))}", capsys.readouterr().out)
    (home / "mods" / "hunt.py").write_text("precious")
    refused = [main(["mod", "new", name, "--kind", "mode"]) for name in ("hunt", "island", "../x", "none")]
    assert (refused, (home / "mods" / "hunt.py").read_text()) == ([2] * 4, "precious")


def test_the_reference_has_every_public_name_and_no_other():
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    names = page.partition("## Fields of")[0]
    listed = {
        name for cell in re.findall(r"(?m)^\| (`.*?) \|", names) for name in re.findall(r"`(\w+)", cell)
    }
    assert listed == set(wingover.__all__)


def test_the_reference_names_each_functions_arguments_as_they_are():
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    calls = re.findall(r"(?m)^\| `([a-z_]+)\((.*?)\)`", page)
    assert len(calls) > 15
    for name, arguments in calls:
        listed = re.findall(r"(?:^|, )\**(\w+)", arguments)
        assert list(inspect.signature(getattr(wingover, name)).parameters)[: len(listed)] == listed, name


def test_every_field_in_the_reference_exists():
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    sections = re.findall(r"## Fields of `(\w+)`\n(.*?)(?=\n## |\Z)", page, re.DOTALL)
    assert [name for name, _ in sections] == ["Feature", "Mode", "Option"]
    for name, table in sections:
        assert (
            set(re.findall(r"(?m)^\| `(\w+)`", table)) <= getattr(wingover, name).__dataclass_fields__.keys()
        )


def test_the_tutorial_builds_the_example():
    assert (EXAMPLES / "fuel.py").read_text() in mod_examples.PAGE.read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_tutorial_runs_as_printed(display, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    assert mod_examples.first_fault(sys.executable, tmp_path) == ""
    assert {"fetch.png", "fetch.wgr", "pump.py"} <= {path.name for path in tmp_path.rglob("*")}

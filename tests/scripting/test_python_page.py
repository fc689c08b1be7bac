"""docs/python.md. `.ci/installs` runs all its examples, with the game installed from a wheel."""

import re
import sys

import pytest
from support.rounds import ROOT

import wingover.gym
from tools.doc_examples import PAGE, Example, examples, fault_of


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@pytest.mark.slow
def test_the_first_example_runs_as_printed(tmp_path):
    assert fault_of(examples()[0], sys.executable, tmp_path) == ""
    assert (tmp_path / "turn.wgr").exists()


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, len(examples())))
def test_every_other_example_runs_as_printed(number, tmp_path):
    assert fault_of(examples()[number], sys.executable, tmp_path) == ""


def test_an_example_that_prints_something_else_is_caught(tmp_path):
    assert "printed:\n2" in fault_of(Example("print(2)", "3\n"), sys.executable, tmp_path)


def test_the_observations_are_listed_in_their_order():
    tables = PAGE.read_text(encoding="utf-8").partition("| In every task")[2].partition("### Vector")[0]
    cells = "".join(re.findall(r"^\| `[^|]*", tables, re.MULTILINE))
    shared = wingover.gym.RingsEnv.observation_names[:-6]
    tasks = (wingover.gym.RingsEnv, wingover.gym.LandingEnv, wingover.gym.DogfightEnv)
    own = (task.observation_names[len(shared) :] for task in tasks)
    assert tuple(re.findall(r"`(\w+)`", cells)) == sum(own, shared)

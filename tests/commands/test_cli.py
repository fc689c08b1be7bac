import json

import pytest
from support.rounds import wingover

from game.cli import main
from game.modes import MODES


@pytest.mark.parametrize("mode", MODES)
def test_sim_needs_no_display_no_ursina_and_no_user_folder(mode, home):
    done = wingover("sim", mode, "--seconds", 1, DISPLAY=None, PYTHONPROFILEIMPORTTIME="1")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["t"] for line in lines] == [tenth / 10 for tenth in range(11)]
    assert {"x", "y", "z", "yaw", "pitch", "roll", "speed", "ground", "message"} <= lines[0].keys()
    assert "esper" in done.stderr
    assert "ursina" not in done.stderr
    assert not home.exists()


def test_a_seed_gives_the_same_land_in_every_process_and_zero_is_a_seed():
    traces = [wingover("sim", "simulator", "--seconds", 1, "--seed", seed).stdout for seed in (0, 0, 2)]
    assert traces[0] == traces[1] != traces[2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("sim simulater --seconds 1", "did you mean 'simulator'"),
        ("smi", "did you mean 'sim'"),
        ("sim simulator", "--seconds"),
        ("sim simulator --seconds inf", "--seconds must be"),
        ("sim simulator --seconds 1 --every 0", "--every must be"),
        ("sim simulator --seconds 1 --set chalenge=gates", "did you mean 'challenge'"),
        ("sim simulator --seconds 1 --set altitude=-5", "altitude must be"),
        ("sim simulator --seconds 1 --set altitude", "KEY=VALUE"),
        ("sim simulator --seconds 1 --script nowhere.txt", "nowhere.txt: cannot be read"),
        ("shot simulator --size big -o a.png", "WIDTHxHEIGHT"),
        ("shot simulator -o a.doc", ".png"),
        ("maneuver check lop", "did you mean 'loop'"),
    ],
)
def test_a_mistake_is_one_line_and_exit_2(words, cause, capsys):
    assert main(words.split()) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert cause in output.err


@pytest.mark.parametrize("words", ["play", "shot simulator -o a.png", "bench"])
@pytest.mark.parametrize("display", [None, ":4321"])
def test_no_display_is_one_line(words, display):
    done = wingover(*words.split(), DISPLAY=display)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no display" in done.stderr


def test_doctor_works_without_a_display(home):
    done = wingover("doctor", DISPLAY=None)
    assert (done.returncode, done.stderr) == (0, "")
    assert all(fact in done.stdout for fact in ("8.3.0", "no display", "Controllers", str(home)))


def test_an_unexpected_error_goes_to_the_log(home, monkeypatch, capsys):
    monkeypatch.setattr("game.application.commands.sim.run", lambda options: 1 / 0)
    assert main(["sim", "simulator", "--seconds", "1"]) == 1
    assert str(home / "wingover.log") in capsys.readouterr().err
    assert "Traceback" in (home / "wingover.log").read_text()

"""What `maneuver check` warns of, and how it is told what to check."""

import re

import numpy as np
import pytest
from PIL import Image
from support.maneuvers import IMPORTS, save_maneuver
from support.rounds import fly

import wingover
from game.cli import main
from game.files import endless_loops
from systems.maneuvers import Figure, climb

HEAD = 'class Mine(ManeuverSystem):\n    name = "mine"\n    message = "Mine"\n    duration = 2\n'
FIGURE = "class Mine(Figure):\n    segments = "
ROLL = "    segments = [roll(360)]\n"


def flying(*lines):
    return HEAD + "    def fly(self, flight):\n" + "".join(f"        {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (flying("flight.move(0, 0, 120)"), "reverses from 45 to -120 m/s in one tick, at its entry"),
        (
            flying("flight.move(30 * (flight.elapsed > 1), 0, -45)"),
            "changes by 30 m/s in one tick, at 1.00 s",
        ),
        (HEAD.replace("= 2", "= 1.3") + "    segments = [pull(360)]", "takes 30 g"),
        (HEAD + "    segments = [climb(500)]", r"climb\(500\) changes the height by only 44 m"),
        (HEAD + "    height_neded = 30\n" + ROLL, "line 6: height_neded .* height_needed"),
        (FIGURE + "(pull(90), hold(seconds=12), pull(-90))", "runs out of speed and falls back"),
        (FIGURE + "(pull(-90), hold(seconds=14), pull(90))", "flies into the ground"),
        (HEAD + '    Key = "k"\n' + ROLL, "line 6: Key .* key"),
        (HEAD + "    energy = True\n" + ROLL, "line 6: energy .* Figure"),
        (flying("roll(360)"), r"line 7: roll\(...\) only makes a segment.*flight.roll"),
        (flying("return [spin(360), pull(90)]"), r"line 7: spin\(...\) only makes a segment"),
        (flying("yield flight.roll(180)"), "line 7: with yield in it, fly never runs"),
        (flying("flight.roll = 90"), r"line 7: assigning to flight.roll does nothing"),
        (flying("pass") + ROLL, "line 6: it has both segments and fly"),
        (flying("self.count = flight.elapsed"), "line 7: self.count is shared"),
        (flying("self.seen.append(1)") + "    seen = []", "line 7: self.seen is shared"),
        (flying("Mine.seen[flight.entity] = 1") + "    seen = {}", "line 7: Mine.seen is shared"),
    ],
)
def test_a_slip_draws_a_warning_that_fails_only_a_strict_check(text, warning, home, capsys):
    save_maneuver(home, text)
    assert main(["maneuver", "check", "mine"]) == 0
    assert re.search(f"\n  warning: .*{warning}", capsys.readouterr().out)
    assert main(["maneuver", "check", "mine", "--strict"]) == 1
    assert re.search(warning, capsys.readouterr().err)


@pytest.mark.parametrize(
    "text",
    [
        flying("flight.roll(self.keys)") + "    keys = 0",
        flying("super().fly(flight)", "flight.say('Rolling')") + ROLL,
        flying("roll = flight.roll", "flight.speed *= 1")
        + "    def __init__(self):\n        self.ready = True",
    ],
)
def test_what_only_looks_like_a_slip_draws_none(text, home):
    save_maneuver(home, text)
    assert main(["maneuver", "check", "mine", "--strict"]) == 0


def test_every_built_in_passes_a_strict_check():
    assert main(["maneuver", "check", "--strict"]) == 0


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (flying("while flight.progress < 1:", "    flight.roll(0)"), "[78]"),
        (flying("while True:", "    try: abs(1)", "    except Exception: pass"), "[789]"),
        ("import itertools\nfor _ in itertools.count(): pass", "3"),
    ],
)
def test_an_endless_loop_is_stopped_in_check_and_in_the_game(text, line, home, capsys, monkeypatch):
    monkeypatch.setattr(endless_loops, "LONGEST_SECONDS", 0.02)
    path = save_maneuver(home, text)
    assert main(["maneuver", "check", "mine"]) == 1
    assert re.search(
        rf"{re.escape(str(path))}, line {line}: TimeoutError: this loop", capsys.readouterr().err
    )
    if "fly" in text:
        assert fly("0 mine; 1 loop", 2)[-1]["maneuver"] == "loop"


def test_a_number_in_quotes_is_told_as_that(home, capsys):
    save_maneuver(home, HEAD.replace("2", '"3"') + ROLL)
    assert main(["maneuver", "check", "mine"]) == 1
    assert "line 5: duration must be a number of seconds, not the text '3'" in capsys.readouterr().err


def test_a_file_is_checked_where_it_lies(home, tmp_path, monkeypatch, capsys):
    save_maneuver(home, HEAD + ROLL, "my_file.py")
    monkeypatch.chdir(tmp_path)
    assert main(["maneuver", "check", "my_file.py"]) == 0
    (tmp_path / "draft.py").write_text(IMPORTS + HEAD + "    segments = [roll(180)]")
    assert main(["maneuver", "check", "draft.py"]) == 1
    assert "ends_inverted = True" in capsys.readouterr().err
    assert main(["maneuver", "check", "absent.py"]) == 2
    assert "there is no file 'absent.py'" in capsys.readouterr().err


@pytest.mark.slow
def test_check_and_plot_fly_in_real_air(tmp_path, capsys):
    assert main(["maneuver", "check", "split_s", "--aircraft", "aerobat"]) == 0
    report = re.search(
        r"\(from (\d+) to (\d+)\); load from (\S+) to (\S+) g; height lost (\d+) m", capsys.readouterr().out
    )
    slowest, fastest, least, most, lost = map(float, report.groups())
    assert 0 < fastest**2 - slowest**2 < 2 * 9.81 * lost, "it gains speed, but no more than the fall gives"
    assert least < -0.8 and most > 3
    assert main(["maneuver", "check", "knife_edge", "--aircraft", "trainer"]) == 1
    assert "Trainer has too little rudder" in capsys.readouterr().err
    assert main(["maneuver", "check", "loop", "--aircraft", "airbus"]) == 2
    pictures = [tmp_path / "exact.png", tmp_path / "real.png"]
    assert main(["maneuver", "plot", "aileron_roll", "-o", str(pictures[0])]) == 0
    assert main(["maneuver", "plot", "aileron_roll", "--aircraft", "aerobat", "-o", str(pictures[1])]) == 0
    assert not np.array_equal(*(np.array(Image.open(picture))[100:] for picture in pictures))


def test_the_python_interface_gives_the_same_warnings_and_real_air():
    class Steep(Figure):
        duration = 2
        segments = (climb(500),)

    assert "climb(500)" in wingover.fly(Steep).warnings[0]
    assert wingover.fly("aileron_roll", aircraft="aerobat").entry_speed > 70


@pytest.mark.parametrize(
    ("segments", "cause"),
    [
        ("hold(until=faster_than)", "write until=faster_than(...), with its number"),
        ("{pull(90), roll(180)}", "{ } keeps no order"),
        ("figure('hamerhead')", "did you mean 'hammerhead'?"),
        ("figure('on')\nclass On(Figure):\n    open_ended = True\n    segments = hold()", "seconds or until"),
    ],
)
def test_a_mistake_in_the_segments_is_named_and_nothing_is_measured(segments, cause, home, capsys):
    save_maneuver(home, FIGURE + segments)
    assert main(["maneuver", "check", "mine"]) == 1
    output = capsys.readouterr()
    assert cause in output.err
    assert "peak rates" not in output.out


def test_a_figure_with_an_entry_speed_is_measured_from_it_and_always_needs_the_same_height(home, capsys):
    save_maneuver(home, FIGURE + "roll(360)\n    entry_speed = 80")
    assert main(["maneuver", "check", "mine"]) == 0
    assert "speed 80 m/s at the entry (from 80 to 80)" in capsys.readouterr().out
    save_maneuver(home, FIGURE + "roll(360)\n    entry_speed = 80\n    height_needed = 78")
    # The island's biplane starts 80 m up at 48 m/s, where any other figure would need 83 m.
    assert fly("0 mine", 0.1, mode="island")[-1]["maneuver"] == "mine"


def test_the_list_tells_a_figure_that_paces_itself_from_one_without_an_end(home, capsys):
    save_maneuver(home, FIGURE + "hold()\n    open_ended = True")
    assert main(["maneuver", "list"]) == 0
    seconds = {line.split()[0]: line.split()[2] for line in capsys.readouterr().out.splitlines()}
    assert [seconds[name] for name in ("loop", "hammerhead", "mine")] == ["9", "paced", "open"]

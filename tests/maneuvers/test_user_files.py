import json
import re

import esper
import numpy as np
import pytest
from PIL import Image
from pytest import approx
from support.marks import slow_after
from support.rounds import ROOT, flown, fly, run, session, wingover

from game.cli import main
from game.features.aerobatics.library import Library
from systems.aerobatics.catalogue import install

GOOD = """from systems.maneuvers import *

class Mine(ManeuverSystem):
    name = "mine"
    message = "Caf\u00e9"
    duration = 2
    key = "k"
    segments = [roll(360)]
"""


def flying(*lines):
    return GOOD.replace(
        "    segments = [roll(360)]\n",
        "    def fly(self, flight):\n" + "".join(f"        {line}\n" for line in lines),
    )


@pytest.fixture
def save(home):
    def write(text, name="mine.py", encoding="utf-8"):
        (home / "maneuvers").mkdir(parents=True, exist_ok=True)
        (home / "maneuvers" / name).write_bytes(text.encode(encoding))
        return home / "maneuvers" / name

    return write


def test_new_writes_a_file_that_flies_and_never_overwrites(home, capsys):
    assert main(["maneuver", "new", "my_figure"]) == 0
    path = home / "maneuvers" / "my_figure.py"
    assert len(path.read_text().splitlines()) <= 25
    assert flown(fly("0 my_figure", 10)) == ["my_figure"]
    assert [main(["maneuver", "check", "my_figure"]), main(["maneuver", "list"])] == [0, 0]
    assert re.search(rf"my_figure .* {re.escape(str(path))}", capsys.readouterr().out)
    path.write_text("precious")
    assert [main(["maneuver", "new", name]) for name in ("my_figure", "loop", "fire", "../x")] == [2] * 4
    assert path.read_text() == "precious"


@pytest.mark.parametrize("document", slow_after(1, ["README.md", "docs/maneuvers.md", "docs/sequences.md"]))
def test_the_documents_examples_fly_as_printed(document, save):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / document).read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    for number, example in enumerate(examples):
        path = save(example, f"example_{number}.py")
        assert main(["maneuver", "check", f"example_{number}.py", "--strict"]) == 0
        name = next(name for name, origin in Library().origins.items() if origin == str(path))
        assert flown(fly(f"10 {name}", 13, altitude=400)) == [name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_loads_however_it_was_saved(encoding, save):
    save(GOOD.replace("    ", "\t").replace("\n", "\r\n").replace('"k"', '"K"'), "My Figure.PY", encoding)
    system = Library().systems["mine"]
    assert (system.message, system.key) == ("Caf\u00e9", "k")


@pytest.mark.parametrize(
    ("encoding", "word"), [("koi8-r", "\u041f\u0435\u0442\u043b\u044f"), ("shift_jis", "\u5b99\u8fd4\u308a")]
)
def test_a_coding_line_is_followed_as_python_follows_it(encoding, word, save):
    save(f"# -*- coding: {encoding} -*-\n" + GOOD.replace("Caf\u00e9", word), encoding=encoding)
    assert Library().systems["mine"].message == word


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (GOOD.replace("= 2", "= = 2"), 6, "SyntaxError"),
        (GOOD.replace("360", "360 / 0"), 8, "ZeroDivisionError"),
        (GOOD + "raise SystemExit(3)", 9, "SystemExit"),
        (GOOD.replace('"mine"', '"loop"'), 4, "'loop' is already taken"),
        (GOOD.replace('"mine"', '"restart"'), 4, "already taken"),
        (GOOD.replace('"k"', '"5"'), 7, "taken by loop"),
        (GOOD.replace('"k"', '"C"'), 7, "taken by camera"),
        (GOOD.replace("= 2", "= -2"), 6, "duration"),
        (GOOD.replace("[roll(360)]", "[roll]"), 8, "segments"),
        ("x = 1", 1, "no subclass"),
        (flying("flight.pull(90)", "if flight.elapsed > 1.3: flight.rol(3)"), 10, "AttributeError"),
        (flying("flight.roll(float('nan'))"), 3, "NaN"),
    ],
)
def test_a_fault_gives_one_message_and_the_game_flies_on(text, line, cause, save, tmp_path, capsys):
    path = save(text)
    (tmp_path / "script").write_text("8 mine\n13 loop")
    assert (
        main(
            [
                "sim",
                "simulator",
                "--seconds",
                "14",
                "--script",
                str(tmp_path / "script"),
                "--set",
                "wingmen=2",
            ]
        )
        == 0
    )
    output = capsys.readouterr()
    lines = [json.loads(row) for row in output.out.splitlines()]
    assert re.fullmatch(rf"{re.escape(str(path))}, line {line}: .*{cause}.*\n", output.err)
    assert any(row["message"].startswith(f"mine.py, line {line}:") for row in lines)
    assert (lines[129]["pitch"], lines[129]["roll"], lines[-1]["maneuver"]) == (0, 0, "loop")
    assert main(["maneuver", "check", str(path)]) == 1


def test_a_check_of_everything_fails_for_a_file_that_does_not_load(save, capsys):
    save("x = 1")
    assert main(["maneuver", "check"]) == 1
    assert "no subclass" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (flying("flight.aim(roll=90 * (0.3 < flight.progress < 0.6))"), "attitude jumps"),
        (flying("flight.move(0, 0, -45 - 9000 * (flight.progress == 0.5))"), "position jumps"),
        (
            flying("import esper", "esper.component_for_entity(flight.entity, Pose).position.y += 30"),
            "position jumps",
        ),
        (GOOD.replace("360", "180"), "does not end level"),
        (flying("pass").replace("= 2", "= None"), "did not end"),
        (flying("flight.climb(float('inf'))"), "NaN"),
    ],
)
def test_check_fails(text, problem, save, capsys):
    save(text)
    assert main(["maneuver", "check", "mine"]) == 1
    assert problem in capsys.readouterr().err


@pytest.mark.parametrize(
    "segments", ["pull(90)", "pull(-90)", "roll(180)", "pull(200)", "roll(70), pull(60)"]
)
def test_an_unfinished_figure_recovers_to_level(segments, save):
    save(GOOD.replace("roll(360)", segments))
    lines = fly("9 mine", 15, altitude=400)
    assert flown(lines) == ["mine", "recovery"]
    assert (lines[-1]["pitch"], lines[-1]["roll"], lines[-1]["speed"]) == (0, 0, approx(45))


def test_a_maneuver_brings_its_own_component_for_each_aircraft(save):
    save(flying("flight.state(Count).ticks += 1") + "\nclass Count:\n    ticks = 0\n")
    with session("0 mine", wingmen=2) as round_:
        count = type(next(m for m in round_.setup.maneuvers if m.name == "mine")).fly.__globals__["Count"]
        run(round_, 1)
        assert [component.ticks for _, component in esper.get_component(count)] == [60, 60, 60]
        run(round_, 1.1)
        assert esper.get_component(count) == []


def test_saving_in_mid_flight_recovers_and_then_flies_the_new_version(save):
    save(GOOD)
    library = Library()
    with session("0 mine; 3 mine") as round_:
        run(round_, 1)
        assert not library.refresh()
        save(GOOD.replace("roll(360)", "turn(90.0)"))
        assert library.refresh()
        install(library.maneuvers)
        lines = run(round_, 5)
    assert flown(lines) == ["mine", "recovery", "mine"]
    assert lines[-1]["yaw"] == approx(90)


@pytest.mark.slow
def test_what_a_maneuver_prints_stays_out_of_the_trace(save):
    save("print('hello')\n" + GOOD)
    done = wingover("sim", "simulator", "--seconds", 0.1)
    assert [json.loads(line)["t"] for line in done.stdout.splitlines()] == [0, 0.1]


def test_plot_draws_the_path(tmp_path):
    assert main(["maneuver", "plot", "loop", "-o", str(tmp_path / "loop.png")]) == 0
    rows, columns = np.nonzero(
        (np.array(Image.open(tmp_path / "loop.png")) == (0x2A, 0x7D, 0xE1)).all(axis=-1)
    )
    assert np.ptp(rows) == approx(np.ptp(columns), rel=0.25), "a loop is about as tall as it is wide"
    assert np.ptp(rows) > 150


@pytest.mark.parametrize("name", ["brake", "trim_rate"])
def test_a_maneuver_may_share_its_name_with_an_action_of_real_flight(name):
    assert main(["maneuver", "new", name]) == 0
    assert flown(fly(f"0.1 {name}", 1, altitude=400)) == [name]

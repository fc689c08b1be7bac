"""A fault gives file and line, switches its mod off, and the round goes on."""

import re
from importlib.metadata import EntryPoint

import pytest
from pytest import approx
from support.mods import save_mod, sim

import wingover
from game.cli import main
from game.files import endless_loops
from game.modes import MODES
from game.mods import finding
from game.mods.library import Mods
from game.rounds.session import Session
from game.rounds.setup import Setup

SYSTEM = """
class Rule(esper.Processor):
    def process(self):
        (pilot,) = pilots()
        if resource(Clock).ticks == 10:
            {}
F = Feature("mine", systems={{Phase.RULES: Rule}}, build=lambda setup: add_score(1))
"""
POSE = "esper.component_for_entity(pilot, Pose)"
FAULTS = [
    ("x = = 1", 2, "SyntaxError"),
    ("\nimport nothing_of_the_kind", 2, "ModuleNotFoundError"),
    ("raise SystemExit(4)", 2, "SystemExit"),
    ("x = 1", 1, "defines no Feature"),
    ("F = Feature('mine', sytems={})", 2, "sytems"),
    ("F = Feature('Mine')", 2, "name of a feature"),
    ("F = Feature('mine',\n  modes=['iland'])", 3, "did you mean 'island'"),
    ("F = Feature('mine',\n  needs='real_fligt')", 3, "did you mean 'real_flight'"),
    ("F = Feature('mine',\n  needs='real')", 3, "did you mean 'real_flight'"),
    ("F = Feature('mine',\n  systems=[print])", 3, "systems must be like"),
    ("F = Feature('mine',\n  systems={Phase.RULES: [print]})", 3, "subclass of esper.Processor"),
    ("F = Feature('mine',\n  controls=Control('go', 'Go', 'f'))", 3, "must name its device"),
    ("F = Feature('mine',\n  controls=Control('camera', 'Go', 'key:f'))", 3, "taken by the mode school"),
    ("F = Feature('mine',\n  controls=Control('loop', 'Go', 'key:f'))", 3, "taken by a maneuver"),
    ("F = Feature('mine',\n  options={'size': Option(5)})", 3, "between its limits"),
    ("F = Feature('mine',\n  options={'camera': Option(1, limits=(0, 1))})", 3, "'camera' is taken"),
    ("M = Mode('flak', 'Mine', 'Mine', [])", 2, "taken by a mode of the game"),
    ("M = Mode('own', 'Mine', 'Mine', [],\n  base='moon')", 3, "unknown base 'moon'"),
    ("M = Mode('own', 'Mine', 'Mine', [Feature('f',\n  needs=['wind'])])", 3, "which its mode lacks"),
    ("def build(setup):\n  1 / 0\nF = Feature('mine', build=build)", 3, "ZeroDivisionError"),
    ("def build():\n  pass\nF = Feature('mine', build=build)", 2, "takes 0 positional"),
    ("\n@dataclass\nclass A:\n  x: int\nF = Feature('mine', pilot_components=A)", 2, "missing 1 required"),
    ("F = Feature('mine',\n  trace=lambda entity: {'a': 1 / 0})", 3, "ZeroDivisionError"),
    ("F = Feature('mine',\n  trace=lambda entity: {'a': object()})", 3, "cannot hold"),
    ("F = Feature('mine',\n  gauges={Pose: lambda pose: pose.height})", 3, "AttributeError"),
    ("F = Feature('mine',\n  gauges={Pose: lambda pose: 'high'})", 3, "must return a Gauge"),
    ("F = Feature('mine',\n  music=Music('race', 'loud'))", 3, "music must be like"),
    ("class Rule(esper.Processor):\n  pass", 2, "Rule needs a method process(self)"),
    ("from wingover import Velocty", 2, "Did you mean: 'Velocity'?"),
    ("from ursina import *\napp = Ursina()\napp.run()", 3, "leave out Ursina()"),
    ("def show():\n  import ursina\n  ursina.Ursina().run()\nshow()", 4, "leave out Ursina()"),
    ("from ursina import Entity\nEntity()\nF = Feature('mine')", 1, "makes an Ursina entity as it loads"),
    ("ahead = FORWARD\nahead *= 300\nF = Feature('mine')", 1, "FORWARD was changed in place"),
    (SYSTEM.format("print(pilott)"), 6, "Did you mean: 'pilot'?"),
    (SYSTEM.format("esper.component_for_entity(pilot, Controls)"), 6, "this entity has no Controls"),
    (SYSTEM.format("esper.component_for_entity(9999, Pose)"), 6, "there is no entity 9999"),
    (SYSTEM.format("{}[Pose]"), 6, "KeyError: <class"),
    (SYSTEM.format("close_task(esper.create_entity(), 5)"), 6, "has no Score; add_score"),
    (SYSTEM.format("notify('Hello', pilot)"), 6, "entity, a number, must come first"),
    (SYSTEM.format("add_effect('smoke', (0, 0, 0))"), 6, "unknown effect 'smoke'; choose from: explosion"),
    (SYSTEM.format("1 + Vector(0)"), 6, "for +: 'int' and 'Vector'"),
    ("class Rule(esper.Processor):\n  def process(self, dt): pass", 2, "missing 1 required"),
    (SYSTEM.format("[][1]"), 6, "IndexError"),
    (SYSTEM.format("[add_object((0, 0, 0)) for _ in range(999)]"), 6, "limit is 250"),
]
DAMAGE = [
    (SYSTEM.format("ahead = FORWARD; ahead *= 2"), 2, "FORWARD was changed in place"),
    (SYSTEM.format(f"{POSE}.position = (0, 1, 2)"), 2, "Pose.position must be a Vector"),
    (SYSTEM.format(f"{POSE}.position.y = float('nan')"), 2, "NaN"),
    (SYSTEM.format("esper.delete_entity(pilot)"), 2, "must keep its entity"),
    (SYSTEM.format("esper.component_for_entity(pilot, Score).points = 'many'"), 2, "ValueError"),
    (SYSTEM.format("esper.create_entity(Pose(None), Velocity())"), 1, "TypeError"),
    (
        SYSTEM.format("add_systems(Phase.HUD, Late())") + "class Late(Rule):\n  def process(self): 1 / 0",
        9,
        "Zero",
    ),
]


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS + DAMAGE)
def test_a_fault_is_told_once_and_the_flight_and_other_mods_go_on(text, line, cause, capsys, tmp_path):
    path = save_mod(text)
    save_mod("F = Feature('other', trace=lambda entity: {'other': True})", "other.py")
    lines, told = sim(capsys, "simulator", 0.4, "--record", tmp_path / "a.wgr")
    place = re.escape(f"{path}, line {line}: ")
    assert re.fullmatch(rf"{place}.*{re.escape(cause)}.* \(the mod 'mine' is switched off\)\n", told)
    assert [each["t"] for each in lines] == approx([0, 0.1, 0.2, 0.3, 0.4])
    assert lines[-2]["z"] - lines[-1]["z"] == approx(4.5)
    assert lines[-1]["other"]
    assert main(["replay", str(tmp_path / "a.wgr"), "--acmi", str(tmp_path / "a.acmi")]) == 0


def test_a_mod_that_confuses_one_of_the_games_own_features_is_switched_off(capsys):
    path = save_mod(SYSTEM.format("[close_task(pilot, 1) for _ in range(99)]"))
    lines, told = sim(capsys, "island", 0.5, "--set", "course=tour", "--every", 1)
    assert told.startswith(f"{path}, line 1: IndexError") and told.count("\n") == 1
    assert (len(lines), lines[-1]["outcome"]) == (31, None)


def test_none_of_a_mods_systems_runs_after_its_fault(capsys):
    save_mod("""
        class Loud(esper.Processor):
            def process(self): print("tick")
        class Faulty(esper.Processor):
            def process(self): assert resource(Clock).ticks < 2
        """)
    assert sim(capsys, "simulator", 1)[1].count("tick\n") == 3


def test_a_mode_that_does_not_load_is_refused_with_its_fault(capsys):
    path = save_mod("1 / 0\nM = Mode('own', 'Own', 'Own', [])")
    assert main(["sim", "own", "--seconds", "1"]) == 2
    assert capsys.readouterr().err == f"wingover: {path}, line 2: ZeroDivisionError: division by zero\n"


def test_a_script_may_still_name_the_action_of_a_broken_mod(capsys, tmp_path):
    save_mod("1 / 0\nF = Feature('mine', controls=[Control('go', 'Go', [])])")
    (tmp_path / "script").write_text("0 go")
    assert len(sim(capsys, "simulator", 0.1, "--script", tmp_path / "script")[0]) == 2


def test_from_python_a_fault_is_raised():
    save_mod(SYSTEM.format("1 / 0"))
    with (
        wingover.start("simulator", mods="mine") as game,
        pytest.raises(wingover.UserError, match="line 6: Z"),
    ):
        game.step(ticks=20)
    save_mod("1 / 0")
    with pytest.raises(wingover.UserError, match="line 2: Z"):
        wingover.start("simulator", mods="all")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "import random\nF = Feature('mine', modes='airfield', trace=lambda e: {'x': random.random()})",
            "two runs of airfield differ",
        ),
        (
            "from ursina import Entity\nclass Rule(esper.Processor):\n  modes = 'airfield'\n"
            "  def process(self): Entity()",
            "a system made an Ursina entity",
        ),
        ("F = Feature('mine', modes='heli', needs='real_flight')", "no round of its modes meets its needs"),
        (
            "@dataclass\nclass A:\n  x: object = print\n"
            "F = Feature('mine', modes='airfield', pilot_components=A, recorded=A)",
            "A.x: a replay cannot keep",
        ),
        (
            "class Rule(esper.Processor):\n  def process(self):\n"
            "    assert 'go' not in esper.component_for_entity(pilots()[0], Commands).held\n"
            "F = Feature('mine', modes='airfield', systems={Phase.RULES: Rule},"
            "controls=Control('go', 'Go', []))",
            "line 4: AssertionError",
        ),
    ],
)
def test_check_fails(text, cause, capsys):
    save_mod(text)
    assert main(["mod", "check", "mine"]) == 1
    output = capsys.readouterr()
    assert output.out.startswith("mine: FAILED") and cause in output.err


def test_check_tells_of_a_system_that_no_feature_lists(capsys):
    save_mod("""
        class Base(esper.Processor):
            def process(self): pass
        class Listed(Base): pass
        class Forgotten(Base): pass
        F = Feature("mine", modes="airfield", systems={Phase.RULES: Listed})
        """)
    assert main(["mod", "check", "mine"]) == 0
    assert re.findall(r"(\w+) never ran", capsys.readouterr().out) == ["Forgotten"]


def test_check_plays_a_lesson_that_meets_the_needs_and_tells_of_a_hidden_trace_field(capsys):
    save_mod("""
        FIELDS = {"speed": 1, "oil": 2, "outcome": 3}
        F = Feature("mine", modes="school", needs="real_flight", trace=lambda entity: FIELDS)
        """)
    assert main(["mod", "check", "mine"]) == 0
    told = capsys.readouterr().out
    assert re.search(r"school, lesson=\w+: played", told)
    assert set(re.findall(r"field '(\w+)' hides", told)) == {"speed", "outcome"}


def test_check_tries_real_flight_too_and_says_where_it_failed(capsys):
    save_mod("""
        class Rule(esper.Processor):
            modes = ["island"]
            def process(self):
                for _, controls in esper.get_component(Controls):
                    controls.throtle *= 2
        """)
    assert main(["mod", "check", "mine"]) == 1
    assert "island, flight=real: failed" in capsys.readouterr().out


@pytest.mark.parametrize(
    "part", ["controls=Control('cowl', 'Cowl', [])", "options={'cowl': Option('a', ('a',))}"]
)
def test_a_clash_with_another_mod_names_that_mod(part, capsys):
    save_mod(f"F = Feature('first', {part})", "first.py")
    save_mod(f"F = Feature('second', {part})", "second.py")
    assert "'cowl' is taken by the mod 'first'" in sim(capsys, "simulator", 0.1)[1]


@pytest.mark.parametrize("is_installed", [False, True])
@pytest.mark.parametrize(("text", "line"), [("while True: pass", 2), (SYSTEM.format("while True: pass"), 6)])
def test_an_endless_loop_is_stopped(text, line, is_installed, capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(endless_loops, "LONGEST_SECONDS", 0.02)
    path = save_mod(text)
    if is_installed:
        path = path.rename(tmp_path / f"looping_at_{line}.py")
        monkeypatch.syspath_prepend(tmp_path)
        found = finding._found_at(EntryPoint("mine", path.stem, finding.ENTRY_POINTS))
        monkeypatch.setattr("game.mods.library.installed_mods", lambda: [found])
    lines, told = sim(capsys, "simulator", 0.4)
    assert told.startswith(f"{path}, line {line}: TimeoutError: this loop") and len(lines) == 5


def test_a_mod_cannot_change_the_calm_of_later_rounds():
    save_mod(SYSTEM.format("wind_at(Vector(0)).x = 7"))
    with wingover.start("simulator", mods="mine") as game:
        game.step(ticks=11)
        assert wingover.wind_at(wingover.Vector(0)).x == 0


def test_what_a_mod_does_with_esper_as_it_loads_reaches_no_round():
    save_mod("""
        class Rule(esper.Processor):
            def process(self): 1 / 0
        esper.add_processor(Rule())
        esper.create_entity(Clock())
        """)
    with Session(MODES["airfield"], Setup(options=MODES["airfield"].parse_options())) as session:
        assert Mods(["mine"]).faults == []
        session.tick()
        assert wingover.resource(wingover.Clock).ticks == 1

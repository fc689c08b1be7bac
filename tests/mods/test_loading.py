"""Where mods come from, which of them run, and what they may not take from others."""

import shutil
import sys
from dataclasses import replace

import esper
import pytest
from support.mods import save_mod, sim
from support.rounds import ROOT

import wingover
from components.commands import Commands
from components.real_flight import TouchLever
from components.seats import Resize, Screen, Touch
from game.cli import main
from game.features.aerobatics.library import Library
from game.files.settings import SettingsFile
from game.modes import MODES
from game.mods import finding
from game.mods.library import Mods
from game.rounds.session import Session
from game.rounds.setup import Setup


def marker(name):
    return f"F = Feature('{name}', trace=lambda entity: {{'{name}': True}})"


def marks(capsys, *flags):
    return {"one", "two", "three"} & sim(capsys, "airfield", 0, *flags)[0][0].keys()


def test_a_plain_processor_is_a_mod_and_may_name_its_phase_and_modes(capsys):
    save_mod("""
        class Anywhere(esper.Processor):
            def process(self): print("anywhere")
        class Early(esper.Processor):
            phase = Phase.INPUT
            modes = ["simulator"]
            def process(self): print("early")
        """)
    assert sim(capsys, "simulator", 1 / 60)[1].split() == ["early", "anywhere"]
    assert sim(capsys, "airfield", 1 / 60)[1].split() == ["anywhere"]


def test_a_system_given_as_an_object_starts_afresh_in_every_round(capsys):
    save_mod("""
        class Counting(esper.Processor):
            def __init__(self, ticks): self.ticks = ticks
            def process(self):
                self.ticks.append(0)
                notify(pilots()[0], len(self.ticks))
        F = Feature("mine", systems={Phase.RULES: [Counting([])]})
        """)
    mode = Mods().modes["airfield"]
    for _ in range(2):
        with Session(mode, Setup(options=mode.parse_options())) as round_:
            round_.tick()
            assert round_.trace()["message"] == "1"


def test_settings_and_the_flag_choose_which_mods_run_and_one_that_is_off_is_never_run(home, capsys, tmp_path):
    save_mod(marker("one"), "one.py")
    save_mod(f"print('two ran')\n{marker('two')}", "Two.py")
    shutil.move(save_mod(marker("three"), "three.py"), tmp_path)
    assert marks(capsys) == {"one", "two"}
    SettingsFile(home).change(mods_off=["two"])
    assert (marks(capsys), sim(capsys, "airfield", 0)[1]) == ({"one"}, "")
    assert marks(capsys, "--mods", "none") == set()
    assert marks(capsys, "--mods", "all") == {"one", "two"}
    assert marks(capsys, "--mods", f"TWO,{tmp_path / 'three.py'}") == {"two", "three"}
    assert [main(["sim", "airfield", "--seconds", "0", "--mods", bad]) for bad in ("tow", "a/b.py")] == [2, 2]
    assert "one" not in wingover.start("airfield").state


def test_a_released_settings_file_opens_whole_and_keeps_its_values_when_a_mod_is_switched_off(home):
    home.mkdir()
    shutil.copy(ROOT / "tests/released/home/settings.toml", home)
    told = []
    before = SettingsFile(home, told.append).values
    SettingsFile(home, told.append).change(mods_off=["one"])
    assert (SettingsFile(home, told.append).values, told) == (replace(before, mods_off=["one"]), [])


def test_a_package_and_a_helper_are_reloaded_when_any_of_their_files_is_saved(empty_world):
    save_mod("from .parts import F", "kit/__init__.py")
    save_mod("import shared\nF = Feature('kit', trace=lambda e: {'size': shared.SIZE})", "kit/parts.py")
    save_mod("SIZE = 1", "shared.py")
    mods = Mods()
    pilot = esper.create_entity()
    first = mods.modes["airfield"].features[-1]
    assert (list(mods.entries), first.trace(pilot), mods.refresh(())) == (["kit"], {"size": 1}, False)
    save_mod("SIZE = 22", "shared.py")
    assert mods.refresh(())
    assert (mods.modes["airfield"].features[-1].trace(pilot), first.mod.running) == ({"size": 22}, False)


def test_mods_run_after_those_they_need_and_else_by_name_whichever_was_saved_last():
    for name, needs in (("d", []), ("a", ["b"]), ("b", ["c"]), ("c", [])):
        save_mod(f"F = Feature('{name}', needs={needs})", f"{name}.py")
    mods = Mods()
    save_mod("F = Feature('c')", "c.py")
    mods.refresh(())
    assert [feature.kind for feature in mods.modes["heli"].active if feature.mod] == ["c", "b", "a", "d"]


def test_a_plain_folder_is_a_helper_once_it_is_imported_and_a_fault_until_then():
    save_mod("SIZE = 1", "sizes/metric.py")
    assert "needs an __init__.py" in Mods().faults[0]
    save_mod(f"from sizes.metric import SIZE\n{marker('one')}")
    mods = Mods()
    assert (list(mods.entries), mods.faults) == (["mine"], [])


def test_an_installed_package_is_a_mod_by_its_entry_point(tmp_path, monkeypatch, capsys, request):
    site = tmp_path / "site"
    (site / "neat-1.0.dist-info").mkdir(parents=True)
    (site / "neat-1.0.dist-info" / "METADATA").write_text("Metadata-Version: 2.1\nName: neat\nVersion: 1.0\n")
    points = "[wingover.mods]\none = neat_one\ntwo = neat_two:F\nthree = neat_three\n"
    (site / "neat-1.0.dist-info" / "entry_points.txt").write_text(points)
    for name, text in (("one", marker("one")), ("two", marker("two")), ("three", "1 / 0")):
        shutil.move(save_mod(text), site / f"neat_{name}.py")
        request.addfinalizer(lambda name=name: sys.modules.pop(f"neat_{name}", None))
    monkeypatch.syspath_prepend(site)
    finding.installed_mods.cache_clear()
    request.addfinalizer(finding.installed_mods.cache_clear)
    assert marks(capsys) == {"one", "two"}
    assert main(["mod", "list"]) == 0
    output = capsys.readouterr()
    assert "the package neat 1.0" in output.out and f"{site / 'neat_three.py'}, line 2: Zero" in output.err


def test_a_mod_takes_neither_the_key_nor_the_name_of_a_users_maneuver(home):
    assert main(["maneuver", "new", "twirl"]) == 0
    figures = Library().systems
    key = f"key:{figures['twirl'].key}"
    save_mod(f"F = Feature('one', controls=[Control('go', 'Go', ['{key}', 'pad:face_b'])])", "one.py")
    save_mod("F = Feature('two', controls=[Control('twirl', 'Twirl', [])])", "two.py")
    mods = Mods(maneuvers=figures.values())
    assert mods.modes["simulator"].controls[-2].sources == ("pad:face_b",)
    assert "'twirl' is taken by a maneuver" in mods.entries["two"].mod.fault
    (home / "maneuvers" / "twirl.py").unlink()
    mods.refresh(Library().systems.values())
    assert [control.sources for control in mods.modes["simulator"].controls[-3:-1]] == [
        (key, "pad:face_b"),
        (),
    ]


def test_a_mods_mode_keeps_its_name_when_the_game_gains_a_mode_of_that_name():
    save_mod("M = Mode('contest', 'Mine', 'Mine', [], base='simulator')")
    modes = Mods().modes
    assert (modes["contest"].title, modes["built_in_contest"].title) == ("Mine", "Contest")
    assert modes["contest"].key != modes["built_in_contest"].key


def test_a_mode_has_its_own_options_and_holds_those_of_its_base_that_it_fixes(capsys):
    save_mod("""
        @dataclass
        class Size:
            metres: float
        F = Feature(
            "sized",
            options={"size": Option(2.0, limits=(1, 9), label="Size")},
            build=lambda setup: add_resource(Size(setup.options["size"])),
            trace=lambda entity: {"size": resource(Size).metres},
        )
        M = Mode("own", "Own", "Own", [F], base="simulator", base_options={"altitude": 700})
        """)
    first = sim(capsys, "own", 0, "--set", "size=4,5", "--set", "camera=chase")[0][0]
    assert (first["size"], first["y"], first["camera"]) == (4.5, 700, "chase")
    assert main(["sim", "own", "--seconds", "0", "--set", "altitude=50"]) == 2
    assert "size" not in sim(capsys, "simulator", 0)[0][0]
    assert wingover.start("own", size=3).state["size"] == 3
    assert [option.offered for option in Mods().modes["own"].options.values() if option.label] == [
        ((1, "1"), (2, "2"), (9, "9"))
    ]


@pytest.mark.parametrize("mode", MODES)
def test_buttons_find_free_places_on_any_screen_and_a_finger_holds_them(mode):
    save_mod(
        "F = Feature('mine', controls=[Control(a, a, []) for a in ('a', 'b', 'c', 'd', 'lean+', 'lean-')])"
    )
    mode = Mods().modes[mode]
    chosen = mode.parse_options(["flight=real"] if "flight" in mode.options else [])
    with Session(mode, Setup(options=chosen, maneuvers=Library().maneuvers)) as round_:
        for aspect, size in ((0.56, 1), (4 / 3, 1.3), (21 / 9, 0.8), (16 / 9, 1.3), (16 / 9, 1)):
            round_.send([Resize(aspect, size)])
            round_.tick()
            rects = {button.action: button.rect for button in round_.seated(Screen).buttons}
            own = [rects[action] for action in ("a", "b", "c", "d", "lean+", "lean-")]
            taken = [*rects.values(), *([lever.rect] if (lever := round_.component(TouchLever)) else [])]
            for rect in own:
                corners = [
                    (rect.left + x * rect.width, rect.top + y * rect.height) for x in (0, 1) for y in (0, 1)
                ]
                assert not [
                    other for other in taken if other != rect and any(other.contains(*c) for c in corners)
                ]
                assert 0 < rect.left < aspect - rect.width
        commands = round_.seated(Commands)
        for phase, held, lean in (("down", {"b"}, -1), ("move", {"b"}, -1), ("up", set(), 0)):
            places = (rects["b"].centre, rects["lean-"].centre)
            round_.send(Touch(finger, phase, x / aspect, y) for finger, (x, y) in enumerate(places))
            round_.tick()
            assert (commands.held, commands.axes["lean"]) == (held, lean)

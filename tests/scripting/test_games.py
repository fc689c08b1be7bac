"""`wingover.start`, and the game that it returns."""

import copy
import gc
import json
import math
import random
import shutil
import sys
import warnings

import esper
import numpy as np
import pytest
from support.released import HOME, command_of, parsed

import wingover
from components.commands import Axis, Hold, Press
from game.cli import main
from game.features.aerobatics.library import Library
from game.rounds.script import read_script
from systems.maneuvers import ManeuverSystem, roll

COURSE = "rings = [[0, 90, 1700]]\nstart = [0, 90, 1900]\ngold = 5\nsilver = 6\nbronze = 7\n"


class Twirl(ManeuverSystem):
    name = "twirl"
    message = "Twirl"
    duration = 2
    segments = (roll(360),)


def verified(path, capsys):
    capsys.readouterr()
    assert main(["replay", str(path), "--verify"]) == 0
    return capsys.readouterr().out


def step_with(game, actions):
    for action in actions:
        match action:
            case Press(name):
                game.step(name, ticks=0)
            case Axis(name, value) | Hold(name, value):
                game.step(ticks=0, **{name: value})
    return game.step()


@pytest.mark.parametrize(
    "name", ["flak-waves", "heli-crash", "island-race", "real-crash", "simulator-own-maneuvers"]
)
def test_a_scripts_actions_give_the_trace_of_sim(name, home, capsys):
    shutil.copytree(HOME, home)
    words = [*command_of(name), "--seconds", "12", "--every", "1"]
    assert main(words) == 0
    printed = parsed(capsys.readouterr().out)
    flags = list(zip(words[2::2], words[3::2], strict=True))
    options = dict(value.split("=") for flag, value in flags if flag == "--set")
    script = read_script(HOME.parent / "rounds" / f"{name}.txt", Library().systems)
    with wingover.start(words[1], int(dict(flags).get("--seed", 1)), **options) as game:
        lines = [game.state, *(step_with(game, script.get(tick, ())) for tick in range(720))]
    assert lines == printed


def test_an_axis_stays_and_a_button_is_pressed_once():
    with wingover.start("island") as game:
        game.step("camera", stick_x=0.5, ticks=6)
        state = game.step(ticks=54)
    assert state is game.state
    assert (state["t"], state["camera"]) == (1, "top")
    assert state["roll"] == pytest.approx(-20)


def test_a_held_button_stays_down_until_it_is_let_go():
    with wingover.start("flak") as game:
        full = game.state["ammo"]
        first = game.step(fire=True, ticks=30)["ammo"]
        second = game.step(ticks=30)["ammo"]
        assert full > first > second == game.step(fire=False, ticks=30)["ammo"]


def test_a_look_turns_the_gun_once():
    with wingover.start("flak") as game:
        before = game.state
        after = game.step(look=(30, 10), ticks=120)
    assert after["yaw"] - before["yaw"] == pytest.approx(-30, abs=0.1)
    assert after["pitch"] - before["pitch"] == pytest.approx(10, abs=0.1)


def test_options_and_values_are_taken_as_python_has_them(tmp_path):
    (tmp_path / "Mine.toml").write_text(COURSE)
    options = {"flight": "Real", "assist": np.True_, "wind": np.float32(2.5), "aircraft": None}
    with wingover.start("Island", np.int64(3), course=tmp_path / "Mine.toml", **options) as game:
        state = game.step("CAMERA", throttle=np.float32(0.25), brake=np.True_, ticks=np.int64(2))
    assert (state["assist"], state["total"], state["throttle"], state["brakes"]) == (True, 1, 0.25, True)
    assert json.loads(json.dumps(state)) == state


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        (["iland"], {}, "unknown mode 'iland'; did you mean 'island'"),
        (["xyz"], {}, "choose from: school, simulator, "),
        (["island"], {"flite": "real"}, "did you mean 'flight'"),
        (["island"], {"flight": True}, "choose from: arcade, real"),
        (["island"], {"wind": 99}, "wind must be a number from 0 to 15"),
        (["island", -1], {}, "seed must be a number from 0 to 4294967295"),
        (["island", 1.5], {}, "seed must be a whole number"),
        (["island"], {"course": "nowhere.toml"}, "nowhere.toml"),
        (["island"], {"maneuvers": [int]}, "subclass of ManeuverSystem"),
    ],
)
def test_a_wrong_start_names_the_cause(arguments, options, words):
    with pytest.raises(wingover.UserError, match=words):
        wingover.start(*arguments, **options)


@pytest.mark.parametrize(
    ("buttons", "values", "words"),
    [
        (["camra"], {}, "did you mean 'camera'"),
        (["zzz"], {}, "choose from: .*camera.*stick_x"),
        (["stick_x"], {}, "stick_x is an axis"),
        ([6], {}, "write ticks="),
        ([], {"stickx": 1}, "did you mean 'stick_x'"),
        ([], {"tick": 6}, "did you mean 'ticks'"),
        ([], {"stick_x": 1.5}, "stick_x must be a number from -1 to 1, not 1.5"),
        ([], {"stick_x": math.nan}, "not nan"),
        ([], {"stick_x": "left"}, "not 'left'"),
        ([], {"stick_x": np.zeros(2)}, "stick_x must be a number"),
        ([], {"camera": 0.5}, "camera is a button"),
        ([], {"camera": np.zeros(2)}, "camera is a button"),
        ([], {"look": 3}, "look takes degrees"),
        ([], {"ticks": -1}, "ticks must be a number from 0"),
        ([], {"ticks": 0.5}, "ticks must be a whole number"),
    ],
)
def test_a_wrong_step_names_the_cause_and_does_nothing(buttons, values, words):
    with wingover.start("island") as game:
        with pytest.raises(wingover.UserError, match=words):
            game.step("loop", *buttons, stick_y=-1, **values)
        state = game.step()
    assert (state["t"], state["pitch"], state["maneuver"]) == (1 / 60, 0, None)


def test_a_maneuver_that_did_not_load_is_refused_with_its_fault(home):
    (home / "maneuvers").mkdir(parents=True)
    (home / "maneuvers" / "broken.py").write_text("oops(\n")
    with wingover.start("simulator") as game:
        assert "broken.py, line 1" in game.step()["message"]  # As in `sim`.
        with pytest.raises(wingover.UserError, match=r"broken\.py, line 1: SyntaxError"):
            game.step("broken")


def test_another_modes_action_is_ignored_with_a_warning():
    with wingover.start("island") as game:
        with pytest.warns(UserWarning, match="'fire' does nothing in this round of island") as caught:
            game.step("fire")
        assert caught[0].filename == __file__
        assert (game.axes["stick_x"], "throttle" in game.axes) == ((-1, 1), False)
        with warnings.catch_warnings(action="error"):
            game.step(*game.buttons)


def test_games_in_turn_disturb_neither_each_other_nor_the_callers_world(empty_world):
    def wander(game, chance):
        return game.step(*["restart"][: chance.random() < 0.1], ticks=9, **{"stick_x": chance.uniform(-1, 1)})

    mine = esper.create_entity("mine")
    worlds = esper.list_worlds()
    modes = ("island", "heli", "airfield")
    alone = []
    for mode in modes:
        with wingover.start(mode) as game, warnings.catch_warnings(action="ignore"):
            chance = random.Random(1)
            alone.append([wander(game, chance) for _ in range(20)])
    games = [(wingover.start(mode), random.Random(1)) for mode in modes]
    together = [[wander(*each) for each in games] for _ in range(20)]
    assert list(map(list, zip(*together, strict=True))) == alone
    assert (esper.current_world, esper.get_component(str)) == ("test", [(mine, "mine")])
    del games  # One that is never closed goes with its last reference.
    gc.collect()
    assert set(esper.list_worlds()) <= set(worlds)


def test_a_closed_game_keeps_its_state_and_refuses_the_rest(tmp_path):
    with wingover.start("simulator") as game:
        game.step(ticks=60)
    game.close()
    assert game.state["t"] == 1
    for call in (game.step, game.screenshot, lambda: game.save_replay(tmp_path / "late.wgr")):
        with pytest.raises(wingover.UserError, match="closed"):
            call()


@pytest.mark.parametrize(("mode", "button"), [("flak", "fire"), ("heli", "restart"), ("simulator", "loop")])
def test_a_replay_saved_at_any_moment_verifies_and_changes_nothing(mode, button, tmp_path, home, capsys):
    with wingover.start(mode) as game, wingover.start(mode) as unsaved:
        ticks = 0
        for more in (0, 1, 0, 5, 200, 7):
            assert game.step(button, ticks=more) == unsaved.step(button, ticks=more)
            ticks += more
            game.save_replay(str(tmp_path / "new" / f"{ticks}.wgr"))
    assert not home.exists()
    for ticks in (0, 1, 6, 206, 213):
        assert f"all {ticks} tick" in verified(tmp_path / "new" / f"{ticks}.wgr", capsys)


def test_a_round_over_a_terrain_file_writes_nothing_in_the_user_folder(tmp_path, home, capsys):
    rows = "\n".join(" ".join(["250"] * 40) for _ in range(40))
    (tmp_path / "flat.asc").write_text(f"ncols 40\nnrows 40\nxllcorner 0\nyllcorner 0\ncellsize 90\n{rows}\n")
    with wingover.start("island", terrain=tmp_path / "flat.asc") as game:
        assert game.step(ticks=30)["ground"] == pytest.approx(250)
        game.save_replay(tmp_path / "flat.wgr")
    assert not home.exists()
    assert "all 30 ticks" in verified(tmp_path / "flat.wgr", capsys)


def test_a_replay_that_cannot_be_written_says_why_and_the_round_goes_on(tmp_path, capsys):
    (tmp_path / "file").touch()
    with wingover.start("simulator") as game:
        game.step(ticks=10)
        for path, words in ((tmp_path, "not a file"), (tmp_path / "file" / "x.wgr", "cannot be written")):
            with pytest.raises(wingover.UserError, match=words):
                game.save_replay(path)
        game.save_replay(tmp_path / "good.wgr")
    assert "all 10 ticks" in verified(tmp_path / "good.wgr", capsys)


def test_a_maneuver_is_flown_without_being_installed(tmp_path):
    with wingover.start("simulator", maneuvers=Twirl) as game:
        assert abs(game.step("twirl", ticks=60)["roll"]) == pytest.approx(180, abs=10)
        game.save_replay(tmp_path / "twirl.wgr")
    with wingover.start("simulator") as game:
        assert "twirl" not in game.buttons


def test_a_fault_in_a_given_maneuver_is_raised_with_its_line():
    class Faulty(Twirl):
        def fly(self, flight):
            raise KeyError("rudder")

    line = Faulty.fly.__code__.co_firstlineno + 1
    with wingover.start("simulator", maneuvers=[Faulty()]) as game:
        with pytest.raises(wingover.UserError, match=f"test_games.py, line {line}: KeyError: 'rudder'"):
            game.step("twirl", ticks=30)
        assert game.step(ticks=30)["t"] == 1


def test_a_round_that_cannot_be_repeated_gives_no_false_replay(tmp_path):
    flights = []

    class Changing(Twirl):
        def fly(self, flight):
            flights.append(flight)
            if len(flights) <= 30:
                super().fly(flight)

    with wingover.start("simulator", maneuvers=[Changing]) as game:
        game.step("twirl", ticks=30)
        with pytest.raises(wingover.UserError, match="global variable"):
            game.save_replay(tmp_path / "false.wgr")
    assert not (tmp_path / "false.wgr").exists()


def test_none_stands_for_the_default_of_every_argument():
    with wingover.start("flak", None, maneuvers=None, mods=None) as game, wingover.start("flak") as usual:
        assert game.step("use", ticks=30) == usual.step("use", ticks=30)


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (lambda game: game.step(seconds=1), r"step\(ticks=60\)"),
        (lambda game: game.step({"stick_x": 1}), "unpack it"),
        (lambda game: game.screenshot("picture.png"), "size takes a width and a height"),
        (
            lambda game: wingover.start("island", mods=[wingover.Feature("mine")]),
            "a mod is given by its name",
        ),
    ],
)
def test_a_guess_at_the_interface_is_told_the_right_way(mistake, told):
    with wingover.start("simulator") as game, pytest.raises(wingover.UserError, match=told):
        mistake(game)


def test_a_copy_goes_on_from_the_same_moment_by_itself():
    with wingover.start("island", flight="real") as game:
        game.step(stick_x=0.5, ticks=20)
        game.step(rudder=1, ticks=0)
        with copy.deepcopy(game) as same, copy.deepcopy(game) as other:
            assert same.state == game.state
            turned_back = other.step(stick_x=-1, ticks=30)
            assert same.step(ticks=30) == game.step(ticks=30)
            assert turned_back["roll"] > game.state["roll"] + 10
        assert game.step(ticks=10)["t"] == 1


@pytest.mark.parametrize(("mode", "is_offered"), [("simulator", False), ("dogfight", True)])
def test_a_tactic_is_a_button_only_where_it_can_be_flown(mode, is_offered):
    with wingover.start(mode) as game:
        assert ("scissors" in game.buttons, "loop" in game.buttons) == (is_offered, True)


def test_the_users_files_stay_imported_for_as_long_as_a_game_needs_them(home):
    late_import = "        import _late\n"
    files = {
        "maneuvers/drift.py": "from systems.maneuvers import Figure\nclass Drift(Figure):\n"
        f"    duration = 1\n    def fly(self, flight):\n{late_import}        flight.say(_late.WORD)\n",
        "maneuvers/_late.py": "WORD = 'Drifting'",
        "mods/mine.py": f"import esper\nclass Rule(esper.Processor):\n    def process(self):\n{late_import}",
        "mods/_late.py": "",
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)

    def imported():
        gc.collect()
        return [name for name, module in list(sys.modules.items()) if str(home) in repr(module)]

    game = wingover.start("simulator", mods="mine")
    twin = copy.deepcopy(game)
    game.close()
    del game
    assert len(imported()) == 2
    assert twin.step("drift", ticks=5)["message"] == "Drifting"
    twin.close()
    del twin
    assert imported() == []

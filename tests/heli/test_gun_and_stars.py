import json

import pytest
from support.bots import Mercenary, play
from support.progress import progress_in
from support.rounds import ROOT, run, session

from components.combat import Guns
from components.commands import Hold
from components.heli import Sortie
from components.motion import Pose
from components.seats import Screen
from components.space import Vector
from game.modes import MODES
from game.modes.heli.missions import find_mission
from game.modes.heli.records import note_win, stars_held

PLAYERS_GUN = MODES["heli"].parse_options(for_player=True)["gun"]


def write_mission(home, units, ground="[[-400, 10], [400, 10]]", more=""):
    (home / "missions").mkdir(parents=True, exist_ok=True)
    text = f'kind = "offence"\nbriefing = "Test"\npay = 10\nground = {ground}\nunits = [{units}]\n{more}'
    (home / "missions" / "mine.toml").write_text(text)


@pytest.mark.parametrize(("gun", "least", "most"), [(PLAYERS_GUN, 320, 399), ("free", 0, 250)])
def test_keeping_fire_pressed_as_the_first_briefing_says(gun, least, most):
    pilot = Mercenary()
    with session(mode="heli", gun=gun) as round_:
        last = play(round_, lambda line: [*pilot(line)[:2], Hold("fire", True)], 60)[-1]
    assert last["outcome"] == "won"
    assert least <= last["ammo"] <= most


@pytest.mark.parametrize("script", ["0 fire 1", "0 touch 0 down 0.93 0.9"])
def test_with_no_target_nothing_is_fired_and_the_button_says_why(script):
    with session(script, "heli", mission="free", gun=PLAYERS_GUN) as round_:
        lines = run(round_, 1)
        labels = [button.label for button in round_.seated(Screen).buttons]
    assert ({line["ammo"] for line in lines}, "None in range" in labels) == ({400}, True)


@pytest.mark.parametrize(("hill", "fires"), [(10, True), (30, False)])
def test_the_gun_does_not_fire_into_a_hill(home, hill, fires):
    ground = f"[[-400, 10], [210, 10], [235, {hill}], [260, 10], [400, 10]]"
    write_mission(home, '{ type = "radar", x = 268, target = true }', ground)
    with session("0 fire 1", "heli", mission="mine", gun=PLAYERS_GUN) as round_:
        round_.seated(Pose).position = Vector(200, 16, 0)
        run(round_, 1)
        assert bool(round_.seated(Guns).mounted[0].fired) == fires


def test_a_sortie_remembers_its_lowest_armour_after_a_repair():
    with session("0 stick_y -1", "heli", mission="free") as round_:
        lines = run(round_, 20)
        sortie = round_.seated(Sortie)
    assert sortie.lowest_armour * 100 == pytest.approx(min(line["health"] for line in lines))
    assert sortie.lowest_armour * 100 < lines[-1]["health"]


def test_stars_from_different_tries_add_up_and_are_never_lost(home):
    write_mission(home, '{ type = "radar", x = 70, target = true }', more="par = 40")
    mission = find_mission("mine")
    held = []
    for seconds, armour in ((41, 0.49), (40, 0.1), (90, 0.5), (99, 0.1)):
        note_win(progress_in(home, pytest.fail), mission, {"seconds": seconds, "lowest_armour": armour})
        held.append(sum(stars_held(progress_in(home, pytest.fail), mission)))
    assert held == [1, 2, 3, 3]


@pytest.mark.parametrize(("more", "par"), [("", 150), ("seconds = 60", 60)])
def test_a_mission_with_no_par_has_one_that_can_be_met(home, more, par):
    write_mission(home, '{ type = "radar", x = 70, at = 30, target = true }', more=more)
    assert find_mission("mine").par == par


def test_saved_stars_open_and_a_mission_finished_before_there_were_any_has_one(home):
    sample = (ROOT / "tests/samples/progress-1-stars.json").read_text()
    assert list(json.loads(sample)["missions"]) == ["stranded"]
    home.mkdir()
    (home / "progress.json").write_text(sample)
    progress = progress_in(home, pytest.fail)
    names = ("first_blood", "stranded", "gunboats")
    assert [sum(stars_held(progress, find_mission(name))) for name in names] == [1, 3, 0]

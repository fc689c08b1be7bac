"""What pilots know, and the tactics and pilots that users write."""

import re

import esper
import pytest
from support.dogfight import battle, play
from support.maneuvers import save_maneuver
from support.mods import save_mod
from support.rounds import ROOT, fly

from components.dogfight import Entry, Lookout
from components.motion import Pose
from components.real_flight import Airframe
from components.space import FORWARD
from game.cli import main

PAGE = (ROOT / "docs/dogfight.md").read_text(encoding="utf-8")
TACTIC, FIGURE, PILOT = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[:3]


def told(capsys, *arguments, status=0):
    assert main(list(arguments)) == status
    return capsys.readouterr()


def test_every_skill_flies_the_same_aircraft_as_the_player():
    for skill in ("rookie", "ace"):
        with battle(skill=skill, aircraft="climber", against="climber") as session:
            ((_, (_, theirs)),) = esper.get_components(Entry, Airframe)
            ours = session.seated(Airframe)
            assert (theirs.wing, theirs.engine, theirs.mass) == (ours.wing, ours.engine, ours.mass)


@pytest.mark.parametrize(("metres", "is_seen"), [(3000, True), (3500, False)])
def test_a_rookie_knows_of_no_enemy_beyond_its_sight(metres, is_seen):
    with battle() as session:
        ((_, (_, pose, lookout)),) = esper.get_components(Entry, Pose, Lookout)
        session.seated(Pose).position = pose.position + pose.orientation.xform(FORWARD) * metres
        play(session, seconds=0.2)
        assert bool(lookout.seen) == is_seen


def test_a_users_tactic_is_flown_by_the_games_pilots(home):
    worth = "def worth(self, fight): return 1"
    climb = "def fly(self, fight): fight.head(fight.nose, climb=20)"
    save_maneuver(home, f"class Always(Tactic):\n    {worth}\n    {climb}")
    last = fly("", 4, mode="dogfight", pilot="auto", skill="ace")[-1]
    assert last["tactic"] == "always" and last["pitch"] == pytest.approx(20, abs=2)
    assert last["others"][0]["y"] > 640


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("def worth(self, fight): return 'high'\n    def fly(self, fight): pass", "a number from 0 to 1"),
        (
            "def worth(self, fight): return 1\n    def fly(self, fight): fight.chase(None)",
            "chase takes an enemy",
        ),
    ],
)
def test_a_faulty_tactic_is_told_once_and_the_fight_goes_on(body, cause, home, capsys):
    save_maneuver(home, f"class Mine(Tactic):\n    {body}")
    printed = told(capsys, "sim", "dogfight", "--seconds=3", "--set=pilot=auto")
    (line,) = printed.err.splitlines()
    assert "mine.py" in line and cause in line
    assert '"tactic": "lead_pursuit"' in printed.out.splitlines()[-1].replace('":"', '": "')


@pytest.mark.slow
@pytest.mark.parametrize("text", [TACTIC, FIGURE], ids=["tactic", "figure"])
def test_the_manuals_maneuvers_are_chosen_in_a_fight(text, home, capsys):
    path = save_maneuver(home, text)
    assert ", in a fight: ok" in told(capsys, "maneuver", "check", str(path), "--strict").out


@pytest.mark.slow
def test_the_manuals_pilot_duels_and_can_be_flown_against(capsys):
    save_mod(PILOT)
    counts = re.search(
        r"wins: (\d), losses: (\d), draws: (\d)", told(capsys, "duel", "hothead", "rookie", "--rounds=4").out
    )
    wins, losses, draws = map(int, counts.groups())
    assert wins + losses + draws == 4 and wins > losses
    assert not told(capsys, "sim", "dogfight", "--seconds=2", "--set=skill=hothead").err


def test_a_duel_names_a_pilot_that_does_not_exist(capsys):
    assert "did you mean 'veteran'" in told(capsys, "duel", "ace", "vetran", status=2).err


@pytest.mark.slow
def test_check_fails_a_tactic_whose_helper_has_a_fault(tmp_path, capsys):
    (tmp_path / "_sums.py").write_text("def height():\n    return 1 / 0\n")
    (tmp_path / "dive_on.py").write_text(
        "import _sums\nfrom systems.maneuvers import Tactic\nclass DiveOn(Tactic):\n"
        "    def worth(self, fight): return 0.99\n"
        "    def fly(self, fight): fight.chase(fight.target, above=_sums.height())\n"
    )
    assert main(["maneuver", "check", str(tmp_path / "dive_on.py")]) == 1
    assert "_sums.py, line 2: ZeroDivisionError" in capsys.readouterr().err

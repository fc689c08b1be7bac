"""The built-in lessons, flown by the instructor, by pupils, and by nobody."""

from collections import Counter

import pytest
from support.school import SloppyPupil, follower, lesson, sit

from components.commands import Axis, Commands, Hold, Press
from components.lessons import Pupil
from components.scoring import Score
from game.modes.school.grades import LICENCES
from game.modes.school.lessons import built_in_lessons

NAMES = [each.name for each in built_in_lessons()]
QUICK = ("first_flight", "by_hand")
#: How much of the sloppy pupil's lateness and wandering each lesson is flown with.
SLOPPINESS = {
    **{
        "first_flight": [1],
        "figures": [2],
        "by_hand": [1.78],
        "lighthouse": [1.75],
        "the_arch": [1, 1, -1.6],
    },
    **{"real_air": [1.25], "take_off": [2.62], "landing": [2], "circuit": [2.5], "stall": [0.1, 1.92, 0]},
    **{
        "spot_landing": [1, 1, 3.5],
        "crosswind": [2.81],
        "engine_failure": [1.5],
        "night": [2],
        "glider": [1],
    },
    **{"loop": [4.12], "spin": [4.25], "hammerhead": [4.5], "primary": [1.5]},
    **{"gunnery": [1.25], "lead": [0.75], "duel": [1, 1, 2]},
}


def cases(names):
    return [pytest.param(name, marks=() if name in QUICK else pytest.mark.slow) for name in names]


def test_there_are_twenty_lessons_or_more_in_four_licences():
    sizes = Counter(each.licence for each in built_in_lessons())
    assert list(sizes) == [licence.name for licence in LICENCES]
    assert len(sizes) == 4
    assert sizes.total() >= 20


@pytest.mark.parametrize("name", cases(NAMES))
def test_the_instructor_earns_gold_within_three_minutes(name):
    with lesson(name, "auto") as round_:
        last = sit(round_)
    assert (last["outcome"], last["medal"]) == ("won", "gold")
    assert last["t"] <= 180


@pytest.mark.parametrize("name", cases(NAMES))
def test_an_idle_player_fails(name):
    with lesson(name) as round_:
        last = sit(round_)
    assert (last["outcome"], last["medal"]) == ("lost", None)


@pytest.mark.parametrize("name", cases(NAMES))
def test_a_sloppy_pupil_earns_bronze_and_the_faults_explain_the_score(name):
    with lesson(name) as round_:
        last = sit(round_, SloppyPupil(round_, *SLOPPINESS[name]))
    assert last["medal"] == "bronze"
    assert last["score"] + sum(last["faults"].values()) == pytest.approx(100, abs=1)


@pytest.mark.parametrize("finger", [False, True])
@pytest.mark.parametrize("name", cases(each.name for each in LICENCES[0].lessons))
def test_the_prompts_alone_pass_the_first_licence(name, finger):
    with lesson(name, watched=True) as round_:
        last = sit(round_, follower(round_, finger))
    assert last["outcome"] == "won"
    assert last["t"] < 120


@pytest.mark.slow
def test_the_instructors_commands_earn_a_player_the_same_score():
    """So the instructor has nothing that a player lacks."""
    with lesson("landing", "auto") as shown, lesson("landing") as repeated:
        commands = shown.seated(Commands)
        while not shown.seated(Score).outcome:
            shown.tick()
            repeated.send(Axis(*axis) for axis in commands.axes.items())
            repeated.send([Hold("brake", "brake" in commands.held), *map(Press, commands.pressed)])
            repeated.tick()
        theirs, ours = shown.trace(), repeated.trace()
    assert (ours["score"], ours["x"]) == (theirs["score"], pytest.approx(theirs["x"], abs=0.1))


def test_a_missed_ring_is_told_with_its_side_and_the_lesson_goes_on():
    with lesson("by_hand") as round_:
        while round_.seated(Pupil).step < 2:
            round_.tick()
        round_.tick()
        line = round_.trace()
    assert line["message"] == "Missed: it was to your right"
    assert (line["step"], line["outcome"]) == (3, None)

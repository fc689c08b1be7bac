import itertools

import numpy as np
import pytest
from pytest import approx
from support.bots import idle, play, real_ring_bot, ring_bot
from support.progress import progress_in
from support.rounds import ROOT, fly, place, session

from components.gates import GateCourse
from components.terrain import HeightField
from game.cli import main
from game.features.races.courses import COURSES, find_course, offered_courses
from game.features.races.times import best_splits, note_race
from systems.resources import resource

SAMPLE = (ROOT / "tests/samples/course-1.toml").read_text()
BUILT_IN = list(COURSES.built_in())


@pytest.fixture
def save(home):
    def write(text, name="mine.toml", encoding="utf-8"):
        (home / "courses").mkdir(parents=True, exist_ok=True)
        (home / "courses" / name).write_bytes(text.encode(encoding))

    return write


def test_there_are_five_courses():
    assert BUILT_IN == ["tour", "arch", "cliffs", "summit", "canyon"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 7])
@pytest.mark.parametrize("course", BUILT_IN)
def test_a_bot_earns_gold(course, seed):
    with session(mode="island", course=course, seed=seed) as round_:
        lines = play(round_, ring_bot, 100)
    assert lines[-1]["medal"] == "gold"
    assert {line["warning"] for line in lines} == {""}


def rings_and_least_clearance(course, seed):
    with session(mode="island", course=course, seed=seed) as round_:
        rings = [tuple(gate.centre) for gate in resource(GateCourse).gates]
        legs = itertools.pairwise([place(round_.trace()), *rings])
        x, y, z = np.concatenate([np.linspace(*leg, 500) for leg in legs]).T
        return rings, (y - resource(HeightField).land_under(x, z)).min()


@pytest.mark.parametrize("seed", [2329773211, 4248633996])
def test_a_leg_that_would_meet_a_mountain_is_raised_and_can_be_flown(seed):
    assert rings_and_least_clearance("summit", seed)[1] > 10
    with session(mode="island", course="summit", seed=seed) as round_:
        assert play(round_, ring_bot, 100)[-1]["medal"] == "gold"


@pytest.mark.parametrize("seed", [11, 222, 3333])
def test_every_leg_of_every_course_is_clear(seed):
    assert all(rings_and_least_clearance(course, seed)[1] > 0 for course in BUILT_IN)


def test_a_users_course_keeps_a_leg_that_goes_through_a_hill(save):
    save("gold = 4\nsilver = 5\nbronze = 6\nrings = [[0, 80, 2000], [0, 80, -2000]]")
    rings, clearance = rings_and_least_clearance("mine", 1)
    assert rings == [(0, 80, 2000), (0, 80, -2000)]
    assert clearance < 0


@pytest.mark.slow
@pytest.mark.parametrize("course", BUILT_IN)
def test_an_idle_player_never_finishes(course):
    with session(mode="island", course=course) as round_:
        assert play(round_, idle, 100)[-1]["outcome"] is None


@pytest.mark.parametrize(
    ("rings", "splits", "medal"),
    [
        ("[0, 80, 2200], [9.9, 80, 2100]", [100 / 48, 200 / 48], "silver"),
        ("[0, 80, 2200], [0, 90.1, 2100], [0, 80, 2000]", [100 / 48], None),
        ("[0, 80, 2100], [0, 80, 2200]", [200 / 48], None),
    ],
    ids=["through", "beside", "out of order"],
)
def test_a_ring_counts_only_when_flown_through_in_order(save, rings, splits, medal):
    save(f"gold = 4\nsilver = 5\nbronze = 6\nradius = 10\nrings = [{rings}]")
    last = fly("", 8, mode="island", course="mine")[-1]
    assert (last["splits"], last["medal"]) == (approx(splits, abs=0.03), medal)


def test_a_restart_resets_the_clock_and_the_rings(save):
    save("gold = 4\nsilver = 5\nbronze = 6\nrings = [[0, 80, 2200], [0, 80, 1000]]")
    assert fly("3 restart", 7, mode="island", course="mine")[-1]["splits"] == approx([100 / 48])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_course_opens_however_it_is_saved(save, encoding):
    save(SAMPLE.replace("\n", "\r\n").replace("radius = 22", "RADIUS\t=\t22,0"), "My Tour.TOML", encoding)
    course = find_course("my tour")
    assert (course.title, course.radius, course.medal_times) == ("Seaside tour", 22, (65, 69, 82))
    assert (course.start, course.rings[0], len(course.rings)) == ((-1500, 80, 1500), (-1230, 80, 1250), 8)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("gold = 65", "", "gold must be given"),
        ("gold = 65", "gold = 99", "must rise"),
        ("radius", "raduis", "did you mean 'radius'"),
        ("[-850, 70, 1230]", "[-850, 70,5, 1230]", "ring 2 must be a list of 3 numbers"),
        ("[-850, 70, 1230]", "[-850, nan, 1230]", "ring 2"),
        ("[-850, 70, 1230],", "[-850, 70, 1230]", "line 13"),
        ("version = 1", "version = 2", "newer"),
    ],
)
def test_a_bad_course_is_named_with_its_cause(save, old, new, cause, capsys):
    save(SAMPLE.replace(old, new))
    assert main(["sim", "island", "--seconds", "0", "--set", "course=mine"]) == 2
    told = []
    assert len(offered_courses(told.append)) == 1 + len(BUILT_IN)
    for message in (capsys.readouterr().err, *told):
        assert "mine.toml" in message
        assert cause in message
    assert len(told) == 1


def test_only_a_faster_run_replaces_the_best(home):
    progress = progress_in(home, pytest.fail)
    assert [note_race(progress, "tour", [5, time], 0) for time in (10, 11, 9)] == [True, False, True]
    assert best_splits(progress_in(home, pytest.fail), "tour") == [5, 9]


@pytest.mark.slow
@pytest.mark.parametrize("aircraft", ["trainer", "biplane"])
@pytest.mark.parametrize("course", ["tour", "arch", "cliffs"])
def test_the_coastal_courses_can_be_finished_in_real_flight(course, aircraft):
    with session(mode="island", course=course, flight="real", assist="on", aircraft=aircraft) as round_:
        assert play(round_, real_ring_bot, 120)[-1]["outcome"] == "won"

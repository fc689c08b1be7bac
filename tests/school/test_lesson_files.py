"""Lessons that users write."""

import json

import pytest
from support.rounds import ROOT
from support.school import lesson, sit

from game.cli import main
from game.errors import UserError
from game.features.real_flight.aircraft import built_in_aircraft
from game.modes.school.lessons import find_lesson

SAMPLE = (ROOT / "tests/samples/lesson-1.toml").read_text()
RING = '{ reach = [-1400, 90, 1700], say = "Through the ring", radius = 30 }'


@pytest.fixture
def save(home):
    def write(text, encoding="utf-8"):
        (home / "lessons").mkdir(parents=True, exist_ok=True)
        (home / "lessons/bay.toml").write_text(text, encoding=encoding)

    return write


def test_the_instructor_flies_a_users_lesson_whose_points_go_by_weight(save):
    save(SAMPLE, "utf-16")
    assert [step.points for step in find_lesson("bay").steps] == [25, 25, 50]
    with lesson("bay", "auto") as round_:
        assert sit(round_)["medal"] == "gold"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (RING, '{ say = "Nothing" }', "step 1: it must have one of reach, hold, land"),
        (RING, "{ land = true }", "step 1: land needs flight to be real"),
        (RING, "{ reach = [-1750, 90, 1655] }", "step 1: its ring must be at least 10 m on"),
        ("[150, 190]", "[190, 150]", "step 2: hold: altitude must be the lowest and then the highest"),
        ("aileron_roll", "aileron_rol", "step 3: unknown figure 'aileron_rol'; did you mean 'aileron_roll'"),
        ("seconds = 3", "seconds = 30, limit = 20", "step 2: its limit must be longer than the seconds"),
        ("gold = 85", "gold = 60", "the scores must fall from gold to silver to bronze"),
        ("start = [-1750, 90, 1650]", "", "start must be given"),
        ("time =", "tiem =", "did you mean 'time'"),
        ("version = 1", "version = 2", "newer"),
    ],
)
def test_a_mistake_is_named(save, old, new, message):
    save(SAMPLE.replace(old, new))
    with pytest.raises(UserError, match=message):
        find_lesson("bay")


def test_a_speed_in_kilometres_an_hour_is_refused(save):
    save('flight = "real"\nsteps = [{ hold = { speed = [150, 170] } }]')
    with pytest.raises(UserError, match="step 1: speed is in metres a second"):
        find_lesson("bay")


def test_a_start_inside_a_hill_is_refused(save):
    save(SAMPLE.replace("[-1750, 90, 1650]", "[0, 20, 0]"))
    with pytest.raises(UserError, match="'bay' starts inside a hill"):
        lesson("bay", "auto")


def test_real_flight_starts_at_the_aircrafts_own_speed_and_a_figure_that_it_cannot_fly_fails_at_once(save):
    save('flight = "real"\nstart = [0, 900, 2000]\nsteps = [{ figure = "Snap-roll" }]')
    with lesson("bay", "auto") as round_:
        assert round_.trace()["airspeed"] == pytest.approx(built_in_aircraft("trainer").cruise_speed)
        assert sit(round_)["objective"] == "Snap roll: the Trainer does not snap"


def test_a_replay_carries_its_lesson(save, home, tmp_path, capsys):
    save(SAMPLE)
    replay = str(tmp_path / "bay.wgr")
    assert (
        main(["sim", "school", "--set=lesson=bay", "--set=pilot=auto", "--seconds=40", "--record", replay])
        == 0
    )
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["outcome"] == "won"
    (home / "lessons/bay.toml").unlink()
    assert main(["replay", replay, "--verify"]) == 0

"""`--set pilot=auto`."""

import pytest
from support.rounds import fly, session

from components.autopilot import Autopilot
from components.crashes import Crashed
from components.races import Race
from components.scoring import Score
from game.cli import main
from systems.respawn import is_respawning

COURSES = ("tour", "arch", "cliffs", "summit", "canyon")


def auto(aircraft, mode="island", **options):
    flight = {} if aircraft == "arcade" else {"flight": "real", "aircraft": aircraft}
    return session(mode=mode, pilot="auto", solid="on", **flight, **options)


def race(aircraft, course, **options):
    with auto(aircraft, course=course, **options) as round_:
        while not round_.seated(Score).outcome:
            round_.tick()
            assert not round_.component(Crashed), f"crashed before ring {round_.trace()['passed'] + 1}"
            assert round_.clock.seconds < 400
        return round_.seated(Race)


def landing(aircraft, **options):
    with auto(aircraft, **options) as round_:
        highest = 0
        while round_.seated(Autopilot).route:
            round_.tick()
            assert round_.clock.seconds < 500 and not is_respawning(round_.pilots[0])
            if round_.clock.ticks % 60 == 0:
                highest = max(highest, round_.trace()["y"])
        return round_.trace() | {"highest": highest}


@pytest.mark.slow
@pytest.mark.parametrize(("aircraft", "course"), [("arcade", "arch"), ("aerobat", "canyon")])
def test_it_wins_a_race(aircraft, course):
    run = race(aircraft, course, wind=6)
    assert run.splits[-1] <= run.medal_times[1]


@pytest.mark.slow
@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("aircraft", ["aerobat", "trainer", "biplane", "arcade"])
def test_every_aircraft_finishes_every_course_and_its_medal_times_fit_it(aircraft, course):
    run = race(aircraft, course, seed=3)
    gold, silver, _ = run.medal_times
    assert 0.9 * gold < run.splits[-1] <= silver
    race(aircraft, course, seed=COURSES.index(course) + 10, wind=6, wind_from=70 * COURSES.index(course))


@pytest.mark.slow
def test_it_goes_round_again_for_a_hairpin_that_it_cannot_make(home):
    (home / "courses").mkdir(parents=True)
    rings = "[[0, 90, 2000], [40, 90, 2030], [-20, 140, 1990]]"
    (home / "courses" / "knot.toml").write_text(
        f"version = 1\ngold = 9\nsilver = 9\nbronze = 9\nradius = 8\nrings = {rings}"
    )
    assert len(race("aerobat", "knot").splits) == 3


@pytest.mark.slow
def test_it_lands_from_the_approach():
    end = landing("aerobat", start="approach", wind=6, wind_from=200)
    assert end["landing"]["grade"] in ("perfect", "good")
    assert end["on_ground"] and end["speed"] < 0.5


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{"start": "strip"}, {"start": "strip", "wind": 6, "wind_from": 120}, {"start": "air", "seed": 4}],
)
@pytest.mark.parametrize("aircraft", ["aerobat", "trainer", "biplane"])
def test_it_takes_off_flies_a_circuit_and_lands(aircraft, options):
    end = landing(aircraft, **options)
    assert end["highest"] > 140
    assert end["landing"]["grade"] in ("perfect", "good")
    assert end["on_ground"] and end["speed"] < 0.5


@pytest.mark.slow
@pytest.mark.parametrize("flight", ["arcade", "real"])
def test_the_stick_takes_over_until_a_restart(flight):
    lines = fly(
        "1 stick_x 1; 1.1 stick_x 0; 30 restart",
        44,
        mode="island",
        pilot="auto",
        course="tour",
        flight=flight,
    )
    assert lines[70]["message"] == "You have control"
    assert lines[29 * 60]["passed"] <= 1 <= lines[-1]["passed"]


@pytest.mark.parametrize("flight", ["arcade", "real"])
def test_its_replay_verifies(flight, tmp_path):
    replay = str(tmp_path / "one.wgr")
    options = ["--set", "pilot=auto", "--set", "course=arch", "--set", f"flight={flight}"]
    assert main(["sim", "island", *options, "--seconds", "8", "--record", replay]) == 0
    assert main(["replay", replay, "--verify"]) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{"start": "air"}, {"start": "strip", "wind": 10, "wind_from": 20, "weather": "storm"}]
)
def test_the_aerobats_circuit_fits_the_airfield(options):
    assert landing("aerobat", mode="airfield", **options)["landing"]["grade"] in ("perfect", "good")


@pytest.mark.slow
def test_it_circles_up_for_a_mountain_between_two_rings(home):
    (home / "courses").mkdir(parents=True)
    (home / "courses" / "across.toml").write_text(
        "version = 1\ngold = 9\nsilver = 9\nbronze = 9\n"
        "start = [-200, 150, 1500]\nrings = [[-200, 150, 1200], [-200, 300, -1700]]"
    )
    assert len(race("biplane", "across").splits) == 2

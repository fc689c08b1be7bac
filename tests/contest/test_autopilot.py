"""The autopilot flies whole sequences, and is judged as anyone is."""

import random

import pytest
from support.contest import contest, fly_out
from support.sequences import random_known, random_sequence, single_rotations

from components.contest import Contestant
from components.motion import Pose
from game.errors import UserError

slow = pytest.mark.slow


def flown(sequence, wind=3, **options):
    with contest(sequence=sequence, pilot="auto", wind=wind, **options) as round_:
        return fly_out(round_), round_.seated(Contestant).marks


@pytest.mark.parametrize(
    ("sequence", "least"),
    [
        ("primary_2026", 80),
        ("intermediate_2026", 65),
        *(pytest.param(f"sportsman_{year}", 75, marks=slow) for year in (2024, 2025, 2026)),
        *(pytest.param(f"intermediate_{year}", 65, marks=slow) for year in (2024, 2025)),
    ],
)
@pytest.mark.parametrize("wind", [3, pytest.param(0, marks=slow), pytest.param(7, marks=slow)])
def test_it_flies_each_known_with_no_zero_and_in_a_light_wind_keeps_to_the_box(sequence, least, wind):
    line, marks = flown(sequence, wind)
    assert line["outcome"] == "won"
    assert line["percent"] >= least
    assert min(line["marks"]) > 0
    if wind <= 3:
        assert not any(mark.penalties for mark in marks)


@slow
@pytest.mark.parametrize("seed", range(6))
def test_it_does_as_well_on_the_knowns_figures_in_any_order(seed):
    line, _ = flown(random_known(random.Random(seed), 10))
    assert line["percent"] >= 75
    assert min(line["marks"]) > 0


@slow
@pytest.mark.parametrize("seed", range(6))
def test_it_flies_any_figure_of_the_catalogue_with_the_common_rolls(seed):
    line, _ = flown(random_sequence(random.Random(seed), 8))
    assert line["percent"] >= 65
    assert min(line["marks"]) > 0


@pytest.mark.parametrize(
    "olan",
    [
        *("44h", "ivif", "split_s=10"),
        *(
            pytest.param(each, marks=slow)
            for each in ["34h", "48h", "fh", "dh(f)", "2aif", "-iv2f", "6fb", "c6f", "h9f", "o9f"]
        ),
    ],
)
def test_it_has_the_speed_and_height_for_long_rolls_snaps_and_maneuvers(olan):
    line, _ = flown(olan)
    assert line["marks"][0] >= 5


@slow
def test_snaps_of_any_kind_on_any_figure_get_a_mark():
    for olan in [word for word in single_rotations() if "f" in word][-30:]:
        assert flown(olan)[0]["marks"][0] > 0, olan


@slow
def test_it_gives_up_a_roll_that_is_too_long_for_a_down_line_and_flies_on():
    line, _ = flown("iv128- -2")
    assert line["marks"][0] == 0
    assert line["marks"][1] >= 8


def test_a_maneuver_too_gentle_for_a_judge_to_see_is_refused():
    with pytest.raises(UserError, match="sees no figure"):
        flown("pitch_up=3")


def test_it_takes_a_break_to_begin_a_part_facing_another_way_and_pays_nothing():
    line, marks = flown("1 ed 2-")
    assert min(line["marks"]) >= 8
    assert [mark.penalties for mark in marks] == [(), ()]


def test_it_flies_a_users_maneuver_which_is_judged_against_its_exact_flight(home):
    (home / "maneuvers").mkdir(parents=True)
    (home / "maneuvers" / "hop.py").write_text(
        "from systems.maneuvers import Figure, pull, roll\n\n"
        "class Hop(Figure):\n    segments = [pull(35), roll(360), pull(-35)]\n"
    )
    line, _ = flown("hop=9 1")
    assert len(line["marks"]) == 2
    assert min(line["marks"]) >= 7


@pytest.mark.parametrize(("sequence", "side"), [("barrel_roll=10", -1), ("j", 1)])
def test_from_far_beside_the_box_it_turns_back_toward_it_too_gently_to_begin_the_figure(sequence, side):
    with contest(sequence=sequence, pilot="auto") as round_:
        round_.seated(Pose).position.x = 1500 * side
        assert fly_out(round_)["marks"][0] > 0


def test_a_pilot_who_flies_away_is_told_why_the_flight_ends():
    with contest(pilot="auto") as round_:
        round_.seated(Pose).position.x = 2500
        fly_out(round_)
        round_.tick()
        assert round_.trace()["message"].startswith("Too far from the box")

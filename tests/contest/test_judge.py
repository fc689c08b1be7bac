"""The judge, on made-up flights whose errors are known."""

import random

import pytest
from support.made_up import Drawn, reasons

from components.judging import AerobaticBox
from game.features.contest.marks import MARK_MESSAGES, reasons_for


def half_cuban(line=45, before=1.5, after=1.5):
    return Drawn(place=(0, 900, -100)).pull(180 + line).line(before).roll(180).line(after).pull(line)


def spin(degrees=540, attack=30):
    return Drawn().pull(-90, radius=25).stalled(degrees, attack, speed=25).line(2)


PERFECT = {
    "d": lambda: Drawn().pull(45).line().pull(-45),
    "v4": lambda: Drawn().pull(90).line().roll(90).line().pull(-90),
    "o": lambda: Drawn().pull(360),
    "qo": lambda: Drawn().pull(90).line().pull(90).line().pull(90).line().pull(90),
    "c2": half_cuban,
    "m2": lambda: Drawn().pull(180).roll(180),
    "2a": lambda: Drawn().roll(180).pull(180),
    "1": lambda: Drawn().roll(360),
    "2,2": lambda: Drawn().roll(180).line(0.3).roll(-180),
    "44": lambda: Drawn().roll(90).line(0.3).roll(90).line(0.3).roll(90).line(0.3).roll(90),
    "f": lambda: Drawn().stalled(360, 22),
    "if": lambda: Drawn().stalled(360, -22),
    "h": lambda: Drawn().pull(90).line().pivot().line().pull(90),
    "pb": lambda: Drawn().pull(90).line().pull(-180, 40).line().pull(90),
    "2j": lambda: Drawn(place=(100, 900, 0)).turn(180),
    "iv6s": lambda: spin().pull(90),
}


@pytest.mark.parametrize("olan", PERFECT)
def test_a_figure_without_fault_gets_ten(olan):
    mark = PERFECT[olan]().mark(olan)
    assert (mark.value, mark.deductions, mark.penalties) == (10, (), ())


@pytest.mark.parametrize("flown", [olan for olan in PERFECT if olan != "2j"])
def test_any_other_figure_in_its_place_is_a_hard_zero(flown):
    """A level turn is no figure unless one is due, and a roll that halts needlessly only loses points."""
    for due in set(PERFECT) - {flown, "2j", "1" if flown == "44" else ""}:
        marks = PERFECT[flown]().line(8).marks(due)
        assert [bool(mark.hard_zero) for mark in marks] == [True], due


@pytest.mark.parametrize(("error", "cost"), [(0, 0), (2, 0), (3, 0.5), (5, 1), (8, 1.5), (10, 2), (15, 3)])
@pytest.mark.parametrize("way", [-1, 1])
def test_a_line_loses_a_point_for_each_five_degrees_in_half_points(error, cost, way):
    angle = 45 + way * error
    assert Drawn().pull(angle).line().pull(-angle).mark("d").value == 10 - cost
    assert Drawn().pull(45 + angle).line().pull(-45 - angle).mark("v").value == 10 - cost


def test_a_mark_comes_with_its_reason():
    assert reasons_for(half_cuban(line=35).mark("c2"), "metric") == [("Down line 10° shallow", "-2")]
    assert reasons_for(half_cuban(line=50).mark("c2"), "metric") == [("Down line 5° steep", "-1")]


def test_a_line_is_judged_by_attitude_and_so_the_wind_costs_nothing():
    assert Drawn(wind=(4, 0, 12)).pull(90).line(3).pull(-90).mark("v").value == 10


def test_a_loop_is_judged_by_its_path_and_so_the_wind_must_be_allowed_for():
    assert "not_round" in reasons(Drawn(wind=(0, 0, 12)).pull(360).mark("o"))


def test_an_oval_loop_costs_more_the_more_oval_it_is():
    marks = [Drawn().oval_loop(stretch).mark("o").value for stretch in (1, 1.1, 1.2, 1.4, 1.7)]
    assert marks[0] == 10
    assert marks == sorted(set(marks), reverse=True)
    assert Drawn().oval_loop(1 / 1.3).mark("o").value < 9


def test_a_loop_must_end_as_high_as_it_began():
    assert "ends_low" in reasons(Drawn().pull(180, 100).pull(180, 130).mark("o"))


@pytest.mark.parametrize("error", [-30, -20, -10, -5, 5, 10, 20])
def test_a_roll_that_stops_wrongly_costs_its_angle_and_no_more(error):
    reason = "under_rotated" if error < 0 else "over_rotated"
    assert reasons(Drawn().roll(360 + error).mark("1")) == {reason: abs(error) / 5}
    assert reasons(Drawn().roll(-360 - error).mark("1")) == {reason: abs(error) / 5}


def test_a_spin_that_stops_wrongly_costs_its_angle():
    assert reasons(spin(540 - 15).pull(90).mark("iv6s")) == {"under_rotated": 3}


@pytest.mark.parametrize(("before", "after", "cost"), [(1.5, 1.5, 0), (1, 1.6, 1), (1, 2.2, 2), (3.3, 1, 3)])
def test_a_roll_must_be_centred_on_its_line(before, after, cost):
    assert half_cuban(before=before, after=after).mark("c2").value == 10 - cost


def test_a_turn_needs_sixty_degrees_of_bank_and_a_level_path():
    assert reasons(Drawn(place=(100, 900, 0)).turn(180, bank=50).mark("2j")) == {"little_bank": 2}
    assert reasons(Drawn(place=(100, 900, 0)).turn(180, climb=5).mark("2j")) == {"turn_climbs": 1}
    assert reasons(Drawn(place=(100, 900, 0)).turn(170).mark("2j")) == {"off_heading": 2}


def test_a_hammerhead_that_is_flown_round_and_not_pivoted_loses_points():
    assert "wide_pivot" in reasons(Drawn().pull(90).line().pivot(speed=35).line().pull(90).mark("h"))


@pytest.mark.parametrize(
    ("olan", "flight", "reason"),
    [
        ("iv6s", lambda: Drawn().pull(-90, 25).line(0.5).roll(540).line().pull(90), "no_spin"),
        ("iv6s", lambda: spin(360).pull(90), "wrong_spin"),
        ("f", lambda: Drawn().roll(360), "no_snap"),
        ("f", lambda: Drawn().stalled(360, -22), "wrong_snap"),
        ("1", lambda: Drawn().stalled(360, 25), "snap_for_roll"),
        ("22", lambda: Drawn().roll(360), "no_pause"),
        ("44", lambda: Drawn().roll(90).line(0.3).roll(180).line(0.3).roll(90), "no_pause"),
        ("v4", lambda: Drawn().pull(90).line(3).pull(-90), "roll_left_out"),
        ("o", lambda: Drawn(yaw=180, place=(0, 900, -300)).pull(360), "wrong_way"),
        ("o", lambda: Drawn(place=(0, 450, 300)).pull(360), "below_floor"),
        ("ta", lambda: Drawn().pull(90).line().pull(180, 40).line().pull(90), "no_slide"),
    ],
)
def test_a_hard_zero_says_why(olan, flight, reason):
    mark = flight().line(4).mark(olan)
    assert (mark.value, mark.hard_zero.id) == (0, reason)
    assert reason in MARK_MESSAGES


def test_across_the_box_either_way_will_do_but_not_along_it():
    def there_and_back(first, second):
        flight = Drawn().pull(90).line().roll(first).line().pull(-90).line(2)
        return flight.pull(-90).line().roll(second).line().pull(90).marks("v4 iv4")

    flights = [there_and_back(first, second) for first in (90, -90) for second in (90, -90)]
    assert [marks[0].value for marks in flights] == [10] * 4
    assert sorted(marks[1].value for marks in flights) == [0, 0, 10, 10]


def test_a_figure_that_is_left_out_costs_only_itself():
    marks = Drawn().pull(360).line(2).roll(360).marks("d o 1")
    assert [mark.value for mark in marks] == [0, 10, 10]
    assert marks[0].hard_zero.id == "left_out"


def test_a_figure_that_is_flown_again_after_its_zero_costs_no_second_one():
    flight = Drawn().pull(180).roll(180).line(2).turn(180).line(2).pull(360).line(2).roll(360)
    assert [mark.value for mark in flight.marks("o 1")] == [0, 10]


def test_leaving_the_box_and_taking_a_break_each_cost_ten_points_of_the_total():
    outside = Drawn(place=(0, 900, -420)).pull(360).mark("o")
    assert (outside.value, [(why.id, cost) for why, cost in outside.penalties]) == (10, [("box_out", 10)])
    marks = Drawn(place=(100, 900, 400)).pull(360).line(2).turn(360).line(2).roll(360).marks("o 1")
    assert [[why.id for why, _ in mark.penalties] for mark in marks] == [[], ["break"]]


def test_the_ideal_shape_is_as_large_as_the_flown_one():
    mark = Drawn().pull(360, radius=120).mark("o")
    assert max(y for _, y, _ in mark.ideal) == pytest.approx(240, abs=5)
    assert max(y for _, y, _ in mark.flown) == pytest.approx(240, abs=5)


@pytest.mark.parametrize("seed", range(25))
def test_whatever_is_flown_every_mark_is_in_half_points_and_in_order(seed):
    generator = random.Random(seed)
    flight = Drawn()
    for _ in range(25):
        angle = generator.choice((45, 90, 180, 225, 360, 10)) * generator.choice((-1, 1)) + generator.gauss(
            0, 8
        )
        generator.choice((flight.pull, flight.pull, flight.roll, lambda by: flight.stalled(by, 25)))(angle)
        flight.line(generator.choice((0, 0.3, 2)))
        if generator.random() < 0.5:
            flight.frame = Drawn(generator.choice((0, 90, 180))).frame
            flight.line(2)
    olan = " ".join(generator.choices([*PERFECT, "ta", "jw", "1j1", "of", "24iao"], k=12))
    marks = flight.marks(olan, AerobaticBox(-1e5))
    assert [mark.figure for mark in marks] == list(range(len(marks)))
    assert marks and all(2 * mark.value in range(21) for mark in marks)
    assert all(words for mark in marks for words, _ in reasons_for(mark, "aviation"))


@pytest.mark.parametrize("olan", ["p", "b"])
def test_a_plain_loop_is_no_figure_that_has_lines_between_its_arcs(olan):
    assert Drawn().line().pull(360).line(3).mark(olan).hard_zero.id == "wrong_figure"

"""The daily challenge."""

import datetime
import json
import zlib

import pytest
from support.progress import progress_in
from support.school import lesson, sit

from game.errors import UserError
from game.modes.school.daily import daily_table
from game.modes.school.grades import note_pass, streak
from game.modes.school.lessons import daily_lesson, find_lesson

YEAR = [datetime.date(2027, 1, 1) + datetime.timedelta(days) for days in range(365)]


def test_each_day_of_a_year_has_another_challenge_of_the_four_kinds():
    tables = [daily_table(day) for day in YEAR]
    assert {table["title"].split(",")[0] for table in tables[:4]} == {"Race", "Landing", "Sequence", "Sortie"}
    assert len({repr(table | {"title": ""}) for table in tables}) > 360


def test_a_days_challenge_is_the_same_on_every_machine_and_in_every_release():
    assert zlib.crc32(json.dumps([daily_table(day) for day in YEAR[:8]]).encode()) == 792320384


@pytest.mark.slow
@pytest.mark.parametrize("day", YEAR[::47], ids=str)
def test_the_instructor_finishes_it(day):
    with lesson(day.isoformat(), "auto") as round_:
        assert sit(round_)["outcome"] == "won"


def test_a_date_that_does_not_exist_is_refused():
    with pytest.raises(UserError, match="is no date"):
        find_lesson("2027-02-30")


def test_a_streak_lasts_through_today_and_ends_at_a_gap(home):
    progress = progress_in(home, pytest.fail)
    for day in (YEAR[0], *YEAR[2:5]):
        note_pass(progress, daily_lesson(day), 70, is_daily=True)
    assert [streak(progress, day) for day in (YEAR[0], *YEAR[4:7])] == [1, 3, 3, 0]

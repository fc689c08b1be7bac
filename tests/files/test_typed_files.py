import random
import re
import tomllib
from typing import Annotated, Literal, NamedTuple

import pytest
from support.rounds import ROOT

from components.commands import Press
from game.errors import UserError, number, whole_number
from game.files.schema import Between, Length, load_record
from game.files.text import MEGABYTE, read_text
from game.files.typed_toml import parse_toml
from game.modes.heli.missions import MISSIONS
from game.rounds.script import read_script

MISSION = (ROOT / "tests/samples/mission-1.toml").read_text()
VALUES = [
    "[[1, 2],\n  [3, 4]]",
    "[1,\n  2]  # [metres]",
    '"""\nspeed = high\n\u201cquoted\u201d\n"""',
    "'''first\nx = 1,5'''",
    '[\n  { a = 1, b = "c" },\n]',
    '"a # b \u2212"',
    "1_000",
]


class Leg(NamedTuple):
    metres: float
    side: Literal["left", "right"] = "left"


class Route(NamedTuple):
    legs: Annotated[list[Leg], Length(1, 3, "leg"), Between(1, 5000)]
    laps: Annotated[int, Between(1, 2000)] = 1
    start: tuple[float, float] | None = None
    timed: bool = False
    name: Annotated[str, Length(most=5)] = ""


def test_a_record_is_built_from_values_as_people_type_them():
    table = {"LEGS": [{"metres": "2,5", "side": "Right"}], "laps": "1,000", "start": [1, "2"], "timed": "yes"}
    assert load_record(Route, table, pytest.fail) == Route([Leg(2.5, "right")], 1000, (1, 2), True)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"lpas": 1}, "unknown key 'lpas'; did you mean 'laps'?"),
        ({"laps": 1.5}, "laps must be a whole number"),
        ({"laps": True}, "laps must be a number from 1 to 2000"),
        ({"legs": []}, "legs must be a list of 1 to 3 legs"),
        ({"legs": [3]}, "leg 1 must be a table"),
        ({"legs": [{"metres": 1}, {}]}, "leg 2: metres must be given"),
        ({"legs": [{"metres": 0}]}, "leg 1: metres must be a number from 1 to 5000"),
        ({"legs": [{"metres": 1, "side": "rihgt"}]}, "unknown side 'rihgt'; did you mean 'right'?"),
        ({"start": [1]}, "start must be a list of 2 items"),
        ({"start": [1, float("nan")]}, "start: item 2 must be a number"),
        ({"name": "too long"}, "name must be text of 0 to 5 characters"),
    ],
)
def test_a_mistake_names_its_key(change, message):
    with pytest.raises(UserError, match=re.escape(message)):
        load_record(Route, {"legs": [{"metres": 1}]} | change)


@pytest.mark.parametrize("seed", range(10))
def test_valid_toml_is_read_as_it_is_even_beside_a_slip(seed):
    values = random.Random(seed).sample(VALUES, len(VALUES))
    text = "".join(f"key{index} = {value}\n" for index, value in enumerate(values))
    expected = tomllib.loads(text)
    assert parse_toml(text) == expected
    slips = {"first": "high", "last": "0,5"}
    assert parse_toml(f"first = high  # why\n{text}last = 0,5") == expected | slips


def test_a_long_run_of_spaces_is_read():
    value = f"a{' ' * 900_000}b"
    assert parse_toml(f"title = {value}") == {"title": value}


@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_capital_true_in_a_unit_is_told_how_to_write_it(gap):
    with pytest.raises(UserError, match=r"line \d.*write true and false in lower case"):
        parse_toml(f'units = [{gap}{{ type = "tank", target = True }},{gap}]')


def test_pay_of_1_000_is_a_thousand():
    table = parse_toml(MISSION.replace("pay = 400", "pay = 1,000"))
    assert MISSIONS.from_table(table, "mine", warn=pytest.fail).pay == 1000


@pytest.mark.parametrize(
    ("typed", "low", "high", "value", "doubtful"),
    [
        ("1,200", 100, 10_000, 1200, False),
        ("1,200", 0, 3, 1.2, False),
        ("1,200", 0, 3600, 1.2, True),
        ("\u22121,200", -4000, 4000, -1.2, True),
        ("0,500", 0, 3600, 0.5, False),
        ("1,25", 0, 3600, 1.25, False),
        ("1,200.5", 0, 3600, 1200.5, False),
    ],
)
def test_a_comma_is_read_in_the_way_that_fits(typed, low, high, value, doubtful):
    told = []
    assert (number(typed, "it", low, high, told.append), bool(told)) == (value, doubtful)


def test_a_thousand_that_is_out_of_range_is_not_read_as_one():
    assert [whole_number(typed, "it", 0, 10**7) for typed in ("1,234,567", "3,0")] == [1_234_567, 3]
    with pytest.raises(UserError, match="from 1 to 20"):
        whole_number("1,000", "count", 1, 20)


def test_a_doubtful_time_keeps_its_decimals_and_is_told_once(tmp_path, capsys):
    (tmp_path / "s").write_text("0,5 fire\n1,500 fire\n2,500 fire")
    assert read_script(tmp_path / "s", ()) == {tick: [Press("fire")] for tick in (30, 90, 150)}
    (line,) = capsys.readouterr().err.splitlines()
    assert "s, line 2: the time '1,500' is read as 1.5" in line


def test_a_doubtful_number_in_a_file_is_told_with_its_place(home):
    (home / "missions").mkdir(parents=True)
    (home / "missions" / "mine.toml").write_text(MISSION.replace("at = 6", 'at = "1,500"'))
    told = []
    assert 1.5 in [unit.at for unit in MISSIONS.usable(told.append)[-1].units]
    (line,) = told
    assert "mine.toml: units: unit 3: at '1,500' is read as 1.5" in line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("padding", [0, 30_000])
def test_accents_survive_wherever_they_are_in_a_file(tmp_path, encoding, padding):
    text = "# comment\n" * padding + 'title = "Ca\u00f1\u00f3n \u2013 5 \u20ac"\n'
    (tmp_path / "t").write_bytes(text.encode(encoding) + b"\x1a")
    assert read_text(tmp_path / "t", 2 * MEGABYTE) == text

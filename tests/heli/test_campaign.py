import errno
import os
from functools import partial

import pytest
from support.bots import Mercenary
from support.progress import progress_in
from support.rounds import ROOT, fly, run, session

from components.missions import KINDS, Mission, MissionState
from game.cli import main
from game.modes.heli.campaign import buy, campaign_of, collect, open_missions, update_campaign
from game.modes.heli.missions import FREE_FLIGHT, MISSIONS, find_mission
from systems.resources import resource

SAMPLE = (ROOT / "tests/samples/mission-1.toml").read_text()
CONVOY = '{ type = "convoy", x = 20, to = 700 }'


@pytest.fixture
def save(home):
    def write(text, encoding="utf-8"):
        (home / "missions").mkdir(parents=True, exist_ok=True)
        (home / "missions" / "mine.toml").write_bytes(text.encode(encoding))

    return write


def skirmish(*units, ground="[[-400, 10], [400, 10]]"):
    listed = ", ".join(f"{{ {unit} }}" for unit in (*units, 'type = "radar", x = -390, target = true'))
    return f'kind = "offence"\nbriefing = "Test"\npay = 10\nground = {ground}\nunits = [{listed}]'


def test_the_manuals_example_loads(save):
    save((ROOT / "docs/missions.md").read_text(encoding="utf-8").split("```")[1].removeprefix("toml"))
    assert [unit.type for unit in find_mission("mine").units] == ["boat", "person", "person", "helicopter"]


def test_twelve_missions_of_three_kinds_pay_more_and_more():
    missions = MISSIONS.usable(pytest.fail)
    assert len({mission.ground for mission in missions}) == 12
    assert {mission.kind for mission in missions} == set(KINDS)
    assert [mission.pay for mission in missions] == sorted({mission.pay for mission in missions})


@pytest.mark.slow
@pytest.mark.parametrize(("solid", "gun"), [("off", "free"), ("on", "aimed")])
def test_a_bot_finishes_the_campaign_in_order_on_its_own_earnings(solid, gun, home):
    progress = progress_in(home, pytest.fail)
    for name in MISSIONS.built_in():
        with session(
            mode="heli", mission=name, solid=solid, gun=gun, upgrades=campaign_of(progress)["upgrades"]
        ) as round_:
            bot = Mercenary()
            while not (line := round_.trace())["outcome"] and line["t"] < 420:
                round_.send(bot(line))
                round_.advance(0.1)
            assert line["outcome"] == "won", f"{name}: {resource(MissionState).failure}"
            assert gun == "free" or line["t"] <= resource(Mission).par, name
            update_campaign(progress, partial(collect, resource(Mission), resource(MissionState).bounty))
        for upgrade in ("gun", "armour", "rockets", "cabin", "engine"):
            update_campaign(progress, partial(buy, upgrade))
        assert campaign_of(progress)["cash"] >= 0
    assert campaign_of(progress_in(home, pytest.fail))["finished"] == list(MISSIONS.built_in())


@pytest.mark.slow
@pytest.mark.parametrize("name", MISSIONS.built_in())
def test_an_idle_player_gets_nowhere(name):
    with session(mode="heli", mission=name) as round_:
        defence = resource(Mission).kind == "defence"
        while not (outcome := round_.trace()["outcome"]) and round_.clock.seconds < (200 if defence else 5):
            round_.advance(0.25)
        assert outcome == ("lost" if defence else None)
        assert (resource(MissionState).destroyed, resource(MissionState).delivered) == (0, 0)


@pytest.mark.parametrize(
    ("unit", "climb", "hurt"),
    [
        ('type = "infantry", x = 50', 0, True),
        ('type = "tank", x = 60', 0, True),
        ('type = "tank", x = 40', 6, False),
        ('type = "flak", x = 70', 0, False),
        ('type = "flak", x = 70', 3, True),
        ('type = "missiles", x = 110', 1.5, False),
        ('type = "missiles", x = 110', 5, True),
        ('type = "helicopter", x = 200', 3, True),
        ('type = "truck", x = 150, to = 60', 1, True),
    ],
)
def test_each_enemy_has_its_reach_and_its_blind_spot(save, unit, climb, hurt):
    save(skirmish(f"{unit}, at = 8"))
    lines = fly(f"0 stick_y 1; {climb} stick_y 0", 24, mode="heli", mission="mine")
    assert (min(line["health"] for line in lines) < 100) == hurt


def test_the_player_can_die_and_retry_at_once(save):
    save(skirmish('type = "flak", x = 30, count = 3'))
    lines = fly("0 stick_y 1; 3 stick_y 0; 15 restart", 15.1, mode="heli", mission="mine")
    assert [(line["outcome"], line["health"]) for line in (lines[899], lines[-1])] == [
        ("lost", 0),
        (None, 100),
    ]


def test_the_cabin_takes_only_what_fits(save):
    save(skirmish('type = "person", x = 40, count = 3', 'type = "crate", x = 50'))
    with session(
        "0 stick_y 0.5; 0.5 stick_x 0.5; 1.5 stick_y 0; 3.4 stick_x 0; 8 stick_y -0.3", "heli", mission="mine"
    ) as round_:
        last = run(round_, 25)[-1]
    assert (last["landed"], last["free_seats"], last["aboard"] + len(last["units"])) == (True, 0, 5)


def test_a_purchase_is_whole_or_not_made(home, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "full")

    first = progress_in(home, print)
    update_campaign(first, partial(collect, FREE_FLIGHT, 400))
    second = progress_in(home, print)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        update_campaign(first, partial(buy, "gun"))
    assert campaign_of(progress_in(home, print)) | {"finished": []} == {
        "cash": 400,
        "upgrades": {},
        "finished": [],
    }
    first.note_played("heli")
    update_campaign(second, partial(buy, "armour"))  # With cash that the first copy has spent.
    assert campaign_of(progress_in(home, print)) | {"finished": []} == {
        "cash": 50,
        "upgrades": {"gun": 1},
        "finished": [],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_mission_opens_however_it_is_saved(save, encoding):
    save(SAMPLE.replace("\n", "\r\n").replace('"defence"', "Defense").replace("pay", "PAY"), encoding)
    mission = find_mission("Mine")
    assert (mission.title, mission.kind, mission.pay, len(mission.ground), len(mission.units)) == (
        "Hold the farm",
        "defence",
        400,
        6,
        10,
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"tank"', '"tnak"', "unit 5: unknown type 'tnak'; did you mean 'tank'"),
        ('"tank"', '"boat"', "must be on water"),
        (
            "[420, 10], [620, 24], [800, 14]]\nunits = [",
            f"[420, -2], [620, 24], [800, 14]]\nunits = [{CONVOY},",
            "meets water at x = 40",
        ),
        ("x = 600", "x = 6000", "x must be"),
        (", target = true", "", "nothing to do"),
        ("[260, 18]", "[100, 18]", "eastward"),
        ("pay = 400", "", "pay must be given"),
        ("count = 3", "count = 3000", "count must be"),
    ],
)
def test_a_bad_mission_is_named_with_its_cause(save, old, new, cause, capsys):
    save(SAMPLE.replace(old, new))
    assert main(["sim", "heli", "--seconds", "0", "--set", "mission=mine"]) == 2
    message = capsys.readouterr().err
    assert "mine.toml" in message
    assert cause in message


def test_a_mission_that_is_won_out_of_turn_opens_no_other():
    missions = MISSIONS.usable(pytest.fail)
    campaign = {"cash": 0, "upgrades": {}, "finished": [missions[4].name]}
    assert open_missions(campaign, missions) == [missions[0], missions[4]]

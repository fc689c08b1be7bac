"""The screens with a card, and the HUD's pointers, as they are played."""

import esper
import pytest
from support.bots import Gunner, Mercenary, idle, play, ring_bot
from support.rounds import ROOT, run

from components.commands import Press
from components.hits import HitsTaken
from components.missions import Unit
from components.motion import Pose
from components.seats import Touch
from components.space import Vector
from game.interface.widgets.charts import area_around
from game.modes.heli.campaign import campaign_of, update_campaign
from game.rounds.replays.replay import read_replay


def touch_card(player, command):
    aspect = player.app.window.aspect
    (rect,) = (target.rect for target in player.menu.layout(aspect, 1).targets if target.command == command)
    x, y = rect.centre
    player.send(*(Touch(0, phase, x / aspect, y) for phase in ("down", "up")))


def add_mission(home):
    (home / "missions").mkdir(parents=True)
    sample = (ROOT / "tests/samples/mission-1.toml").read_text()
    (home / "missions" / "mine.toml").write_text("seconds = 10\n" + sample.replace("Hold the farm", "My own"))


def finish(player, bot):
    play(player.app.round, bot, 300)
    player.press("key:escape")
    player.menu.input_delay = 0
    return player.menu.result


def test_the_map_shows_twelve_missions_and_only_an_open_one_can_be_flown(player):
    update_campaign(player.app.progress, lambda campaign: campaign["finished"].append("first_blood"))
    player.tap("Heli Merc")
    stops = player.menu.card().stops
    assert [(stop.stars, stop.is_open) for stop in stops] == [(1, True), (0, True), *[(0, False)] * 10]
    touch_card(player, "mission 11")
    player.tap("Fly")
    assert (player.app.round, player.menu.title, player.menu.rows()[0].locked) == (None, "Last stand", True)
    touch_card(player, "mission 1")
    player.press("pad:dpad_left", "pad:face_a")
    assert player.app.round.setup.options["mission"].name == "first_blood"


def test_every_mission_and_upgrade_is_large_enough_to_touch(player):
    for label, count in (("Heli Merc", 12), ("Hangar", 5)):
        player.tap(label)
        targets = [
            target for aspect in (4 / 3, 16 / 9, 21 / 9) for target in player.menu.layout(aspect, 1).targets
        ]
        assert len(player.menu.spots) == count
        assert min(min(target.rect[2:]) for target in targets) >= 0.09


def test_a_users_mission_is_reached_by_pad_and_by_touch(player, home):
    add_mission(home)
    player.tap("Heli Merc")
    player.press("pad:dpad_left")
    assert (player.menu.title, player.menu.card().chosen) == ("My own", None)
    player.press("pad:dpad_right")
    player.tap("More missions", "My own", "Fly")
    assert player.app.round.setup.options["mission"].name == "mine"


def test_the_hangar_locks_what_cannot_be_afforded_and_shows_what_is_bought(player):
    update_campaign(player.app.progress, lambda campaign: campaign.update(cash=320))
    player.tap("Heli Merc", "Hangar")
    assert [(row.label, row.detail) for row in player.menu.rows() if row.locked] == [("Gun", "Needs 30 more")]
    touch_card(player, "page 4")
    assert (player.menu.card().chosen, campaign_of(player.app.progress)["cash"]) == ("cabin", 320)
    player.press("pad:face_a")
    assert (dict(player.menu.card().levels)["cabin"], player.menu.card().cash) == (1, 120)
    assert all(row.locked for row in player.menu.rows())


@pytest.mark.slow
def test_a_mission_gives_stars_and_a_second_try_is_compared_with_the_first(player):
    player.tap("Heli Merc", "Fly")
    first = finish(player, Mercenary())
    assert ([star.met for star in first.stars], first.amount.value) == ([True] * 3, 330)
    player.tap("Fly again")
    run(player.app.round, 10)
    second = finish(player, Mercenary())
    assert [star.met for star in second.stars] == [True, True, False]
    assert second.record.gain == pytest.approx(-10, abs=2)
    player.tap("Next mission")
    assert player.menu.card().stops[0].stars == 3


def test_a_loss_says_why_and_one_press_retries(player, home):
    add_mission(home)
    player.tap("Heli Merc", "More missions", "My own", "Fly")
    result = finish(player, idle)
    assert (result.won, result.stars, result.reason) == (False, (), "Out of time")
    player.press("pad:face_a")
    assert (player.app.menus, player.app.round.trace()["outcome"]) == ([], None)


def test_the_fire_button_is_seen_through_while_a_soldier_is_behind_it(player):
    player.tap("Heli Merc", "Fly")
    hints = player.app.scene.stage.hints
    soldier = next(pose for _, (unit, pose) in esper.get_components(Unit, Pose) if unit.type == "infantry")
    covered = []
    for place in (Vector(90, 12, 0), Vector(90, -16, 0)):  # On the level, and in a deep valley.
        soldier.position = place
        player.app.scene.draw(0, 1)
        covered.append("fire" in hints.see_through)
    assert covered == [False, True]


def test_the_split_leaves_the_rings_distance_clear(player):
    player.tap("Island", "Course", "Fly")
    round_ = player.app.round
    while not (line := round_.trace())["passed"]:
        round_.send(ring_bot(line))
        round_.tick()
    pose = round_.seated(Pose)
    ring = line["ring"]
    pose.position = Vector(ring["x"], ring["y"], ring["z"]) + pose.orientation.xform(Vector(0, -50, 90))
    run(round_, 0.8)  # The ring is now high ahead, where the banners are.
    player.app.scene.draw(0, 1)
    assert round_.trace()["message"].startswith("0:")
    # The split's banner ends 0.275 of the way down, and the distance begins 0.07 above the arrow.
    assert -player.app.scene.stage.hud.find("pointer").get_y() - 0.07 > 0.275


@pytest.mark.slow
def test_the_picker_and_the_results_agree(player):
    player.tap("Island", "Course")
    card = player.menu.card()
    assert (card.medal_times, card.best, len(card.route)) == ((65, 69, 82), None, 9)
    player.tap("Fly")
    result = finish(player, ring_bot)
    assert result.medal_targets == ("1:05", "1:09", "1:22")
    player.tap("Change round")
    assert player.menu.card().best == pytest.approx(result.amount.value, abs=0.001)


@pytest.mark.slow
def test_an_unsigned_flak_score_is_still_the_best_to_beat(player):
    player.tap("Flak", "Shells", "Play")
    first = finish(player, Gunner(leads=False))
    player.tap("Play again")
    second = finish(player, lambda line: [Press("use")])
    assert (first.medal, second.won, second.record.best) == ("gold", False, first.amount.value)


@pytest.mark.slow
def test_a_replay_of_waves_shows_the_direction_of_damage(player):
    player.tap("Flak", "Round", "Play")
    round_ = player.app.round
    while not round_.seated(HitsTaken).recent:
        round_.send([Press("use")])
        round_.advance(0.25)
    run(round_, 3)
    while round_.clock.ticks % 6:  # A replay holds every sixth tick.
        round_.tick()
    hits, ticks = round_.seated(HitsTaken).recent, round_.clock.ticks
    player.app.watch(read_replay(player.app.recorder.so_far(round_)))
    player.wait()
    watched = player.app.round
    assert watched.seated(HitsTaken).recent == []
    watched.transport.seek = ticks
    player.wait()
    assert watched.seated(HitsTaken).recent == hits


@pytest.mark.slow
@pytest.mark.parametrize(
    "places",
    [
        "rings = [[0, 80, 2700]]",
        "start = [0, 80, 0]\nrings = [[0, 80, 500], [0, 80, 0]]",
        f"rings = {[[number * 25 - 2500, 80, number % 2 * 90] for number in range(200)]}",
    ],
    ids=["one ring far out", "there and back", "200 rings"],
)
def test_the_picker_maps_any_course_of_the_users(player, home, places):
    (home / "courses").mkdir(parents=True)
    (home / "courses" / "mine.toml").write_text(f"gold = 9.5\nsilver = 20\nbronze = 30\n{places}")
    player.tap("Island")
    player.press("pad:dpad_down", "pad:dpad_left")
    route = player.menu.card().route
    area = area_around(route, 1)
    assert player.menu.card().course.name == "mine"
    assert all(area.contains(*place) for place in route)

"""Replays in the whole game, a frame at a time."""

import random
import shutil

import esper
import pytest
from support.bots import Gunner, play, ring_bot
from support.rounds import ROOT

from components.cameras import Camera
from components.commands import Look
from components.ghosts import Ghost
from components.motion import LastPose, Pose
from components.races import Pacer
from components.scoring import Score
from components.seats import Touch
from components.space import Vector
from components.view import Model
from game.cli import main
from game.features.races.times import BEST_TIMES
from game.input.signals import Signal
from game.modes import MODES
from game.rounds.replays.archive import replays_in
from game.rounds.replays.replay import read_replay


def start(player, mode, *options):
    player.app.options_for(MODES[mode]).update(MODES[mode].parse_options(options, for_player=True))
    player.app.start_round(MODES[mode])
    player.wait()


@pytest.mark.parametrize(
    "mode",
    [
        "simulator wingmen=2",
        "island course=tour",
        "island flight=real",
        "flak round=waves wave=8",
        "heli mission=last_stand",
        "airfield",
    ],
)
@pytest.mark.slow
def test_play_at_an_uneven_frame_rate_verifies_and_can_be_watched(mode, player, home):
    start(player, *mode.split())
    generator, events = random.Random(3), player.app.devices.desktop
    for frame in range(70):
        key = generator.choice(("w", "w", "a", "d", "space", "c", "1", "r"))
        touch = Touch(
            0,
            generator.choice(("down", "move", "up")),
            generator.uniform(0.3, 0.6),
            generator.uniform(0.3, 0.6),
        )
        events._events += [
            Signal(f"key:{key}", generator.random() < 0.6),
            generator.choice((touch, Look(generator.random(), 0.3))),
        ]
        if frame == 30:
            player.press("key:escape")
            player.app.change(quality="medium", ui_size=1.2)
            player.press("key:escape")
        player.loop.guarded_frame(generator.choice((0.001, 0.016, 0.09, 0.25, 0.9)))
    path = next((home / "replays" / "recent").iterdir())
    ticks = player.app.round.clock.ticks
    assert ticks - 180 <= read_replay(path).footage.ticks, "a crash now would lose three seconds at most"
    player.app.clear()
    assert read_replay(path).footage.ticks == ticks > 300
    assert main(["replay", str(path), "--verify"]) == 0

    player.app.show_title()
    player.wait()
    player.tap("Replays", "Recent")
    player.press("key:enter")
    player.tap("Watch")
    player.press(
        "key:arrow_right", "key:c", "key:c", "key:c", "key:d", "key:tab", "key:arrow_left", "key:arrow_up"
    )
    assert player.app.round.transport.speed == 2
    player.press("key:escape")
    player.tap("Leave")
    assert player.menu.title == "Replays" and len(replays_in("recent", print)) == 1


def race(player):
    play(player.app.round, ring_bot, 120)
    player.app.pause()
    player.menu.input_delay = 0


@pytest.mark.slow
def test_the_best_run_flies_alongside_and_a_friends_can_be_raced(player, home, tmp_path):
    start(player, "island", "course=tour")
    assert not esper.get_component(Ghost)
    player.press("key:backspace")  # The run that counts begins partway through the recording.
    player.wait(15)
    race(player)
    player.tap("Save replay", "Fly again")
    player.wait(20)
    line, ghost = player.app.round.trace(), esper.get_components(Ghost, Pose)[0][1][1]
    assert abs(ghost.position.x - line["x"]) < 3 and abs(ghost.position.z - line["z"]) < 3

    (best,), (saved,) = replays_in("best", print), replays_in("", print)
    assert best.result == saved.result and best.result.start > 0
    player.app.clear()
    friends = shutil.copy(best.path, tmp_path / "From Kim.WGR")
    shutil.rmtree(home / "replays")
    (home / "replays").mkdir()
    shutil.copy(friends, home / "replays")
    player.app.show_title()
    player.wait()
    player.tap("Replays", "Saved and shared", "Island: Seaside tour", "Fly against its ghost")
    assert esper.get_component(Ghost)


@pytest.mark.parametrize("way_out", ["back", "new round", "title"])
def test_a_replay_leads_back_to_its_results_and_leaves_no_world_behind(player, way_out):
    worlds = len(esper.list_worlds())
    start(player, "flak", "shells=instant")
    player.app.round.seated(Score).results = [False] * 5
    player.app.pause()
    results = player.menu
    results.input_delay = 0
    player.tap("Watch replay")
    player.press("key:escape")
    if way_out == "back":
        player.tap("Leave")
        player.wait(3)
        assert player.app.menus == [results]
    elif way_out == "new round":
        player.app.start_round(MODES["flak"])
    else:
        player.app.show_title()
    player.wait()
    assert len(esper.list_worlds()) == worlds


@pytest.mark.slow
def test_watching_a_won_round_earns_nothing_and_a_worse_round_keeps_the_best(player, home):
    start(player, "flak", "shells=instant")
    play(player.app.round, Gunner(leads=False), 200)
    player.app.pause()
    player.menu.input_delay = 0
    player.tap("Watch replay")
    progress, (best,) = (home / "progress.json").read_text(), replays_in("best", print)
    player.app.round.transport.seek = 10**6
    player.wait(3)
    player.press("key:escape")
    assert player.menu.title == "Replay" and (home / "progress.json").read_text() == progress
    start(player, "flak", "shells=instant")
    play(player.app.round, lambda line: [], 200)
    player.app.pause()
    assert replays_in("best", print) == [best]


def test_only_the_last_twenty_rounds_are_kept_and_no_file_of_the_users_goes(player, home):
    recent = home / "replays" / "recent"
    recent.mkdir(parents=True)
    for name in ("0 mine.wgr", *(f"202001{day:02}-120000-000000-flak.wgr" for day in range(1, 26))):
        (recent / name).touch()
    start(player, "airfield")
    player.wait(15)
    player.app.clear()
    names = sorted(path.name for path in recent.iterdir())
    assert len(names) == 21 and names[:2] == ["0 mine.wgr", "20200107-120000-000000-flak.wgr"]


def test_a_folder_that_cannot_be_written_does_not_stop_play(player, home, capsys):
    home.mkdir(exist_ok=True)
    (home / "replays").write_text("")
    start(player, "airfield")
    player.wait(70)
    assert player.app.round.clock.seconds > 3 and capsys.readouterr().err.count("cannot be written") == 1


def test_a_bad_terrain_file_chosen_in_the_menu_is_told_of_and_dropped(player, home):
    (home / "terrain").mkdir(parents=True)
    (home / "terrain" / "N01E001.hgt").write_bytes(b"cut")
    player.tap("Simulator", "Terrain", "Fly")
    assert "cut short" in " ".join(player.menu.lines)
    player.tap("Back to the title", "Simulator", "Terrain", "Fly")  # It is no longer on offer.
    assert player.app.round.setup.options["terrain"] is None


def test_a_friends_aircraft_never_takes_the_best_time_of_ours(player, home):
    for folder in ("aircraft", "courses"):
        (home / folder).mkdir(parents=True)
    (home / "courses/dash.toml").write_text(
        "gold=9\nsilver=9\nbronze=9\nstart=[0,99,2400]\nrings=[[0,99,2300]]"
    )
    mine = (ROOT / "tests/samples/aircraft-1.toml").read_text()
    (home / "aircraft/bush.toml").write_text(mine.replace("38.5", "50"))
    options = ("--set", "flight=real", "--set", "aircraft=bush", "--set", "course=dash")
    assert main(["sim", "island", *options, "--seconds", "4", "--record", str(home / "replays/kim.wgr")]) == 0
    (home / "aircraft/bush.toml").write_text(mine)
    player.tap("Replays", "Saved and shared")
    player.press("key:enter")
    player.tap("Fly against its ghost")
    play(player.app.round, lambda line: [], 4)
    player.app.pause()
    (race,) = player.app.progress.read(BEST_TIMES)["splits"]
    assert race.startswith("island/dash/bush-")


def tour_by_keys(player, label):
    steps = [row.label for row in player.menu.rows()].index(label) - player.menu.focus
    key = "key:arrow_right" if player.menu.title == "Wingover" else "key:arrow_down"
    player.press(*[key] * (steps % len(player.menu.rows())))
    assert player.menu.rows()[player.menu.focus].label == label
    player.press("key:enter")


@pytest.mark.slow
def test_from_the_title_through_every_mode_and_back_by_keyboard_alone(player):
    for mode in MODES.values():
        tour_by_keys(player, mode.title)
        for _ in range(3):  # The school has a list of licences, and then one of lessons.
            if player.app.menus:
                player.press("key:enter")
        before = player.app.round.trace()
        player.send(Signal("key:arrow_left", 1), Signal("key:arrow_up", 1))
        player.wait(25)
        after = player.app.round.trace()
        assert player.app.round.mode.name == mode.name and (after["yaw"], after["y"]) != (
            before["yaw"],
            before["y"],
        )
        player.send(Signal("key:arrow_left", 0), Signal("key:arrow_up", 0))
        player.press("key:escape")
        tour_by_keys(player, "Leave")
    assert player.menu.title == "Wingover" and len(replays_in("recent", print)) == len(MODES)


def test_a_rival_at_the_eye_is_not_drawn(player):
    start(player, "island", "course=tour", "rivals=on")
    round_ = player.app.round
    (near, _), *others = esper.get_component(Pacer)
    place = round_.seated(Camera).now.position + Vector(3, 0, 0)
    for kind in (Pose, LastPose):
        esper.component_for_entity(near, kind).position = place
    player.app.scene.draw(0, 1)
    hidden = [esper.component_for_entity(entity, Model).node.is_hidden() for entity in (near, *dict(others))]
    assert hidden == [True, False, False]

"""The whole game in this process, a frame at a time. Ursina allows one window, so the tests share it."""

import ctypes
import gc
import threading
from dataclasses import replace
from pathlib import Path

import esper
import pytest
from support.bots import Gunner, Mercenary, gates_bot, play, ring_bot
from support.progress import progress_in
from support.rounds import run

from components.commands import Press
from components.motion import Pose
from components.space import Vector
from game.cli import main
from game.features.races.times import best_splits
from game.files.settings import SettingsFile
from game.input.signals import Signal
from game.modes import MODES
from game.modes.heli.campaign import campaign_of
from game.rounds.feature import Feature
from game.rounds.high_scores import table
from systems.scoring import add_score, close_task


def test_the_title_has_a_card_for_each_mode_over_a_live_scene(player):
    assert [row.label for row in player.menu.rows() if row.picture] == [mode.title for mode in MODES.values()]
    before = player.app.scene.session.trace()["z"]
    player.wait(5)
    assert player.app.scene.session.trace()["z"] < before


def test_from_the_airfield_into_a_mode_and_back_to_the_same_spot(player):
    player.tap("Airfield")
    player.send(Signal("key:w", 1))
    player.wait(40)
    player.press("key:e")
    assert player.app.round.mode.name == "simulator"
    spot = player.app.suspended.trace()["z"]
    player.press("key:escape")
    player.tap("Restart")
    player.press("pad:start")
    player.tap("Leave")
    player.wait(5)
    assert (player.app.round.mode.name, player.app.round.trace()["z"]) == ("airfield", spot)


def test_the_airfields_trainer_is_flown_with_the_islands_keys_and_left_where_it_stood(player):
    app = player.app
    app.rebind(MODES["island"], {"throttle_rate+": ["key:o"]})
    player.tap("Airfield")
    app.round.seated(Pose).position = Vector(-18, 1.7, -15.5)
    player.wait(3)
    player.press("key:e")
    player.press("key:escape")
    player.tap("Restart")
    player.send(Signal("key:o", 1))
    player.wait(10)
    assert app.round.trace()["throttle"] > 0.1
    assert app.round.trace()["x"] == pytest.approx(-60, abs=0.1)
    player.press("key:escape")
    player.tap("Leave")
    assert app.round.trace()["offer"] == "airfield"
    player.press("key:escape")
    player.tap("Leave", "Airfield")
    assert "look_at" in app.round.trace()


def test_a_won_challenge_shows_results_and_is_remembered(player, home):
    player.tap("Simulator", "Challenge", "Fly")
    round_ = player.app.round
    while not (line := round_.trace())["outcome"]:
        round_.send(gates_bot(line))
        round_.tick()
    player.wait(50)
    assert (player.menu.result.medal, player.menu.result.record.text) == ("gold", "A new best score!")
    assert f'"simulator/gates": {line["score"]}' in (home / "progress.json").read_text()
    player.tap("Fly again")
    assert player.app.round.trace()["score"] == 0


def test_the_island_has_an_intro_and_a_race_ends_in_a_medal_and_a_saved_time(player):
    player.tap("Island", "Course", "Weather")
    assert (player.app.round, player.app.scene.session.setup.options["weather"]) == (None, "overcast")
    player.tap("Fly")
    play(player.app.round, ring_bot, 100)
    player.wait(50)
    assert player.menu.result.headline == "Gold medal!"
    player.tap("Fly again")
    play(player.app.round, ring_bot, 9)
    assert player.app.round.trace()["message"].endswith("+0.00")


def finish_flak_round(player, bot):
    round_ = player.app.round
    first_jet = next(line["targets"] for line in play(round_, bot, 300) if line["targets"])
    run(round_, 15)
    player.wait(15)
    return first_jet


def test_a_high_score_takes_a_name_from_keys_stick_and_touch_and_shows_it_as_typed(player, home):
    player.tap("Flak", "Shells", "Play")
    finish_flak_round(player, Gunner(leads=False))
    assert (player.menu.result.medal, [mark.met for mark in player.menu.result.marks]) == ("gold", [True] * 5)
    player.tap("High score! Enter your name")
    for letter in "<red>Zo\u00eb\x01x":
        player.app.window.app.messenger.send("keystroke", [letter])
    player.press("key:backspace", "key:e", "stick:hat_down", "stick:hat_right", "stick:trigger")
    player.tap("a", "Done")
    assert player.menu.rows()[0].label == "1.  <red>Zo\u00ebIa"
    saved = progress_in(home, pytest.fail)
    assert (len(table(saved, "flak/classic/instant")), table(saved, "flak/classic/ballistic")) == (1, [])


@pytest.mark.slow
def test_a_party_faces_the_same_jets_and_ends_on_a_podium(player):
    player.tap("Flak", "Shells", "Party", "Player 2", "B", "o", "Done", "Start")
    first_jets = []
    for bot in (lambda line: [Press("use")], Gunner(leads=False)):
        player.tap("Ready")
        first_jets.append(finish_flak_round(player, bot))
        player.tap("Continue")
    assert first_jets[0] == first_jets[1]
    assert [(place, name) for place, name, _ in player.menu.result.podium] == [(1, "Bo"), (2, "Player 1")]


@pytest.mark.slow
def test_a_mission_pays_the_hangar_sells_and_the_next_mission_opens(player, home):
    player.tap("Heli Merc")
    assert (player.menu.title, player.menu.rows()[1].value) == ("First pay day", "1 of 12")
    player.tap("Fly")
    play(player.app.round, Mercenary(), 100)
    player.wait(50)
    player.tap("Hangar", "Armour")
    assert campaign_of(player.app.progress)["upgrades"] == {}  # The first tap only shows it.
    player.tap("Armour", "Gun", "Gun")
    assert campaign_of(progress_in(home, pytest.fail)) == {
        "cash": 30,
        "upgrades": {"armour": 1},
        "finished": ["first_blood"],
    }
    player.press("key:escape")
    player.tap("Next mission")
    assert player.menu.title == "Stranded"
    player.tap("Fly")
    player.send(Signal("key:w", 1))
    player.wait(10)
    player.press("key:backspace")
    line = player.app.round.trace()
    assert (line["health"], line["y"] - line["ground"]) == (150, pytest.approx(2.2, abs=0.2))


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_the_helicopters_textures_fit_in_1024_squared(player, quality):
    player.app.settings.quality = quality
    player.tap("Heli Merc", "Fly")
    player.press("key:escape", "key:escape")
    window = player.app.window
    textures = {*window.app.render.find_all_textures(), *window.interface.find_all_textures()}
    assert 0 < sum(texture.get_x_size() * texture.get_y_size() for texture in textures) <= 1024 * 1024


@pytest.mark.parametrize("source", ["key:backspace", "key:escape"])
@pytest.mark.parametrize(("labels", "bot"), [(("Island", "Course"), ring_bot), (("Heli Merc",), None)])
def test_no_key_loses_a_win_and_firing_on_does_not_dismiss_the_results(player, labels, bot, source):
    player.tap(*labels, "Fly")
    play(player.app.round, bot or Mercenary(), 100)
    player.press(source)
    assert best_splits(player.app.progress, "tour") or campaign_of(player.app.progress)["cash"]
    results = player.menu
    player.press(*["key:space"] * 10)
    assert player.app.menus == [results]


def test_a_restart_in_flak_brings_new_jets(player):
    player.tap("Flak", "Play")
    first = run(player.app.round, 6)[-1]["targets"]
    player.press("key:backspace")
    assert run(player.app.round, 6 - player.app.round.clock.seconds)[-1]["targets"] not in (first, [])


def test_rebinding_shows_a_conflict_takes_effect_and_is_saved(player, home):
    player.tap("Simulator", "Fly")
    player.press("key:escape")
    player.tap("Controls", "Change view")
    player.press("key:a")
    assert [row.label for row in player.menu.rows() if row.alert] == ["Bank left", "Change view"]
    player.tap("Change view")
    player.press("key:j", "key:escape", "key:escape", "key:c", "key:j")
    assert player.app.round.trace()["camera"] == "chase"
    assert SettingsFile(home).values.bindings["simulator"]["camera"][0] == "key:j"


def test_resetting_one_way_of_flyings_keys_leaves_the_others(player):
    app = player.app
    app.rebind(MODES["island"], {"throttle_rate+": ["key:u"], "camera": ["key:j"]})
    player.tap("Settings", "Controls", "Island", "Reset to defaults")
    assert app.settings.bindings["island"] == {"throttle_rate+": ["key:u"]}
    app.back()
    player.tap("Real flight", "Reset to defaults")
    assert (player.menu.title, app.settings.bindings["island"]) == ("Real flight controls", {})


def test_every_setting_can_be_changed_in_play_and_is_saved(player, home):
    player.tap("Simulator", "Fly")
    player.press("key:escape")
    player.tap("Settings")
    for page in ("Display", "Sound", "Sticks and mouse", "Tilt"):
        player.tap(page)
        for at, row in enumerate(player.menu.rows()):
            if row.adjust and row.label not in ("Full screen", "Window size"):
                player.menu.focus = at
                player.press("pad:dpad_left")
                assert player.menu.rows()[at].value != row.value
        player.press("pad:face_b")
    assert SettingsFile(home).values == player.app.settings


def test_a_saved_maneuver_is_taken_up_with_its_key(player, home):
    player.tap("Simulator", "Fly")
    assert main(["maneuver", "new", "fresh"]) == 0
    player.wait(12)
    player.press("key:0")
    assert player.app.round.trace()["maneuver"] == "fresh"
    (home / "maneuvers" / "fresh.py").write_text("\n(")
    player.wait(80)
    assert player.app.round.trace()["message"].startswith("fresh.py, line 2")


def test_a_mode_with_no_screens_of_its_own_has_a_title_and_keeps_its_best(player, monkeypatch):
    features = (*MODES["airfield"].features, Feature("score", build=lambda setup: add_score(1)))
    mode = replace(MODES["airfield"], name="mine", title="Mine", features=features)
    monkeypatch.setitem(MODES, "mine", mode)
    monkeypatch.setitem(player.app.mods.modes, "mine", mode)
    player.app.start_round(mode)
    player.wait(2)
    close_task(player.app.round.pilots[0], 300)
    player.app.pause()
    assert player.menu.title == "Mine"
    player.app.open_options(mode)
    assert "Best: 300 points" in str([player.menu.lines, player.menu.rows()])


def test_an_unexpected_error_is_logged_and_the_player_told_where(player, home):
    player.tap("Airfield")
    player.app.scene.stage.systems.append(None)
    player.wait()
    assert "wingover.log" in "".join(player.menu.lines)
    assert "AttributeError" in (home / "wingover.log").read_text()
    player.tap("Back to the title")
    assert player.menu.title == "Wingover"


def test_an_error_while_a_scene_is_being_set_leaves_none_of_it_in_the_window(player, monkeypatch):
    player.app.clear()
    layers = (player.app.window.interface, player.app.window.app.render)
    before = [layer.get_num_children() for layer in layers]
    monkeypatch.setattr("game.application.scene.show_buttons_and_messages", lambda stage: 1 / 0)
    player.app.start_round(MODES["flak"])
    player.wait()
    assert player.menu.title == "Sorry"
    assert [layer.get_num_children() for layer in layers] == before


def test_the_window_keeps_drawing_while_loading(player):
    from game.interface.loading import Loading

    halfway, release, frames = threading.Event(), threading.Event(), []

    def slow():
        yield 0.5
        halfway.set()
        release.wait(60)

    player.app.clear()
    player.app.loading = Loading("Slow", slow(), player.app.quit)
    assert halfway.wait(60)
    for _ in range(3):
        player.loop.frame(0.01)
        frames.append(player.app.loading.progress)
    release.set()
    assert frames[-1] == 0.5


def census(app):
    import ursina

    gc.collect()
    return {
        "entities": sum(isinstance(thing, ursina.Entity) for thing in gc.get_objects()),
        "worlds": len(esper.list_worlds()),
        "nodes": app.window.app.render.count_num_descendants() + app.window.interface.count_num_descendants(),
        "tasks": len(app.window.app.taskMgr.getAllTasks()),
        "sounds": len(app.mixer.sounds) + len(app.mixer._looping),
        "events": len(app.window.app.messenger.get_events()),
        "threads": threading.active_count(),
    }


def resident_megabytes():
    ctypes.CDLL("libc.so.6").malloc_trim(0)  # Or freed memory that the allocator is keeping would count.
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
@pytest.mark.slow
def test_fifty_times_in_and_out_leaves_nothing_behind(player, mode):
    def visit(times):
        for _ in range(times):
            player.app.start_round(mode)
            player.wait()
            player.app.clear()
        player.app.leave()
        player.wait()
        return census(player.app), resident_megabytes()

    counts, memory = visit(3)
    later_counts, later_memory = visit(50)
    assert later_counts == counts
    assert later_memory - memory < 10


def test_the_keys_of_every_way_to_play_can_be_changed_from_the_title(player):
    player.tap("Settings", "Controls")
    assert {"Island", "Real flight", "Dogfight by stick", "Contest"} <= {
        row.label for row in player.menu.rows()
    }
    player.tap("Real flight", "Flaps down")
    player.press("key:j")
    assert player.app.settings.bindings["island"]["flaps_down"][0] == "key:j"
    player.press("key:escape")
    player.tap("Island")
    assert any("boost" in row.label.lower() for row in player.menu.rows())

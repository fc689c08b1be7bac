"""Mods in the whole game: its menus, its records, saving while it runs, and what is drawn."""

import json
from dataclasses import replace
from types import SimpleNamespace

import esper
import numpy as np
import pytest
from PIL import Image
from support.mods import install_example, save_mod
from support.progress import progress_in
from support.rounds import wingover

from components.hud import Hud
from components.scoring import Score
from game.files.settings import SettingsFile
from game.interface.notes import Notes
from game.interface.screens.title import title_menu
from game.modes import MODES
from game.rounds.best_scores import best_score
from game.rounds.replays.archive import replays_in

WINNING = """
class Winning(esper.Processor):
    def process(self):
        for entity, score in esper.get_component(Score):
            for _ in range(score.total):
                close_task(entity, 25)
WIN = Feature("win", build=lambda setup: add_score(2), systems={Phase.SCORING: [Winning]})
"""
OWN_MODE = WINNING + "M = Mode('own', 'Own', 'Mine', [WIN], base='simulator')"


def reload(player):
    player.loop._until_reload = 0
    player.wait()


def labels(player):
    return [row.label for row in player.menu.rows()]


def play_to_results(player, name, **options):
    mode = player.app.mods.modes[name]
    player.app.options_for(mode).update(options)
    player.app.start_round(mode)
    player.wait(12)
    player.app.pause()
    return player.menu.result


def test_a_mods_mode_has_a_card_a_table_and_a_best_replay(player):
    save_mod(OWN_MODE)
    reload(player)
    player.tap("Own", "Fly")
    player.wait(12)
    player.app.pause()
    assert (player.menu.result.amount.value, player.menu.result.record.best) == (50, None)
    player.menu.input_delay = 0
    player.tap("High scores")
    assert labels(player) == ["1.  50 points"]
    assert [info.header.mod_mode.title for info in replays_in("best", print)] == ["Own"]


@pytest.mark.parametrize(
    ("mode", "options"), [("simulator", {"challenge": "gates"}), ("flak", {}), ("heli", {}), ("own", {})]
)
def test_a_round_that_a_mod_changed_enters_no_record(player, home, mode, options):
    save_mod(OWN_MODE)
    save_mod(WINNING, "cheat.py")
    reload(player)
    result = play_to_results(player, mode, **options)
    assert (result.won, result.record, result.details[0][1]) == (True, None, "cheat")
    player.app.recorder.save(player.app.round)
    player.app.clear()
    saved = json.loads((home / "progress.json").read_text())
    assert (saved["best"], saved["tables"], saved["campaign"]["cash"]) == ({}, {}, 0)
    assert replays_in("best", print) == []
    assert [info.header.is_changed for info in replays_in("", print)] == [True]


def test_a_party_goes_on_under_a_mod_and_saves_nothing(player, home):
    save_mod(WINNING)
    reload(player)
    player.tap("Flak", "Party", "Start", "Ready")
    player.wait(3)
    player.app.pause()
    player.menu.input_delay = 0
    player.tap("Continue")
    assert player.menu.title == "Player 2"
    saved = json.loads((home / "progress.json").read_text())
    assert (saved["best"], saved["tables"]) == ({}, {})


def test_a_mod_that_only_shows_things_keeps_the_records(player):
    save_mod("F = Feature('height', gauges={Pose: lambda pose: Gauge('Height', round(pose.position.y))})")
    reload(player)
    player.app.options_for(MODES["simulator"])["challenge"] = "gates"
    player.app.start_round(MODES["simulator"])
    player.wait(2)
    assert player.app.round.seated(Hud).gauges[0][:2] == ("HEIGHT", "50")
    score = player.app.round.seated(Score)
    score.results = [True] * score.total
    score.points = 9
    player.app.pause()
    assert best_score(player.app.progress, "simulator/gates") == 9


def test_saving_reloads_a_fault_leaves_the_round_going_and_mending_it_starts_again(player, capsys):
    def shown():
        player.wait(2)
        return [gauge.value for gauge in player.app.round.seated(Hud).gauges]

    text = "F = Feature('g', gauges={{Pose: lambda pose: Gauge('G', {})}})\n"
    text += "M = Mode('own', 'O', 'O', F, base='airfield')"
    save_mod(text.format("1"))
    reload(player)
    player.app.start_round(player.app.mods.modes["own"])
    player.wait()
    assert shown() == ["1"]
    for value, seen, fault in (
        ("22", ["22"], ""),
        ("= 3", [], "SyntaxError"),
        ("1 / 0", [], "ZeroDivisionError"),
    ):
        path = save_mod(text.format(value))
        reload(player)
        assert (shown(), player.app.menus) == (seen, [])
        assert (f"{path}, line 2: {fault}" in capsys.readouterr().err) == bool(fault)
        assert (fault or "Mods reloaded") in player.app.notes.current(0)
    save_mod(text.format("4444"))
    reload(player)
    assert (shown(), player.app.notes.current(0)) == (["4444"], "Mods reloaded")


def test_a_chosen_option_outlives_a_save_unless_it_is_declared_anew(player):
    def size_after_saving(default, comment):
        save_mod(f"F = Feature('f', options={{'size': Option({default}, limits=(1, 9))}})  # {comment}")
        reload(player)
        return player.app.options_for(player.app.mods.modes["island"])["size"]

    assert size_after_saving(2, "a") == 2
    player.app.options_for(MODES["island"])["size"] = 7
    assert [size_after_saving(2, "bb"), size_after_saving(3, "ccc")] == [7, 3]


def test_settings_switches_a_mod_off_and_on_and_shows_a_fault(player, home):
    save_mod(OWN_MODE)
    save_mod("1 / 0", "broken.py")
    reload(player)
    title = player.menu
    player.tap("Settings", "Mods", "mine")
    rows = player.menu.rows()
    assert [(row.label, row.value) for row in rows] == [("broken", "Faulty"), ("mine", "Off")]
    assert rows[0].detail.startswith("broken.py, line 2: ZeroDivisionError")
    assert SettingsFile(home).values.mods_off == ["mine"]
    assert "Own" not in [row.label for row in title.rows()]
    player.tap("mine")
    assert SettingsFile(home).values.mods_off == []
    assert "Own" in [row.label for row in title.rows()]


@pytest.mark.parametrize("modes", [8, 9, 13, 30])
@pytest.mark.parametrize(("aspect", "size"), [(16 / 9, 1), (16 / 9, 1.3), (4 / 3, 1), (9 / 16, 1)])
def test_the_title_keeps_its_footer_and_reaches_every_mode(home, modes, aspect, size):
    listed = {str(number): replace(MODES["airfield"], title=str(number)) for number in range(modes - 1)}
    mods = SimpleNamespace(modes={"school": MODES["school"], **listed})
    menu = title_menu(SimpleNamespace(mods=mods, quit=print, progress=progress_in(home, print)), print)
    always = {at for at, row in enumerate(menu.rows()) if not row.picture}
    seen = set()
    for _ in range(modes):
        layout = menu.layout(aspect, size)
        assert always <= layout.rows.keys()
        for target in layout.targets:
            left, top, width, height = target.rect
            assert left > 0 and top > 0 and left + width < aspect and top + height < 1
            assert [each for each in layout.targets if each.rect.overlaps(target.rect)] == [target]
        if modes == 8:
            assert len(layout.rows) == len(menu.rows())
        seen |= layout.rows.keys()
        menu.command(layout.targets[-1].command if layout.targets[-1].row is None else "down")
    assert len(seen) == len(menu.rows())


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("Entity(model='no_such_model')", 5),
        ("Entity(update=lambda: 1 / 0)", 5),
        ("ursina.invoke(lambda: 1 / 0, delay=0.01)", 5),
    ],
)
def test_a_fault_in_a_view_takes_the_mods_entities_away_and_the_game_goes_on(player, capsys, body, line):
    import ursina

    path = save_mod(
        "import ursina; from ursina import Entity\ndef show():\n  Entity(name='mine', model='cube')\n"
        f"  {body}\nF = Feature('mine', view=show)"
    )
    reload(player)
    player.app.start_round(MODES["airfield"])
    player.wait()
    player.wait(4)
    assert capsys.readouterr().err.count(f"{path}, line {line}: ") == 1
    assert player.app.menus == [] and player.app.round.clock.ticks > 10
    assert not [entity for entity in ursina.scene.entities if entity and entity.name == "mine"]


def test_models_follow_their_entities_and_are_updated_animated_and_destroyed(player):
    import ursina

    save_mod("""
        from ursina import Entity, time
        @dataclass
        class Drone:
            pass
        def model(drone):
            body = Entity(name="body", model="cube", y=2)
            body.animate_scale(3, duration=0.1)
            nose = Entity(name="nose", model="sphere")
            nose.look_at(body)
            nose.parent = body
            nose.update = lambda: setattr(nose, "x", nose.x + time.dt)
            return body
        def build(setup):
            esper.component_for_entity(add_object((5, 9, 0), Drone()), Velocity).linear = Vector(0, 0, -10)
        F = Feature("drones", build=build, models={Drone: model})
        """)
    reload(player)
    player.app.start_round(MODES["airfield"])
    player.wait()
    player.wait(10)
    body, nose = (
        next(each for each in ursina.scene.entities if each and each.name == n) for n in ("body", "nose")
    )
    assert tuple(body.world_position) == pytest.approx((5, 11, -5), abs=0.2)
    assert (body.scale_x, nose.x, nose.forward.normalized().y) == pytest.approx((3, 0.5, 1), abs=0.06)
    (kind,) = player.app.round.mode.recorded_types.values()
    esper.delete_entity(esper.get_component(kind)[0][0])
    player.wait()
    assert body.is_empty() and nose.is_empty()


def test_a_replay_is_watched_without_its_mod(player, capsys):
    import ursina

    path = install_example("balloons")
    reload(player)
    player.app.start_round(player.app.mods.modes["balloons"])
    player.wait()
    player.wait(12)
    player.app.show_title()
    path.unlink()
    reload(player)
    player.tap("Replays", "Recent", "Balloons", "Watch")
    player.wait(3)
    assert "the mod 'balloons' is not installed" in capsys.readouterr().err
    assert (
        sum(bool(each and each.model) and each.model.name == "diamond" for each in ursina.scene.entities) == 8
    )


@pytest.mark.parametrize(
    "model", ["cube", *(pytest.param(each, marks=pytest.mark.slow) for each in ("quad", "sphere"))]
)
def test_a_texture_beside_a_mod_reads_the_right_way_round(display, home, tmp_path, model):
    save_mod(f"""
        from ursina import Entity
        # The gunner's eye is 72.4 m up, and looks north.
        show = lambda: Entity(model="{model}", texture="flag.png", position=(0, 84, -55), scale=14)
        F = Feature("mine", view=show)
        """)
    flag = np.full((8, 8, 3), (0, 255, 0), np.uint8)
    flag[:4, :4] = (255, 0, 255)
    Image.fromarray(flag).save(home / "mods" / "flag.png")
    done = wingover("shot", "flak", "--size", "320x180", "--mobile", "-o", tmp_path / "a.png")
    assert (done.returncode, done.stderr) == (0, "")
    red, green, blue = np.array(Image.open(tmp_path / "a.png").convert("RGB"), int).transpose(2, 0, 1)
    rows, columns = ((red > green + 50) & (blue > green + 50))[:70].nonzero()
    assert len(rows) > 150 and columns.max() <= 161 and rows.max() < 60, "the top left quarter"


def test_the_note_after_a_withdrawn_fault_is_shown_for_its_full_time():
    notes = Notes()
    notes.interrupt("A fault " * 20)
    for _ in range(60):
        notes.current(0.1)
    notes.withdraw("A fault")
    notes.add("Mods reloaded")
    assert {notes.current(0.1) for _ in range(20)} == {"Mods reloaded"}

"""The contest's screens, worked as a player works them."""

import re
from math import cos, radians, sin

import esper
import pytest
from support.contest import Newcomer, fly_out

from components.contest import Contestant, Programme
from components.ghosts import Ghost
from components.hud import Hud
from components.motion import Pose
from components.scoring import Score
from components.seats import Screen
from components.space import Vector, orientation_of
from game.features.contest.panels import LeftColumn
from game.features.sequences import editor
from game.features.sequences.drawing import menu_symbol
from game.features.sequences.library import find_sequence
from game.modes import MODES
from game.rounds.replays.archive import replay_folder, replays_in
from game.rounds.replays.playback import Playback
from game.rounds.replays.titles import outcome_of
from systems.resources import resource


def options_of(player):
    return player.app.options_for(MODES["contest"])


def open_contest(player, olan="1 o"):
    options_of(player)["sequence"] = find_sequence(olan)
    player.tap("Contest")


def finish(player):
    round_ = player.app.round
    fly_out(round_, Newcomer(round_, 0))
    round_.seated(Score).task_ticks = 1000
    player.wait(2)
    player.menu.input_delay = 0


def labels(player):
    return [row.label for row in player.menu.rows()]


def test_a_flight_is_scored_kept_by_its_level_of_help_and_flown_against_as_a_ghost(player):
    open_contest(player)
    player.tap("Fly")
    finish(player)
    percent = player.menu.result.amount.value
    assert percent > 80
    player.tap("Change round")
    assert [value for _, value, _ in player.menu.card().records] == [
        f"{percent:.1f}%",
        "None yet",
        "None yet",
    ]
    player.tap("Fly")
    player.app.round.activate()
    assert len(esper.get_component(Ghost)) == 1


def test_the_score_sheet_opens_the_replay_at_a_figure_and_is_there_too(player):
    open_contest(player)
    player.tap("Fly")
    finish(player)
    player.tap("Score sheet")
    player.press("key:arrow_right")
    card = player.menu.card()
    loop = card.marks[card.at]
    assert (loop.figure, max(y for _, y, _ in loop.ideal) > 200) == (1, True)
    player.tap("Watch this figure")
    assert isinstance(player.app.round, Playback)
    assert 0 < loop.tick - player.app.round.clock.ticks <= 60
    player.press("key:escape")
    player.tap("Score sheet")
    assert player.menu.card().marks == card.marks
    player.tap("Practise it")
    assert player.app.round.setup.options["practice"] == 1


def test_the_autopilots_flight_has_a_score_sheet_and_sets_no_record(player):
    open_contest(player, "1")
    player.tap("Watch the autopilot")
    finish(player)
    assert labels(player)[:2] == ["Fly it yourself", "Score sheet"]
    player.tap("Change round")
    assert {value for _, value, _ in player.menu.card().records} == {"None yet"}
    assert not replay_folder("best").exists()


def test_a_friends_replay_brings_its_sequence_and_its_ghost(player):
    open_contest(player, "22")
    player.tap("Fly")
    finish(player)
    player.tap("Save replay", "Leave")
    (saved,) = replays_in("", print)
    assert re.fullmatch(r"[\d.]+%, full help", outcome_of(saved))
    options_of(player)["sequence"] = find_sequence("primary")
    player.tap("Replays", "Saved and shared", "Contest: Sequence", "Fly against its ghost")
    chosen = player.app.round.setup.options
    assert (chosen["sequence"].olan, chosen["ghost"].endswith(".wgr")) == ("22", True)
    finish(player)
    assert dict(player.menu.result.details)["The ghost"].endswith("%")


def test_a_party_takes_turns_and_ends_on_a_podium(player):
    open_contest(player, "1")
    player.tap("Party", "Start", "Ready")
    finish(player)
    player.tap("Continue", "Ready")
    fly_out(player.app.round)
    finish(player)
    player.tap("Continue")
    assert player.menu.result.headline == "Player 1 wins!"
    assert player.menu.result.podium[1] == (2, "Player 2", "0.0%")


def test_a_turn_can_be_passed_and_the_party_goes_on(player):
    open_contest(player, "1")
    player.tap("Party", "Start", "Ready")
    player.press("key:escape")
    assert labels(player)[-1] == "End the party"
    player.tap("Pass the turn")
    assert (player.menu.title, player.menu.lines) == ("Player 2", ("Turn 2 of 2",))
    player.tap("Ready")
    finish(player)
    player.tap("Continue")
    assert player.menu.result.headline == "Player 2 wins!"
    assert [name for _, name, _ in player.menu.result.podium] == ["Player 2"]


def test_a_party_that_is_ended_early_has_a_podium_of_those_who_flew(player):
    open_contest(player, "1")
    player.tap("Party", "Start", "Ready")
    finish(player)
    player.tap("Continue", "End the party")
    assert [name for _, name, _ in player.menu.result.podium] == ["Player 1"]


def test_a_turn_has_its_score_sheet_and_is_not_compared_with_the_owners_best(player):
    open_contest(player, "1")
    player.tap("Party", "Start", "Ready")
    finish(player)
    assert player.menu.result.record is None
    player.tap("Score sheet")
    assert labels(player) == ["Figure"]


def test_a_flight_goes_on_after_one_of_its_figures_has_been_watched(player):
    open_contest(player)
    player.tap("Fly")
    fly_out(player.app.round, Newcomer(player.app.round, 0), marks=1)
    player.press("key:escape")
    player.tap("Score sheet")
    assert labels(player)[1:] == ["Watch this figure", "Stop and practise it"]
    flight = player.app.round
    before = flight.trace()
    player.tap("Watch this figure")
    player.wait(3)
    assert player.app.scene.stage.hints.has_top_row  # So the caption lies under the card of figures.
    player.press("key:escape")
    player.tap("Leave")
    assert (player.app.round, player.menu.title, flight.trace()) == (flight, "Score sheet", before)
    player.press("key:escape", "key:escape")
    player.wait(3)
    assert flight.trace()["t"] > before["t"]


@pytest.mark.parametrize("pitch", [0, 45, 90, 180, -90])
def test_the_sky_in_the_wing_sight_lies_where_it_does_along_the_left_wing(player, pitch):
    open_contest(player)
    player.tap("Fly")
    round_ = player.app.round
    column = LeftColumn(player.app.scene.stage)
    pose = Pose(Vector(0), orientation_of(180, pitch))
    column.show(
        round_.seated(Screen), round_.seated(Hud), resource(Programme), round_.seated(Contestant), pose
    )
    sky = column.root.get_relative_vector(column._horizon.root, (0, 1, 0)).normalized()
    # The nose is to the right, so in a vertical climb that is where the sky is.
    assert tuple(sky) == pytest.approx((sin(radians(pitch)), cos(radians(pitch)), 0), abs=0.01)


def test_the_menu_takes_up_a_sequence_that_has_been_edited(player, home):
    (home / "sequences").mkdir(parents=True)
    (home / "sequences" / "free.txt").write_text("1")
    open_contest(player, "free")
    player.press("key:escape")
    (home / "sequences" / "free.txt").write_text("1 o")
    player.tap("Contest")
    assert [figure.olan for figure in player.menu.card().figures] == ["1", "o"]


def test_a_maneuver_is_drawn_in_the_menus_as_its_path(player):
    path = menu_symbol(find_sequence("loop=10").figures[0])[0].points
    assert max(point.imag for point in path) > 3


def test_a_paste_is_added_at_the_end_and_takes_away_the_last_complaint(player, monkeypatch):
    open_contest(player)
    player.tap("New sequence", "Copy")
    for clipboard, is_told in (("o c", True), ("h", False)):
        monkeypatch.setattr(editor, "pasted_text", lambda text=clipboard: text)
        player.tap("Paste OLAN")
        assert bool(player.app.notes.current(0)) == is_told
    assert [figure.olan for figure in player.menu.card().figures] == ["1", "o", "h"]


def test_enter_finishes_after_a_real_key_whatever_was_tapped_before(player):
    open_contest(player)
    player.tap("New sequence", "Type OLAN", "2")
    player.menu.type("j")
    player.press("key:enter")
    assert [figure.olan for figure in player.menu.card().figures] == ["2j"]


def test_leaving_the_builder_asks_before_it_discards_anything(player):
    open_contest(player)
    player.tap("New sequence", "Copy")
    player.press("key:escape")
    player.tap("Keep editing")
    assert len(player.menu.card().figures) == 2
    player.press("key:escape")
    player.tap("Discard")
    assert player.menu.title == "Contest"


def test_a_sequence_is_built_by_picking_figures_and_saved(player, home):
    open_contest(player)
    player.tap("New sequence", "Add a figure", "Add", "Add a figure", "Add")
    assert [figure.olan for figure in player.menu.card().figures] == ["m-", "-a"]
    player.tap("Save")
    for letter in "My own":
        player.menu.type(letter)
    player.tap("Done")
    assert (home / "sequences" / "My_own.txt").read_text().split() == ["m-", "-a"]
    assert player.menu.card().title == "My own"


@pytest.mark.parametrize(
    ("clipboard", "figures"), [("d iv`6s..'' .c.'2`+`` (-15,13) o 5% 2j+ 1\r\n", 6), ("o c", 0), ("", 0)]
)
def test_a_sequence_is_pasted_and_an_illegal_one_is_refused(player, monkeypatch, capsys, clipboard, figures):
    monkeypatch.setattr(editor, "pasted_text", lambda: clipboard)
    open_contest(player)
    player.tap("New sequence", "Paste OLAN")
    assert len(player.menu.card().figures) == figures
    assert bool(capsys.readouterr().err) == (not figures)

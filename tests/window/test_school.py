"""The school and the career, through the whole game."""

import pytest
from support.school import FingerPupil, KeyPupil

from components.real_flight import Airframe
from components.scoring import Score
from game.features.paint import SCHEMES, paint_of
from game.input.signals import Signal
from game.modes import MODES
from game.modes.school.grades import LICENCES, holds
from game.rounds.logbook import logbook_of


class Typist(KeyPupil):
    """It presses the first key that is bound to each prompt."""

    def __init__(self, app):
        super().__init__(app.round)
        self.controls = app.translator.controls

    def let_go(self, action):
        return [Signal(self.controls[action].sources[0], 0)] if action else []

    def begin(self, action):
        return [Signal(self.controls[action].sources[0], 1)] if action else []


def fly_lesson(player, finger):
    pupil = FingerPupil(player.app.round) if finger else Typist(player.app)
    score = player.app.round.seated(Score)
    while not player.app.menus:
        events = [event for _ in range(3) for event in pupil()]  # A frame is three ticks.
        if events or score.outcome:
            player.send(*events)
        else:
            player.app.round.advance(0.05)  # Drawing every frame would take minutes.


def choose(player, label, finger):
    player.wait(15)  # Results are deaf for a moment.
    if finger:
        player.tap(label)
        return
    player.press(*["key:arrow_down"] * [row.label for row in player.menu.rows()].index(label))
    player.press("key:enter")


def test_one_press_leads_to_a_first_medal_and_one_more_to_a_retry(player):
    assert player.menu.rows()[0].label == "Fly"
    player.press("key:enter")
    first = player.app.round
    assert first.setup.options["lesson"].name == "first_flight"
    fly_lesson(player, finger=False)
    assert first.seated(Score).outcome == "won"
    assert first.clock.seconds < 120
    choose(player, "Fly again", finger=True)
    assert player.app.round.trace()["step"] == 1
    player.app.show_title()
    player.wait()
    assert (player.menu.rows()[0].label, player.menu.rows()[0].detail) == (
        "Continue",
        "School: Aerobatics by button",
    )


@pytest.mark.slow
def test_the_instructor_demonstrates_on_request_and_earns_the_player_nothing(player):
    player.press("key:enter", "key:escape")
    player.tap("Show me")
    while not player.app.round.seated(Score).outcome:
        player.app.round.tick()
    player.app.pause()
    choose(player, "Your turn", finger=True)
    assert not player.app.round.setup.is_automatic
    player.app.show_title()
    player.wait()
    assert player.menu.rows()[0].label == "Fly"


@pytest.mark.slow
@pytest.mark.parametrize("finger", [False, True])
def test_the_first_licence_is_earned_with_one_device_and_its_paint_is_worn(player, finger):
    choose(player, "Fly", finger)
    for _ in LICENCES[0].lessons:
        fly_lesson(player, finger)
        choose(player, "Next lesson", finger)
    progress = player.app.progress
    assert holds(progress, LICENCES[0])
    assert "student_licence" in logbook_of(progress)["feats"]
    assert paint_of(progress)["livery"] == "sunrise"
    assert player.app.round.seated(Airframe).livery == SCHEMES["sunrise"].livery


def test_every_page_of_the_logbook_opens_and_a_record_can_be_flown(player):
    player.tap("Logbook")
    for page in ("Feats", "Paint and smoke"):
        player.tap(page)
        player.press("key:escape")
    player.tap("Records", MODES["island"].title)
    player.press("key:enter")
    assert player.app.round.setup.options["course"].name == "tour"

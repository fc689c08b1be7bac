import itertools

import numpy as np
import pytest

from components.hud import Message
from components.races import medal_reaching, medal_within
from components.seats import Rect, Touch
from game.interface.screens.menu import Row
from game.interface.screens.results import POINTS, TIME, Amount, Goal, Record, Result, ResultsMenu
from game.interface.screens.scoreboard import result_of
from game.network.messages import Lobby, Member, Standing
from game.rendering.engine.synthesis import RATE, SOUNDS
from game.rounds.wording import Wording

WIN = Result("Won", True, Amount(1200, POINTS), record=Record(Amount(1200, POINTS), 1000), medal="silver")
TALL = Result("Won", True, medal_targets=("a", "b", "c"), marks=(Goal(True),), details=(("a", "b"),) * 5)


def opened(result, rows=6):
    heard, done = [], []
    listed = [Row(str(number), lambda number=number: done.append(number)) for number in range(rows)]
    return ResultsMenu("Title", result, lambda: listed, lambda sound, *_: heard.append(sound)), heard, done


def watch(menu, seconds):
    shown = []
    for _ in range(round(seconds * 20)):
        menu.update(0.05)
        shown.append(int(menu.card().counted.split()[0]))
    return shown


def test_the_amount_counts_up_and_the_card_then_stands_still():
    menu, _, _ = opened(WIN)
    shown = watch(menu, 5)
    assert (shown[0], shown[-1], sorted(shown)) == (0, 1200, shown)
    assert len(set(shown)) > 15
    card = menu.card()
    menu.update(1)
    assert menu.card() == card


@pytest.mark.parametrize(
    "press", [lambda menu: menu.command("down"), lambda menu: menu.touch(Touch(0, "down", 0, 0), 2, 1)]
)
def test_a_press_ends_the_count_and_its_ticking(press):
    menu, heard, done = opened(WIN)
    watch(menu, 0.1)
    press(menu)
    assert (watch(menu, 0.05), heard, done) == ([1200], ["fanfare", "star"], [])


def test_a_retry_is_one_press_even_during_the_count():
    menu, _, done = opened(WIN)
    watch(menu, 0.7)
    menu.command("accept")
    assert done == [0]


def test_fire_that_is_left_over_from_the_round_skips_nothing():
    menu, _, done = opened(WIN)
    menu.input_delay = 0.6
    menu.command("accept")
    assert (watch(menu, 0.1), done) == ([0, 0], [])


@pytest.mark.parametrize(
    ("result", "sounds"),
    [
        (Result("", False), ["defeat"]),
        (Result("", True, medal="bronze"), ["fanfare"]),
        (Result("", True, medal="gold"), ["triumph"]),
        (Result("", True, stars=(Goal(True), Goal(False), Goal(True))), ["fanfare", "star", "star"]),
        (Result("", True, stars=(Goal(True),) * 3), ["triumph", "star", "star", "star"]),
    ],
)
def test_each_result_has_its_own_sound(result, sounds):
    menu, heard, _ = opened(result)
    menu.update(9)
    assert heard == sounds


@pytest.mark.parametrize(
    ("amount", "best", "text"),
    [
        (Amount(61.5, TIME), 63.75, "A new best time, by 2.25 s!"),
        (Amount(63.75, TIME), 61.5, "2.25 s off your best of 1:01.50"),
        (Amount(61.5004, TIME), 61.5, "Equal to your best"),
        (Amount(900, POINTS), 750, "A new best score, by 150!"),
        (Amount(750, POINTS), 900, "150 off your best of 900 points"),
        (Amount(750, POINTS), None, "A new best score!"),
    ],
)
def test_the_gap_to_the_best(amount, best, text):
    assert Record(amount, best).text == text


def test_a_medal_is_earned_on_its_very_limit():
    assert [medal_within(time, (30, 35, 45)) for time in (30, 30.1, 45, 46)] == [
        "gold",
        "silver",
        "bronze",
        None,
    ]
    assert [medal_reaching(jets, (5, 4, 3)) for jets in (5, 4, 3, 2)] == ["gold", "silver", "bronze", None]


@pytest.mark.parametrize("size", [0.8, 1, 1.3])
@pytest.mark.parametrize("aspect", [9 / 21, 9 / 16, 1, 1.2, 4 / 3, 16 / 9, 21 / 9])
def test_the_card_and_the_rows_are_on_the_screen_and_apart(aspect, size):
    for result, aside in itertools.product((WIN, TALL), (False, True)):
        menu, _, _ = opened(result)
        menu.aside = aside
        layout = menu.layout(aspect, size)
        card, panel = layout.card, layout.panel
        for left, top, width, height in (card, panel):
            assert Rect(0, 0, aspect - width, 1 - height).contains(left, top)
        assert not Rect(
            card.left - panel.width,
            card.top - panel.height,
            card.width + panel.width,
            card.height + panel.height,
        ).contains(panel.left, panel.top)
        if aspect >= 4 / 3 and size >= 1:
            assert min(target.rect.height for target in layout.targets) >= 0.09


@pytest.mark.parametrize(
    ("name", "first", "last"), [("fanfare", 392, 784), ("triumph", 392, 1047), ("defeat", 311, 262)]
)
def test_a_win_rises_and_a_loss_falls_with_no_click_at_either_end(name, first, last):
    sound = SOUNDS[name]()

    def loudest_hertz(part):
        return np.abs(np.fft.rfft(part, RATE)).argmax()

    assert loudest_hertz(sound[: RATE // 10]) == pytest.approx(first, rel=0.02)
    assert loudest_hertz(sound[-RATE // 2 :]) == pytest.approx(last, rel=0.02)
    assert np.abs(sound[[0, -1]]).max() < 0.001


@pytest.mark.parametrize(("units", "words"), [("metric", "1.2 m/s"), ("aviation", "240 ft/min")])
def test_a_rate_of_sink_is_in_the_players_units(units, words):
    text = Wording({"landed": "{rate:sink}"}).text(Message("landed", rate=1.2), units)
    assert text.split() == words.split()


def lobby_of(*standings, teams=False, flying=False):
    members = [Member(at, "ABCD"[at], at, at % 2, standing=each) for at, each in enumerate(standings)]
    return Lobby("Island", [], teams, flying, members)


def finished(seconds):
    return Standing(has_won=True, passed=9, less_seconds=-seconds, total=9)


def test_a_shared_race_ends_on_a_podium_with_the_quickest_first_and_equal_times_sharing_a_place():
    result = result_of(
        lobby_of(finished(70), Standing(passed=4, total=9), finished(61.5), finished(70)), None
    )
    assert result.headline == "C wins!"
    assert result.podium == ((1, "C", "1:01.50"), (2, "A", "1:10.00"), (2, "D", "1:10.00"))
    assert result.details == (("4.  B", "4 of 9"),)


def test_equal_points_are_a_draw_however_long_each_took():
    lobby = lobby_of(*(finished(seconds)._replace(points=700) for seconds in (41, 40)))
    assert result_of(lobby, None).headline == "A draw"


def test_a_shared_battle_is_a_win_for_one_side_and_a_loss_for_the_other():
    lobby = lobby_of(Standing(900, total=1), Standing(300, True, 1, total=1), teams=True)
    blue, red = (result_of(lobby, member) for member in lobby.members)
    assert (blue.headline, blue.won, red.won) == ("The Reds won", False, True)
    assert (blue.reason, red.reason) == ("You: 900 points", "You: 300 points")


def test_there_is_no_podium_where_nobody_scored_and_no_result_in_flight_or_without_a_score():
    result = result_of(lobby_of(Standing(total=9), Standing(total=9)), None)
    assert (result.headline, result.won, result.podium) == ("Nobody scored", False, ())
    assert result_of(lobby_of(finished(70), flying=True), None) is None
    assert result_of(lobby_of(None, None), None) is None

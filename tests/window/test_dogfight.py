"""The dogfight's debriefing, through the whole game."""

import esper
import pytest

from components.pilots import OURS, Team
from components.scoring import Score
from game.modes import MODES
from systems.dogfight.harm import eliminate


@pytest.mark.parametrize(("pilot", "counts"), [("player", True), ("auto", False)])
def test_a_victory_says_when_it_sets_no_record(player, pilot, counts):
    app = player.app
    app.options_for(MODES["dogfight"]).update(pilot=pilot)
    app.start_round(MODES["dogfight"])
    player.wait()
    for entity, team in esper.get_component(Team):
        if team != OURS:
            eliminate(entity, "shot")
    while not app.menus:
        player.wait()
    result = player.menu.result
    assert result.headline == "Victory!"
    assert ("sets no record" in result.advice) != counts


def test_backspace_on_the_results_flies_the_same_sortie_though_the_next_has_been_looked_at(player):
    app = player.app
    app.options_for(MODES["dogfight"]).update(round="sortie", sortie="intercept", number=4)
    app.start_round(MODES["dogfight"])
    player.wait()
    first = app.round
    score = first.seated(Score)
    score.results = [True] * score.total
    app.pause()
    player.menu.input_delay = 0
    player.tap("Next sortie")
    player.press("key:escape", "key:backspace")
    assert app.round is not first
    assert (app.menus, app.round.setup.options["number"]) == ([], 4)

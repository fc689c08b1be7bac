"""What each mode shows before a round, and after it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from components.challenge import Score
from game.modes.mode import Mode
from game.screens.menu import Menu
from game.screens.modes.challenges import challenge_options, challenge_results
from game.screens.modes.flak import gunner_options, gunner_results
from game.screens.modes.heli import briefing_menu, debriefing_menu
from game.screens.modes.island import island_options, race_results

if TYPE_CHECKING:
    from game.app import App


class Screens(NamedTuple):
    #: Its last argument is true where the menu stands before the mode's intro scene.
    options: Callable[["App", Mode, bool], Menu] = challenge_options
    results: Callable[["App", Mode, Score], Menu] = challenge_results


_OWN = {
    "island": Screens(island_options, race_results),
    "flak": Screens(gunner_options, gunner_results),
    "heli": Screens(briefing_menu, debriefing_menu),
}


def screens_of(mode: Mode) -> Screens:
    return _OWN.get(mode.name, Screens())

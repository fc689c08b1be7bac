"""Finds a mode's own screens."""

from typing import Any

from game.interface.screens.challenges import CHALLENGE_SCREENS
from game.interface.screens.mods import MOD_MODE_SCREENS
from game.interface.screens.services import Screens
from game.rounds.feature import imported
from game.rounds.mode import Mode


def screens_of(mode: Mode) -> Screens[Any]:
    if mode.mod:
        return MOD_MODE_SCREENS
    screens = imported(mode.screens)
    if not isinstance(screens, Screens | None):
        raise TypeError(f"the screens of the mode {mode.name!r} must be a Screens")
    return screens or CHALLENGE_SCREENS

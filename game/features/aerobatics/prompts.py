"""Says how to fly a figure, on the device in hand."""

import math
from collections.abc import Callable

import esper

from components.aerobatics import Tray
from components.seats import Screen
from components.view import KeyCap, Prompt
from systems.aerobatics.tray import NEXT_PAGE, figures_for


def how_to_fly(seat: int, figure: str, title: str, key_for: Callable[[str], str], is_due: bool) -> Prompt:
    if key := key_for(figure):
        return _last_step("press", key, is_due)
    if key_for("use") and key_for("tray_next"):
        return _through_the_tray(seat, figure, key_for, is_due)
    return _by_touch(esper.component_for_entity(seat, Screen), figure, title, is_due)


def _last_step(verb: str, label: str, is_due: bool) -> Prompt:
    """It never tells the player to press before it is time."""
    parts = (verb.title(), KeyCap(label), "now") if is_due else (f"Get ready to {verb}", KeyCap(label))
    return Prompt(parts, is_due)


def _through_the_tray(seat: int, figure: str, key_for: Callable[[str], str], is_due: bool) -> Prompt:
    tray = esper.component_for_entity(seat, Tray)
    names = [system.name for system in figures_for(seat)]
    ahead = names.index(figure) - tray.selected
    if key_for("tray_previous"):
        ahead = round(math.remainder(ahead, len(names)))
    else:
        ahead %= len(names)
    presses = abs(ahead) + (not tray.open)  # The first press only opens the tray.
    if not presses:
        return _last_step("press", key_for("use"), is_due)
    step = KeyCap(key_for("tray_previous" if ahead < 0 else "tray_next"))
    times = "once" if presses == 1 else f"{presses} times"
    return Prompt(("Press", step, f"{times}, then", KeyCap(key_for("use"))), is_due)


def _by_touch(screen: Screen, figure: str, title: str, is_due: bool) -> Prompt:
    """The next button to tap is marked: the figure's, or else the one that leads to it."""
    buttons = {button.action: button for button in screen.buttons}
    if figure in buttons:
        return _last_step("tap", title, is_due)._replace(action=figure)
    action = next((action for action in buttons if action.startswith(NEXT_PAGE)), "tray")
    return Prompt(("Tap", KeyCap(buttons[action].label), "then", KeyCap(title)), is_due, action)

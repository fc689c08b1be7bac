"""Turns the arguments of `Game.step` into commands."""

import warnings
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from components.commands import Axis, Command, Hold, Look, Press
from game.errors import UserError, choose, describe_unknown
from game.rounds.actions import axes_of, buttons_of
from game.rounds.mode import MODES, Mode
from systems.aerobatics.catalogue import figures_among
from systems.aerobatics.system import ManeuverSystem

#: The most that one look may turn by, in degrees.
_WIDEST_LOOK = 360


class Actions:
    """The buttons and axes of one round."""

    def __init__(
        self, mode: Mode, maneuvers: Collection[ManeuverSystem], broken: Mapping[str, Sequence[str]]
    ) -> None:
        """`broken` has the faults of the maneuvers that did not load."""
        as_played = [replace(mode, features=mode.active)]
        installed = {each.name for each in maneuvers}
        offered = {each.name for each in figures_among(maneuvers, True, tactics_too=mode.flies_tactics)}
        self.buttons = buttons_of(as_played) | {"restart"} | (offered if mode.flies_maneuvers else set())
        own_axes = axes_of(as_played)
        ranges = axes_of(MODES.values()) | own_axes
        self._ranges = {name: limits for name, limits in ranges.items() if name not in self.buttons}
        self.axes = {name: limits for name, limits in own_axes.items() if name not in self.buttons}
        self._mode = mode
        self._installed = installed
        self._broken = broken

    def commands(self, pressed: Iterable[str], values: Mapping[str, Any], look: Any) -> list[Command]:
        commands: list[Command] = []
        for typed in pressed:
            name = self._known(typed)
            if name in self._ranges:
                raise UserError(f"{name} is an axis, and takes a value: step({name}=1)")
            commands.append(Press(name))
        for typed, value in values.items():
            name = self._known(typed, keywords=("ticks", "look"))
            if name in self._ranges:
                commands.append(Axis(name, _number(value, name, *self._ranges[name])))
            else:
                commands.append(Hold(name, _is_down(value, name)))
        if look is not None:
            commands.append(_look(look))
        return commands

    def _known(self, typed: object, keywords: tuple[str, ...] = ()) -> str:
        """In any letter case. That of another mode may be named too, as in a script."""
        if not isinstance(typed, str):
            hint = "for a duration, write ticks=" if np.isscalar(typed) else "unpack it with * or **"
            raise UserError(f"a button is given by its name, not as {typed!r}; {hint}")
        if typed in self.axes or typed in self.buttons:
            return typed
        own = sorted({*self.buttons, *self.axes})
        others = {*self._installed, *self._broken, *buttons_of(MODES.values()), *self._ranges}
        try:
            name = choose(typed, (*own, *others), "action")
        except UserError:
            if typed == "seconds":
                raise UserError("a step lasts for ticks, of which a second has 60: step(ticks=60)") from None
            raise UserError(describe_unknown(typed, (*own, *keywords), "action")) from None
        if name not in own:
            if name in self._broken and name not in self._installed:
                raise UserError(self._broken[name][0])
            unused = f"{name!r} does nothing in this round of {self._mode.name}"
            # The warning names the line that called `step`.
            warnings.warn(f"{unused}; its actions are {', '.join(own)}", stacklevel=4)
        return name


def _number(value: Any, what: str, low: float, high: float) -> float:
    try:
        if low <= value <= high:
            return float(value)
    except (TypeError, ValueError):
        pass
    raise UserError(f"{what} must be a number from {low:g} to {high:g}, not {value!r}")


def _is_down(value: Any, name: str) -> bool:
    if not np.isscalar(value) or value not in (True, False):
        raise UserError(f"{name} is a button: True holds it and False lets go, not {value!r}")
    return bool(value)


def _look(degrees: Any) -> Look:
    try:
        right, up = degrees
    except (TypeError, ValueError):
        raise UserError(f"look takes degrees to the right and up, such as (10, 0), not {degrees!r}") from None
    return Look(*(_number(angle, "each angle of look", -_WIDEST_LOOK, _WIDEST_LOOK) for angle in (right, up)))

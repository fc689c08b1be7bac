"""Scripts: one `SECONDS ACTION [VALUE...]` to a line."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import cast

from components.commands import Axis, Hold, Press
from components.seats import Action, Touch, TouchPhase
from components.space import TICKS_PER_SECOND
from game.errors import UserError, choose, number, print_warning, whole_number
from game.files.text import MEGABYTE, read_text
from game.rounds.actions import axes_of, buttons_of
from game.rounds.mode import MODES, Mode

LIMIT = 16 * MEGABYTE
LONGEST_SECONDS = 86_400

#: The actions of each tick, by its number.
type Script = dict[int, list[Action]]


def tick_at(seconds: float) -> int:
    """The first tick that begins at or after a moment. The allowance forgives `0.0167` for 1/60."""
    return math.ceil(seconds * TICKS_PER_SECOND - 0.05)


def read_script(path: Path, maneuvers: Collection[str], mode: Mode | None = None) -> Script:
    """It may name any mode's actions. Where two have the same name, it means that of `mode`."""
    own = [mode] if mode else []
    buttons = {*maneuvers, *buttons_of(own)}
    ranges = axes_of(MODES.values()) | axes_of(own)
    axes = {name: limits for name, limits in ranges.items() if name not in buttons}
    names = [*sorted(buttons_of([*MODES.values(), *own])), *axes, "touch", *maneuvers]
    timed: list[tuple[float, Action]] = []
    warned = False
    for line_number, line in enumerate(read_text(path, LIMIT).split("\n"), 1):
        if words := line.partition("#")[0].split():
            doubts: list[str] = []
            try:
                seconds = number(words[0], "the time", 0, LONGEST_SECONDS, doubts.append)
                timed.append((seconds, _action(words[1:], names, axes)))
            except UserError as error:
                raise UserError(f"{path}, line {line_number}: {error}") from None
            if doubts and not warned:  # A file with decimal commas may have one in every line.
                print_warning(f"{path}, line {line_number}: {doubts[0]}")
                warned = True
    return script_of(timed)


def script_of(timed: Iterable[tuple[float, Action]]) -> Script:
    """From actions with their seconds, in any order."""
    script: Script = defaultdict(list)
    for seconds, action in sorted(timed, key=lambda entry: entry[0]):
        script[tick_at(seconds)].append(action)
    return dict(script)


def has_touches(script: Script) -> bool:
    return any(isinstance(action, Touch) for actions in script.values() for action in actions)


def _action(words: list[str], names: list[str], axes: Mapping[str, tuple[float, float]]) -> Action:
    if not words:
        raise UserError("an action must follow the time")
    name = choose(words[0], names, "action")
    values = words[1:]
    if name == "touch":
        if len(values) != 4:
            raise UserError("touch takes FINGER down|move|up X Y")
        phase = cast(TouchPhase, choose(values[1], ("down", "move", "up"), "touch phase"))
        x, y = (number(value, "a touch position", 0, 1) for value in values[2:])
        return Touch(whole_number(values[0], "the finger", 0, 99), phase, x, y)
    if name in axes:
        if len(values) != 1:
            raise UserError(f"{name} takes one value")
        return Axis(name, number(values[0], name, *axes[name]))
    if len(values) > 1:
        raise UserError(f"{name} takes no value, or 1 to hold it and 0 to let go")
    return Hold(name, bool(whole_number(values[0], f"{name}'s value", 0, 1))) if values else Press(name)

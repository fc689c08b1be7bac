"""A replay in a player's words."""

import time
from contextlib import suppress

from components.space import TICK
from game.mistakes import Mistake
from game.modes import MODES
from game.replays.replay import Label
from systems.challenges.race import clock_text


def title_of(label: Label) -> str:
    header, chosen = label.header, {}
    with suppress(Mistake):
        chosen = header.chosen()
    task = chosen.get("course") or chosen.get("mission")
    kind = chosen.get("challenge") or chosen.get("round") or chosen.get("flight")
    parts = [
        task.title
        if task
        else {"real": "Real flight", "free": "", "arcade": "", None: ""}.get(kind, str(kind).title())
    ]
    parts += [header.ground.name] if header.ground else []
    details = ", ".join(part for part in parts if part)
    return MODES[header.mode].title + (f": {details}" if details else "")


def outcome_of(label: Label) -> str:
    result = label.result
    if result is None:
        return ""
    if result.points:
        return f"{result.points} points"
    return clock_text(result.seconds) if result.won else "Lost"


def details_of(label: Label) -> str:
    length = "interrupted" if label.ticks is None else clock_text(label.ticks * TICK)[:-3]
    parts = (time.strftime("%Y-%m-%d %H:%M", time.localtime(label.header.when)), length, label.header.pilot)
    return "   ·   ".join(part for part in parts if part)

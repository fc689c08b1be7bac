"""A replay in a player's words."""

import time
from contextlib import suppress

from components.space import TICK
from game.errors import UserError
from game.rounds.replays.replay import ReplayInfo
from game.rounds.units import clock_text, short_clock_text
from game.rounds.wording import DOT


def title_of(info: ReplayInfo) -> str:
    header = info.header
    if header.mod_mode:
        return header.mod_mode.title
    mode = header.suited_mode()
    parts = []
    with suppress(UserError):
        if subtitle := mode.subtitle(header.chosen()):
            parts.append(subtitle)
    if header.ground:
        parts.append(header.ground.name)
    return f"{mode.title}: {', '.join(parts)}" if parts else mode.title


def outcome_of(info: ReplayInfo) -> str:
    result = info.result
    if result is None:
        return ""
    if result.points:
        return _own_score_text(info, result.points) or f"{result.points} points"
    return clock_text(result.seconds) if result.won else "Lost"


def _own_score_text(info: ReplayInfo, points: int) -> str:
    if not info.header.mod_mode:
        with suppress(UserError):
            chosen = info.header.chosen()
            return "".join(feature.score_text(chosen, points) for feature in info.header.suited_mode().active)
    return ""


def details_of(info: ReplayInfo) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(info.header.when))
    length = "interrupted" if info.ticks is None else short_clock_text(info.ticks * TICK)
    name = info.header.pilots[info.header.first_seat].name
    if any(pilot.is_remote for pilot in info.header.pilots):
        name = "Flown together"
    return DOT.join(filter(None, (when, length, name, mods_of(info))))


def mods_of(info: ReplayInfo) -> str:
    names = [mod.name for mod in info.header.mods]
    return f"{'Mods' if len(names) > 1 else 'Mod'}: {', '.join(names)}" if names else ""

"""Runs a replay's commands again, under today's rules."""

from dataclasses import replace
from typing import NamedTuple

from components.replays import SAMPLE_TICKS
from game import VERSION
from game.errors import quoted
from game.rounds.mode import MODES, Mode
from game.rounds.replays.ground import checksum_of
from game.rounds.replays.replay import Replay
from game.rounds.session import Session
from game.rounds.setup import Setup
from game.world.terrain.options import chosen_file
from systems.aerobatics.recovery import BETWEEN_FIGURES
from systems.replays.recording import state_check
from systems.replays.tracks import note_at

_MOST_NAMED = 20
_MISSING = "is not installed, or does not load"


class Difference(NamedTuple):
    #: The first tick after which the state is not what it was. The first tick of all is 1.
    tick: int
    cause: str


def verify(replay: Replay, setup: Setup, mode: Mode | None = None) -> Difference | None:
    """`setup` has all the maneuvers that are installed. Without `mode`, it is run with no mods."""
    ticks = []
    for attempt in _attempts(replay, setup):
        tick = _first_difference(replay, attempt, mode or MODES[replay.info.header.mode])
        if tick is None:
            return None
        ticks.append(tick)
    return Difference(max(ticks), _likely_cause(replay, setup, max(ticks)))


def _attempts(replay: Replay, setup: Setup) -> list[Setup]:
    if replay.info.header.format == 1:
        # It does not say which maneuvers were installed, and jets choose from all that are.
        built_in = tuple(system for system in setup.maneuvers if not system.source_checksum)
        return [replace(setup, maneuvers=each) for each in dict.fromkeys((setup.maneuvers, built_in))]
    used = _maneuvers_used(replay, replay.footage.ticks)
    return [
        replace(
            setup,
            maneuvers=tuple(
                system for system in setup.maneuvers if system.name in used or not system.source_checksum
            ),
            pilots=tuple(pilot._replace(seated=False) for pilot in setup.pilots),
        )
    ]


def _first_difference(replay: Replay, setup: Setup, mode: Mode) -> int | None:
    header = replay.info.header
    with Session(mode, setup, *replay.scripts) as session:
        session.has_player = header.has_player
        for tick, check in enumerate(replay.checks, 1):
            session.step()
            if state_check(with_strays=header.format == 1) != check:
                return tick
            session.follow_requests()
    return None


def _likely_cause(replay: Replay, setup: Setup, tick: int) -> str:
    header = replay.info.header
    terrain = setup.options.get("terrain")
    if header.ground and terrain and header.ground.checksum != checksum_of(chosen_file(setup.options)):
        return f"{terrain.path} is not the terrain that it was flown over"
    if faults := _maneuver_faults(replay, setup, tick + SAMPLE_TICKS):  # A note may be that much late.
        unnamed = len(faults) - _MOST_NAMED
        return "; ".join(faults[:_MOST_NAMED]) + (f"; and so with {unnamed} more" if unnamed > 0 else "")
    for feature in header.suited_mode().active:
        if since := feature.corrections[header.corrections.get(feature.name, 0) :]:
            return f"it was made under older rules; since then, {', and '.join(since)}"
    return "" if header.game == VERSION else f"it was made by Wingover {quoted(header.game)}"


def _maneuvers_used(replay: Replay, tick: int) -> dict[str, int]:
    """Those that had had a part in the round by some tick, with their checksums."""
    used: dict[str, int] = note_at(replay.footage.tracks[0], "maneuvers", tick, {})
    return used


def _maneuver_faults(replay: Replay, setup: Setup, tick: int) -> list[str]:
    """The maneuvers that are missing or edited. If any was being flown at that tick, only those."""
    installed = {system.name: system.source_checksum for system in setup.maneuvers}
    faults = {
        name: f"the maneuver {quoted(name)} {'has been edited' if name in installed else _MISSING}"
        for name, checksum in _maneuvers_used(replay, tick).items()
        if installed.get(name) != checksum
    }
    flying = {
        note_at(track, "maneuver", moment, None)
        for track in replay.footage.tracks.values()
        for moment in (tick - SAMPLE_TICKS, tick)
        if moment in track.ticks or moment > replay.footage.ticks
    }
    for name in flying - {None, "", *BETWEEN_FIGURES, *installed}:  # Format 1 has only these to go by.
        faults[name] = f"the maneuver {quoted(name)} {_MISSING}"
    return [fault for name, fault in faults.items() if name in flying] or list(faults.values())

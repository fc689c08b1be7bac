"""Runs a replay's actions again, under today's rules."""

from game import VERSION
from game.mistakes import quoted
from game.modes import MODES
from game.modes.mode import Setup
from game.replays.header import checksum_of
from game.replays.replay import Replay
from game.session import Session
from systems.piloting.recovery import Recovery
from systems.replay.recording import state_check


def first_difference(replay: Replay, setup: Setup) -> int | None:
    """The first tick after which the state is not what it was. The first tick of all is 1."""
    header = replay.label.header
    with Session(MODES[header.mode], setup, replay.script) as session:
        session.has_player = header.has_player
        for tick, check in enumerate(replay.checks, 1):
            session.step()
            if state_check() != check:
                return tick
            session.follow_restart()
    return None


def likely_cause(replay: Replay, setup: Setup) -> str:
    flown = set(replay.footage.notes.get("maneuver", ((), ()))[1])
    known = {"", Recovery.name, *(system.name for system in setup.maneuvers)}
    ground, terrain = replay.label.header.ground, setup.options.get("terrain")
    if ground and terrain and ground.checksum != checksum_of(terrain):
        return f"{terrain.path} is not the terrain that it was flown over"
    if missing := sorted(flown - known):
        return f"the maneuver {quoted(missing[0])} is not installed"
    made_by = replay.label.header.game
    return "" if made_by == VERSION else f"it was made by Wingover {quoted(made_by)}"

"""How fast a round runs with no window."""

import json

from components.space import TICKS_PER_SECOND
from game.bench.routine import routine, unwatched
from game.bench.stopwatch import work_seconds
from game.modes.mode import Mode
from game.session import Session

_TRACE_EVERY_TICKS = 6


def sim_speed(mode: Mode, seconds: int) -> float:
    """Times real time, with the trace written as `sim` writes it."""
    with Session(mode, unwatched(mode), routine(mode, seconds)) as session:
        began = work_seconds()
        for tick in range(seconds * TICKS_PER_SECOND):
            session.tick()
            if tick % _TRACE_EVERY_TICKS == 0:
                json.dumps(session.trace())
        return seconds / (work_seconds() - began)

"""How fast a round runs with no window."""

import json
import time

from components.space import TICKS_PER_SECOND
from game.bench.routine import routine, unwatched
from game.modes.mode import Mode
from game.session import Session

_SECONDS = 100
_TRACE_EVERY_TICKS = 6


def sim_speed(mode: Mode) -> float:
    """Times real time, with the trace written as `sim` writes it."""
    with Session(mode, unwatched(mode), routine(mode, _SECONDS)) as session:
        began = time.perf_counter()
        for tick in range(_SECONDS * TICKS_PER_SECOND):
            session.tick()
            if tick % _TRACE_EVERY_TICKS == 0:
                json.dumps(session.trace())
        return _SECONDS / (time.perf_counter() - began)

"""How fast a round runs with no window."""

import json
from importlib import import_module
from importlib.util import find_spec

from components.scoring import Score
from components.space import TICKS_PER_SECOND
from game.application.bench.routine import routine, unwatched
from game.application.bench.stopwatch import work_seconds
from game.application.scripting.start import start
from game.platform import silenced
from game.rounds.mode import Mode
from game.rounds.session import Session

_TRACE_EVERY_TICKS = 6
_BANK = 20


def sim_speed(mode: Mode, seconds: int) -> float:
    """Times real time, with the trace written as `sim` writes it.

    A battle is begun anew once it is decided, as the quiet after it would flatter the figure.
    """
    ticks_left = seconds * TICKS_PER_SECOND
    spent = 0.0
    while ticks_left:
        with Session(mode, unwatched(mode), routine(mode, seconds)) as session:
            score = session.component(Score)
            began = work_seconds()
            while ticks_left and not (score and score.outcome):
                session.tick()
                ticks_left -= 1
                if ticks_left % _TRACE_EVERY_TICKS == 0:
                    json.dumps(session.trace())
            spent += work_seconds() - began
    return seconds / spent


def jsbsim_speed(seconds: int) -> float | None:
    """Times real time for its Cessna 172, at its own step of 1/120 s. None unless it is installed."""
    if not find_spec("jsbsim"):
        return None
    with silenced():
        model = import_module("jsbsim").FGFDMExec(None)
        model.load_model("c172p")
        model["ic/h-sl-ft"] = 3000
        model["ic/vc-kts"] = 100
        model.run_ic()
        model["propulsion/set-running"] = -1
        began = work_seconds()
        for _ in range(round(seconds / model.get_delta_t())):
            model.run()
        return seconds / (work_seconds() - began)


def python_speed(seconds: int) -> float:
    """Times real time, for real flight that a program steers ten times a second, reading each state."""
    with start("island", flight="real") as game:
        state = game.state
        began = work_seconds()
        while state["t"] < seconds:
            # A circle, which stays over the island.
            state = game.step(stick_x=(state["roll"] - _BANK) / 90, ticks=_TRACE_EVERY_TICKS)
        return seconds / (work_seconds() - began)

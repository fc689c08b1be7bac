"""`wingover sim`: a round without a window, as one JSON object to a line."""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext, redirect_stdout

from game.application.arguments import scripted_session
from game.rounds.replays.recorder import recording
from game.rounds.script import tick_at


def run(options: Namespace) -> int:
    trace = sys.stdout
    # Whatever a user's maneuver prints must not end up in the trace.
    with (
        redirect_stdout(sys.stderr),
        scripted_session(options, watched=bool(options.record)) as session,
        recording(session, options.record) if options.record else nullcontext(),
    ):
        print(json.dumps(session.trace()), file=trace)
        for tick in range(1, tick_at(options.seconds) + 1):
            session.tick()
            if tick % options.every == 0:
                print(json.dumps(session.trace()), file=trace)
        for fault in session.faults.unreported:
            print(fault)
    return 0

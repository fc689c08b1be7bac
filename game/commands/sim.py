"""`wingover sim`: a round without a window, as one JSON object to a line."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from game.commands.rounds import scripted_session
from game.files.script import tick_at
from game.mistakes import Mistake
from game.replays.header import Header
from game.replays.recorder import Recorder
from game.session import Session


def run(options: Namespace) -> int:
    trace = sys.stdout
    # Whatever a user's maneuver prints must not end up in the trace.
    with (
        redirect_stdout(sys.stderr),
        scripted_session(options, watched=bool(options.record)) as session,
        _recorded(session, options.record),
    ):
        print(json.dumps(session.trace()), file=trace)
        for tick in range(1, tick_at(options.seconds) + 1):
            session.tick()
            if tick % options.every == 0:
                print(json.dumps(session.trace()), file=trace)
        for fault in session.faults.unreported:
            print(fault)
    return 0


@contextmanager
def _recorded(session: Session, path: Path | None) -> Iterator[None]:
    if path is None:
        yield
        return

    def refuse(reason: str) -> None:
        raise Mistake(reason)

    recorder = Recorder(path, Header.of(session.mode, session.setup, has_player=False), refuse)
    session.record(recorder.keep)
    try:
        yield
    finally:  # Also when the trace's reader has gone, as with `| head`.
        session.finish_clip()
        recorder.write(path, session.tape.result)

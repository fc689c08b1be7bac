"""A round that is stepped with nothing drawn or recorded, and is run again when either is wanted."""

import copy
import io
import os
import weakref
from collections.abc import Iterable
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from dataclasses import replace
from pathlib import Path
from warnings import warn

import esper

from components.seats import Action
from game.errors import UserError
from game.files.pictures import Pixels
from game.rounds.mode import Mode
from game.rounds.replays.header import Header
from game.rounds.replays.recorder import record_with
from game.rounds.replays.writer import ReplayWriter
from game.rounds.script import Script
from game.rounds.session import Session
from game.rounds.setup import Entrant, Setup
from systems.replays.recording import state_check


class Round:
    """Inside `with round as session`, its esper world is the current one. The caller's comes back after.

    The same commands always give the same round, so they are all that it keeps. A picture or a replay comes
    from a second session, with cameras, effects and a recorder, which catches up only when it is asked to.
    """

    def __init__(self, mode: Mode, setup: Setup, traced: bool = True) -> None:
        """Without `traced`, its pilot has no seat, and so no HUD is kept for a trace's messages."""
        self._mode = mode
        self._traced = traced
        # Copies, so that a maneuver that keeps something on `self` is as new for the second session.
        self.setup = replace(setup, maneuvers=tuple(map(copy.copy, setup.maneuvers)))
        self._script: Script = {}
        self._cleanup = ExitStack()
        self._finalizer = weakref.finalize(self, self._cleanup.close)
        self._finalizer.atexit = False
        self._rerun: _Rerun | None = None
        self._callers_world = esper.current_world
        try:
            unseen = replace(setup, watched=False, touchable=False, pilots=(Entrant(seated=traced),))
            self.session = self._cleanup.enter_context(Session(mode, unseen, self._script))
        finally:
            esper.switch_world(self._callers_world)

    def __enter__(self) -> Session:
        if not self._finalizer.alive:
            raise UserError("this game has been closed")
        self._callers_world = esper.current_world
        self.session.activate()
        return self.session

    def __exit__(self, *error: object) -> None:
        esper.switch_world(self._callers_world)

    def __deepcopy__(self, memo: object) -> "Round":
        """A world cannot be copied, so a new round is given the same commands."""
        with self:
            check = state_check()
            twin = Round(self._mode, self.setup, self._traced)
            twin._script.update({tick: list(actions) for tick, actions in self._script.items()})
            _run_again(twin.session, self.session.clock.ticks, check)
            twin.session.faults.reported.clear()
        return twin

    def advance(self, actions: Iterable[Action], ticks: int) -> None:
        """Call it inside the `with` block."""
        if actions:
            self._script.setdefault(self.session.clock.ticks, []).extend(actions)
        for _ in range(ticks):
            self.session.tick()

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        with self:
            self._caught_up().save(Path(path).expanduser())

    def screenshot(self, size: tuple[int, int]) -> Pixels:
        from game.application.scripting.screenshots import checked_size, screenshot

        size = checked_size(size)
        with self:
            if self.session.clock.ticks:
                return screenshot(self._caught_up().session, size)
            # The first tick is what places the camera, and this round must not have had it yet.
            with Session(self._mode, self._fresh_setup()) as preview:
                preview.tick()
                return screenshot(preview, size, blend=0)

    def close(self) -> None:
        self._finalizer()
        self._rerun = None

    def _fresh_setup(self) -> Setup:
        return replace(self.setup, maneuvers=tuple(map(copy.copy, self.setup.maneuvers)))

    def _caught_up(self) -> "_Rerun":
        check = state_check()
        if self._rerun is None:
            session = self._cleanup.enter_context(Session(self._mode, self._fresh_setup(), self._script))
            self._rerun = _Rerun(session)
        _run_again(self._rerun.session, self.session.clock.ticks, check)
        return self._rerun


def _run_again(session: Session, tick: int, check: int) -> None:
    """Brings a second session up to a tick, at which the first had this state check."""
    session.activate()
    # Users' code has printed what it had to say the first time.
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        while session.clock.ticks < tick:
            session.tick()
    if state_check() != check:
        raise UserError(
            "the same actions gave another round the second time, so there is no replay, picture or copy "
            "of it; a maneuver or mod must not use a clock, unseeded chance or a global variable"
        )


class _Rerun:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._complaints: list[str] = []
        header = Header.of(session.mode, session.setup, session.has_player)
        self._writer = ReplayWriter(Path("the round"), header, self._complaints.append, on_disk=False)
        record_with(session, self._writer)

    def save(self, path: Path) -> None:
        self.session.finish_clip()
        while self._complaints:
            warn(self._complaints.pop(), stacklevel=4)  # The line that called `save_replay`.
        if not self._writer.write(path, self.session.recording.result):
            raise UserError(self._complaints.pop() if self._complaints else f"{path}: not a file")

"""Stops a loop in a user's code that does not end, by raising an error on its own line."""

import inspect
import sys
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType

LONGEST_SECONDS = 5

#: Python leaves the numbers 3 and 4 to programs that are not debuggers, profilers or coverage tools.
_TOOL = 4
_JUMP = sys.monitoring.events.JUMP
_START = sys.monitoring.events.PY_START
_RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR

#: For each function, its latest call that has looped, and when it first did.
_looping: dict[CodeType, tuple[FrameType, float]] = {}


def watch(code: CodeType) -> None:
    """Watch some code, and all the functions that it defines. No other code is slowed down."""
    _claim_tool()
    if not code.co_flags & _RESUMABLE:  # One call of a generator may rightly last a whole round.
        sys.monitoring.set_local_events(_TOOL, code, _JUMP)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            watch(inner)


@contextmanager
def watching_imports_of(files: Container[str]) -> Iterator[None]:
    """For files that Python compiles itself, so that their code is first seen as it starts to run."""

    def on_start(code: CodeType, offset: int) -> object:
        if code.co_filename in files:
            watch(code)
        return sys.monitoring.DISABLE

    _claim_tool()
    sys.monitoring.register_callback(_TOOL, _START, on_start)
    sys.monitoring.set_events(_TOOL, _START)
    try:
        yield
    finally:
        sys.monitoring.set_events(_TOOL, sys.monitoring.events.NO_EVENTS)


def _claim_tool() -> None:
    if sys.monitoring.get_tool(_TOOL) is None:
        sys.monitoring.use_tool_id(_TOOL, "wingover")
        sys.monitoring.register_callback(_TOOL, _JUMP, _on_jump)


def _on_jump(code: CodeType, offset: int, destination: int) -> object:
    if destination > offset:
        return sys.monitoring.DISABLE  # Only a jump back is a loop.
    frame = sys._getframe(1)
    latest = _looping.get(code)
    if latest is None or latest[0] is not frame:
        _looping[code] = frame, time.monotonic()
    elif time.monotonic() - latest[1] > LONGEST_SECONDS:
        raise TimeoutError(f"this loop was still running after {LONGEST_SECONDS} s, and was stopped")
    return None

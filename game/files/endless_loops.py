"""Stops a loop in a user's code that does not end, by raising an error on its own line."""

import inspect
import sys
import time
from types import CodeType, FrameType

LONGEST_SECONDS = 5

#: Python leaves the numbers 3 and 4 to programs that are not debuggers, profilers or coverage tools.
_TOOL = 4
_JUMP = sys.monitoring.events.JUMP
_RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR

#: For each function, its latest call that has looped, and when it first did.
_looping: dict[CodeType, tuple[FrameType, float]] = {}


def watch(code: CodeType) -> None:
    """Watch some code, and all the functions that it defines. No other code is slowed down."""
    if sys.monitoring.get_tool(_TOOL) is None:
        sys.monitoring.use_tool_id(_TOOL, "wingover")
        sys.monitoring.register_callback(_TOOL, _JUMP, _on_jump)
    if not code.co_flags & _RESUMABLE:  # One call of a generator may rightly last a whole round.
        sys.monitoring.set_local_events(_TOOL, code, _JUMP)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            watch(inner)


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

"""One line, with file and line, for each mistake in a user's maneuver or mod."""

import inspect
import re
import sys
import traceback
from types import FrameType

import esper

from components.aerobatics import Faults
from components.hud import Hud, Message
from systems.resources import optional_resource, resource
from systems.seats.hud import notify

#: The ids of the messages that quote a fault. A replay, which may be shared, leaves them out.
FAULT_MESSAGES = ("fault", "faults")
#: The modules from a user's folder have names that begin with this.
USER_PACKAGE = "wingover_user_"
_NOTICE_SECONDS = 10
_LONGEST_CAUSE = 300
_PANDA_VECTOR = re.compile(r"(panda3d\.core\.)?L(VecBase|Vector)3d")


def source_of(defined: type) -> tuple[str, int]:
    """The file and line that define a class."""
    file = getattr(sys.modules.get(defined.__module__), "__file__", None)
    try:
        return file or defined.__module__, inspect.getsourcelines(defined)[1]
    except (OSError, TypeError, SyntaxError):
        return file or defined.__module__, 1


def describe(error: BaseException, file: str, line: int = 1) -> str:
    """Name the deepest line that led to an error, in `file` or in a helper of it; or else the given line."""
    place = file, line
    for frame, frame_line in traceback.walk_tb(error.__traceback__):
        if _is_users(frame, file):
            place = frame.f_code.co_filename, frame_line
    cause = _cause_of(error)
    if isinstance(error, SyntaxError) and error.filename and not error.filename.startswith("<"):
        place = error.filename, error.lineno or 1
        cause = error.msg
    cause = " ".join(re.sub(rf"{USER_PACKAGE}\d+\.", "", cause).split())[:_LONGEST_CAUSE]
    return f"{place[0]}, line {place[1]}: {type(error).__name__}{': ' if cause else ''}{cause}"


def _cause_of(error: BaseException) -> str:
    """With Python's own guess at a misspelt name, and in the words of the reference."""
    if isinstance(error, KeyError) and error.args and _is_raised_by_esper(error):
        key = error.args[0]
        if isinstance(key, type):
            return f"this entity has no {key.__name__}"
        return f"there is no entity {key!r}"
    cause = str(traceback.TracebackException.from_exception(error, lookup_lines=False))
    return _PANDA_VECTOR.sub("Vector", cause)


def _is_raised_by_esper(error: BaseException) -> bool:
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    return bool(frames) and frames[-1].f_globals is vars(esper)


def is_from(error: BaseException, file: str) -> bool:
    """Whether it passed through that file, or that package if the file is its `__init__.py`."""
    return any(_is_in(frame, file) for frame, _ in traceback.walk_tb(error.__traceback__))


def _is_in(frame: FrameType, file: str) -> bool:
    return frame.f_code.co_filename.startswith(file.removesuffix("__init__.py"))


def _is_users(frame: FrameType, file: str) -> bool:
    module = frame.f_globals
    is_helper = module.get("__name__", "").startswith(USER_PACKAGE)
    return _is_in(frame, file) or (is_helper and frame.f_code.co_filename == module.get("__file__"))


def report(fault: str) -> None:
    """Queue a fault. One mistake that a whole formation runs into is queued once."""
    faults = optional_resource(Faults)
    if faults is None:
        print(fault, file=sys.stderr)
    elif fault not in faults.unreported:
        faults.unreported.append(fault)


class FaultReports(esper.Processor):
    def process(self) -> None:
        unreported = resource(Faults).unreported
        if not unreported:
            return
        print(*unreported, sep="\n", file=sys.stderr)
        path, separator, rest = unreported[0].partition(", line ")
        file_name = path.replace("\\", "/").rpartition("/")[2] if separator else path
        more = len(unreported) - 1
        notice = Message("faults" if more else "fault", text=f"{file_name}{separator}{rest}", more=more)
        for entity, _ in esper.get_component(Hud):
            notify(entity, notice, _NOTICE_SECONDS)
        resource(Faults).reported += unreported
        unreported.clear()

"""One line, with file and line, for each mistake in a maneuver file."""

import inspect
import sys
import traceback

import esper

from components.aerobatics import Faults
from components.hud import Hud, Message
from systems.resources import optional_resource, resource
from systems.seats.hud import notify

#: The ids of the messages that quote a fault. A replay, which may be shared, leaves them out.
FAULT_MESSAGES = ("fault", "faults")
_NOTICE_SECONDS = 10
_LONGEST_CAUSE = 300


def source_of(maneuver_class: type) -> tuple[str, int]:
    """The file and line that define a class."""
    file = getattr(sys.modules.get(maneuver_class.__module__), "__file__", None)
    try:
        return file or maneuver_class.__module__, inspect.getsourcelines(maneuver_class)[1]
    except (OSError, TypeError, SyntaxError):
        return file or maneuver_class.__module__, 1


def describe(error: BaseException, file: str, line: int = 1) -> str:
    """Name the deepest line of `file` that led to an error, or else the given line."""
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename == file:
        line = error.lineno or line
        cause = error.msg
    for frame, frame_line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == file:
            line = frame_line
    cause = " ".join(cause.split())[:_LONGEST_CAUSE]
    return f"{file}, line {line}: {type(error).__name__}{': ' if cause else ''}{cause}"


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
        unreported.clear()

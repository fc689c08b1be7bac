"""Checks what a maneuver declares about itself."""

import re
import string
from collections.abc import Mapping

from systems.aerobatics.recovery import Recovery
from systems.aerobatics.segments import Segment
from systems.aerobatics.system import LONGEST, ManeuverSystem

NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
NAME_RULE = "a letter, then up to 39 letters, digits or underscores"
#: This list never grows: a new action must not take a name from a user's file.
RESERVED_NAMES = frozenset(
    (
        *("restart", "camera", "use", "fire", "reload", "run", "tray", "tray_next", "tray_previous", "pause"),
        *("stick_x", "stick_y", "rudder", "throttle", "look_x", "look_y", "touch", Recovery.name),
    )
)
#: Keys that the game itself uses while maneuvers can be flown.
RESERVED_KEYS = {
    "w": "pitch_up",
    "a": "bank_left",
    "s": "pitch_down",
    "d": "bank_right",
    "c": "camera",
    "e": "use",
}
_KEYS = frozenset((*string.ascii_lowercase, *string.digits, *",./;'-=", *(f"f{n}" for n in range(1, 11))))
_LONGEST_MESSAGE = 60


class DeclarationError(Exception):
    def __init__(self, attribute: str, problem: str) -> None:
        super().__init__(problem)
        #: The class attribute at fault, which gives the line to report.
        self.attribute = attribute


def check_declaration(system: ManeuverSystem) -> None:
    """Raise for a declaration that cannot fly. Name and key are accepted in any letter case."""
    if not isinstance(system.name, str) or not NAME.fullmatch(system.name.lower()):
        raise DeclarationError("name", f"name must be {NAME_RULE}, not {system.name!r}")
    system.name = system.name.lower()
    if system.key is not None:
        system.key = str(system.key).lower()
        if system.key not in _KEYS:
            raise DeclarationError(
                "key", f"key must be a free letter, a digit or f1 to f10, not {system.key!r}"
            )
    if not isinstance(system.message, str) or not 0 < len(system.message) <= _LONGEST_MESSAGE:
        raise DeclarationError("message", f"message must be text of 1 to {_LONGEST_MESSAGE} characters")
    if system.duration is not None and not (_is_number(system.duration) and 0 < system.duration <= LONGEST):
        raise DeclarationError("duration", f"duration must be above 0 and at most {LONGEST} seconds, or None")
    if not (_is_number(system.height_needed) and 0 <= system.height_needed <= 100_000):
        raise DeclarationError("height_needed", "height_needed must be a number of metres, 0 or more")
    if type(system).process is not ManeuverSystem.process:
        raise DeclarationError("process", "write fly(self, flight); process is shared by all maneuvers")
    _check_motion(system)


def _check_motion(system: ManeuverSystem) -> None:
    segments: object = system.segments
    if isinstance(segments, Segment):  # One segment, without the comma that makes a tuple.
        segments = system.segments = (segments,)
    if not isinstance(segments, list | tuple) or not all(isinstance(part, Segment) for part in segments):
        raise DeclarationError("segments", "segments must be a list of roll, pull, turn, climb and hold")
    if not segments and type(system).fly is ManeuverSystem.fly:
        raise DeclarationError("segments", "give segments, or write fly(self, flight)")
    if segments and (system.ticks or 0) < len(segments):
        raise DeclarationError("duration", "segments need a duration, of at least one tick each")


def check_free(system: ManeuverSystem, others: Mapping[str, ManeuverSystem]) -> None:
    if system.name in others or system.name in RESERVED_NAMES:
        raise DeclarationError("name", f"the name {system.name!r} is already taken")
    keys = RESERVED_KEYS | {other.key: other.name for other in others.values() if other.key}
    if system.key in keys:
        raise DeclarationError("key", f"the key {system.key!r} is already taken by {keys[system.key]}")


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)

"""Checks what a maneuver declares about itself."""

import difflib
import string
from collections.abc import Iterable, Mapping

from components.space import TICKS_PER_SECOND
from game.files.user_code import NAME
from systems.aerobatics.figure import Figure, Tactic
from systems.aerobatics.pacing import spare_seconds
from systems.aerobatics.recovery import Recovery
from systems.aerobatics.segments import Segment, flattened
from systems.aerobatics.system import LONGEST, ManeuverSystem

NAME_RULE = "a letter, then up to 39 letters, digits or underscores"
#: This list never grows: a new action must not take a name from a user's file.
RESERVED_NAMES = frozenset(
    (
        *("restart", "camera", "use", "fire", "reload", "run", "tray", "tray_next", "tray_previous", "pause"),
        *("stick_x", "stick_y", "rudder", "throttle", "look_x", "look_y", "touch", Recovery.name),
    )
)
#: The built-in maneuvers that no file may replace. Nor does this list grow: all others give way to a user's.
FIRST_BUILT_INS = frozenset(
    (
        *("bank_left", "bank_right", "pitch_up", "pitch_down", "climbing_turn_left", "climbing_turn_right"),
        *("aileron_roll", "barrel_roll", "loop", "immelmann", "split_s", "wingover", "cuban_eight"),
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
_MOST_SEGMENTS = 10_000
_ENTRY_SPEEDS = (15, 300)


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
    if system.duration is not None:
        _check_number(system, "duration", "seconds")
        if not 0 < system.duration <= LONGEST:
            raise DeclarationError(
                "duration", f"duration must be above 0 and at most {LONGEST} seconds, or None"
            )
    _check_number(system, "height_needed", "metres")
    if not 0 <= system.height_needed <= 100_000:
        raise DeclarationError("height_needed", "height_needed must be a number of metres, 0 or more")
    if type(system).process is not ManeuverSystem.process:
        raise DeclarationError("process", "write fly(self, flight); process is shared by all maneuvers")
    if isinstance(system, Figure):
        _check_traits(system)
    if isinstance(system, Tactic):
        _check_tactic(system)
    else:
        _check_motion(system)


def _check_tactic(tactic: Tactic) -> None:
    if tactic.segments:
        raise DeclarationError(
            "segments", "a Tactic has no segments; give a Figure a worth(self, fight) instead"
        )
    if type(tactic).fly is Tactic.fly:
        raise DeclarationError("fly", f"write fly(self, fight){_misspelt(tactic, 'fly')}")


def _check_number(system: ManeuverSystem, attribute: str, unit: str) -> None:
    value = getattr(system, attribute)
    if isinstance(value, str):
        raise DeclarationError(
            attribute, f"{attribute} must be a number of {unit}, not the text {value!r}; leave out the quotes"
        )
    if not isinstance(value, int | float) or isinstance(value, bool):
        raise DeclarationError(attribute, f"{attribute} must be a number of {unit}, not {value!r}")


def _check_traits(figure: Figure) -> None:
    for attribute in ("energy", "starts_inverted", "ends_inverted", "open_ended"):
        if not isinstance(value := getattr(figure, attribute), bool):
            raise DeclarationError(attribute, f"{attribute} must be True or False, not {value!r}")
    if not callable(figure.worth):
        raise DeclarationError("worth", "worth must be a method, as in: def worth(self, fight): return 0.5")
    if figure.entry_speed is not None:
        _check_number(figure, "entry_speed", "metres a second")
        least, most = _ENTRY_SPEEDS
        if not least <= figure.entry_speed <= most:
            raise DeclarationError("entry_speed", f"entry_speed must be {least} to {most} metres a second")


def _check_motion(system: ManeuverSystem) -> None:
    try:
        segments = system.segments = tuple(flattened(system.segments))
    except (TypeError, RecursionError) as error:
        problem = f"segments must be a list of roll(...), pull(...) and the like: {error}"
        raise DeclarationError("segments", problem) from None
    if len(segments) > _MOST_SEGMENTS:
        raise DeclarationError("segments", f"there are more than the limit of {_MOST_SEGMENTS} segments")
    if not segments and type(system).fly is ManeuverSystem.fly:
        problem = f"give segments, or write fly(self, flight){_misspelt(system, 'segments', 'fly')}"
        raise DeclarationError("segments", problem)
    shares = [part for part in segments if isinstance(part, Segment) and part.takes_share]
    if system.duration is None:
        if shares and len(shares) == len(segments) and not isinstance(system, Figure):
            problem = (
                "segments need a duration, or a class derived from Figure, in which they pace themselves"
            )
            raise DeclarationError("duration", problem + _misspelt(system, "duration"))
    elif len(shares) > 1 and round(spare_seconds(segments, system.duration) * TICKS_PER_SECOND) < len(shares):
        raise DeclarationError("duration", "segments need a duration, of at least one tick each")
    elif shares and spare_seconds(segments, system.duration) <= 0:
        raise DeclarationError(
            "duration", "the segments' own seconds leave none of the duration for the rest"
        )


def _misspelt(system: ManeuverSystem, *attributes: str) -> str:
    for name in vars(type(system)):
        if name not in attributes and (meant := nearest_attribute(name, attributes)):
            return f"; is {name!r} meant to be {meant!r}?"
    return ""


def nearest_attribute(name: str, attributes: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(name.lower(), list(attributes), 1, 0.8)), None)


def check_free(system: ManeuverSystem, others: Mapping[str, ManeuverSystem]) -> None:
    if system.name in others or system.name in RESERVED_NAMES:
        raise DeclarationError("name", f"the name {system.name!r} is already taken")
    keys = RESERVED_KEYS | {other.key: other.name for other in others.values() if other.key}
    if system.key in keys:
        raise DeclarationError("key", f"the key {system.key!r} is already taken by {keys[system.key]}")

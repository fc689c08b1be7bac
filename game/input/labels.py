"""Sources in a player's words."""

from collections.abc import Callable

from game.input.signals import family_of
from game.rounds.controls import Control

_NAMES = {
    "key": {
        "escape": "Esc",
        "delete": "Del",
        "page_down": "PgDn",
        "lshift": "Shift",
        "rshift": "Right Shift",
        "lcontrol": "Ctrl",
        "rcontrol": "Right Ctrl",
    },
    "mouse": {
        "up": "Wheel up",
        "down": "Wheel down",
        "left": "Click",
        "right": "Right click",
        "middle": "Wheel click",
    },
    "pad": {
        "lshoulder": "LB",
        "rshoulder": "RB",
        "left_trigger+": "LT",
        "right_trigger+": "RT",
        "lstick": "L3",
        "rstick": "R3",
    },
    "stick": {
        "roll-": "Stick left",
        "roll+": "Stick right",
        "pitch-": "Stick forward",
        "pitch+": "Stick back",
        "rudder+": "Left rudder",
        "rudder-": "Right rudder",
        "throttle+": "Throttle",
    },
    "tilt": {"x-": "Tilt left", "x+": "Tilt right", "y+": "Tilt away", "y-": "Tilt back"},
}
_PIECES = (
    ("arrow_", ""),
    ("face_", ""),
    ("dpad", "d-pad"),
    ("joystick", "button "),
    ("_x-", " stick left"),
    ("_x+", " stick right"),
    ("_y+", " stick up"),
    ("_y-", " stick down"),
    ("_", " "),
)


def source_label(source: str, key_label: Callable[[str], str]) -> str:
    device, _, part = source.partition(":")
    if part in _NAMES[device]:
        return _NAMES[device][part]
    if device == "key":
        part = key_label(part)
    elif device == "stick":
        part = part.rpartition(".")[2].replace("axis", "axis ")  # Without its device's tag.
    for piece, words in _PIECES:
        part = part.replace(piece, words)
    return part.capitalize()


def control_label(control: Control, family: str, key_label: Callable[[str], str]) -> str:
    """What works a control on one kind of device; "" if nothing does."""
    return " / ".join(
        source_label(source, key_label) for source in control.sources if family_of(source) == family
    )


def first_label(label: str) -> str:
    """The first of the keys or buttons that a control's label lists."""
    return label.partition(" / ")[0]

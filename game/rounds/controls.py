"""What a player can bind, and the default controls that features have in common."""

from typing import NamedTuple


class Control(NamedTuple):
    """An action and its default sources. An axis is two controls, such as `stick_x+` and `stick_x-`."""

    action: str
    label: str
    sources: tuple[str, ...]
    #: The first-play help leaves it out, and the pause lists it.
    advanced: bool = False
    #: A source that it has too, in a round where no other control has it.
    spare: str = ""


PAUSE = Control("pause", "Pause", ("key:escape", "pad:start", "stick:joystick4"))
RESTART = Control("restart", "Restart", ("key:backspace", "pad:back", "stick:joystick5"))
VIEW = Control("camera", "Change view", ("key:c", "pad:face_y", "stick:joystick2"))
#: Each way that the stick goes: its keys, and its other sources.
_STICK = {
    "stick_x-": (("key:arrow_left", "key:a"), ("pad:left_x-", "stick:roll-", "tilt:x-")),
    "stick_x+": (("key:arrow_right", "key:d"), ("pad:left_x+", "stick:roll+", "tilt:x+")),
    "stick_y+": (("key:arrow_up", "key:w"), ("pad:left_y+", "stick:pitch-", "tilt:y+")),
    "stick_y-": (("key:arrow_down", "key:s"), ("pad:left_y-", "stick:pitch+", "tilt:y-")),
}


def flying_stick() -> tuple[Control, ...]:
    return (
        stick("stick_x-", "Roll left"),
        stick("stick_x+", "Roll right"),
        stick("stick_y+", "Stick forward"),
        stick("stick_y-", "Stick back"),
    )


def stick(action: str, label: str, *keys: str) -> Control:
    """One way of the stick, on every device; with the usual keys, unless others are given."""
    usual_keys, others = _STICK[action]
    return Control(action, label, (*(keys or usual_keys), *others))

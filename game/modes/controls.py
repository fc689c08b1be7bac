"""The default controls that modes have in common."""

from game.modes.mode import Control

PAUSE = Control("pause", "Pause", ("key:escape", "pad:start", "stick:joystick4"))
RESTART = Control("restart", "Restart", ("key:backspace", "pad:back", "stick:joystick5"))
VIEW = Control("camera", "Change view", ("key:c", "pad:face_y", "stick:joystick2"))
#: For every mode that flies maneuvers.
FLIGHT_CONTROLS = (
    VIEW,
    Control("tray", "Figure tray", ("key:tab", "pad:face_x", "stick:joystick3")),
    Control("tray_previous", "Previous figure", ("key:[", "pad:lshoulder", "stick:hat_left")),
    Control("tray_next", "Next figure", ("key:]", "pad:rshoulder", "stick:hat_right")),
    Control("use", "Fly chosen figure", ("key:e", "key:enter", "pad:face_a", "stick:trigger")),
    RESTART,
    PAUSE,
)
#: Each way that the stick goes: its keys, and its other sources.
_STICK = {
    "stick_x-": (("key:arrow_left", "key:a"), ("pad:left_x-", "stick:roll-", "tilt:x-")),
    "stick_x+": (("key:arrow_right", "key:d"), ("pad:left_x+", "stick:roll+", "tilt:x+")),
    "stick_y+": (("key:arrow_up", "key:w"), ("pad:left_y+", "stick:pitch-", "tilt:y+")),
    "stick_y-": (("key:arrow_down", "key:s"), ("pad:left_y-", "stick:pitch+", "tilt:y-")),
}


def stick(action: str, label: str, *keys: str) -> Control:
    """One way of the stick, on every device; with the usual keys, unless others are given."""
    usual_keys, others = _STICK[action]
    return Control(action, label, (*(keys or usual_keys), *others))

"""The gunner's default controls."""

from game.modes.controls import PAUSE, stick
from game.modes.mode import Control

CONTROLS = (
    stick("stick_x-", "Traverse left"),
    stick("stick_x+", "Traverse right"),
    stick("stick_y-", "Raise", "key:arrow_up", "key:w"),
    stick("stick_y+", "Lower", "key:arrow_down", "key:s"),
    Control(
        "fire",
        "Fire a burst",
        ("key:space", "mouse:left", "pad:right_trigger+", "pad:face_a", "stick:trigger"),
    ),
    Control("reload", "Reload", ("key:r", "pad:face_x", "stick:joystick3")),
    Control("camera", "Zoom", ("key:c", "mouse:right", "pad:left_trigger+", "pad:face_y", "stick:joystick2")),
    Control("use", "Call the next jet", ("key:e", "pad:face_b", "stick:joystick5")),
    Control("restart", "Restart", ("key:backspace",)),
    PAUSE,
)

TOUCH_HELP = (
    ("Drag", "Aim"),
    ("Tap, or Fire", "Fire a burst"),
    ("Reload", "Takes 15 s"),
    ("Zoom", "Finer aim"),
)

"""The walker's default controls."""

from game.modes.controls import PAUSE, stick
from game.modes.mode import Control

CONTROLS = (
    stick("stick_y+", "Walk forward", "key:w", "key:arrow_up"),
    stick("stick_y-", "Walk back", "key:s", "key:arrow_down"),
    stick("stick_x-", "Turn left", "key:arrow_left"),
    stick("stick_x+", "Turn right", "key:arrow_right"),
    Control("rudder-", "Step left", ("key:a", "pad:dpad_left", "stick:yaw+")),
    Control("rudder+", "Step right", ("key:d", "pad:dpad_right", "stick:yaw-")),
    Control("run", "Run", ("key:lshift", "pad:right_trigger+", "pad:lstick", "stick:joystick2")),
    Control("use", "Climb in", ("key:e", "mouse:left", "pad:face_a", "stick:trigger")),
    PAUSE,
    Control("look_x-", "Look left", ("pad:right_x-", "stick:hat_left")),
    Control("look_x+", "Look right", ("pad:right_x+", "stick:hat_right")),
    Control("look_y+", "Look up", ("pad:right_y+", "stick:hat_up")),
    Control("look_y-", "Look down", ("pad:right_y-", "stick:hat_down")),
)

TOUCH_HELP = (
    ("Hold the top", "Walk forward"),
    ("Hold the bottom", "Walk back"),
    ("Hold a side", "Turn"),
    ("Tap the prompt", "Climb in"),
)

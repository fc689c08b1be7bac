"""The simulator's default controls."""

from game.modes.controls import FLIGHT_CONTROLS
from game.modes.mode import Control

CONTROLS = (
    Control(
        "bank_left", "Bank left", ("key:arrow_left", "key:a", "pad:dpad_left", "pad:left_x-", "stick:roll-")
    ),
    Control(
        "bank_right",
        "Bank right",
        ("key:arrow_right", "key:d", "pad:dpad_right", "pad:left_x+", "stick:roll+"),
    ),
    Control("pitch_up", "Pitch up", ("key:arrow_up", "key:w", "pad:dpad_up", "pad:left_y+", "stick:pitch+")),
    Control(
        "pitch_down",
        "Pitch down",
        ("key:arrow_down", "key:s", "pad:dpad_down", "pad:left_y-", "stick:pitch-"),
    ),
    *FLIGHT_CONTROLS,
)

TOUCH_HELP = (
    ("Swipe sideways", "Bank"),
    ("Swipe up, down", "Pitch"),
    ("Two fingers up", "Restart"),
    ("Figures", "Aerobatics"),
    ("View", "Change view"),
)

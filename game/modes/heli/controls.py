"""The helicopter's default controls."""

from game.modes.controls import PAUSE, RESTART, stick
from game.modes.mode import Control

CONTROLS = (
    stick("stick_y+", "Throttle up"),
    stick("stick_y-", "Throttle down"),
    stick("stick_x-", "Lean left"),
    stick("stick_x+", "Lean right"),
    Control(
        "fire", "Fire", ("key:space", "mouse:right", "pad:right_trigger+", "pad:face_a", "stick:trigger")
    ),
    RESTART._replace(label="Retry"),
    PAUSE,
)

TOUCH_HELP = (("Tilt, or drag", "Fly"), ("Let go", "Hover"), ("Hold Fire", "The gun aims itself"))

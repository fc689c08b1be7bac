"""The simulator's default controls."""

from game.modes.mode import PAUSE, Control

#: Shared by every mode that flies maneuvers.
FLIGHT_CONTROLS = (
    Control("camera", "Change view", ("key:c", "pad:face_y", "stick:joystick2")),
    Control("tray", "Figure tray", ("key:tab", "pad:face_x", "stick:joystick3")),
    Control("tray_previous", "Previous figure", ("key:[", "pad:lshoulder", "stick:hat_left")),
    Control("tray_next", "Next figure", ("key:]", "pad:rshoulder", "stick:hat_right")),
    Control("use", "Fly chosen figure", ("key:e", "key:enter", "pad:face_a", "stick:trigger")),
    Control("restart", "Restart", ("key:backspace", "pad:back", "stick:joystick5")),
    PAUSE,
)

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
    ("Swipe sideways, L, R", "Bank"),
    ("Swipe up or down, U, D", "Pitch"),
    ("Two fingers up or down, Re", "Restart"),
    ("Figures", "Aerobatics"),
    ("View", "Change view"),
)

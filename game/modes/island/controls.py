"""The island's default controls, for arcade flight and for real flight."""

from collections.abc import Mapping
from typing import Any

from game.modes.controls import FLIGHT_CONTROLS, PAUSE, RESTART, VIEW, stick
from game.modes.mode import Control

_STICK = (
    stick("stick_x-", "Roll left"),
    stick("stick_x+", "Roll right"),
    stick("stick_y+", "Stick forward"),
    stick("stick_y-", "Stick back"),
)

ARCADE: dict[str, Any] = {
    "controls": (*_STICK, *FLIGHT_CONTROLS),
    "touch_help": (
        ("Drag sideways", "Roll"),
        ("Drag down, up", "Climb, dive"),
        ("Tap", "Change view"),
        ("Figures", "Aerobatics"),
    ),
    "flies_maneuvers": True,
    "variant": "",
}

REAL: dict[str, Any] = {
    "controls": (
        *_STICK,
        Control("throttle_rate+", "Throttle up", ("key:r", "pad:right_y+")),
        Control("throttle_rate-", "Throttle down", ("key:f", "pad:right_y-")),
        Control("throttle+", "Throttle lever", ("stick:throttle+",)),
        Control("flaps_down", "Flaps down", ("key:x", "pad:rshoulder", "stick:hat_right")),
        Control("flaps_up", "Flaps up", ("key:z", "pad:lshoulder", "stick:hat_left")),
        Control("brake", "Brake", ("key:space", "pad:face_a", "stick:trigger")),
        Control("rudder-", "Rudder left", ("key:q", "pad:left_trigger+", "stick:yaw+", "stick:rudder+")),
        Control("rudder+", "Rudder right", ("key:e", "pad:right_trigger+", "stick:yaw-", "stick:rudder-")),
        Control("trim_rate-", "Trim nose down", ("key:t", "pad:dpad_up", "stick:hat_up")),
        Control("trim_rate+", "Trim nose up", ("key:g", "pad:dpad_down", "stick:hat_down")),
        Control("park", "Hold brakes", ("key:b", "pad:face_b", "stick:joystick6")),
        Control("assist", "Assist", ("key:h", "pad:face_x", "stick:joystick3")),
        VIEW,
        RESTART,
        PAUSE,
    ),
    "touch_help": (
        ("Slide the lever", "Throttle"),
        ("Drag sideways", "Bank, steer"),
        ("Drag down, up", "Nose up, down"),
        ("Flaps", "Next notch"),
        ("Brakes", "On, off"),
        ("Tap", "Change view"),
    ),
    # Figures set the attitude outright, which a real wing cannot do. Here they are flown by hand.
    "flies_maneuvers": False,
    "variant": "real flight",
}


def controls_for(options: Mapping[str, Any]) -> dict[str, Any]:
    return REAL if options.get("flight") == "real" else ARCADE

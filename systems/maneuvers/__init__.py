"""All that a maneuver file imports. The names in `__all__` are public; see `docs/maneuvers.md`.

Every other module of this package is one built-in maneuver.
"""

from components.aerobatics import Maneuver
from components.motion import Pose, Velocity
from components.space import TICK
from systems.aerobatics.easing import ease, swell
from systems.aerobatics.flight import Flight
from systems.aerobatics.segments import climb, hold, pull, roll, turn
from systems.aerobatics.system import ManeuverSystem

__all__ = [
    "TICK",
    "Flight",
    "Maneuver",
    "ManeuverSystem",
    "Pose",
    "Velocity",
    "climb",
    "ease",
    "hold",
    "pull",
    "roll",
    "swell",
    "turn",
]

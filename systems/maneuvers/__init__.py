"""All that a maneuver file imports. The names in `__all__` are public; see `docs/maneuvers.md`.

Every other module of this package is one built-in maneuver.
"""

from components.maneuver import Maneuver
from components.motion import Pose, Velocity
from components.space import TICK
from systems.piloting.easing import ease, swell
from systems.piloting.flight import Flight
from systems.piloting.segments import climb, hold, pull, roll, turn
from systems.piloting.system import ManeuverSystem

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

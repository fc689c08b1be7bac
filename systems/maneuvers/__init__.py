"""All that a maneuver file imports. The names in `__all__` are public; see `docs/maneuvers.md`.

Every other module of this package is one built-in maneuver.
"""

from components.aerobatics import Maneuver, Target
from components.motion import Pose, Velocity
from components.space import TICK
from systems.aerobatics.conditions import faster_than, higher_than, lower_than, on_heading, slower_than
from systems.aerobatics.easing import ease, swell
from systems.aerobatics.figure import Figure, Tactic
from systems.aerobatics.flight import Flight
from systems.aerobatics.motions import climb, hold, pull, roll, throttle, turn, yaw
from systems.aerobatics.parts import figure
from systems.aerobatics.segments import group
from systems.aerobatics.stunts import pivot, slide, snap, spin
from systems.aerobatics.system import ManeuverSystem
from systems.dogfight.fight import Enemy, Fight
from systems.sequences.flying import olan

__all__ = [
    "TICK",
    "Enemy",
    "Fight",
    "Figure",
    "Flight",
    "Maneuver",
    "ManeuverSystem",
    "Pose",
    "Tactic",
    "Target",
    "Velocity",
    "climb",
    "ease",
    "faster_than",
    "figure",
    "group",
    "higher_than",
    "hold",
    "lower_than",
    "olan",
    "on_heading",
    "pivot",
    "pull",
    "roll",
    "slide",
    "slower_than",
    "snap",
    "spin",
    "swell",
    "throttle",
    "turn",
    "yaw",
]

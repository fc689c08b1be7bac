"""Ends a flight that meets the ground or leaves the map."""

import esper

from components.hud import Player, Restart
from components.maneuver import Maneuver
from components.motion import Clock, Pose, Velocity
from components.terrain import HeightField
from components.tuning import FlightTuning
from systems.flight.restart import begin_restart, halt_everything
from systems.phases import the


class Bounds(esper.Processor):
    def __init__(self, tuning: FlightTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        terrain, restart = the(HeightField), the(Restart)
        for _, (_, pose, velocity, maneuver) in esper.get_components(Player, Pose, Velocity, Maneuver):
            place = pose.position
            if (
                place.y <= terrain.highest
                and not restart.crashed
                and place.y <= terrain.surface_at(place.x, place.z)
            ):
                restart.crashed_at = the(Clock).seconds
                halt_everything()
                begin_restart(restart, self.tuning, "Crashed")
            # A figure may swing over the edge, as a loop from the start does, if it comes back.
            elif not maneuver.aerobatic and _leaving(pose, velocity, terrain.half_width):
                begin_restart(restart, self.tuning, "Out of bounds")


def _leaving(pose: Pose, velocity: Velocity, half_width: float) -> bool:
    """Outside and not on the way in. The start is outside too, but heads in."""
    place, motion = pose.position, velocity.linear
    return (abs(place.x) > half_width and place.x * motion.x >= -1) or (
        abs(place.z) > half_width and place.z * motion.z >= -1
    )

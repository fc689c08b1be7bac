"""Counts down to a restart, then puts everything back."""

import esper

from components.actions import Actions
from components.hud import Restart
from components.maneuver import Maneuver, Wingman
from components.motion import LastPose, Pose, Spawn, Velocity
from components.space import TICKS_PER_SECOND, Vector, heading_vector, orientation_of
from components.tuning.common import FlightTuning
from systems.piloting.timing import release
from systems.queries import the


def motion_at(spawn: Spawn) -> tuple[Pose, LastPose, Velocity]:
    """The motion components of an entity at its start."""
    orientation = orientation_of(spawn.yaw)
    return (
        Pose(Vector(spawn.position), orientation),
        LastPose(Vector(spawn.position), orientation),
        Velocity(heading_vector(spawn.yaw) * spawn.speed),
    )


def begin_restart(restart: Restart, tuning: FlightTuning, reason: str = "") -> None:
    if not restart.under_way:
        restart.reason = reason
        restart.reason_ticks = round(tuning.reason_seconds * TICKS_PER_SECOND) if reason else 0
        restart.countdown_ticks = round(tuning.restart_seconds * TICKS_PER_SECOND)


def halt_everything() -> None:
    for entity, (maneuver, velocity) in esper.get_components(Maneuver, Velocity):
        release(entity, maneuver)
        velocity.linear, velocity.angular = Vector(0), Vector(0)


class Restarting(esper.Processor):
    def __init__(self, tuning: FlightTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        restart = the(Restart)
        restart.just_reset = False
        if "restart" in the(Actions).pressed:
            begin_restart(restart, self.tuning)
        if restart.reason_ticks:
            restart.reason_ticks -= 1
        elif restart.countdown_ticks:
            restart.countdown_ticks -= 1
            if not restart.countdown_ticks:
                _put_back(restart)


def _put_back(restart: Restart) -> None:
    restart.reason, restart.crashed, restart.just_reset = "", False, True
    halt_everything()
    for entity, spawn in esper.get_component(Spawn):
        for component in motion_at(spawn):
            esper.add_component(entity, component)
        if wingman := esper.try_component(entity, Wingman):
            wingman.formation_yaw = spawn.yaw

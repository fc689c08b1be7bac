"""Wingmen: the leader's maneuvers, flown from a slot beside it."""

import esper

from components.maneuver import Maneuver, Wingman
from components.motion import Pose, Velocity
from components.space import TICK, Vector, attitude_of, clamp, orientation_of, wrapped

#: How fast a wingman may slide round to its slot, in metres a second.
_REJOIN_SPEED = 9


def slot_offset(wingman: Wingman) -> Vector:
    return orientation_of(wingman.formation_yaw).xform(Vector(wingman.right, 0, wingman.behind))


class FollowLeader(esper.Processor):
    """Gives each wingman the leader's request and speed, so that both fly the same path."""

    def process(self) -> None:
        for _, (wingman, maneuver, velocity) in esper.get_components(Wingman, Maneuver, Velocity):
            maneuver.requested = esper.component_for_entity(wingman.leader, Maneuver).requested
            if maneuver.name is None:
                velocity.linear = Vector(esper.component_for_entity(wingman.leader, Velocity).linear)


class Rejoin(esper.Processor):
    """Between maneuvers, swings the formation round the leader, so that no paths cross."""

    def process(self) -> None:
        for _, (wingman, maneuver, pose, velocity) in esper.get_components(Wingman, Maneuver, Pose, Velocity):
            if maneuver.name is not None:
                continue
            leader = esper.component_for_entity(wingman.leader, Pose)
            off_heading = wrapped(attitude_of(leader.orientation).yaw - wingman.formation_yaw)
            wingman.formation_yaw += clamp(off_heading, -18, 18) * TICK
            to_slot = (leader.position + slot_offset(wingman) - pose.position) * 2
            velocity.linear += to_slot * min(1, _REJOIN_SPEED / max(to_slot.length(), TICK))

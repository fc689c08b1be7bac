"""Wingmen: the leader's maneuvers, flown from a slot beside it."""

import esper

from components.aerobatics import Maneuver
from components.crashes import Crash
from components.formation import Wingman
from components.motion import Pose, Spawn, Velocity
from components.respawn import Spawned
from components.space import TICK, Vector, attitude_of, clamp, orientation_of, wrapped
from systems.aerobatics.timing import interrupt
from systems.crashes import halt
from systems.events import events
from systems.respawn import put_at_start

#: How fast a wingman may slide round to its slot, in metres a second.
_REJOIN_SPEED = 9


def slot_offset(wingman: Wingman) -> Vector:
    return orientation_of(wingman.formation_yaw).xform(Vector(wingman.right, 0, wingman.behind))


class FollowLeader(esper.Processor):
    """Gives each wingman the leader's request and speed, so that both fly the same path."""

    def process(self) -> None:
        for _, (wingman, maneuver, velocity) in esper.get_components(Wingman, Maneuver, Velocity):
            leading = esper.component_for_entity(wingman.leader, Maneuver)
            maneuver.requested = leading.requested
            if maneuver.open_ended and leading.open_ended:
                maneuver.following = leading.following
            if maneuver.name is None:
                velocity.linear = Vector(esper.component_for_entity(wingman.leader, Velocity).linear)


class FormationRespawn(esper.Processor):
    """A formation stops when its leader crashes, and goes back to the start with it."""

    def process(self) -> None:
        for crash in events(Crash):
            for entity in _followers(crash.entity):
                halt(entity)
                interrupt(entity)
        for spawned in tuple(events(Spawned)):
            for entity in _followers(spawned.entity):
                put_at_start(entity)
                interrupt(entity)
                wingman = esper.component_for_entity(entity, Wingman)
                wingman.formation_yaw = esper.component_for_entity(entity, Spawn).yaw


def _followers(leader: int) -> list[int]:
    return [entity for entity, wingman in esper.get_component(Wingman) if wingman.leader == leader]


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

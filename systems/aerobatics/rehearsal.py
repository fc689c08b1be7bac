"""Flies one maneuver alone in an empty sky, and keeps the track."""

from dataclasses import dataclass

import esper

from components.aerobatics import Faults, Maneuver
from components.motion import Pose, Velocity
from components.space import FORWARD, Quaternion, Vector
from systems.aerobatics.catalogue import Catalogue, install
from systems.aerobatics.system import REFERENCE_SPEED, ManeuverSystem
from systems.aerobatics.timing import ManeuverEnd, ManeuverStart
from systems.motion import Integration
from systems.phases import Phase, add_systems

_WORLD = "rehearsal"


@dataclass(frozen=True)
class Track:
    #: One pose a tick, from the origin heading north, to the maneuver's end.
    poses: list[Pose]
    speed: float
    faults: list[str]


def rehearse(system: ManeuverSystem, speed: float = REFERENCE_SPEED) -> Track:
    """Uses a world of its own, so it must not be called from inside a system."""
    home = esper.current_world
    esper.switch_world(_WORLD)
    try:
        pose = Pose()
        maneuver = Maneuver(requested=system.name)
        faults = Faults()
        esper.create_entity(Catalogue(), faults)
        esper.create_entity(pose, Velocity(FORWARD * speed), maneuver)
        add_systems(Phase.MANEUVER_TIMING, ManeuverStart())
        add_systems(Phase.INTEGRATION, Integration())
        add_systems(Phase.RULES, ManeuverEnd())
        install([system])
        poses = [Pose()]
        while system.name in (maneuver.requested, maneuver.name):
            esper.process()
            poses.append(Pose(Vector(pose.position), Quaternion(pose.orientation)))
        return Track(poses, speed, faults.unreported)
    finally:
        esper.switch_world(home)
        esper.delete_world(_WORLD)

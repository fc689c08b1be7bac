"""Flies one maneuver alone in an empty sky, and keeps the track."""

from dataclasses import dataclass

import esper

from components.maneuver import Faults, Maneuver
from components.motion import Pose, Velocity
from components.space import FORWARD, Quaternion, Vector
from systems.flight.integration import Integration
from systems.phases import Phase, add_systems
from systems.piloting.catalogue import Catalogue, install
from systems.piloting.system import REFERENCE_SPEED, ManeuverSystem
from systems.piloting.timing import ManeuverEnd, ManeuverStart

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
        pose, maneuver, faults = Pose(), Maneuver(requested=system.name), Faults()
        esper.create_entity(Catalogue(), faults)
        esper.create_entity(pose, Velocity(FORWARD * speed), maneuver)
        add_systems(
            {
                Phase.MANEUVER_TIMING: [ManeuverStart()],
                Phase.INTEGRATION: [Integration()],
                Phase.RULES: [ManeuverEnd()],
            }
        )
        install([system])
        poses = [Pose()]
        while system.name in (maneuver.requested, maneuver.name):
            esper.process()
            poses.append(Pose(Vector(pose.position), Quaternion(pose.orientation)))
        return Track(poses, speed, faults.unreported)
    finally:
        esper.switch_world(home)
        esper.delete_world(_WORLD)

"""When a maneuver may start, the lock while it runs, and its end."""

import esper

from components.hud import Hud
from components.maneuver import Maneuver
from components.motion import Pose, Velocity
from components.space import FORWARD, Vector, attitude_of, heading_vector
from components.terrain import HeightField
from systems.flight.messages import post_notice
from systems.piloting.catalogue import Catalogue
from systems.piloting.recovery import Recovery, is_level
from systems.piloting.system import REFERENCE_SPEED, ManeuverSystem
from systems.queries import any_of, the


class HeightCheck(esper.Processor):
    """Refuses a request from an aircraft that is too low for it."""

    def process(self) -> None:
        for entity, (maneuver, pose, velocity) in esper.get_components(Maneuver, Pose, Velocity):
            if maneuver.requested is None or maneuver.name is not None:
                continue
            system, terrain = the(Catalogue).systems.get(maneuver.requested), any_of(HeightField)
            if system is None or terrain is None:
                continue
            needed = system.height_needed * velocity.linear.length() / REFERENCE_SPEED
            height = pose.position.y - terrain.surface_at(pose.position.x, pose.position.z)
            if height < needed:
                maneuver.requested = None
                if hud := esper.try_component(entity, Hud):
                    post_notice(
                        hud, f"Too low: {system.message} needs {needed:.0f} m of height above the ground"
                    )


class ManeuverStart(esper.Processor):
    """Starts the requested maneuver, or drops the request if one is running."""

    def process(self) -> None:
        for _, (maneuver, pose, velocity) in esper.get_components(Maneuver, Pose, Velocity):
            requested, maneuver.requested = maneuver.requested, None
            if requested and maneuver.name is None and (system := the(Catalogue).systems.get(requested)):
                maneuver.entry_speed = velocity.linear.length()
                if is_level(pose.orientation):
                    _begin(system, maneuver, pose)
                else:  # Every maneuver is written to begin level.
                    _begin(Recovery(), maneuver, pose)
                    maneuver.queued, maneuver.message = system.name, system.message


class ManeuverEnd(esper.Processor):
    """Counts the tick just flown. After the last, the aircraft flies straight on."""

    def process(self) -> None:
        for entity, (maneuver, pose, velocity) in esper.get_components(Maneuver, Pose, Velocity):
            if maneuver.name is None:
                continue
            maneuver.ticks_flown += 1
            if not maneuver.finished and maneuver.ticks_flown != maneuver.ticks_total:
                continue
            maneuver.requested = maneuver.queued
            release(entity, maneuver)
            velocity.angular = Vector(0)
            if is_level(pose.orientation):
                velocity.linear = heading_vector(attitude_of(pose.orientation).yaw) * maneuver.entry_speed
            else:
                velocity.linear = pose.orientation.xform(FORWARD) * maneuver.entry_speed
                _begin(Recovery(), maneuver, pose)


def release(entity: int, maneuver: Maneuver) -> None:
    """Open the lock, and take away whatever the maneuver brought."""
    for component_type in maneuver.borrowed:
        esper.try_remove_component(entity, component_type)
    maneuver.borrowed.clear()
    maneuver.queued = None
    maneuver.name, maneuver.message, maneuver.aerobatic = None, "", False


def _begin(system: ManeuverSystem, maneuver: Maneuver, pose: Pose) -> None:
    maneuver.name, maneuver.message, maneuver.aerobatic = system.name, system.message, system.aerobatic
    maneuver.ticks_flown, maneuver.ticks_total, maneuver.finished = 0, system.ticks, False
    maneuver.entry_yaw = attitude_of(pose.orientation).yaw

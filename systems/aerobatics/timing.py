"""When a maneuver may start, the lock while it runs, and its end."""

import esper

from components.aerobatics import Maneuver
from components.crashes import Crash
from components.hud import Hud, Message, verbatim
from components.motion import Pose, Velocity
from components.respawn import Spawned
from components.space import FORWARD, Vector, attitude_of, heading_vector
from components.terrain import HeightField
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.recovery import Recovery, is_level
from systems.aerobatics.system import REFERENCE_SPEED, ManeuverSystem
from systems.events import events
from systems.resources import resource
from systems.respawn import is_respawning
from systems.seats.hud import notify


class HeightCheck(esper.Processor):
    """Refuses a request from an aircraft that is too low for it."""

    def process(self) -> None:
        for entity, (maneuver, pose, velocity) in esper.get_components(Maneuver, Pose, Velocity):
            if maneuver.requested is None or maneuver.name is not None:
                continue
            catalogue = resource(Catalogue)
            if maneuver.requested not in catalogue.systems:
                continue
            system = catalogue.use(maneuver.requested)
            needed = system.height_needed * velocity.linear.length() / REFERENCE_SPEED
            height = pose.position.y - resource(HeightField).surface_at(pose.position.x, pose.position.z)
            if height < needed:
                maneuver.requested = None
                notify(entity, Message("too_low", figure=system.message, needed=needed))


class ManeuverStart(esper.Processor):
    """Starts the requested maneuver, or drops the request if one is running."""

    def process(self) -> None:
        for _, (maneuver, pose, velocity) in esper.get_components(Maneuver, Pose, Velocity):
            requested = maneuver.requested
            maneuver.requested = None
            if requested and maneuver.name is None and (system := resource(Catalogue).systems.get(requested)):
                maneuver.entry_speed = velocity.linear.length()
                if is_level(pose.orientation):
                    _begin(system, maneuver, pose)
                else:  # Every maneuver is written to begin level.
                    _begin(Recovery(), maneuver, pose)
                    maneuver.queued = system.name
                    maneuver.message = system.message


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
            release(entity)
            velocity.angular = Vector(0)
            if is_level(pose.orientation):
                velocity.linear = heading_vector(attitude_of(pose.orientation).yaw) * maneuver.entry_speed
            else:
                velocity.linear = pose.orientation.xform(FORWARD) * maneuver.entry_speed
                _begin(Recovery(), maneuver, pose)


class ManeuverInterruption(esper.Processor):
    """A crash or a respawn ends whatever was being flown."""

    def process(self) -> None:
        for crash in events(Crash):
            release(crash.entity)
        for spawned in events(Spawned):
            release(spawned.entity)


class ManeuverMessages(esper.Processor):
    def process(self) -> None:
        for entity, (maneuver, hud) in esper.get_components(Maneuver, Hud):
            if maneuver.name is None or is_respawning(entity):
                continue
            hud.locked = True
            if maneuver.callout is not None:
                hud.message = Message("callout", text=maneuver.message, altitude=maneuver.callout)
            elif maneuver.message:
                hud.message = verbatim(maneuver.message)


def release(entity: int) -> None:
    """Open the lock, and take away whatever the maneuver brought."""
    maneuver = esper.try_component(entity, Maneuver)
    if maneuver is None:
        return
    for component_type in maneuver.borrowed:
        esper.try_remove_component(entity, component_type)
    maneuver.borrowed.clear()
    maneuver.queued = None
    maneuver.name = None
    maneuver.message = ""
    maneuver.callout = None
    maneuver.aerobatic = False


def _begin(system: ManeuverSystem, maneuver: Maneuver, pose: Pose) -> None:
    maneuver.name = system.name
    maneuver.message = system.message
    maneuver.aerobatic = system.aerobatic
    maneuver.ticks_flown = 0
    maneuver.ticks_total = system.ticks
    maneuver.finished = False
    maneuver.entry_yaw = attitude_of(pose.orientation).yaw

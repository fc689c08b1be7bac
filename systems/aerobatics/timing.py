"""When a maneuver may start, the lock while it runs, and its end."""

from functools import partial

import esper

from components.aerobatics import Maneuver
from components.crashes import Crash
from components.hud import Hud, Message, verbatim
from components.motion import Pose, Velocity
from components.respawn import Spawned
from components.space import FORWARD, Vector, attitude_of, heading_vector
from components.terrain import HeightField
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.figure import Figure, traits_of
from systems.aerobatics.pacing import started
from systems.aerobatics.parts import give_back, perform, refuse_if_too_low
from systems.aerobatics.recovery import InvertedFlight, Recovery, is_level
from systems.aerobatics.requests import leave
from systems.aerobatics.system import ManeuverSystem, begin
from systems.events import events
from systems.resources import resource
from systems.respawn import is_respawning


class HeightCheck(esper.Processor):
    """Refuses a request from an aircraft that is too low for it."""

    def process(self) -> None:
        for entity, (maneuver, pose, velocity) in esper.get_components(Maneuver, Pose, Velocity):
            if maneuver.requested is None or maneuver.name is not None or maneuver.through_stick:
                continue
            catalogue = resource(Catalogue)
            if maneuver.requested not in catalogue.systems:
                continue
            height = resource(HeightField).height_of(pose.position)
            if refuse_if_too_low(entity, catalogue.use(maneuver.requested), height, velocity.linear.length()):
                maneuver.requested = None


class ManeuverStart(esper.Processor):
    """Starts the requested maneuver. One that is running drops the request, unless it is open-ended."""

    def process(self) -> None:
        for _, (maneuver, pose, velocity) in esper.get_components(Maneuver, Pose, Velocity):
            if maneuver.through_stick:
                continue
            system = take_request(maneuver)
            if system:
                maneuver.entry_speed = velocity.linear.length()
                _start(system, maneuver, pose)
            elif maneuver.name is None and maneuver.inverted:
                begin(InvertedFlight(), maneuver, pose)
                maneuver.open_ended = True


def take_request(maneuver: Maneuver) -> ManeuverSystem | None:
    """The maneuver to start now, if there is one."""
    requested = maneuver.requested
    maneuver.requested = None
    if maneuver.open_ended and (requested or maneuver.following):
        leave(maneuver, None if requested == maneuver.name else requested)
    if requested and maneuver.name is None:
        return resource(Catalogue).systems.get(requested)
    return None


def _start(system: ManeuverSystem, maneuver: Maneuver, pose: Pose) -> None:
    maneuver.inverted = False
    if isinstance(system, Figure):
        begin_whole(system, maneuver, pose)
        maneuver.parts = started(partial(perform, system))
    elif is_level(pose.orientation):
        begin(system, maneuver, pose)
    else:  # It is written to begin level.
        begin(Recovery(), maneuver, pose)
        maneuver.queued = system.name
        maneuver.message = system.message


def begin_whole(system: ManeuverSystem, maneuver: Maneuver, pose: Pose) -> None:
    """For a maneuver whose entry and whose own motion are flown as parts of it."""
    traits = traits_of(system)
    begin(system, maneuver, pose)
    maneuver.ticks_total = None
    maneuver.inverted = traits.ends_inverted
    maneuver.open_ended = traits.open_ended
    # One that may go on for ever must be warned of the ground, and stopped at the map's edge.
    maneuver.aerobatic &= not traits.open_ended


class ManeuverEnd(esper.Processor):
    """Counts the tick just flown. After the last, the aircraft flies straight on."""

    def process(self) -> None:
        for entity, (maneuver, pose, velocity) in esper.get_components(Maneuver, Pose, Velocity):
            if maneuver.name is None or maneuver.through_stick:
                continue
            maneuver.ticks_flown += 1
            if maneuver.is_over:
                _end(entity, maneuver, pose, velocity)


def _end(entity: int, maneuver: Maneuver, pose: Pose, velocity: Velocity) -> None:
    maneuver.requested = maneuver.queued
    maneuver.inverted &= not maneuver.failed
    message = maneuver.message
    release(entity)
    velocity.angular = Vector(0)
    level = is_level(pose.orientation, inverted=maneuver.inverted)
    if level and maneuver.speed in (None, maneuver.entry_speed):
        maneuver.speed = None
        velocity.linear = heading_vector(attitude_of(pose.orientation).yaw) * maneuver.entry_speed
        if maneuver.requested is None:
            maneuver.requested = maneuver.following
            maneuver.following = None
    else:
        velocity.linear = pose.orientation.xform(FORWARD) * (maneuver.speed or maneuver.entry_speed)
        begin(Recovery(), maneuver, pose)
        if level:  # Only its speed is left to settle, which is no news.
            maneuver.message = message


class ManeuverInterruption(esper.Processor):
    """A crash or a respawn ends whatever was being flown."""

    def process(self) -> None:
        for crash in events(Crash):
            interrupt(crash.entity)
        for spawned in events(Spawned):
            interrupt(spawned.entity)


class ManeuverMessages(esper.Processor):
    def process(self) -> None:
        for entity, (maneuver, hud) in esper.get_components(Maneuver, Hud):
            if maneuver.name is None or is_respawning(entity):
                continue
            # In real air the stick can always take over, so nothing is locked.
            hud.locked = not (maneuver.open_ended or maneuver.through_stick)
            following = resource(Catalogue).systems.get(maneuver.following or "")
            if following:
                hud.message = Message("then", text=maneuver.message, figure=following.message)
            elif maneuver.callout is not None:
                hud.message = Message("callout", text=maneuver.message, altitude=maneuver.callout)
            elif maneuver.message:
                hud.message = verbatim(maneuver.message)


def release(entity: int) -> None:
    """Open the lock, and take away whatever the maneuver brought."""
    maneuver = esper.component_for_entity(entity, Maneuver)
    give_back(entity, maneuver.borrowed)
    maneuver.queued = None
    maneuver.name = None
    maneuver.message = ""
    maneuver.callout = None
    maneuver.aerobatic = False
    maneuver.open_ended = False
    maneuver.energy = False
    maneuver.throttle = None
    maneuver.steering = None
    maneuver.parts = None


def interrupt(entity: int) -> None:
    """End the maneuver, and forget what was to come after it."""
    if maneuver := esper.try_component(entity, Maneuver):
        release(entity)
        maneuver.following = None
        maneuver.inverted = False
        maneuver.speed = None

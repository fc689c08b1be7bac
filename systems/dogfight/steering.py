"""Assisted steering. The stick, the mouse or a finger moves a ring, and the autopilot flies to it."""

import math

import esper

from components.aerobatics import Target
from components.autopilot import Autopilot, Pointing
from components.combat import Health
from components.commands import Commands
from components.dogfight import Mind, Ring
from components.hud import Message
from components.motion import Pose, Velocity
from components.space import (
    FORWARD,
    RIGHT,
    TICK,
    UP,
    Quaternion,
    Vector,
    clamp,
    degrees_between,
    facing,
    pointed,
    rotation,
    then,
)
from systems.dogfight.airmanship import dodge, keep_flying
from systems.dogfight.gunnery import lead_on
from systems.remote import local
from systems.seats.hud import warn

PULLING_UP = Message("pulling_up")
#: Degrees a second at full stick, the share of that at once, and the seconds until all of it.
_RATE = 85
_FIRST_SHARE = 0.25
_PUSH_SECONDS = 0.45
#: The stick takes the ring no further than so many degrees from the nose.
_LEASH = 26
#: The share of its tilt that the ring's frame loses in a second, and the most degrees.
_LEVELLING = 5
_FASTEST_LEVELLING = 150
#: The help acts within so many metres and degrees. It takes this share of the target's motion along,
#: and closes this share of the error in a second.
_HELP_RANGE = 800
_HELP_CONE = 18
_CARRIED = 0.8
_DRAWN = 3
#: After so many seconds alone, it levels by so many degrees a second.
_IDLE_SECONDS = 4
_SETTLING = 10
#: The throttle keeps this many metres behind a target.
_TRAIL = 110
#: It dodges only at the last moment, and only just.
_DODGE_SECONDS = 1.1
_DODGE_ROOM = 7


class RingSteering(esper.Processor):
    def process(self) -> None:
        for entity, (ring, commands, pointing, pose) in local(
            esper.get_components(Ring, Commands, Pointing, Pose)
        ):
            nose = pose.orientation.xform(FORWARD)
            if esper.has_component(entity, Mind) or esper.component_for_entity(entity, Autopilot).figure:
                ring.frame = levelled(pointed(ring.frame, nose), 1)
                continue
            _move(ring, commands, nose)
            target = living_target(entity)
            swing = _help(entity, ring, target) if ring.helps and target else Vector(0)
            _settle(entity, ring, commands, target)
            pointing.direction = ring.frame.xform(FORWARD)
            pointing.swing = swing
            pointing.pull = 1
            wanted = commands.axes["throttle_rate"]
            pointing.throttle = clamp(_throttle(entity, target, nose) + wanted, 0, 1)
            dodge(entity, pointing, _DODGE_SECONDS, _DODGE_ROOM)
            if keep_flying(entity, pointing):
                warn(entity, PULLING_UP)


def centre_ring(entity: int) -> None:
    """Put the ring, if it has one, on the nose."""
    if ring := esper.try_component(entity, Ring):
        ring.frame = facing(esper.component_for_entity(entity, Pose).orientation.xform(FORWARD))


def living_target(entity: int) -> int:
    """A pilot's chosen target, or 0."""
    target = esper.try_component(entity, Target)
    alive = target and esper.entity_exists(target.entity) and esper.has_component(target.entity, Health)
    return target.entity if target and alive else 0


def _move(ring: Ring, commands: Commands, nose: Vector) -> None:
    right = clamp(commands.axes["stick_x"], -1, 1)
    forward = clamp(commands.axes["stick_y"], -1, 1)
    push = min(math.hypot(right, forward), 1)
    ring.push = min(ring.push + TICK / _PUSH_SECONDS, push)
    if push:
        step = _RATE * TICK * (_FIRST_SHARE + (1 - _FIRST_SHARE) * ring.push)
        allowed = max(degrees_between(nose, ring.frame.xform(FORWARD)) - _RATE * TICK / 4, _LEASH)
        ring.frame = then(rotation(Vector(-forward, -right, 0), step), ring.frame)
        way = ring.frame.xform(FORWARD)
        if (excess := degrees_between(nose, way) - allowed) > 0:
            ring.frame = then(ring.frame, rotation(way.cross(nose).normalized(), excess))
    if commands.look.right or commands.look.up:
        ring.frame = then(rotation(Vector(commands.look.up, -commands.look.right, 0)), ring.frame)
    is_looping = ring.frame.xform(UP).y < 0 and abs(forward) > 0.5
    ring.frame = levelled(ring.frame, 0 if is_looping else 1)


def _settle(entity: int, ring: Ring, commands: Commands, target: int) -> None:
    """A ring that is left alone comes back to the horizon."""
    way = ring.frame.xform(FORWARD)
    here, there = (esper.component_for_entity(each, Pose).position for each in (entity, target or entity))
    is_in_use = (
        ring.push or any(commands.look) or (target and degrees_between(way, there - here) < _HELP_CONE)
    )
    ring.idle = 0 if is_in_use else ring.idle + TICK
    if ring.idle > _IDLE_SECONDS:
        ring.frame = then(rotation(RIGHT, -clamp(way.y * 60, -_SETTLING, _SETTLING) * TICK), ring.frame)


def levelled(frame: Quaternion, share: float) -> Quaternion:
    """Near the vertical no way is up, and it is left as it is."""
    right = frame.xform(RIGHT).y
    up = frame.xform(UP).y
    rate = clamp(math.degrees(math.atan2(right, up)) * _LEVELLING, -_FASTEST_LEVELLING, _FASTEST_LEVELLING)
    frame = then(rotation(FORWARD, rate * share * (right**2 + up**2) * TICK), frame)
    frame.normalize()
    return frame


def _help(entity: int, ring: Ring, target: int) -> Vector:
    """Draws the ring along with the lead, and returns how fast."""
    aim = lead_on(entity, target)
    if aim is None or aim.length() > _HELP_RANGE:
        return Vector(0)
    here, there = (esper.component_for_entity(each, Pose).position for each in (entity, target))
    own, theirs = (esper.component_for_entity(each, Velocity).linear for each in (entity, target))
    way = ring.frame.xform(FORWARD)
    offset = there - here
    off = degrees_between(way, aim)
    grip = clamp(2 * (1 - min(off, degrees_between(way, offset)) / _HELP_CONE), 0, 1) * (1 - 0.6 * ring.push)
    swing = offset.cross(theirs - own) * (math.degrees(_CARRIED * grip) / max(offset.length_squared(), 3600))
    ring.frame = then(ring.frame, rotation(swing + way.cross(aim).normalized() * (off * _DRAWN * grip), TICK))
    return swing


def _throttle(entity: int, target: int, nose: Vector) -> float:
    """Wide open, unless that would take it past a target from behind."""
    if not target:
        return 1
    here, there = (esper.component_for_entity(each, Pose).position for each in (entity, target))
    own, theirs = (esper.component_for_entity(each, Velocity).linear for each in (entity, target))
    way = (there - here).normalized()
    if way.dot(nose) < 0.75 or way.dot(theirs) < 0.4 * max(theirs.length(), 30):
        return 1
    wanted = ((there - here).length() - _TRAIL) / 4
    return clamp(1 + (wanted - (own - theirs).dot(way)) / 10, 0, 1)

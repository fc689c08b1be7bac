"""A fighter's views: through the ring with assisted steering, and toward the target."""

import math

import esper

from components.cameras import Camera
from components.combat import Health
from components.commands import Commands
from components.dogfight import Gaze, Harm, Ring
from components.motion import Pose, Velocity
from components.pilots import Team
from components.replays import ORBIT, Replayed
from components.space import (
    FORWARD,
    TICK,
    Quaternion,
    Vector,
    clamp,
    degrees_between,
    facing,
    orientation_of,
    pointed,
    slerp,
    then,
)
from systems.cameras.flight import above_ground
from systems.dogfight.steering import levelled, living_target

#: From the aircraft, in the eye's own frame.
_BOOM = Vector(0, 4.4, 18)
_FALLING_BOOM = Vector(0, 5, 26)
#: The seconds by which the eye trails the ring, a turn toward the target, and a falling aircraft.
_RING_LAG = 0.05
_TURNING_LAG = 0.16
_FALLING_LAG = 0.7
#: By so many times, in about so many seconds, for a target within so many degrees and between these metres.
_ZOOM = 1.45
_ZOOM_LAG = 0.8
_ZOOM_CONE = 16
_ZOOM_RANGE = (70, 700)
_HEAD_PITCHES = (-8, 75)


class FightCameras(esper.Processor):
    """It comes after `FollowCameras`, whose view stands where there is no ring and no target to watch."""

    def process(self) -> None:
        for entity, (camera, gaze, commands, pose) in esper.get_components(Camera, Gaze, Commands, Pose):
            if camera.view == ORBIT:
                continue
            ring = None if esper.has_component(entity, Replayed) else esper.try_component(entity, Ring)
            watched = _watched(entity, pose) if camera.view == "target" or "watch" in commands.held else None
            is_falling = esper.component_for_entity(entity, Harm).lost_wing
            if camera.cut:
                gaze.orientation = ring.frame if ring else camera.now.orientation
            if is_falling:
                _turn(gaze, facing(esper.component_for_entity(entity, Velocity).linear), _FALLING_LAG)
            elif watched is not None:
                _turn(gaze, levelled(pointed(gaze.orientation, watched - pose.position), 3), _TURNING_LAG)
                gaze.away = 1
            elif ring:
                _turn(gaze, ring.frame, _RING_LAG + _TURNING_LAG * gaze.away)
                gaze.away = max(gaze.away - TICK / 0.6, 0)
            elif camera.view == "target":
                _turn(
                    gaze,
                    levelled(pointed(gaze.orientation, pose.orientation.xform(FORWARD)), 3),
                    _TURNING_LAG,
                )
            else:
                gaze.orientation = camera.now.orientation
                continue
            gaze.zoom += (_zoom_for(entity, pose, gaze) - gaze.zoom) * TICK / _ZOOM_LAG
            camera.zoom = gaze.zoom
            if camera.view == "cockpit" and not is_falling:
                camera.now = Pose(camera.now.position, _head_toward(gaze.orientation.xform(FORWARD), pose))
            else:
                boom = gaze.orientation.xform(_FALLING_BOOM if is_falling else _BOOM)
                camera.now = Pose(above_ground(pose.position + boom), gaze.orientation)


def _head_toward(way: Vector, pose: Pose) -> Quaternion:
    """The head rolls with the aircraft, and does not look down into it."""
    x, y, z = pose.orientation.conjugate().xform(way)
    yaw = math.degrees(math.atan2(-x, -z))
    pitch = clamp(math.degrees(math.asin(clamp(y, -1, 1))), *_HEAD_PITCHES)
    return then(orientation_of(yaw, pitch), pose.orientation)


def _zoom_for(entity: int, pose: Pose, gaze: Gaze) -> float:
    """The view closes in a little on a target that is before the guns, and stays so for its end."""
    target = living_target(entity)
    if not target:
        return gaze.zoom
    offset = esper.component_for_entity(target, Pose).position - pose.position
    is_ahead = degrees_between(gaze.orientation.xform(FORWARD), offset) < _ZOOM_CONE
    return _ZOOM if is_ahead and _ZOOM_RANGE[0] < offset.length() < _ZOOM_RANGE[1] else 1


def _turn(gaze: Gaze, wanted: Quaternion, lag: float) -> None:
    gaze.orientation = slerp(gaze.orientation, wanted, 1 - math.exp(-TICK / lag))


def _watched(entity: int, pose: Pose) -> Vector | None:
    """A replay knows of no chosen target, and watches the nearest enemy."""
    if target := living_target(entity):
        return esper.component_for_entity(target, Pose).position
    side = esper.component_for_entity(entity, Team)
    places = [
        there.position
        for _, (health, team, there) in esper.get_components(Health, Team, Pose)
        if team != side and health.points
    ]
    return min(places, key=lambda place: (place - pose.position).length(), default=None)

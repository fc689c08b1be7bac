"""Draws the eye back from a pilot's own crash, by a way that is clear of land, trees and buildings."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import esper
import numpy as np

from components.cameras import Camera
from components.motion import Pose
from components.obstacles import Obstacles, Outline
from components.replays import ORBIT
from components.space import (
    FORWARD,
    TICK,
    UP,
    Quaternion,
    Vector,
    facing,
    heading_vector,
    slerp,
    yaw_of,
)
from components.terrain import HeightField
from components.wreckage import Breakup, CrashShot, Wreckage
from systems.aerobatics.easing import ease
from systems.crashes import ground_contact, surface_normal
from systems.obstacles.queries import first_hit, first_touch, highest_near, is_clear
from systems.resources import resource
from systems.wreckage.breakups import breakup_of, unpacked
from systems.wreckage.debris import HEAVY_DRAG
from systems.wreckage.motion import FALL, is_wall

#: The shot is planned in steps of so many seconds, for as long as any respawn takes.
_STEP = 0.1
_STEPS = 45
#: Its way is tested in straight pieces of about so many metres.
_TESTED_LENGTH = 5
#: In metres from the wreck: where it ends; and, if the eye has to jump, where it begins.
_FAR = 19
_NEAR = 12
#: A view from within these distances is carried on from, with no cut.
_CARRIED_ON = (7, 45)
#: Where to end, best first: degrees round from behind the wreck, and degrees up.
_ANGLES = ((50, 17), (-50, 17), (0, 35), (0, 8), (110, 28), (-110, 28), (170, 45), (0, 70))
#: It swings to so many of those. The rest would be dizzying, and take a cut.
_SWINGS = 3
#: The steps at which nothing may hide the wreck.
_SEEN_AT = (15, 8)
_PULL_SECONDS = 0.55
#: Metres a second at which it goes on drawing back.
_DRIFT = 1
#: The share of its speed that the wreck keeps through a step in which it touches something.
_SLIDE = 0.7
_TURN_SECONDS = 0.45
_ZOOM = 1.2
#: The room that the eye needs, so that its near plane cuts into nothing.
_ROOM = 2
_EYE = Outline(np.stack([np.eye(3), -np.eye(3)], axis=1) * _ROOM)
#: A camera that only zooms closes in by so many times.
_STANDING_ZOOM = 2


class CrashCamera(esper.Processor):
    """It comes after the usual cameras, and takes their place."""

    def process(self) -> None:
        wreckage = resource(Wreckage)
        for entity, camera in esper.get_component(Camera):
            is_kept = camera.on_crash == "stay" or camera.view == ORBIT
            breakup = None if is_kept else breakup_of(entity)
            camera.shows_crash = breakup is not None
            if breakup is None:
                continue
            shot = esper.try_component(entity, CrashShot)
            if shot is None or shot.breakup != breakup:
                shot = plan_shot(breakup, resource(Obstacles))
                esper.add_component(entity, shot)
            seconds = (wreckage.now - breakup.tick) * TICK
            closing = ease(min(seconds, 1))
            if camera.on_crash == "zoom":
                aim = facing(_along(shot.targets, seconds) - camera.now.position)
                camera.now = Pose(camera.now.position, slerp(camera.now.orientation, aim, closing))
                camera.zoom *= 1 + (_STANDING_ZOOM - 1) * closing
            else:
                camera.now = pose_in(shot, seconds)
                camera.zoom = 1 + (_ZOOM - 1) * closing
                camera.cut |= not seconds and shot.first_orientation is None


def pose_in(shot: CrashShot, seconds: float) -> Pose:
    eye = _along(shot.eyes, seconds)
    orientation = facing(_along(shot.targets, seconds) - eye)
    if shot.first_orientation is not None and seconds < _TURN_SECONDS:
        orientation = slerp(shot.first_orientation, orientation, ease(seconds / _TURN_SECONDS))
    return Pose(eye, orientation)


def plan_shot(breakup: Breakup, obstacles: Obstacles) -> CrashShot:
    obstacles = replace(obstacles, moving=[])  # A replay does not know where those were.
    targets = _wrecks_way(breakup, obstacles)
    for first, last, orientation in _moves(breakup, targets[0]):
        eye_at = partial(_eye, obstacles.ground, targets, first, last)
        if all(_sees(obstacles, eye_at(step), targets[step]) for step in _SEEN_AT):
            eyes = tuple(map(eye_at, range(_STEPS)))
            if _is_open(eyes, obstacles):
                return CrashShot(breakup, eyes, targets, orientation)
    x, y, z = targets[-1]  # In a cleft or a thicket, it is seen from over everything.
    over = Vector(x, max(highest_near(obstacles, x, z + 5, 2 * _ROOM) + 2 * _ROOM, y + _FAR), z + 5)
    return CrashShot(breakup, (over,) * len(targets), targets, None)


def _along(places: tuple[Vector, ...], seconds: float) -> Vector:
    """On a quadratic B-spline, which has no jolts, and begins at the first place."""
    at, share = divmod(min(seconds / _STEP, _STEPS - 2) + 0.5, 1)
    middle = places[int(at)]
    after = places[int(at) + 1]
    before = places[int(at) - 1] if at else middle * 2 - after
    return middle + (before - middle) * ((1 - share) ** 2 / 2) + (after - middle) * (share**2 / 2)


def _wrecks_way(breakup: Breakup, obstacles: Obstacles) -> tuple[Vector, ...]:
    """Roughly where the heavy parts go, a little above them."""
    place = unpacked(breakup.pose).position
    motion = Vector(*breakup.motion)
    places = []
    for _ in range(_STEPS):
        floor = obstacles.ground.surface_at(place.x, place.z) + 1
        if place.y <= floor:
            motion = _slid(motion, surface_normal(obstacles.ground, place)) * _SLIDE
        place = Vector(place.x, max(place.y, floor), place.z)
        places.append(place + UP * 1.4)
        motion = motion * (1 - HEAVY_DRAG * _STEP) - UP * (FALL * _STEP)
        wall = first_hit(obstacles, place, place + motion * _STEP + motion.normalized() / 2, is_wall)
        if wall:
            motion = _slid(motion, wall.normal * -math.copysign(1, motion.dot(wall.normal))) * _SLIDE
        place = place + motion * _STEP
    return tuple(places)


def _slid(motion: Vector, normal: Vector) -> Vector:
    return motion - normal * min(motion.dot(normal), 0)


def _moves(breakup: Breakup, wreck: Vector) -> Iterator[tuple[Vector, Vector, Quaternion | None]]:
    """Best first: where the eye begins and ends, from the wreck; and how it is turned, if there is no cut."""
    was = unpacked(breakup.eye)
    travel = Vector(breakup.motion[0], 0, breakup.motion[2])
    if travel.length() < 1:
        travel = unpacked(breakup.pose).orientation.xform(FORWARD)
    behind = yaw_of(-travel)
    present = was.position - wreck
    in_sight = _CARRIED_ON[0] < present.length() < _CARRIED_ON[1]
    for turn, rise in _ANGLES[:_SWINGS] if in_sight else ():
        yield present, _bearing(behind + turn, rise) * _FAR, was.orientation
    for turn, rise in _ANGLES:
        yield _bearing(behind + turn * 0.7, rise * 0.8) * _NEAR, _bearing(behind + turn, rise) * _FAR, None


def _eye(ground: HeightField, targets: tuple[Vector, ...], first: Vector, last: Vector, step: int) -> Vector:
    seconds = step * _STEP
    left = math.exp(-seconds / _PULL_SECONDS)
    distance = last.length() + (first.length() - last.length()) * left + _DRIFT * seconds
    eye = targets[step] + (last + (first - last) * left).normalized() * distance
    eye.y = max(eye.y, ground.surface_at(eye.x, eye.z) + _ROOM)
    return eye


def _bearing(yaw: float, rise: float) -> Vector:
    return heading_vector(yaw) * math.cos(math.radians(rise)) + UP * math.sin(math.radians(rise))


def _sees(obstacles: Obstacles, eye: Vector, target: Vector) -> bool:
    """The last few metres do not count, as it may lie under a tree."""
    return is_clear(obstacles, eye, target + (eye - target).normalized() * 3)


def _is_open(eyes: tuple[Vector, ...], obstacles: Obstacles) -> bool:
    """It begins under open sky, and so inside nothing; and then it touches nothing."""
    if first_hit(obstacles, eyes[0], eyes[0] + UP * max(obstacles.tallest, 0)):
        return False
    corners = [eyes[0]]
    for eye in eyes:
        if (eye - corners[-1]).length() > _TESTED_LENGTH:
            corners.append(eye)
    return not any(
        ground_contact(obstacles.ground, start - UP, end - UP) is not None
        or first_touch(obstacles, _EYE, Pose(start), Pose(end))
        for start, end in itertools.pairwise((*corners, eyes[-1]))
    )

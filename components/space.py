"""The world's frame: metres, seconds and degrees; right-handed, +X east, +Y up, -Z north.

Yaw is positive to the left, pitch nose up, roll left wing down. Panda3D's own angle methods are
avoided, because importing Ursina changes the frame they assume.
"""

import math
from typing import NamedTuple

from panda3d.core import LQuaterniond as Quaternion
from panda3d.core import LVecBase3d as Vector

__all__ = ["Quaternion", "Vector"]

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
GRAVITY = 9.80665

type Triple = tuple[float, float, float]

RIGHT = Vector(1, 0, 0)
UP = Vector(0, 1, 0)
FORWARD = Vector(0, 0, -1)
STILL = Vector(0)

_ROUNDING_NOISE = 1e-9
_HALF_RADIAN = math.pi / 360


class Attitude(NamedTuple):
    """An orientation as a pilot reads it."""

    yaw: float = 0.0
    pitch: float = 0.0
    roll: float = 0.0


def rotation(degrees: Vector, times: float = 1) -> Quaternion:
    """The rotation about a vector, by as many degrees as it is long; or some times that."""
    length = degrees.length()
    if length == 0:
        return Quaternion(1, 0, 0, 0)
    half = length * times * _HALF_RADIAN
    return Quaternion(math.cos(half), degrees * (math.sin(half) / length))


def then(first: Quaternion, second: Quaternion) -> Quaternion:
    """One rotation followed by another."""
    return first * second


def rotation_between(start: Quaternion, end: Quaternion, seconds: float = 1) -> Vector:
    """The shortest rotation from one orientation to another, about the first one's own axes.

    Given the time that it takes, it is an angular velocity.
    """
    change = end * start.conjugate()
    # Unpacking a Panda3D vector is three times slower.
    w, x, y, z = change[0], change[1], change[2], change[3]
    sine = math.hypot(x, y, z)
    if sine * seconds == 0:  # A turn that has died away may be too small for a float.
        return Vector(0)
    scale = math.copysign(math.degrees(2 * math.atan2(sine, abs(w))) / (sine * seconds), w)
    return Vector(x * scale, y * scale, z * scale)


def slerp(start: Quaternion, end: Quaternion, fraction: float) -> Quaternion:
    blend = then(rotation(rotation_between(start, end), fraction), start)
    blend.normalize()
    return blend


def orientation_of(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Quaternion:
    """Roll, then pitch, then yaw, multiplied out."""
    yaw = yaw * _HALF_RADIAN
    pitch = pitch * _HALF_RADIAN
    roll = roll * _HALF_RADIAN
    cos_yaw = math.cos(yaw)
    sin_yaw = math.sin(yaw)
    cos_pitch = math.cos(pitch)
    sin_pitch = math.sin(pitch)
    w = cos_yaw * cos_pitch
    x = cos_yaw * sin_pitch
    y = sin_yaw * cos_pitch
    z = -sin_yaw * sin_pitch
    cos = math.cos(roll)
    sin = math.sin(roll)
    return Quaternion(w * cos - z * sin, x * cos + y * sin, y * cos - x * sin, z * cos + w * sin)


def attitude_of(orientation: Quaternion) -> Attitude:
    w, x, y, z = orientation[0], orientation[1], orientation[2], orientation[3]
    west, up, north = 2 * (x * z + w * y), 2 * (w * x - y * z), 1 - 2 * (x * x + y * y)  # Of the nose.
    across = math.hypot(west, north)
    if across < _ROUNDING_NOISE:  # Straight up or down, where yaw and roll are the same thing.
        yaw = math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z))
        roll = 0.0
    else:
        yaw = math.atan2(west, north)
        roll = math.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z))
    return Attitude(_degrees(yaw), _degrees(math.atan2(up, across)), _degrees(roll))


def _degrees(radians: float) -> float:
    return 0.0 if abs(radians) < _ROUNDING_NOISE else math.degrees(radians)


def heading_vector(yaw: float) -> Vector:
    """The level direction that a yaw points in."""
    return Vector(-math.sin(math.radians(yaw)), 0, -math.cos(math.radians(yaw)))


def facing(direction: Vector) -> Quaternion:
    """The upright orientation that looks along a direction."""
    yaw = math.atan2(-direction.x, -direction.z)
    pitch = math.atan2(direction.y, math.hypot(direction.x, direction.z))
    return orientation_of(math.degrees(yaw), math.degrees(pitch))


def yaw_of(direction: Vector) -> float:
    return attitude_of(facing(direction)).yaw


def pitch_of(direction: Vector) -> float:
    return attitude_of(facing(direction)).pitch


def bearing_of(direction: Vector) -> float:
    """Degrees clockwise from north, from -180 to 180."""
    return math.degrees(math.atan2(direction.x, -direction.z))


def pointed(orientation: Quaternion, direction: Vector) -> Quaternion:
    """The nearest orientation whose nose points in a direction."""
    nose = orientation.xform(FORWARD)
    axis = nose.cross(direction)
    if axis.length() < 1e-9:
        axis = orientation.xform(UP)
    return then(orientation, rotation(axis.normalized() * degrees_between(nose, direction)))


def degrees_between(first: Vector, second: Vector) -> float:
    return math.degrees(math.atan2(first.cross(second).length(), first.dot(second)))


def wrapped(degrees: float) -> float:
    """The same angle, from -180 to 180."""
    return math.remainder(degrees, 360)


def clamp(value: float, low: float, high: float) -> float:
    value = value if value < high else high  # Three times quicker than `min` and `max`.
    return value if value > low else low

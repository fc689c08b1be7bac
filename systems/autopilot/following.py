"""Flying along a moving frame, whose nose is the path to fly and whose top is where the canopy goes."""

import math
from typing import NamedTuple

from components.space import FORWARD, GRAVITY, RIGHT, UP, Quaternion, Vector, clamp, rotation, then
from systems.autopilot.cockpit import Cockpit
from systems.autopilot.control import (
    closing_rate,
    most_roll_rate,
    rates_for_attitude,
    rates_for_forces,
    turn_at,
)
from systems.real_flight.forces import side_force

#: The share of an error in the path that is closed in a second.
_PATH_GAIN = 1.3
#: The most that it corrects its course with: a share of the force that it flies with, and more on a vertical.
_CORRECTING_SHARE = 0.25
_CORRECTING = 3 * GRAVITY
#: The degrees of slip with which it corrects its path. For more it banks.
_SMALL_SLIP = 3
#: In a roll at this many degrees a second, it holds the nose up with half the rudder that it would need.
_QUICK_ROLL = 110
#: With less lift than this, banking does little for the path.
_LITTLE_LIFT = 0.5 * GRAVITY
#: Between these shares of the stall speed, it goes from holding an attitude to flying a path.
_BALLISTIC = 0.65
_FLYING = 1.1


class Lag(NamedTuple):
    """The degrees by which an aircraft has still to turn to match a frame, about that frame's axes."""

    pitch: float
    yaw: float
    roll: float


def wing_share(cockpit: Cockpit) -> float:
    """From 0 where the wing does not fly, to 1 where it does."""
    speed = cockpit.air.motion.dot(cockpit.nose) / cockpit.stall_speed
    return clamp((speed - _BALLISTIC) / (_FLYING - _BALLISTIC), 0, 1)


def force_for(frame: Quaternion, rates: Vector, speed: float) -> Vector:
    """What the air must give for a path to turn with a frame, along that frame's axes."""
    bending = Vector(-math.radians(rates.y), math.radians(rates.x), 0) * speed
    return bending + frame.conjugate().xform(UP) * GRAVITY


def follow(cockpit: Cockpit, frame: Quaternion, rates: Vector, rudder_rate: float = 0) -> Lag:
    """`rates` are the frame's own. Of its yaw, `rudder_rate` is meant to be flown flat."""
    speed = cockpit.air.speed
    off = frame.conjugate().xform(cockpit.course)
    planned = force_for(frame, rates, speed)
    correction = Vector(off.x, off.y, 0) * (-_PATH_GAIN * speed)
    skyward = frame.conjugate().xform(UP)
    upward = skyward * correction.dot(skyward)
    # A small error in the course is not worth a steep bank.
    gentlest = _CORRECTING_SHARE * planned.length() + _CORRECTING * abs(skyward.z)
    across = correction - upward
    force = planned + upward + across * min(gentlest / max(across.length(), 1e-9), 1)
    force.z = 0

    # The fuselage holds up what the bank leaves it of the weight. Any other turning is done by banking.
    meant = force_for(frame, Vector(0, rudder_rate, 0), speed).x + upward.x
    spare = side_force(cockpit.airframe, cockpit.air, -_SMALL_SLIP) / cockpit.airframe.mass
    least = min(meant, 0) - spare
    most = max(meant, 0) + spare
    excess = force.x - clamp(force.x, least, most)
    lean = -math.degrees(math.atan(excess * force.y / (force.y**2 + _LITTLE_LIFT**2)))
    banked = then(rotation(-FORWARD * lean), frame)

    path = cockpit.path_frame
    canopy = banked.xform(UP)
    up = path.xform(UP)
    right = path.xform(RIGHT)
    roll_lag = -math.degrees(math.atan2(canopy.dot(right), canopy.dot(up)))
    now = cockpit.turning()
    fastest = most_roll_rate(now)
    rolling = clamp(rates.z + closing_rate(cockpit, now, 2, roll_lag), -fastest, fastest)
    needed = frame.xform(force)
    side = clamp(needed.dot(right), least, most) / (1 + (rolling / _QUICK_ROLL) ** 2)

    flying = wing_share(cockpit)
    wanted = rates_for_forces(cockpit, now, path, needed.dot(up), side, rolling) * flying
    if flying < 1:
        wanted += (rates + rates_for_attitude(cockpit, now, frame)) * (1 - flying)
    turn_at(cockpit, now, wanted)
    off = off * flying + frame.conjugate().xform(cockpit.nose) * (1 - flying)
    return Lag(-math.degrees(math.atan2(off.y, -off.z)), math.degrees(math.atan2(off.x, -off.z)), roll_lag)

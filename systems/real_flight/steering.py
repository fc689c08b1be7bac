"""Works back from an angle of attack, a slip and a rate of roll to the surfaces that give them."""

import math
from typing import NamedTuple

from components.motion import Pose
from components.real_flight import Airflow, Airframe, Surfaces
from components.space import GRAVITY, UP, Vector, clamp
from systems.real_flight.forces import side_force
from systems.real_flight.moments import Deflections, deflections_for, turning
from systems.real_flight.wing import attack_for, inverted_stall_angle

#: How briskly an angle's error is closed, and a rate's, for each second.
_ANGLE_GAIN = 5.0
_RATE_GAIN = 14.0
#: The share of the stall angle that it uses, which is just short of the horn.
_MOST_ATTACK = 0.75
#: Degrees a second, in pitch and yaw.
_FASTEST = 90


class Aim(NamedTuple):
    attack: float
    slip: float
    #: Degrees a second to the left.
    roll_rate: float


def attack_for_load(airframe: Airframe, air: Airflow, flaps: float, load: float) -> float:
    """The angle that gives some g, or as much of it as the wing gives without a stall."""
    wing = airframe.wing
    lift = load * airframe.mass * GRAVITY / (air.density * max(air.speed, 1) ** 2 / 2 * wing.area)
    attack = attack_for(wing, lift, flaps)
    return clamp(attack, _MOST_ATTACK * inverted_stall_angle(wing), _MOST_ATTACK * wing.stall_angle)


def steer(
    airframe: Airframe, air: Airflow, pose: Pose, rates: Vector, surfaces: Surfaces, throttle: float, aim: Aim
) -> Deflections:
    """The nose must turn as the path does, and a roll about the path needs some pitch and yaw too."""
    sky = pose.orientation.conjugate().xform(UP)
    per_g = math.degrees(GRAVITY / max(air.speed, 10))
    side_load = side_force(airframe, air, air.slip) / (airframe.mass * GRAVITY)
    pitch = (air.load - sky.y) * per_g - rates.z * math.sin(math.radians(air.slip))
    yaw = (sky.x - side_load) * per_g + rates.z * math.sin(math.radians(air.attack))
    wanted = Vector(
        clamp(pitch + (aim.attack - air.attack) * _ANGLE_GAIN, -_FASTEST, _FASTEST),
        clamp(yaw + (aim.slip - air.slip) * _ANGLE_GAIN, -_FASTEST, _FASTEST),
        aim.roll_rate,
    )
    now = turning(airframe, air, surfaces, throttle, rates)
    needed = deflections_for(now, surfaces, (wanted - rates) * _RATE_GAIN)
    return Deflections(*(clamp(deflection, -1, 1) for deflection in needed))

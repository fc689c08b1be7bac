"""The autopilot's hands and feet. These are the only functions that move the controls.

There are three nested loops: a force asks for angles, angles for rates of turn, and rates for surfaces.
The last step works back through the physics' own equations, so it fits any aircraft without tuning.
"""

import math

from components.space import (
    GRAVITY,
    RIGHT,
    STILL,
    TICK,
    UP,
    Quaternion,
    Vector,
    clamp,
    rotation_between,
)
from systems.autopilot.cockpit import Cockpit
from systems.real_flight.forces import side_force, slip_for
from systems.real_flight.moments import Turning, deflections_for
from systems.real_flight.wing import attack_for

#: An error in a rate is closed in this share of the time that a surface takes over its travel.
_RATE_SECONDS = 0.42
_QUICKEST_RATE_GAIN = 20
#: How many times slower than that an error in an angle is closed.
_ANGLE_SLOWER = 3.5
#: The share of a surface's power that it counts on for stopping a turn.
_BRAKING = 0.4
#: Seconds over which a change in the wanted angle of attack is eased in.
_EASING = 0.07
_SPEED_GAIN = 0.8
#: From closed to open.
_THROTTLE_SECONDS = 0.6


def set_stick(cockpit: Cockpit, elevator: float, aileron: float, rudder: float) -> None:
    """The trim is the pilot's, and is left alone."""
    controls = cockpit.controls
    controls.pull = clamp(clamp(elevator, -1, 1) - controls.trim, -1, 1)
    controls.right = clamp(aileron, -1, 1)
    controls.pedal = clamp(rudder, -1, 1)


def set_throttle(cockpit: Cockpit, setting: float) -> None:
    step = TICK / _THROTTLE_SECONDS
    controls = cockpit.controls
    controls.throttle += clamp(clamp(setting, 0, 1) - controls.throttle, -step, step)


def hold_speed(cockpit: Cockpit, speed: float) -> None:
    wanted = cockpit.drag() + GRAVITY * cockpit.course.y + (speed - cockpit.air.speed) * _SPEED_GAIN
    set_throttle(cockpit, cockpit.throttle_for(wanted))


def _rate_gain(cockpit: Cockpit) -> float:
    return min(1 / (_RATE_SECONDS * cockpit.airframe.linkage.surface_seconds), _QUICKEST_RATE_GAIN)


def turn_at(cockpit: Cockpit, now: Turning, rates: Vector) -> None:
    """Rates are in degrees a second about the aircraft's own axes."""
    wanted = (rates - cockpit.velocity.angular) * _rate_gain(cockpit)
    set_stick(cockpit, *deflections_for(now, cockpit.surfaces, wanted))


def closing_rate(cockpit: Cockpit, now: Turning, axis: int, error: float) -> float:
    """The rate that closes an error about one axis, and from which the surface can still stop in time."""
    stopping = math.sqrt(2 * _BRAKING * abs(now.authority[axis] * error))
    return math.copysign(min(abs(error) * _rate_gain(cockpit) / _ANGLE_SLOWER, stopping), error)


def rates_for_attitude(cockpit: Cockpit, now: Turning, wanted: Quaternion) -> Vector:
    error = rotation_between(cockpit.pose.orientation, wanted)
    return Vector(*(closing_rate(cockpit, now, axis, error[axis]) for axis in range(3)))


def hold_attitude(cockpit: Cockpit, wanted: Quaternion, rates: Vector = STILL) -> None:
    """For when the path does not matter, or the wing does not fly. `rates` are the attitude's own."""
    now = cockpit.turning()
    turn_at(cockpit, now, rates + rates_for_attitude(cockpit, now, wanted))
    cockpit.aimed_attack = 0
    cockpit.aimed_slip = 0


def most_roll_rate(now: Turning) -> float:
    return abs(now.authority.z) / max(now.damping.z, 1e-6)


def most_slip(cockpit: Cockpit) -> float:
    """The degrees at which the rudder can hold the nose against the fin."""
    yaw = cockpit.airframe.yaw
    return math.degrees(math.asin(min(0.9 * yaw.control / yaw.stability, 0.45)))


def rates_for_forces(
    cockpit: Cockpit, now: Turning, path: Quaternion, lift: float, side: float, roll_rate: float
) -> Vector:
    """`lift` and `side` are accelerations toward the top and the right of the `path` frame."""
    airframe = cockpit.airframe
    air = cockpit.air
    speed = max(air.speed, 1)
    thrust = cockpit.controls.throttle * cockpit.full_thrust
    lifting_thrust = thrust * math.sin(math.radians(air.attack))
    sideways_thrust = -thrust * math.sin(math.radians(air.slip))

    wing_lift = clamp(lift - lifting_thrust, *cockpit.lift_range())
    attack = attack_for(airframe.wing, wing_lift / max(cockpit.force_scale, 1e-6), cockpit.surfaces.flaps)
    widest = most_slip(cockpit)
    slip = clamp(slip_for(airframe, air, (side - sideways_thrust) * airframe.mass), -widest, widest)
    attack_rate = (attack - cockpit.aimed_attack) / _EASING
    slip_rate = (slip - cockpit.aimed_slip) / _EASING
    cockpit.aimed_attack += attack_rate * TICK
    cockpit.aimed_slip += slip_rate * TICK

    # The nose must go round with the path that those forces will bend.
    rising = wing_lift + lifting_thrust - GRAVITY * path.xform(UP).y
    veering = (
        side_force(airframe, air, slip) / airframe.mass + sideways_thrust - GRAVITY * path.xform(RIGHT).y
    )
    with_path = Vector(math.degrees(rising / speed), -math.degrees(veering / speed), roll_rate)
    rates = cockpit.pose.orientation.conjugate().xform(path.xform(with_path))
    rates.x += attack_rate + closing_rate(cockpit, now, 0, cockpit.aimed_attack - air.attack)
    rates.y += slip_rate + closing_rate(cockpit, now, 1, cockpit.aimed_slip - air.slip)
    return rates

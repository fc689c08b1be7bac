"""How the surfaces, the propeller, stability and damping change an aircraft's rates of turn.

Rates are in degrees a second about its own axes, as in `Velocity`: x nose up, y nose left, z roll left.
"""

import math
from typing import NamedTuple

from components.real_flight import Airflow, Airframe, Handling, Surfaces
from components.space import TICK, Vector, clamp
from systems.real_flight.forces import full_thrust
from systems.real_flight.spin import Flow, flow_over_wings
from systems.real_flight.wing import separation

#: The sine of the angle of attack at which a cambered wing settles with the elevator centred.
_NEUTRAL_ATTACK = math.sin(math.radians(3))
#: In a full stall: the nose's drop as a share of the elevator's power, and how much of the ailerons'
#: power and the roll's damping is lost.
_NOSE_DROP = 0.2
_ROLL_LOST = 0.75
#: For each unit of lift: the outer wing of a turn lifts more, and a rising wing is held back.
_ROLL_FROM_YAW = 0.16
_YAW_FROM_ROLL = 0.08
#: The propeller's disc in square metres, and how much of its wake the ailerons get beside the tail.
_DISC = 3.0
_AILERON_WAKE = 0.25
#: Degrees a second. A tick could not follow anything faster.
_FASTEST = 540

#: About one axis: the coefficient of moment, what a full deflection adds to it, and a `response_about` it.
type _Axis = tuple[float, float, float, float]


class Turning(NamedTuple):
    """Degrees a second, each second, about each of the aircraft's axes, over the coming tick."""

    #: With the surfaces where they are.
    acceleration: Vector
    #: What a full pull adds to x, full right rudder to y, and full right aileron to z. So in forward flight,
    #: y and z are negative. The effect is in proportion to the deflection.
    authority: Vector
    #: How much less acceleration there is for each degree a second more of the rate, short of a spin.
    damping: Vector


class Deflections(NamedTuple):
    """As in `Surfaces`, but beyond 1 where a surface is not enough."""

    elevator: float
    aileron: float
    rudder: float


def turning(airframe: Airframe, air: Airflow, surfaces: Surfaces, throttle: float, rates: Vector) -> Turning:
    """What the physics is about to do, with slipstream, torque and stall, for a pilot to work back from."""
    thrust = throttle * full_thrust(airframe.engine, air.speed, air.density)
    flow = flow_over_wings(airframe.wing, air, surfaces.flaps, rates)
    found = Turning(Vector(0), Vector(0), Vector(0))
    for index, axis in enumerate(_axes(airframe, air, surfaces, thrust, flow, rates)):
        moment, control, acceleration, resistance = axis
        gain = acceleration / (1 + resistance * acceleration * TICK)
        found.acceleration[index] = (moment - resistance * rates[index]) * gain
        found.authority[index] = control * gain
        found.damping[index] = resistance * gain
    return found


def deflections_for(now: Turning, surfaces: Surfaces, wanted: Vector) -> Deflections:
    """Where the surfaces must be for a wanted angular acceleration. One that has no effect stays put."""
    more = [(wanted[axis] - now.acceleration[axis]) / (now.authority[axis] or math.inf) for axis in range(3)]
    return Deflections(surfaces.elevator + more[0], surfaces.aileron + more[2], surfaces.rudder + more[1])


def next_rates(
    airframe: Airframe, air: Airflow, surfaces: Surfaces, thrust: float, flow: Flow, rates: Vector
) -> Vector:
    pitch, yaw, roll = _axes(airframe, air, surfaces, thrust, flow, rates)
    return Vector(_stepped(rates.x, pitch), _stepped(rates.y, yaw), _stepped(rates.z, roll))


def inertia(airframe: Airframe, axis: Handling) -> float:
    return airframe.mass * (axis.gyration * airframe.wing.span) ** 2


def response_about(airframe: Airframe, air: Airflow, axis: Handling, length: float) -> tuple[float, float]:
    """The angular acceleration for a coefficient of 1, and the coefficient that resists each degree a second.

    `length` is the wing's chord for pitch, and its span for the others.
    """
    speed = air.speed if air.speed > 1 else 1
    moment = air.density * speed**2 / 2 * airframe.wing.area * length
    return math.degrees(moment / inertia(airframe, axis)), math.radians(axis.damping * length / (2 * speed))


def elevator_for(airframe: Airframe, attack: float) -> float:
    """The elevator that holds an angle of attack in straight flight, with no slipstream."""
    away = math.sin(math.radians(attack)) - (0 if airframe.wing.symmetric else _NEUTRAL_ATTACK)
    return away * airframe.pitch.stability / airframe.pitch.control


def wake_ratio(airframe: Airframe, thrust: float, pressure: float) -> float:
    """The pressure that the propeller adds at the tail, over that of the free air."""
    return airframe.engine.slipstream * thrust / (_DISC * pressure)


def tab_for(airframe: Airframe, thrust: float, force_scale: float, ahead: float, wake: float) -> float:
    """The aileron that cancels the torque."""
    power = airframe.roll.control * (ahead + _AILERON_WAKE * wake)
    return _torque(airframe, thrust, force_scale) / power


def _torque(airframe: Airframe, thrust: float, force_scale: float) -> float:
    engine = airframe.engine
    return engine.torque * thrust / (engine.static_thrust * force_scale * airframe.wing.span)


def _axes(
    airframe: Airframe, air: Airflow, surfaces: Surfaces, thrust: float, flow: Flow, rates: Vector
) -> tuple[_Axis, _Axis, _Axis]:
    wing = airframe.wing
    pitch = airframe.pitch
    yaw = airframe.yaw
    roll = airframe.roll
    speed = air.speed if air.speed > 1 else 1
    pressure = air.density * speed**2 / 2
    slip = math.sin(math.radians(air.slip))
    stalled = separation(wing, air.attack)
    grip = 1 - _ROLL_LOST * stalled

    # A surface's power goes with the pressure on it. Stability and damping go with the speed over the tail.
    ahead = 1.0
    if airframe.linkage.reverse_flow:
        ahead = math.cos(math.radians(air.attack)) * math.cos(math.radians(air.slip))
    wake = wake_ratio(airframe, thrust, pressure)
    tail_power = ahead + wake
    tail_speed = math.sqrt(1 + wake)
    aileron_power = grip * (ahead + _AILERON_WAKE * wake)

    drop = math.copysign(_NOSE_DROP * stalled, air.attack)
    settling = elevator_for(airframe, air.attack) * tail_speed
    tip_lift = flow.lift * math.radians(wing.span / (2 * speed)) * (1 - flow.parted)
    nose_up = pitch.control * (surfaces.elevator * tail_power - settling - drop)
    nose_left = (
        -yaw.control * surfaces.rudder * tail_power
        - yaw.stability * slip * tail_speed
        - _YAW_FROM_ROLL * tip_lift * rates.z
    )
    roll_left = (
        -roll.control * (surfaces.aileron + surfaces.tab) * aileron_power
        + roll.stability * slip
        + _ROLL_FROM_YAW * tip_lift * rates.y
        + _torque(airframe, thrust, pressure * wing.area)
    )

    pitch_gain, pitch_resistance = response_about(airframe, air, pitch, wing.area / wing.span)
    yaw_gain, yaw_resistance = response_about(airframe, air, yaw, wing.span)
    roll_gain, roll_resistance = response_about(airframe, air, roll, wing.span)
    roll_resistance *= grip
    if flow.parted:
        coupling = _inertial_coupling(airframe, rates)
        nose_up += flow.parted * coupling.x / pitch_gain
        nose_left += flow.parted * (flow.nose_left + coupling.y / yaw_gain)
        # The two wings' own moment has their damping in it, so the usual damping is given back.
        roll_left += flow.parted * (flow.roll_left + coupling.z / roll_gain + roll_resistance * rates.z)
    return (
        (nose_up, pitch.control * tail_power, pitch_gain, pitch_resistance * tail_speed),
        (nose_left, -yaw.control * tail_power, yaw_gain, yaw_resistance * tail_speed),
        (roll_left, -roll.control * aileron_power, roll_gain, roll_resistance),
    )


def _inertial_coupling(airframe: Airframe, rates: Vector) -> Vector:
    """Euler's equations: nose and tail are flung outward, which flattens a spin."""
    x, y, z = (axis.gyration**2 for axis in (airframe.pitch, airframe.yaw, airframe.roll))
    # No real body is outside these bounds, but a file may be.
    return Vector(
        clamp((y - z) / x, -1, 1) * rates.y * rates.z,
        clamp((z - x) / y, -1, 1) * rates.z * rates.x,
        clamp((x - y) / z, -1, 1) * rates.x * rates.y,
    ) * math.radians(1)


def _stepped(rate: float, axis: _Axis) -> float:
    """Damping acts on the new rate, so that however strong it is, it cannot overshoot."""
    moment, _, acceleration, resistance = axis
    gain = acceleration * TICK
    return clamp((rate + moment * gain) / (1 + resistance * gain), -_FASTEST, _FASTEST)

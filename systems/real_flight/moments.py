"""The surfaces, stability and damping change how fast an aircraft pitches, yaws and rolls."""

import math
from typing import NamedTuple

import esper

from components.crashes import Crashed
from components.motion import Velocity
from components.real_flight import Airflow, Airframe, Handling, Surfaces
from components.space import TICK, Vector, clamp
from systems.real_flight.wing import lift_and_drag, separation

#: The angle of attack at which an aircraft settles with its elevator centred.
_NEUTRAL_ATTACK = 3
#: In a full stall: the nose's drop as a share of the elevator's power, and how much of the ailerons'
#: power and the roll's damping is lost.
_NOSE_DROP, _ROLL_LOST = 0.2, 0.75
#: For each unit of lift: the outer wing of a turn lifts more, and a rising wing is held back.
_ROLL_FROM_YAW, _YAW_FROM_ROLL = 0.16, 0.08
#: Degrees a second. A tick could not follow anything faster.
_FASTEST = 540


class Response(NamedTuple):
    """What the air does about one axis just now."""

    #: Degrees a second, each second, for a coefficient of 1.
    acceleration: float
    #: The coefficient with which it resists each degree a second.
    resistance: float


def inertia(airframe: Airframe, axis: Handling) -> float:
    return airframe.mass * (axis.gyration * airframe.wing.span) ** 2


def responses(airframe: Airframe, air: Airflow) -> tuple[Response, Response, Response]:
    """In pitch, yaw and roll. Pitch is measured against the wing's chord, and the others its span."""
    wing = airframe.wing
    speed = max(air.speed, 1)

    def about(axis: Handling, length: float) -> Response:
        moment = air.density * speed**2 / 2 * wing.area * length
        return Response(
            math.degrees(moment / inertia(airframe, axis)), math.radians(axis.damping * length / (2 * speed))
        )

    return (
        about(airframe.pitch, wing.area / wing.span),
        about(airframe.yaw, wing.span),
        about(airframe.roll, wing.span),
    )


def elevator_for(airframe: Airframe, attack: float) -> float:
    """The elevator that holds an angle of attack in straight flight."""
    away = math.sin(math.radians(attack)) - math.sin(math.radians(_NEUTRAL_ATTACK))
    return away * airframe.pitch.stability / airframe.pitch.control


class Moments(esper.Processor):
    def process(self) -> None:
        for entity, (airframe, air, surfaces, velocity) in esper.get_components(
            Airframe, Airflow, Surfaces, Velocity
        ):
            if esper.has_component(entity, Crashed):
                continue
            wing = airframe.wing
            rates = velocity.angular
            slip = math.sin(math.radians(air.slip))
            stalled = separation(wing, air.attack)
            grip = 1 - _ROLL_LOST * stalled
            lift, _ = lift_and_drag(wing, air.attack, surfaces.flaps)
            tip_lift = lift * math.radians(wing.span / (2 * max(air.speed, 1)))
            drop = math.copysign(_NOSE_DROP * stalled, air.attack)
            nose_up = airframe.pitch.control * (surfaces.elevator - elevator_for(airframe, air.attack) - drop)
            nose_left = (
                -airframe.yaw.control * surfaces.rudder
                - airframe.yaw.stability * slip
                - _YAW_FROM_ROLL * tip_lift * rates.z
            )
            roll_left = (
                -airframe.roll.control * surfaces.aileron * grip
                + airframe.roll.stability * slip
                + _ROLL_FROM_YAW * tip_lift * rates.y
            )
            pitch, yaw, roll = responses(airframe, air)
            velocity.angular = Vector(
                _stepped(rates.x, nose_up, pitch),
                _stepped(rates.y, nose_left, yaw),
                _stepped(rates.z, roll_left, roll._replace(resistance=roll.resistance * grip)),
            )


def _stepped(rate: float, coefficient: float, response: Response) -> float:
    """Damping acts on the new rate, so that however strong it is, it cannot overshoot."""
    gain = response.acceleration * TICK
    return clamp((rate + coefficient * gain) / (1 + response.resistance * gain), -_FASTEST, _FASTEST)

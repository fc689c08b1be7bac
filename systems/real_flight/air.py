"""The atmosphere, and how it meets each aircraft."""

import math

import esper

from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe
from components.space import Vector
from components.terrain import HeightField
from systems.resources import resource
from systems.wind import wind_at

SEA_LEVEL_DENSITY = 1.225
_TROPOPAUSE = 11_000
#: Below this many metres a second, the air has no direction worth the name.
_CALM = 0.01


def density_at(height: float) -> float:
    """The International Standard Atmosphere: cooling up to the tropopause, and isothermal above."""
    cooling = 1 - min(height, _TROPOPAUSE) / 44_331
    return SEA_LEVEL_DENSITY * math.pow(cooling, 4.2559) * math.exp(-max(height - _TROPOPAUSE, 0) / 6342)


def ground_effect(span: float, height: float) -> float:
    """Wieselsberger's share of the induced drag that is spared at some height above the ground."""
    spans = max(height / span, 0.05)
    return max((1 - 1.32 * spans) / (1.05 + 7.4 * spans), 0)


def _ground_effect_at(place: Vector, span: float) -> float:
    terrain = resource(HeightField)
    if place.y > terrain.ceiling + span:
        return 0.0
    return ground_effect(span, terrain.height_of(place))


class AirSensing(esper.Processor):
    def process(self) -> None:
        for _, parts in esper.get_components(Airflow, Airframe, Pose, Velocity):
            _sense(*parts)


def sense_air(entity: int) -> None:
    """For an aircraft that appears in the middle of a tick."""
    parts = esper.try_components(entity, Airflow, Airframe, Pose, Velocity)
    assert parts
    _sense(*parts)


def _sense(air: Airflow, airframe: Airframe, pose: Pose, velocity: Velocity) -> None:
    if airframe.wing.ground_effect:
        air.ground_effect = _ground_effect_at(pose.position, airframe.wing.span)
    air.motion = velocity.linear - wind_at(pose.position)
    air.density = density_at(pose.position.y)
    air.speed = air.motion.length()
    air.indicated = air.speed * math.sqrt(air.density / SEA_LEVEL_DENSITY)
    air.attack = air.slip = 0.0
    if air.speed > _CALM:
        own = pose.orientation.conjugate().xform(air.motion)
        air.attack = math.degrees(math.atan2(-own.y, -own.z))
        air.slip = math.degrees(math.atan2(own.x, math.hypot(own.y, own.z)))

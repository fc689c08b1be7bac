"""An aircraft's instruments as numbers for a learner. Right and up are positive, as on the stick."""

import math

import esper

from components.motion import Pose, Velocity
from components.real_flight import Airflow
from components.space import attitude_of
from components.terrain import HeightField
from systems.resources import resource

#: Observations are scaled to lie mostly within 1 of zero, and are clipped to this.
OBSERVATION_LIMIT = 5.0
FLIGHT_NAMES = (
    *("airspeed", "aoa", "slip", "bank_sine", "bank_cosine", "pitch"),
    *("roll_rate", "pitch_rate", "yaw_rate", "climb_rate", "height"),
)


def flight_readings(entity: int) -> tuple[float, ...]:
    air = esper.component_for_entity(entity, Airflow)
    pose = esper.component_for_entity(entity, Pose)
    velocity = esper.component_for_entity(entity, Velocity)
    attitude = attitude_of(pose.orientation)
    bank = -math.radians(attitude.roll)
    place = pose.position
    return (
        (air.speed - 40) / 20,
        air.attack / 15,
        air.slip / 15,
        math.sin(bank),
        math.cos(bank),
        attitude.pitch / 30,
        -velocity.angular.z / 60,
        velocity.angular.x / 30,
        -velocity.angular.y / 30,
        velocity.linear.y / 10,
        resource(HeightField).height_of(place) / 100,
    )

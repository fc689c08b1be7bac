"""Reads the quantities that a lesson can ask a pupil to hold."""

import esper

from components.lessons import Band, Quantity
from components.motion import Pose, Velocity
from components.real_flight import Airflow
from components.space import attitude_of
from components.terrain import HeightField
from systems.resources import resource


def reading_of(entity: int, quantity: Quantity) -> float:
    pose = esper.component_for_entity(entity, Pose)
    motion = esper.component_for_entity(entity, Velocity).linear
    air = esper.try_component(entity, Airflow)
    match quantity:
        case "height":
            return resource(HeightField).height_of(pose.position)
        case "altitude":
            return pose.position.y
        case "speed":
            return air.indicated if air else motion.length()
        case "heading":
            return -attitude_of(pose.orientation).yaw % 360
        case "climb":
            return motion.y
    return air.attack if air else 0


def middle_of(band: Band) -> float:
    if band.quantity == "heading":
        return (band.low + (band.high - band.low) % 360 / 2) % 360
    return (band.low + band.high) / 2


def is_within(entity: int, band: Band) -> bool:
    reading = reading_of(entity, band.quantity)
    if band.quantity == "heading":
        return (reading - band.low) % 360 <= (band.high - band.low) % 360
    return band.low <= reading <= band.high

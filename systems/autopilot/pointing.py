"""Brings the nose to a direction, as a fighter pilot does: roll until it lies above, and pull."""

import math

import esper

from components.autopilot import Autopilot, Pointing
from components.crashes import Crashed
from components.motion import Clock, Pose, Velocity
from components.real_flight import Airflow, Airframe, Controls, Surfaces
from components.space import GRAVITY, TICK, UP, Vector, clamp, rotation
from systems.real_flight.moments import deflections_for, turning
from systems.real_flight.wing import attack_for
from systems.remote import local
from systems.resources import resource

#: The share of an error that is closed in a second: by the nose, by the bank, and in a rate.
_NOSE_GAIN = 3.6
_PATH_GAIN = 1.3
_BANK_GAIN = 4.5
_RATE_GAIN = 12
_LIMIT_GAIN = 5
#: The share of the stall angle that it uses, which is just short of the horn.
_MOST_ATTACK = 0.78
_HARDEST_PUSH = -1.5
_MOST_SLIP = 4
_FASTEST_ROLL = 170
#: Within so many degrees it pushes to a direction that lies below the nose, and does not roll over.
_NEAR = 14


class NosePointing(esper.Processor):
    """A figure that is being flown comes first."""

    def process(self) -> None:
        ticks = resource(Clock).ticks
        found = local(esper.get_components(Pointing, Autopilot, Controls, Airframe))
        for turn, (entity, (pointing, autopilot, controls, airframe)) in enumerate(sorted(found)):
            if pointing.direction is None or autopilot.figure:
                continue
            controls.automatic = True
            if (ticks + turn) % pointing.every == 0 and not esper.has_component(entity, Crashed):
                _work_controls(entity, pointing, pointing.direction, controls, airframe)
                pointing.direction = rotation(pointing.swing, pointing.every * TICK).xform(pointing.direction)


def _work_controls(
    entity: int, pointing: Pointing, direction: Vector, controls: Controls, airframe: Airframe
) -> None:
    air = esper.component_for_entity(entity, Airflow)
    rates = esper.component_for_entity(entity, Velocity).angular
    surfaces = esper.component_for_entity(entity, Surfaces)
    own = esper.component_for_entity(entity, Pose).orientation.conjugate().xform
    wanted = _rates_for(pointing, airframe, air, own(direction), own(pointing.swing), own(UP))
    wanted.y += rates.z * math.sin(math.radians(air.attack))  # A roll about the path takes some yaw.
    now = turning(airframe, air, surfaces, controls.throttle, rates)
    elevator, aileron, rudder = deflections_for(now, surfaces, (wanted - rates) * _RATE_GAIN)
    controls.pull = clamp(elevator - controls.trim, -1, 1)
    controls.right = clamp(aileron, -1, 1)
    controls.pedal = clamp(rudder, -1, 1)
    controls.throttle = pointing.throttle


def _rates_for(
    pointing: Pointing, airframe: Airframe, air: Airflow, way: Vector, swing: Vector, sky: Vector
) -> Vector:
    """All along the aircraft's own axes."""
    aside = math.hypot(way.x, way.y)
    off = math.degrees(math.atan2(aside, -way.z))
    above = off * way.y / aside if aside else off
    left = -off * way.x / aside if aside else 0.0
    per_g = math.degrees(GRAVITY / max(air.speed, 10))

    # The g that would bend the path that way, and carry the weight too.
    upward = (above * _PATH_GAIN + swing.x) / per_g + sky.y
    leftward = (left * _PATH_GAIN + swing.y) / per_g - sky.x
    if off < _NEAR and sky.y > 0:
        upward = max(upward, 0.7)
    bank = math.degrees(math.atan2(leftward, upward))

    least, most = _attack_range(pointing, airframe, air)
    with_path = (air.load - sky.y) * per_g
    pitch = clamp(
        above * _NOSE_GAIN + swing.x,
        with_path + (least - air.attack) * _LIMIT_GAIN,
        with_path + (most - air.attack) * _LIMIT_GAIN,
    )
    slip = _MOST_SLIP * clamp(2 - off / _NEAR, 0, 1)
    yaw = clamp(
        left * _NOSE_GAIN + swing.y,
        sky.x * per_g - (slip + air.slip) * _LIMIT_GAIN,
        sky.x * per_g + (slip - air.slip) * _LIMIT_GAIN,
    )
    return Vector(pitch, yaw, clamp(bank * _BANK_GAIN, -_FASTEST_ROLL, _FASTEST_ROLL))


def _attack_range(pointing: Pointing, airframe: Airframe, air: Airflow) -> tuple[float, float]:
    wing = airframe.wing
    one_g = airframe.mass * GRAVITY / (air.density * max(air.speed, 10) ** 2 / 2 * wing.area)
    stalling = _MOST_ATTACK * wing.stall_angle
    least = max(attack_for(wing, _HARDEST_PUSH * one_g, 0), -0.6 * stalling)
    most = min(attack_for(wing, pointing.most_load * one_g, 0), stalling)
    level = min(attack_for(wing, 1.3 * one_g, 0), stalling)
    return least, max(most * pointing.pull, level)

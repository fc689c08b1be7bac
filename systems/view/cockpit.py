"""What a cockpit's instruments read, and its moving stick, pedals and throttle."""

import math
from typing import NamedTuple

import esper
from panda3d.core import LQuaternionf, NodePath

from components.cameras import Camera
from components.motion import Pose, Velocity
from components.real_flight import FLAP_NOTCHES, Airflow, Airframe, Controls, Surfaces
from components.space import GRAVITY, UP, Attitude, Vector, attitude_of, clamp, rotation
from components.view import Frame, Model

#: With no forces, the engine runs steadily, and the stick shows full throw at this many degrees a second.
_STEADY_POWER = 0.75
_FULL_RATE = 45
#: The ball reaches the end of its tube at this many degrees of slip, at the cruising speed.
_FULL_SLIP = 8
#: Degrees at full throw, and metres for a pedal.
_PITCH_THROW = 8
_ROLL_THROW = 11
_THROTTLE_THROW = 32
_PEDAL_THROW = 0.09
_FOLLOW_SECONDS = 0.07
#: An eye that is further than this from the aircraft's middle has left it, as it does after a crash.
_CABIN_REACH = 2


class Readings(NamedTuple):
    """In metres, seconds and degrees."""

    airspeed: float
    altitude: float
    attitude: Attitude
    climb: float
    #: A share of full power.
    power: float
    load: float
    #: From -1 to 1: to the right where the aircraft needs right rudder.
    ball: float = 0
    flaps: float = 0


def readings_of(entity: int) -> Readings:
    pose = esper.component_for_entity(entity, Pose)
    velocity = esper.component_for_entity(entity, Velocity)
    motion = (pose.position.y, attitude_of(pose.orientation), velocity.linear.y)
    air = esper.try_component(entity, Airflow)
    if air is None:
        speed = velocity.linear.length()
        pulled = speed * math.radians(velocity.angular.x) / GRAVITY
        return Readings(speed, *motion, _STEADY_POWER, pose.orientation.xform(UP).y + pulled)
    controls = esper.component_for_entity(entity, Controls)
    pressure = (air.indicated / esper.component_for_entity(entity, Airframe).cruise_speed) ** 2
    return Readings(
        air.indicated,
        *motion,
        controls.throttle * controls.engine_on,
        air.load,
        clamp(clamp(air.slip, -30, 30) * pressure / _FULL_SLIP, -1, 1),
        esper.component_for_entity(entity, Surfaces).flaps * FLAP_NOTCHES[-1],
    )


def is_inside(frame: Frame) -> bool:
    if esper.component_for_entity(frame.seat, Camera).view != "cockpit":
        return False
    place = esper.component_for_entity(frame.seat, Model).shown.position
    return (frame.eye.position - place).length() < _CABIN_REACH


class CockpitControls(esper.Processor):
    """They go where `Controls` has them, whoever has moved them. Without those they follow the rates."""

    def __init__(self, stick: NodePath, pedals: tuple[NodePath, NodePath], throttle: NodePath) -> None:
        self.stick = stick
        self.pedals = pedals
        self.throttle = throttle
        self._rest = pedals[0].get_z()
        self._shown = Vector(0)

    def process(self, frame: Frame) -> None:
        if controls := esper.try_component(frame.seat, Controls):
            wanted = (controls.pull, controls.right, controls.pedal)
        else:
            rates = esper.component_for_entity(frame.seat, Velocity).angular / _FULL_RATE
            wanted = (rates.x, -rates.z, -rates.y)
        limited = Vector(*(clamp(share, -1, 1) for share in wanted))
        self._shown += (limited - self._shown) * min(frame.step / _FOLLOW_SECONDS, 1)
        pull, right, pedal = self._shown
        self.stick.set_quat(LQuaternionf(*rotation(Vector(pull * _PITCH_THROW, 0, -right * _ROLL_THROW))))
        self.pedals[0].set_z(self._rest + pedal * _PEDAL_THROW)
        self.pedals[1].set_z(self._rest - pedal * _PEDAL_THROW)
        opened = controls.throttle if controls else _STEADY_POWER
        self.throttle.set_quat(LQuaternionf(*rotation(Vector((1 - 2 * opened) * _THROTTLE_THROW, 0, 0))))

"""The ground holds an aircraft up by its wheels, which roll, brake and steer, or else it breaks it."""

import math

import esper

from components.crashes import Crashed
from components.hud import Message
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe, Controls, Shape, Surfaces, Touchdown, Wheels
from components.space import GRAVITY, TICK, UP, Attitude, Vector, attitude_of, clamp, heading_vector
from components.terrain import HeightField
from components.tuning.real_flight import WheelTuning
from systems.crashes import crash, surface_normal
from systems.events import send
from systems.real_flight.moments import inertia
from systems.remote import local
from systems.resources import resource
from systems.respawn import is_respawning

#: Wheels that were down still count as down across a gap of this many metres.
_SKIP = 0.05
#: How quickly the aircraft settles onto all its wheels, and swings into line with its track, each second.
_SETTLING = 8
_CASTER = 3
#: The lever, in metres, by which the weight on the main wheels brings the third one down.
_WEIGHT_ARM = 0.25
#: Degrees beyond the wheels' range of pitch at which the propeller or the tail strikes.
_STRIKE = 10


def resting_pitch(shape: Shape) -> float:
    return shape.tail_angle if shape.wheels_ahead > 0 else 0


def standing_height(shape: Shape, pitch: float) -> float:
    angle = math.radians(clamp(pitch, -_STRIKE, shape.tail_angle + _STRIKE))
    return shape.wheels_below * math.cos(angle) - shape.wheels_ahead * math.sin(angle)


def is_airborne(entity: int, wheels: Wheels) -> bool:
    return not (wheels.on_ground or is_respawning(entity) or esper.has_component(entity, Crashed))


class Rolling(esper.Processor):
    """The legs have no springs: they take away the speed into the ground, and give none of it back."""

    def __init__(self, tuning: WheelTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        terrain = resource(HeightField)
        for entity, (airframe, wheels, pose, velocity) in local(
            esper.get_components(Airframe, Wheels, Pose, Velocity)
        ):
            if esper.has_component(entity, Crashed):
                continue
            wheels.ticks_aloft = 0 if wheels.on_ground else wheels.ticks_aloft + 1
            ahead = pose.position + velocity.linear * TICK
            ground = terrain.surface_at(ahead.x, ahead.z)
            if ahead.y - ground > airframe.shape.wheels_below + abs(airframe.shape.wheels_ahead) + _SKIP:
                wheels.on_ground = False  # At any attitude.
                continue
            attitude = attitude_of(pose.orientation)
            ahead.y -= standing_height(airframe.shape, attitude.pitch)
            gap = ahead.y - ground
            if gap > 0:
                wheels.on_ground &= gap < _SKIP
                continue
            normal = surface_normal(terrain, ahead)
            sink = -velocity.linear.dot(normal)
            lean = _lean(attitude, normal)
            if cause := self._mishap(airframe.shape, terrain.is_wet(ahead.x, ahead.z), normal, sink, lean):
                crash(entity, ahead, reason=Message(cause))
                continue
            if not wheels.on_ground:
                wheels.on_ground = True
                send(Touchdown(entity, max(sink, 0)))
            push = -gap / TICK * normal.y
            esper.component_for_entity(entity, Airflow).load += push / (GRAVITY * TICK)
            braking = esper.component_for_entity(entity, Controls).braking
            velocity.linear = self._gripped(velocity.linear + normal * push, attitude, normal, push, braking)
            turn = self._turn(velocity.linear, attitude, esper.component_for_entity(entity, Surfaces).rudder)
            settling = Vector(
                _pitch_rate(airframe, velocity.angular.x, lean, push), 0, -lean.roll * _SETTLING
            )
            velocity.angular = pose.orientation.conjugate().xform(UP) * turn + settling

    def _mishap(self, shape: Shape, wet: bool, normal: Vector, sink: float, lean: Attitude) -> str:
        """The id of the message that says what went wrong, if anything did."""
        causes = (
            (wet, "ditched"),
            (normal.y < math.cos(math.radians(self.tuning.steepest_ground)), "steep_ground"),
            (sink > self.tuning.breaking_sink, "broken_gear"),
            (abs(lean.roll) > self.tuning.wing_strike, "wing_strike"),
            (lean.pitch < -_STRIKE, "propeller_strike"),
            (lean.pitch > shape.tail_angle + _STRIKE, "tail_strike"),
        )
        return next((cause for happened, cause in causes if happened), "")

    def _gripped(
        self, motion: Vector, attitude: Attitude, normal: Vector, push: float, braking: bool
    ) -> Vector:
        """Friction goes with the weight on the wheels, so brakes do little while the wing still lifts."""
        right = heading_vector(attitude.yaw).cross(normal).normalized()
        along = self.tuning.brake_friction if braking else self.tuning.rolling_friction
        for direction, friction in ((normal.cross(right), along), (right, self.tuning.side_friction)):
            motion = motion - direction * clamp(motion.dot(direction), -friction * push, friction * push)
        return motion

    def _turn(self, motion: Vector, attitude: Attitude, rudder: float) -> float:
        """Degrees a second to the left: tight at a walk, and gentle at speed."""
        nose = heading_vector(attitude.yaw)
        speed = motion.dot(nose)
        radius = max(self.tuning.turning_radius, speed**2 / self.tuning.cornering)
        skid = math.atan2(motion.dot(nose.cross(UP)), max(abs(speed), 5))
        return -math.degrees(rudder * speed / radius + _CASTER * skid)


def _lean(attitude: Attitude, normal: Vector) -> Attitude:
    """The attitude, measured from the slope."""
    nose = heading_vector(attitude.yaw)
    pitch, roll = (math.degrees(math.atan2(-normal.dot(way), normal.y)) for way in (nose, nose.cross(UP)))
    return Attitude(attitude.yaw, attitude.pitch - pitch, attitude.roll - roll)


def _pitch_rate(airframe: Airframe, rate: float, lean: Attitude, push: float) -> float:
    """The aircraft rocks on its main wheels, between level and its tail."""
    shape = airframe.shape
    arm = math.copysign(_WEIGHT_ARM, airframe.shape.wheels_ahead)
    rate += math.degrees(push * airframe.mass * arm / inertia(airframe, airframe.pitch))
    return clamp(rate, -lean.pitch * _SETTLING, (shape.tail_angle - lean.pitch) * _SETTLING)

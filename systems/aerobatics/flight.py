"""The controls that a maneuver holds for one tick of one aircraft."""

import math
from collections.abc import Iterable
from functools import cached_property

import esper

from components.aerobatics import Doubts, Maneuver
from components.motion import Pose, Velocity
from components.space import (
    FORWARD,
    GRAVITY,
    TICK,
    UP,
    Attitude,
    Quaternion,
    Vector,
    attitude_of,
    clamp,
    facing,
    orientation_of,
    rotation,
    rotation_between,
    then,
    wrapped,
)
from components.terrain import HeightField
from systems.aerobatics.energy import speed_after_tick
from systems.aerobatics.sensing import Sighting, leader_of, target_of
from systems.resources import optional_resource

#: For `head_for`: the share of an error that is closed in a second, in course and in bank; and its limits.
_COURSE_GAIN = 1.2
_BANK_GAIN = 5
_ROLL_RATE = 120
_STEEPEST = 45
#: It dives by so many degrees for each metre a second that it is short of this share of the top speed.
_DIVE_PER_SPEED = 1.5
_SAFE_SPEED = 0.92
#: Metres a second backward, which is more than a `slide` reaches.
_FALLING_BACK = 15


class Flight:
    """Collects a pilot's commands and turns them into a `Velocity`. Rates last for this tick only.

    What is newer than the first release is a method or a cached property, which a user's file may overwrite.
    """

    def __init__(self, entity: int, pose: Pose, maneuver: Maneuver) -> None:
        self.entity = entity
        #: In metres a second. Without energy, it stays at the speed of the entry.
        self.speed = maneuver.entry_speed if maneuver.speed is None else maneuver.speed
        #: Seconds into the maneuver at the end of this tick.
        self.elapsed = (maneuver.ticks_flown + 1) * TICK
        #: The share of the duration flown at the end of this tick: exactly 1 in the last.
        self.progress = (maneuver.ticks_flown + 1) / maneuver.ticks_total if maneuver.ticks_total else 0.0
        self._pose = pose
        self._maneuver = maneuver
        self._aim: Quaternion = pose.orientation
        self._pull_rate = self._yaw_rate = self._roll_rate = 0.0
        self._turn_rate = self._nose_rate = 0.0
        self._climb_rate: float | None = None
        self._linear: Vector | None = None
        self._own_linear: Vector | None = None
        self._adopted: Velocity | None = None

    @property
    def position(self) -> Vector:
        return Vector(self._pose.position)

    @property
    def attitude(self) -> Attitude:
        return attitude_of(self._pose.orientation)

    @cached_property
    def heading(self) -> float:
        """By the compass: 0 is north, and 90 east."""
        return -self.attitude.yaw % 360

    @cached_property
    def nose(self) -> Vector:
        """The direction that the nose points in, one metre long."""
        return self._pose.orientation.xform(FORWARD)

    @cached_property
    def height(self) -> float:
        """Above the land or water beneath."""
        place = self._pose.position
        return place.y - self.ground_at(place.x, place.z)

    @cached_property
    def target(self) -> Sighting | None:
        return target_of(self.entity)

    @cached_property
    def leader(self) -> Sighting | None:
        return leader_of(self.entity)

    def ground_at(self, x: float, z: float) -> float:
        """The altitude of the land or water at a place."""
        terrain = optional_resource(HeightField)
        return terrain.surface_at(x, z) if terrain else 0

    def roll(self, rate: float) -> None:
        """Roll about the nose, in degrees a second. Positive is to the left."""
        self._roll_rate += rate

    def pull(self, rate: float) -> None:
        """Pull the nose toward the canopy, in degrees a second. Negative pushes."""
        self._pull_rate += rate

    def yaw(self, rate: float) -> None:
        """Swing the nose toward the left wing, in degrees a second, as the rudder does."""
        self._yaw_rate += rate

    def turn(self, rate: float) -> None:
        """Turn about the vertical, in degrees a second. Positive is to the left."""
        self._turn_rate += rate

    def raise_nose(self, rate: float) -> None:
        """Lift the nose toward the sky whatever the bank, in degrees a second."""
        self._nose_rate += rate

    def aim(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> None:
        """Reach this attitude at the end of the tick. Yaw counts from the entry heading."""
        self._aim = orientation_of(self._maneuver.entry_yaw + yaw, pitch, roll)

    def head_for(self, place: Iterable[float], rate: float = 20) -> None:
        """Bank, turn and climb toward a place, at up to this many degrees a second."""
        wanted = attitude_of(facing(Vector(*place) - self._pose.position))
        now = self.attitude
        turn = clamp(wrapped(wanted.yaw - now.yaw) * _COURSE_GAIN, -rate, rate)
        bank = math.degrees(math.atan(self.speed * math.radians(turn) / GRAVITY))
        dive = clamp((_SAFE_SPEED * self._maneuver.top_speed - self.speed) * _DIVE_PER_SPEED, 0, _STEEPEST)
        pitch = clamp(wanted.pitch, -dive, _STEEPEST)
        self.turn(turn)
        self.roll(clamp(wrapped(bank - now.roll) * _BANK_GAIN, -_ROLL_RATE, _ROLL_RATE))
        self.raise_nose(clamp((pitch - now.pitch) * _COURSE_GAIN, -rate, rate))

    def climb(self, rate: float) -> None:
        """Rise at this many metres a second and keep the speed over the ground, whatever the pitch."""
        self._climb_rate = rate

    def move(self, east: float, up: float, south: float) -> None:
        """Travel at this velocity, in metres a second, wherever the nose points."""
        self._linear = Vector(east, up, south)

    def move_own(self, forward: float, left: float = 0, up: float = 0) -> None:
        """Travel at this velocity, in metres a second along the aircraft's own axes."""
        self._own_linear = Vector(-left, up, -forward)

    def throttle(self, setting: float | None) -> None:
        """From 0 to 1, until it is set again. None has it worked to hold the entry speed."""
        if setting is not None and not 0 <= setting <= 1:
            raise ValueError(f"the throttle goes from 0 to 1, not {setting}")
        self._maneuver.throttle = setting

    def say(self, message: str, altitude: float | None = None) -> None:
        """Replace the HUD message. An altitude, in metres, is shown after it in the player's units."""
        self._maneuver.callout = None if altitude is None else round(float(altitude))
        self._maneuver.message = str(message)

    def finish(self) -> None:
        """End the maneuver after this tick."""
        self._maneuver.finished = True

    def state[C](self, component_type: type[C]) -> C:
        """This aircraft's component of a type of your own: made on first use, removed at the end."""
        component = esper.try_component(self.entity, component_type)
        if component is None:
            component = component_type()
            esper.add_component(self.entity, component)
            self._maneuver.borrowed.append(component_type)
        return component

    # The rest is for the game's own segments, and is not public.

    @cached_property
    def record(self) -> Maneuver:
        return self._maneuver

    @cached_property
    def pose(self) -> Pose:
        return self._pose

    @cached_property
    def rudder_rate(self) -> float:
        """Of this tick's turning, the degrees a second that were asked of the rudder."""
        return self._yaw_rate

    def orient(self, orientation: Quaternion) -> None:
        self._aim = orientation

    def adopt(self, velocity: Velocity) -> None:
        """Move as another maneuver has decided."""
        self._adopted = velocity

    def doubt(self, cause: str) -> None:
        """Tell `maneuver check` of something that will not be as its author meant."""
        doubts = optional_resource(Doubts)
        if doubts and cause not in doubts.found:
            doubts.found.append(cause)

    def spend_energy(self, velocity: Velocity) -> None:
        """Work out the next tick's speed."""
        maneuver = self._maneuver
        speed = self.speed
        slope = clamp(velocity.linear.y / speed, -1, 1) if abs(speed) > 1 else self.nose.y
        load = speed * math.radians(velocity.angular.x) / GRAVITY + self._pose.orientation.xform(UP).y
        maneuver.speed = speed_after_tick(speed, slope, load, maneuver.throttle, maneuver.entry_speed)
        if maneuver.speed < -_FALLING_BACK:
            self.doubt("it runs out of speed and falls back; end the climb sooner, or with pivot()")

    def velocity(self) -> Velocity:
        """The velocity that carries out the commands in one tick."""
        if self._adopted:
            return self._adopted
        start = self._pose.orientation
        end = self._aim
        if self._pull_rate or self._yaw_rate or self._roll_rate:
            end = then(rotation(Vector(self._pull_rate, self._yaw_rate, self._roll_rate) * TICK), end)
        # One after the other, so that each changes just one of pitch and yaw.
        if self._nose_rate:
            end = then(end, rotation(end.xform(FORWARD).cross(UP).normalized() * self._nose_rate * TICK))
        if self._turn_rate:
            end = then(end, rotation(UP * self._turn_rate * TICK))
        # Halfway between the two noses: a curve flown in straight steps then closes on itself.
        nose = start.xform(FORWARD) + end.xform(FORWARD)
        if self._linear is not None:
            linear = self._linear
        elif self._own_linear is not None:
            linear = (start.xform(self._own_linear) + end.xform(self._own_linear)) / 2
        elif self._climb_rate is not None:
            east = nose.x
            south = nose.z
            scale = self.speed / (math.hypot(east, south) or math.inf)
            linear = Vector(east * scale, self._climb_rate, south * scale)
        else:
            linear = nose * (self.speed / (nose.length() or math.inf))
        angular = rotation_between(start, end, TICK)
        if not math.isfinite((linear + angular).length_squared()):
            raise ValueError("the motion is NaN or infinite")
        return Velocity(linear, angular)

"""The controls that a maneuver holds for one tick of one aircraft."""

import math

import esper

from components.aerobatics import Maneuver
from components.motion import Pose, Velocity
from components.space import (
    FORWARD,
    TICK,
    UP,
    Attitude,
    Quaternion,
    Vector,
    attitude_of,
    orientation_of,
    rotation,
    rotation_between,
    then,
)


class Flight:
    """Collects a pilot's commands and turns them into a `Velocity`. Rates last for this tick only."""

    def __init__(self, entity: int, pose: Pose, maneuver: Maneuver) -> None:
        self.entity = entity
        #: The speed at which the maneuver was entered, in metres a second.
        self.speed = maneuver.entry_speed
        #: Seconds into the maneuver at the end of this tick.
        self.elapsed = (maneuver.ticks_flown + 1) * TICK
        #: The share of the duration flown at the end of this tick: exactly 1 in the last.
        self.progress = (maneuver.ticks_flown + 1) / maneuver.ticks_total if maneuver.ticks_total else 0.0
        self._pose = pose
        self._maneuver = maneuver
        self._aim: Quaternion = pose.orientation
        self._pull_rate = self._roll_rate = 0.0
        self._turn_rate = self._nose_rate = 0.0
        self._climb_rate: float | None = None
        self._linear: Vector | None = None

    @property
    def position(self) -> Vector:
        return Vector(self._pose.position)

    @property
    def attitude(self) -> Attitude:
        return attitude_of(self._pose.orientation)

    def roll(self, rate: float) -> None:
        """Roll about the nose, in degrees a second. Positive is to the left."""
        self._roll_rate += rate

    def pull(self, rate: float) -> None:
        """Pull the nose toward the canopy, in degrees a second. Negative pushes."""
        self._pull_rate += rate

    def turn(self, rate: float) -> None:
        """Turn about the vertical, in degrees a second. Positive is to the left."""
        self._turn_rate += rate

    def raise_nose(self, rate: float) -> None:
        """Lift the nose toward the sky whatever the bank, in degrees a second."""
        self._nose_rate += rate

    def aim(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> None:
        """Reach this attitude at the end of the tick. Yaw counts from the entry heading."""
        self._aim = orientation_of(self._maneuver.entry_yaw + yaw, pitch, roll)

    def climb(self, rate: float) -> None:
        """Rise at this many metres a second and keep the speed over the ground, whatever the pitch."""
        self._climb_rate = rate

    def move(self, east: float, up: float, south: float) -> None:
        """Travel at this velocity, in metres a second, wherever the nose points."""
        self._linear = Vector(east, up, south)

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

    def velocity(self) -> Velocity:
        """The velocity that carries out the commands in one tick."""
        start = self._pose.orientation
        end = self._aim
        if self._pull_rate or self._roll_rate:
            end = then(rotation(Vector(self._pull_rate * TICK, 0, self._roll_rate * TICK)), end)
        # One after the other, so that each changes just one of pitch and yaw.
        if self._nose_rate:
            end = then(end, rotation(end.xform(FORWARD).cross(UP).normalized() * self._nose_rate * TICK))
        if self._turn_rate:
            end = then(end, rotation(UP * self._turn_rate * TICK))
        # Halfway between the two noses: a curve flown in straight steps then closes on itself.
        nose = start.xform(FORWARD) + end.xform(FORWARD)
        if self._linear is not None:
            linear = self._linear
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

"""The segments in which the wing does not fly: spin, snap, pivot and slide, as exact flight shows them.

In real air nothing here moves the aircraft: the autopilot has a technique for each.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from components.space import (
    FORWARD,
    GRAVITY,
    RIGHT,
    TICK,
    TICKS_PER_SECOND,
    UP,
    Quaternion,
    Vector,
    heading_vector,
    orientation_of,
    rotation,
    then,
)
from systems.aerobatics.easing import ease, plateau, steady, swell
from systems.aerobatics.energy import STALL_SPEED
from systems.aerobatics.flight import Flight
from systems.aerobatics.segments import Condition, Procedure, Steering, check_ending

#: Degrees: the least pitch for a pivot or a slide, and the most for a spin's entry.
_STEEP = 70
_NEARLY_LEVEL = 20
#: Metres a second, going up as the turn-round begins and coming down as it ends; and the seconds it takes.
_PIVOT = (9, 12, 2.2)
_SLIDE = (-11, 21, 1.5)
#: How far a slide's nose swings past the vertical, in degrees.
_PENDULUM = 55
#: A spin: degrees a second, and each second; its pitch; and metres a second, and each second.
_SPIN_RATE = 170
_SPIN_ACCELERATION = 200
_STALL_PITCH = 15
_SPIN_PITCH = -62
_NOSE_DROP_RATE = 70
_SPIN_SINK = 33
_SLOWING = 6
#: A snap: degrees a second, the angle at which the nose cones, and the share of the speed that a turn costs.
_SNAP_RATE = 400
_CONE = 20
_SNAP_LOSS = 0.12


@dataclass(frozen=True)
class Pivot(Procedure):
    degrees: float

    def check_entry(self, flight: Flight) -> None:
        _check_up_line(flight, "pivot")

    def animate(self, flight: Flight) -> Steering:
        return _turn_round(flight, 1, UP * self.degrees, 0, *_PIVOT)


@dataclass(frozen=True)
class Slide(Procedure):
    degrees: float

    def check_entry(self, flight: Flight) -> None:
        _check_up_line(flight, "slide")

    def animate(self, flight: Flight) -> Steering:
        return _turn_round(flight, 0, RIGHT * self.degrees, _PENDULUM / 180, *_SLIDE)


@dataclass(frozen=True)
class Snap(Procedure):
    degrees: float
    negative: bool

    def animate(self, flight: Flight) -> Steering:
        entry = Quaternion(flight.pose.orientation)
        speed = flight.speed
        loss = 1 - (1 - _SNAP_LOSS) ** abs(self.degrees / 360)
        for share in _shares_of(0.5 + abs(self.degrees) / _SNAP_RATE):
            cone = rotation(RIGHT * (-_CONE if self.negative else _CONE) * plateau(share, 0.25))
            rolled = rotation(-FORWARD * self.degrees * steady(share, 0.25))
            flight.orient(then(then(cone, rolled), entry))
            _travel(flight, entry.xform(FORWARD) * speed * (1 - loss * share))
            flight = yield
        return flight


@dataclass(frozen=True)
class Spin(Procedure):
    degrees: float
    until: Condition | None

    def check_entry(self, flight: Flight) -> None:
        if abs(pitch := flight.attitude.pitch) > _NEARLY_LEVEL:
            raise ValueError(f"spin begins from level flight, and here the pitch is {pitch:.0f} degrees")

    def stop_after(self, turned: float, goal: float, flight: Flight) -> float:
        """The degrees to turn in all. Once the condition holds, that is the next half turn in reach."""
        if self.until and self.until(flight):
            return min(goal, math.ceil((turned + 90) / 180) * 180)
        return goal

    def animate(self, flight: Flight) -> Steering:
        yaw, pitch, roll = flight.attitude
        roll = 0 if abs(roll) < 90 else 180
        speed = flight.speed
        for share in _shares_of(max((speed - STALL_SPEED) / _SLOWING, 1)):
            flight.orient(orientation_of(yaw, pitch + (_STALL_PITCH - pitch) * ease(share), roll))
            _travel(flight, heading_vector(yaw) * (speed + (STALL_SPEED - speed) * share))
            flight = yield
        goal = abs(self.degrees)
        turned = 0.0
        seconds = 0.0
        pitch = _STALL_PITCH
        while turned < goal or pitch > -90:
            seconds += TICK
            goal = self.stop_after(turned, goal, flight)
            stopping = math.sqrt(2 * _SPIN_ACCELERATION * (goal - turned))
            turned = min(turned + min(_SPIN_RATE, _SPIN_ACCELERATION * seconds, stopping) * TICK, goal)
            steepest = -90 if goal - turned < 40 else min(_SPIN_PITCH, pitch)
            pitch = max(pitch - _NOSE_DROP_RATE * min(seconds * 2, 1) * TICK, steepest)
            flight.orient(orientation_of(yaw + math.copysign(turned, self.degrees), pitch, roll))
            onward = heading_vector(yaw) * STALL_SPEED * math.exp(-(seconds**2) / 2)
            _travel(flight, onward - UP * _SPIN_SINK * math.tanh(GRAVITY * seconds / _SPIN_SINK))
            flight = yield
        return flight


def pivot(degrees: float = 180) -> Procedure:
    """Go on up until nearly still, and cartwheel to point down. 180 is to the left, and -180 to the right."""
    return Pivot(_half_turn("pivot", degrees))


def slide(degrees: float = -180) -> Procedure:
    """Go on up, slide back and flip. -180 drops the nose forward, wheels down; 180 backward, wheels up."""
    return Slide(_half_turn("slide", degrees))


def snap(degrees: float = 360, *, negative: bool = False) -> Procedure:
    """A stalled roll. Positive is to the left. A negative snap is pushed."""
    return Snap(_turns("snap", degrees), negative)


def spin(degrees: float = 360, *, until: Condition | None = None) -> Procedure:
    """Slow to the stall, spin, and end pointing straight down. Positive is to the left, seen from above."""
    check_ending(None, until)
    return Spin(_turns("spin", degrees), until)


def _half_turn(name: str, degrees: float) -> float:
    if degrees not in (180, -180):
        raise ValueError(f"{name} takes 180 or -180 degrees, not {degrees!r}")
    return degrees


def _turns(name: str, degrees: float) -> float:
    if not 90 <= abs(float(degrees)) <= 36_000:
        raise ValueError(f"{name} takes 90 to 36,000 degrees either way, not {degrees!r}; one turn is 360")
    return float(degrees)


def _check_up_line(flight: Flight, name: str) -> None:
    if (pitch := flight.attitude.pitch) < _STEEP:
        raise ValueError(f"{name} needs a line going straight up, and here the pitch is {pitch:.0f} degrees")


def _turn_round(
    flight: Flight, throttle: float, turn: Vector, swing: float, rising: float, falling: float, seconds: float
) -> Steering:
    """Wait on the way up until the speed is down to `rising`, and turn over to point back down the line."""
    record = flight.record
    record.energy = True
    setting = record.throttle
    record.throttle = throttle
    while flight.speed > rising:
        flight = yield
    record.throttle = setting
    entry = Quaternion(flight.pose.orientation)
    rising = flight.speed
    for share in _shares_of(seconds):
        flight.orient(then(rotation(turn, ease(share) + swing * swell(share**2)), entry))
        _travel(flight, entry.xform(FORWARD) * (rising - (rising + falling) * share))
        flight = yield
    return flight


def _travel(flight: Flight, velocity: Vector) -> None:
    """What follows the stunt goes on from this speed, with energy."""
    flight.move(*velocity)
    flight.speed = velocity.length()
    flight.record.energy = True


def _shares_of(seconds: float) -> Iterator[float]:
    ticks = round(seconds * TICKS_PER_SECOND)
    return (tick / ticks for tick in range(1, ticks + 1))

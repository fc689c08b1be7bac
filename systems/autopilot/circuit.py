"""Take-off, a circuit of the strip, and a landing."""

import math
from collections.abc import Generator
from dataclasses import replace

from components.autopilot import Task
from components.real_flight import FLAP_NOTCHES, Strip
from components.space import GRAVITY, UP, Vector, attitude_of, clamp, heading_vector, wrapped, yaw_of
from components.terrain import HeightField
from systems.autopilot.cockpit import Cockpit
from systems.autopilot.control import hold_speed, set_stick, set_throttle
from systems.autopilot.steering import steer
from systems.landing_aids.slope import end_for, offset_from
from systems.real_flight.moments import elevator_for
from systems.real_flight.wheels import standing_height
from systems.resources import resource
from systems.wind import wind_velocity

#: As shares of the stall speed.
_ROTATE = 1.15
_CLIMBING = 1.35
_CIRCUIT = 1.7
_APPROACH = 1.25
#: Metres: above the strip, above any ground, and from the threshold to the turn on to the approach.
_FIRST_TURN_HEIGHT = 70
_CIRCUIT_HEIGHT = 150
_CLEARANCE = 60
_FINAL_LENGTH = 1100
#: This many metres short, it goes round again unless it is within so many of the slope and the centre line.
_DECISION = 250
_ESTABLISHED = 14
#: In the flare it sinks by this share of its height in a second, and this much more.
_FLARE_GAIN = 0.4
_TOUCHDOWN_SINK = 0.6
#: The share of an error from the glide slope that is closed in a second.
_SLOPE_GAIN = 0.3
_BANK = 35
_STEEPEST_BANK = 65
_STEEPEST_DESCENT = 9
#: The most degrees at which it joins a line.
_INTERCEPT = 80
#: With more tailwind than this, in metres a second, it lands the other way.
_TAILWIND = 1.5
_LOOK_SECONDS = (0, 4, 8, 12, 16)


def circuit(cockpit: Cockpit, strip: Strip) -> Task:
    if cockpit.wheels.on_ground:
        yield from _take_off(cockpit, strip)
    if wind_velocity().dot(heading_vector(strip.yaw)) > _TAILWIND and not _is_on_final(cockpit, strip):
        strip = replace(strip, yaw=strip.yaw + 180)
    if not _is_on_final(cockpit, strip):
        yield from _go_round(cockpit, strip)
    while not (yield from _approach(cockpit, strip)):
        yield from _climb_out(cockpit, strip)
        yield from _go_round(cockpit, strip)
    yield from _roll_out(cockpit, strip)


def _from(strip: Strip, place: Vector) -> Vector:
    """Metres to the right of the centre line, above the strip, and past the threshold."""
    ahead = heading_vector(strip.yaw)
    offset = place - strip.centre
    return Vector(offset.dot(ahead.cross(UP)), offset.y, offset.dot(ahead) + strip.half_length)


def _drift(cockpit: Cockpit) -> float:
    """Degrees by which the path through the air lies to the left of that over the ground."""
    return yaw_of(cockpit.course) - yaw_of(cockpit.velocity.linear)


def _is_on_final(cockpit: Cockpit, strip: Strip) -> bool:
    end = end_for(strip)
    short, right, above = offset_from(end, cockpit.pose.position)
    return abs(right) < short / 5 and above < 2 * end.height_at(short)


def _fly(cockpit: Cockpit, track: float, climb: float, speed: float, bank: float) -> None:
    """`track` is a yaw over the ground. It never climbs on speed that it does not have."""
    spare = cockpit.air.speed - min(_CLIMBING * cockpit.stall_speed, 0.88 * speed)
    steer(cockpit, track + _drift(cockpit), min(climb, 1.5 * spare + 2), bank)
    hold_speed(cockpit, speed)


def _radius(cockpit: Cockpit) -> float:
    return (_CIRCUIT * cockpit.stall_speed) ** 2 / (GRAVITY * math.tan(math.radians(_BANK)))


def _circuit_bank(cockpit: Cockpit) -> float:
    """A clean aircraft gathers speed as it descends, and must bank more to keep to the circuit's turns."""
    needed = math.degrees(math.atan(cockpit.air.speed**2 / (GRAVITY * _radius(cockpit))))
    return clamp(needed, _BANK, _STEEPEST_BANK)


def _joining(cockpit: Cockpit, yaw: float, right: float) -> float:
    """The track that brings it on to a line, from some metres to the right of that."""
    return yaw + clamp(
        math.degrees(math.atan(right / (0.55 * _radius(cockpit)))) * 1.15, -_INTERCEPT, _INTERCEPT
    )


def _climb_to(cockpit: Cockpit, altitude: float) -> float:
    """In degrees. It goes higher where the ground ahead is high."""
    terrain = resource(HeightField)
    place = cockpit.pose.position
    ahead = (place + cockpit.velocity.linear * seconds for seconds in _LOOK_SECONDS)
    safe = max(terrain.surface_at(there.x, there.z) for there in ahead) + _CLEARANCE
    return clamp((max(altitude, safe) - place.y) * 0.25, -_STEEPEST_DESCENT, 12)


def _keep_straight(cockpit: Cockpit, strip: Strip, elevator: float) -> None:
    right = _from(strip, cockpit.pose.position).x
    error = wrapped(attitude_of(cockpit.pose.orientation).yaw - strip.yaw - clamp(right, -8, 8))
    set_stick(cockpit, elevator, 0, error * 0.25 + cockpit.velocity.angular.y * 0.05)


def _take_off(cockpit: Cockpit, strip: Strip) -> Task:
    cockpit.controls.parked = False
    lifting = elevator_for(cockpit.airframe, 0.65 * cockpit.airframe.wing.stall_angle)
    while cockpit.wheels.on_ground or cockpit.wheels.ticks_aloft < 15:
        set_throttle(cockpit, 1)
        _keep_straight(cockpit, strip, lifting if cockpit.air.speed > _ROTATE * cockpit.stall_speed else 0)
        yield
    yield from _climb_out(cockpit, strip)


def _climb_out(cockpit: Cockpit, strip: Strip) -> Task:
    while (
        place := _from(strip, cockpit.pose.position)
    ).y < _FIRST_TURN_HEIGHT or place.z < 2 * strip.half_length:
        if place.y > 20:
            cockpit.controls.flap_notch = 0
        spare = cockpit.air.speed - _CLIMBING * cockpit.stall_speed
        climb = clamp(5 + 1.2 * spare, 1.5, 15) if place.y < _CIRCUIT_HEIGHT else 0
        drift = _drift(cockpit)
        steer(cockpit, _joining(cockpit, strip.yaw, place.x) + drift, climb, clamp(place.y, 3, 20))
        hold_speed(cockpit, 1.1 * _CIRCUIT * cockpit.stall_speed)
        yield


def _go_round(cockpit: Cockpit, strip: Strip) -> Task:
    """Down the side that has the lower ground, to where the turn on to the approach begins."""
    terrain = resource(HeightField)
    width = 2.6 * _radius(cockpit)
    across = heading_vector(strip.yaw).cross(UP) * width
    side = min((-1, 1), key=lambda side: terrain.surface_at(*(strip.centre + across * side).xz))
    altitude = strip.centre.y + _CIRCUIT_HEIGHT
    speed = _CIRCUIT * cockpit.stall_speed
    while cockpit.pose.position.y > altitude + _CIRCUIT_HEIGHT:  # It spirals down, out on that side.
        to_middle = strip.centre + across * side - cockpit.pose.position
        to_middle.y = 0
        round_it = clamp(90 * 1.3 * _radius(cockpit) / max(to_middle.length(), 1), 0, 120)
        track = yaw_of(to_middle) - round_it
        _fly(cockpit, track, _climb_to(cockpit, altitude), speed, _circuit_bank(cockpit))
        yield
    while (place := _from(strip, cockpit.pose.position)).z > -_FINAL_LENGTH or abs(place.x) < width / 2:
        track = _joining(cockpit, strip.yaw + 180, side * width - place.x)
        _fly(cockpit, track, _climb_to(cockpit, altitude), speed, _circuit_bank(cockpit))
        yield


def _approach(cockpit: Cockpit, strip: Strip) -> Generator[None, None, bool]:
    """True once it is down, and False if it has to go round again."""
    end = end_for(strip)
    while not cockpit.wheels.on_ground:
        short, right, above = offset_from(end, cockpit.pose.position)
        past = _from(strip, cockpit.pose.position).z
        height = above - standing_height(cockpit.airframe.shape, attitude_of(cockpit.pose.orientation).pitch)
        high = height - end.height_at(short)
        if past > -_DECISION and (max(abs(right), high) > _ESTABLISHED or past > 1.2 * strip.half_length):
            return False
        lined_up = abs(right) < 100
        if lined_up:
            cockpit.controls.flap_notch = len(FLAP_NOTCHES) - 1
        motion = cockpit.velocity.linear
        sink = end.height_at(math.hypot(motion.x, motion.z)) + _SLOPE_GAIN * high
        sink = clamp(sink, -2, _FLARE_GAIN * height + _TOUCHDOWN_SINK)
        if short < 0:
            sink = _FLARE_GAIN * height + _TOUCHDOWN_SINK
        climb = max(-math.degrees(math.atan2(sink, cockpit.air.speed)), -_STEEPEST_DESCENT)
        if not lined_up:
            climb = max(min(climb, 0), _climb_to(cockpit, 0))
        speed = (_APPROACH if lined_up else _CIRCUIT) * cockpit.stall_speed
        _fly(
            cockpit,
            _joining(cockpit, strip.yaw, right),
            climb,
            speed,
            clamp(2 * height, 4, _circuit_bank(cockpit)),
        )
        if height < 4:
            cockpit.controls.throttle = 0
        yield
    return True


def _roll_out(cockpit: Cockpit, strip: Strip) -> Task:
    cockpit.controls.parked = True
    while cockpit.velocity.linear.length() > 0.2:
        cockpit.controls.throttle = 0
        _keep_straight(cockpit, strip, 0)
        yield
    set_stick(cockpit, 0, 0, 0)

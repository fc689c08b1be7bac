"""Where the instructor would take the aircraft just now, for a step that is flown by hand."""

import math
from typing import NamedTuple

import esper

from components.landing_aids import RunwayEnd
from components.lessons import HoldBands, Land, Pupil, Reach, Step
from components.motion import Pose, Velocity
from components.real_flight import FLAP_NOTCHES, Airframe, Controls, Strip, Wheels
from components.space import GRAVITY, Vector, clamp, pitch_of, yaw_of
from components.terrain import HeightField
from components.wind import Updrafts
from systems.landing_aids.slope import end_for, offset_from
from systems.real_flight.wheels import standing_height
from systems.real_flight.wing import stall_speed
from systems.resources import optional_resource, resource
from systems.school.bands import middle_of, reading_of
from systems.updrafts import nearest_thermal

FULL_FLAP = len(FLAP_NOTCHES) - 1
#: Degrees of climb for each metre of error, and the most of them up and down.
_PER_METRE = 0.25
_STEEPEST = 12
#: It keeps so many metres above the ground, where it will be after so many seconds.
_CLEARANCE = 30
_LOOK_SECONDS = (2, 4, 7)
#: As shares of the stall speed: on an approach, in a glide, and in a thermal.
_APPROACH = 1.3
_GLIDE = 1.4
_SOARING = 1.35
_THERMAL_CIRCLE = 75
#: In cruising speeds. A pupil who has left the throttle open is told so.
_TOO_FAST = 1.15
#: An error from the centre line or the slope is closed in so many seconds.
_LINE_SECONDS = 4.5
_SLOPE_SECONDS = 4
#: A new approach begins so many metres short, from so many to the side.
_FINAL = 1200
_DOWNWIND = 420
#: The flare: a sink of so many metres a second, and so many more for each metre of height.
_TOUCH_SINK = 0.55
_SINK_PER_METRE = 0.36
#: It aims so many metres before the mark, as the flare carries it on.
_FLOAT = 10


class Guidance(NamedTuple):
    #: The yaw of the path over the ground, and its degrees of climb.
    track: float
    climb: float
    #: None leaves the throttle alone, and 0 closes it.
    speed: float | None = None
    #: None leaves the flaps alone.
    flap_notch: int | None = None
    #: True where small errors matter.
    is_exact: bool = False


def course_for(entity: int, pupil: Pupil, step: Step) -> Guidance:
    place = esper.component_for_entity(entity, Pose).position
    motion = esper.component_for_entity(entity, Velocity).linear
    if isinstance(step.goal, Land):
        return _approach(entity, pupil, place, motion)
    course = (
        _to_ring(place, motion, step.goal) if isinstance(step.goal, Reach) else Guidance(yaw_of(motion), 0)
    )
    if isinstance(step.goal, HoldBands) and (airframe := esper.try_component(entity, Airframe)):
        is_racing = reading_of(entity, "speed") > _TOO_FAST * airframe.cruise_speed
        course = course._replace(speed=airframe.cruise_speed if is_racing else None)
    for band in step.bands:
        error = middle_of(band) - reading_of(entity, band.quantity)
        if band.quantity == "speed":
            course = course._replace(speed=middle_of(band))
        elif band.quantity == "aoa":
            return course._replace(climb=pitch_of(motion) + error, speed=0)
        elif isinstance(step.goal, Reach):
            continue
        elif band.quantity == "heading":
            course = course._replace(track=course.track - error)
        elif band.quantity == "climb":
            course = course._replace(climb=math.degrees(middle_of(band) / max(motion.length(), 10)))
        elif not is_powered(entity) and reading_of(entity, band.quantity) < middle_of(band):
            return _soar(entity, place, course)
        else:
            course = course._replace(climb=clamp(error * _PER_METRE, -_STEEPEST, _STEEPEST))
    if not is_powered(entity):
        return course._replace(climb=min(course.climb, _glide(entity, _GLIDE)))
    return course._replace(climb=max(course.climb, _over_ground(place, motion, step)))


def is_powered(entity: int) -> bool:
    controls = esper.try_component(entity, Controls)
    return controls is None or controls.engine_on


def _to_ring(place: Vector, motion: Vector, goal: Reach) -> Guidance:
    """In the last second it is too late to steer, and the ring's bearing swings wildly."""
    offset = goal.ring.centre - place
    if offset.length() < motion.length() * 0.8:
        offset += motion * 0.8
    return Guidance(yaw_of(offset), clamp(pitch_of(offset) * 1.3, -25, 25))


def _over_ground(place: Vector, motion: Vector, step: Step) -> float:
    """The least degrees of climb. A ring that stands low has a way to it that the author has seen."""
    ground = resource(HeightField)
    reach = (step.goal.ring.centre - place).length() if isinstance(step.goal, Reach) else math.inf
    clearance = _CLEARANCE if reach == math.inf else _CLEARANCE / 3
    slopes = [
        math.degrees(math.atan2(ground.surface_at(*(place + way).xz) + clearance - place.y, way.length()))
        for way in (motion * seconds for seconds in _LOOK_SECONDS)
        if 0 < way.length() < reach
    ]
    return min(max(slopes, default=-90), 2 * _STEEPEST)


def _glide(entity: int, margin: float) -> float:
    """The degrees of climb that keep some share of the stall speed, with no engine."""
    airframe = esper.component_for_entity(entity, Airframe)
    motion = esper.component_for_entity(entity, Velocity).linear
    spare = reading_of(entity, "speed") - margin * stall_speed(airframe)
    return clamp(pitch_of(motion) + 0.7 * spare, -_STEEPEST, _STEEPEST)


def _soar(entity: int, place: Vector, course: Guidance) -> Guidance:
    """To the nearest thermal, and round it to the left."""
    updrafts = optional_resource(Updrafts)
    thermal = updrafts and nearest_thermal(updrafts, place)
    if not thermal:
        return course._replace(climb=_glide(entity, _GLIDE))
    inward = Vector(thermal.x - place.x, 0, thermal.z - place.z)
    aside = clamp(70 * _THERMAL_CIRCLE / max(inward.length(), 1), 0, 110)
    return Guidance(yaw_of(inward) - aside, _glide(entity, _SOARING), flap_notch=0)


def landing_end() -> RunwayEnd:
    """Lessons land the way that they take off."""
    return end_for(resource(Strip))


def _approach(entity: int, pupil: Pupil, place: Vector, motion: Vector) -> Guidance:
    end = landing_end()
    airframe = esper.component_for_entity(entity, Airframe)
    short, right, above = offset_from(end, place)
    height = above - standing_height(airframe.shape, 5)
    speed = max(motion.length(), 10)
    joining = clamp(math.degrees(right / (speed * _LINE_SECONDS)), -55, 55)
    track = yaw_of(end.ahead) + joining
    if esper.component_for_entity(entity, Wheels).on_ground:
        return Guidance(yaw_of(end.ahead) + clamp(joining, -4, 4), 0, 0)
    if short > _FINAL - 100:
        pupil.goes_round = False
    elif is_powered(entity) and (short < -330 or abs(right) > 45 + 0.9 * max(short, 0)):
        pupil.goes_round = True
    if pupil.goes_round:
        return _go_round(place, motion, end, airframe)
    short -= _FLOAT
    flare = _TOUCH_SINK + _SINK_PER_METRE * height
    notch = FULL_FLAP if abs(right) < 120 and short < 1500 else None
    slope = math.tan(math.radians(end.slope))
    sink = speed * slope + (height - end.height_at(short)) / _SLOPE_SECONDS if short > 0 else flare
    wanted = _APPROACH * stall_speed(
        airframe, esper.component_for_entity(entity, Controls).flap_notch / FULL_FLAP
    )
    if not is_powered(entity):
        sink, notch = _without_power(entity, airframe, height, short, speed)
    climb = -math.degrees(math.atan2(clamp(sink, -2, flare), speed))
    return Guidance(track, max(climb, -_STEEPEST), wanted if height > 4 else 0, notch, is_exact=short < 700)


def _without_power(
    entity: int, airframe: Airframe, height: float, short: float, speed: float
) -> tuple[float, int]:
    """The sink, and the notch of flap. Height that is not needed goes into drag, and not into speed."""
    wing = airframe.wing
    spare = reading_of(entity, "speed") ** 2 - (_GLIDE * stall_speed(airframe)) ** 2
    needed = (height + spare / (2 * GRAVITY)) / max(short, 1) * speed / max(reading_of(entity, "speed"), 1)
    clean = 2 * math.sqrt(wing.drag * wing.induced_drag)
    notch = esper.component_for_entity(entity, Controls).flap_notch
    # Each notch steepens the glide by about this much.
    step = wing.flap_drag / FULL_FLAP / 0.8
    excess = needed - clean - notch * step
    if excess > 1.1 * step:
        notch = min(notch + 1, FULL_FLAP)
    elif excess < -0.1 * step and not wing.flap_lift:
        notch = max(notch - 1, 0)
    gliding = -speed * math.tan(math.radians(_glide(entity, _APPROACH)))
    return (
        math.inf
        if height < 8
        else max(gliding, min(speed * height / max(short, 1), 6) * (notch == FULL_FLAP))
    ), notch


def _go_round(place: Vector, motion: Vector, end: RunwayEnd, airframe: Airframe) -> Guidance:
    """Back on the left of the strip, which is over the sea."""
    corner = end.aim - end.ahead * _FINAL - end.right * _DOWNWIND
    height = place.y - end.aim.y
    climb = clamp((end.height_at(_FINAL) + 30 - height) * _PER_METRE, -5, 8)
    track = yaw_of(corner - place) if height > 50 else yaw_of(motion)
    return Guidance(track, climb, 1.7 * stall_speed(airframe), 0 if height > 30 else None)

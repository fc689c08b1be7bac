"""The glide slope to each end of the strip, and its four lights."""

import math

from components.landing_aids import GlideSlopes, Offset, RunwayEnd
from components.real_flight import Strip
from components.space import UP, Vector, heading_vector
from components.terrain import HeightField
from components.tuning.landing_aids import SlopeTuning
from systems.resources import resource

#: Nearer to the aiming point than this, an aircraft is passing the lights, and cannot read them.
_ABEAM = 20
#: In metres: how far out the land is looked at, how closely, and the least room to leave over it.
_SURVEYED = 1600
_STEP = 16
_CLEARANCE = 2


def glide_slopes(strip: Strip, ground: HeightField, tuning: SlopeTuning) -> GlideSlopes:
    ahead = heading_vector(strip.yaw)
    return GlideSlopes((_end(strip, ahead, ground, tuning), _end(strip, -ahead, ground, tuning)), tuning)


def _end(strip: Strip, ahead: Vector, ground: HeightField, tuning: SlopeTuning) -> RunwayEnd:
    """Its slope is so steep that whoever sees a white light is clear of the land."""
    aim = strip.centre - ahead * (strip.half_length - tuning.aim)
    right = ahead.cross(UP)
    steepest = 0.0
    for short in range(round(tuning.aim) + _STEP, _SURVEYED, _STEP):
        places = (aim - ahead * short + right * (side * strip.half_width) for side in (-1, 0, 1))
        highest = max(ground.surface_at(place.x, place.z) for place in places)
        steepest = max(steepest, math.atan2(highest + _CLEARANCE - aim.y, short))
    needed = math.ceil(2 * (math.degrees(steepest) + tuning.far_step)) / 2
    return RunwayEnd(aim, ahead, right, max(tuning.degrees, needed))


def nearer_end(place: Vector) -> RunwayEnd:
    return min(resource(GlideSlopes).ends, key=lambda end: (end.aim - place).length_squared())


def offset_from(end: RunwayEnd, place: Vector) -> Offset:
    gap = place - end.aim
    return Offset(-gap.dot(end.ahead), gap.dot(end.right), gap.y)


def white_lights(end: RunwayEnd, offset: Offset) -> int | None:
    """Two on the slope, more above it and fewer below. None outside their beam."""
    tuning = resource(GlideSlopes).tuning
    short, right, above = offset
    if (
        not _ABEAM < short < tuning.beam_range
        or math.degrees(math.atan2(abs(right), short)) > tuning.beam_width
    ):
        return None
    high = math.degrees(math.atan2(above, short)) - end.slope
    return sum(
        high > step for step in (-tuning.far_step, -tuning.near_step, tuning.near_step, tuning.far_step)
    )


def end_for(strip: Strip) -> RunwayEnd:
    """The end from which one lands along the strip's own heading."""
    return max(resource(GlideSlopes).ends, key=lambda end: end.ahead.dot(heading_vector(strip.yaw)))

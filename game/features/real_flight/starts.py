"""Where aircraft in real flight begin: aloft, on the approach, or on the strip."""

from components.motion import Spawn
from components.real_flight import Airframe, Strip
from components.space import UP, Vector, heading_vector
from components.terrain import HeightField
from components.tuning.real_flight import RealFlightTuning
from game.features.real_flight.aircraft import STALL_MARGIN
from systems.pilots import first_start, line_up
from systems.real_flight.air import density_at
from systems.real_flight.wheels import resting_pitch, standing_height
from systems.real_flight.wing import stall_speed
from systems.resources import optional_resource, resource

#: How far from the strip's end a take-off begins, in metres.
_LINE_UP = 45
#: An approach begins at this many times the stall speed.
_APPROACH_MARGIN = 1.5
#: Metres from one pilot's aircraft to the next.
_SPACING = 30


def place_pilots(airframe: Airframe, start: str, tuning: RealFlightTuning) -> None:
    usual = first_start()
    strip = optional_resource(Strip)
    if usual.fixed:
        line_up(_aloft(airframe, usual.position, usual.yaw), right=_SPACING)
    elif strip is None or start == "air":
        height = max(resource(HeightField).highest, 0) + tuning.start_above
        line_up(_aloft(airframe, Vector(usual.position.x, height, usual.position.z), 0), right=_SPACING)
    elif start == "approach":
        line_up(_on_approach(airframe, strip, tuning), ahead=-_SPACING)
    else:
        line_up(_on_strip(airframe, strip), ahead=_SPACING)


def _aloft(airframe: Airframe, place: Vector, yaw: float) -> Spawn:
    """At its cruising speed; or faster, where the air is too thin for that."""
    slowest = STALL_MARGIN * stall_speed(airframe, density=density_at(place.y))
    return Spawn(place, yaw, max(airframe.cruise_speed, slowest))


def _threshold(strip: Strip) -> Vector:
    return strip.centre - heading_vector(strip.yaw) * strip.half_length


def _on_approach(airframe: Airframe, strip: Strip, tuning: RealFlightTuning) -> Spawn:
    place = (
        _threshold(strip) - heading_vector(strip.yaw) * tuning.approach_distance + UP * tuning.approach_height
    )
    return Spawn(place, strip.yaw, _APPROACH_MARGIN * stall_speed(airframe, density=density_at(place.y)))


def _on_strip(airframe: Airframe, strip: Strip) -> Spawn:
    height = standing_height(airframe.shape, resting_pitch(airframe.shape))
    return Spawn(_threshold(strip) + heading_vector(strip.yaw) * _LINE_UP + UP * height, strip.yaw, 0)

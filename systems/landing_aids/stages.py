"""Tells whether a pilot is landing or only flying past, and how far the landing has got."""

import math

import esper

from components.landing_aids import Approach, Offset, RunwayEnd
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe, Controls, Strip, Wheels
from components.scoring import Score
from components.space import Vector
from components.tuning.landing_aids import LandingAidTuning
from systems.landing_aids.slope import nearer_end, offset_from
from systems.real_flight.wing import stall_speed
from systems.remote import local
from systems.resources import resource
from systems.respawn import is_respawning

#: Shares of the throttle: below the first a descent is a glide, and above the second a climb is meant.
_GLIDING = 0.2
_CLIMBING = 0.8
#: The funnel in which an approach is flown: its half width at the aiming point, and its growth per metre.
_FUNNEL = 60
_FUNNEL_SPREAD = 0.3
#: Degrees off the runway's heading, within which an approach begins.
_HEADED_IN = 45
#: Once it has begun, those limits are this many times wider, so that the prompts do not come and go.
_SLACK = 1.6
#: Metres: of the middle of an aircraft on its wheels, and the most that is worth a dive near the runway.
_STANDING = 1.3
_TOO_HIGH = 25
#: Metres a second.
_STOPPED = 1
_CLIMB = 0.5


def has_task(entity: int) -> bool:
    """A race or a contest has its own objective and its own marker."""
    score = esper.try_component(entity, Score)
    return bool(score and not score.outcome)


def _is_otherwise_engaged(entity: int) -> bool:
    return is_respawning(entity) or has_task(entity) or esper.component_for_entity(entity, Controls).automatic


def track_off(end: RunwayEnd, motion: Vector) -> float:
    """Degrees to the right of the runway's heading."""
    return math.degrees(math.atan2(motion.dot(end.right), motion.dot(end.ahead)))


class ApproachStages(esper.Processor):
    def __init__(self, tuning: LandingAidTuning) -> None:
        self.slope = tuning.slope
        self.tuning = tuning.prompts

    def process(self) -> None:
        for entity, (approach, pose, velocity) in local(esper.get_components(Approach, Pose, Velocity)):
            if approach.stage and approach.end:
                self._go_on(entity, approach, approach.end, pose.position, velocity.linear)
            elif self._is_set_to_land(entity, velocity.linear):
                end = nearer_end(pose.position)
                offset = offset_from(end, pose.position)
                if offset.short > self.slope.aim and self._is_in_funnel(
                    offset, track_off(end, velocity.linear)
                ):
                    approach.stage = "final"
                    approach.end = end
                    approach.past_speed = esper.component_for_entity(entity, Airflow).indicated

    def _is_set_to_land(self, entity: int, motion: Vector) -> bool:
        controls = esper.component_for_entity(entity, Controls)
        if controls.throttle > _CLIMBING or motion.y > _CLIMB:
            return False
        if esper.component_for_entity(entity, Wheels).on_ground or _is_otherwise_engaged(entity):
            return False
        slow = self.tuning.slow_margin * stall_speed(esper.component_for_entity(entity, Airframe))
        is_gliding = controls.throttle < _GLIDING and motion.y < -1
        return bool(
            controls.flap_notch or is_gliding or esper.component_for_entity(entity, Airflow).indicated < slow
        )

    def _is_in_funnel(self, offset: Offset, track: float, slack: float = 1) -> bool:
        short = max(offset.short, 0)
        return (
            short < self.tuning.begin_within * slack
            and abs(track) < _HEADED_IN * slack
            and abs(offset.right) < (_FUNNEL + _FUNNEL_SPREAD * short) * slack
            and offset.above < (_TOO_HIGH + short * math.tan(math.radians(self.tuning.steepest))) * slack
        )

    def _go_on(self, entity: int, approach: Approach, end: RunwayEnd, place: Vector, motion: Vector) -> None:
        strip = resource(Strip)
        offset = offset_from(end, place)
        used = (self.slope.aim - offset.short) / (2 * strip.half_length)  # The share that is behind.
        has_power = esper.component_for_entity(entity, Controls).throttle > _CLIMBING
        is_over_runway = used > 0 and abs(offset.right) < strip.half_width
        if _is_otherwise_engaged(entity):
            approach.stage = ""
        elif esper.component_for_entity(entity, Wheels).on_ground:
            approach.stage = "" if has_power or motion.length() < _STOPPED else "roll_out"
        elif (
            used > 1
            or not self._is_in_funnel(offset, track_off(end, motion), _SLACK)
            or (has_power and motion.y > _CLIMB and (used > 0 or offset.above > end.height_at(offset.short)))
        ):
            approach.stage = ""
        elif approach.stage == "roll_out":
            approach.stage = "flare"  # It has bounced.
        elif used > self.tuning.last_touchdown or (
            used > 0 and (offset.above > _TOO_HIGH or not is_over_runway)
        ):
            approach.stage = "go_around"
        elif approach.stage == "final" and is_over_runway:
            seconds_left = (offset.above - _STANDING) / max(-motion.y, 1)
            approach.stage = "flare" if seconds_left < self.tuning.flare_seconds else "final"

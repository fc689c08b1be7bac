"""Talks a person through a landing.

Each prompt is the next thing to do, as a flight director's is. It stops as soon as enough has been done,
though the aircraft is not yet back in its place.
"""

import math

import esper

from components.hud import Hud, Message
from components.landing_aids import Approach, Offset
from components.motion import Pose, Velocity
from components.real_flight import FLAP_NOTCHES, Airflow, Airframe, Controls, Surfaces
from components.space import GRAVITY, TICK, attitude_of, clamp
from components.tuning.landing_aids import LandingAidTuning
from systems.landing_aids.slope import offset_from, white_lights
from systems.landing_aids.stages import track_off
from systems.real_flight.wheels import standing_height
from systems.real_flight.wing import stall_speed

#: An error from the centre line or the slope is to be closed in about so many seconds.
_LINE_SECONDS = 5
_SLOPE_SECONDS = 4
#: Degrees: the sharpest cut toward the centre line, and the most by which a path is to leave the slope.
_CUT = 30
_DIVE = 4
_RISE = 5
#: What a turn, a pull and a change of speed will have come to after so many seconds counts as done.
_TURN_LEAD = 1.2
_PITCH_LEAD = 0.35
_SPEED_LEAD = 4
_TREND_SECONDS = 0.5
#: The errors that call for a prompt: degrees of track, degrees of path, and metres a second.
_TRACK_ERROR = 1.8
_PATH_ERROR = 1.3
_SPEED_ERROR = 3
#: A prompt stays until its error is down to this share.
_DONE = 0.3
#: The sink that a flare aims at: so many metres a second, and so many more for each metre of height.
_TOUCH_SINK = 0.5
_SINK_PER_METRE = 0.35
_IDLE = 0.02

_TURNS = {1: (Message("turn_right"),), -1: (Message("turn_left"),), 0: ()}
_STEERS = {1: (Message("steer_right"),), -1: (Message("steer_left"),), 0: ()}


def _asked(before: int, error: float, limit: float) -> int:
    """The way in which to correct, if at all."""
    if before * error > _DONE * limit:
        return before
    return int(math.copysign(1, error)) if abs(error) > limit else 0


class LandingPrompts(esper.Processor):
    def __init__(self, tuning: LandingAidTuning) -> None:
        self.tuning = tuning.prompts

    def process(self) -> None:
        for entity, (approach, hud) in esper.get_components(Approach, Hud):
            is_free = not hud.objective or hud.objective == approach.prompts
            approach.prompts = self._prompts(entity, approach) if approach.stage and is_free else ()
            if is_free:
                hud.objective = approach.prompts

    def _prompts(self, entity: int, approach: Approach) -> tuple[Message, ...]:
        assert approach.end
        if approach.stage == "go_around":
            return (Message("go_around"),)
        offset = offset_from(approach.end, esper.component_for_entity(entity, Pose).position)
        self._line_up(entity, approach, offset)
        if approach.stage == "final":
            parts = (
                *_TURNS[approach.turn],
                *self._path(entity, approach, offset),
                *self._speed(entity, approach),
            )
            return parts or (Message("hold_approach"),)
        is_idle = esper.component_for_entity(entity, Controls).throttle < _IDLE
        closing = () if is_idle else (Message("close_throttle"),)
        if approach.stage == "flare":
            return (*closing, self._flare(entity, approach, offset), *_TURNS[approach.turn])
        return (*closing, Message("brake"), *_STEERS[approach.turn])

    def _line_up(self, entity: int, approach: Approach, offset: Offset) -> None:
        assert approach.end
        motion = esper.component_for_entity(entity, Velocity).linear
        speed = max(motion.length(), 15)
        roll = clamp(attitude_of(esper.component_for_entity(entity, Pose).orientation).roll, -60, 60)
        turning = math.degrees(-GRAVITY * math.tan(math.radians(roll)) / speed)
        wanted = clamp(math.degrees(-offset.right / (speed * _LINE_SECONDS)), -_CUT, _CUT)
        error = wanted - track_off(approach.end, motion) - turning * _TURN_LEAD
        # Far out, and on the ground, there is no need to be so exact.
        ease = 2 if approach.stage == "roll_out" else 1 + max(offset.short, 0) / 600
        approach.turn = _asked(approach.turn, error, _TRACK_ERROR * ease)

    def _path(self, entity: int, approach: Approach, offset: Offset) -> tuple[Message, ...]:
        speed = max(esper.component_for_entity(entity, Velocity).linear.length(), 1)
        end = approach.end
        assert end
        high = offset.above - end.height_at(offset.short)
        correction = clamp(math.degrees(-high / (speed * _SLOPE_SECONDS)), -_DIVE, _RISE)
        ease = 1 + max(offset.short, 0) / 1500
        _bend_to(entity, approach, correction - end.slope, _PATH_ERROR * ease)
        lights = white_lights(end, offset)
        side = 0 if lights is None else lights - 2
        if approach.pitch > 0:
            return (Message("low" if side < 0 else "nose_up"),)
        if approach.pitch < 0:
            return (Message("high" if side > 0 else "nose_down"),)
        return (Message("coming_down" if side > 0 else "coming_up"),) if side else ()

    def _speed(self, entity: int, approach: Approach) -> tuple[Message, ...]:
        airframe = esper.component_for_entity(entity, Airframe)
        controls = esper.component_for_entity(entity, Controls)
        speed = esper.component_for_entity(entity, Airflow).indicated
        approach.past_speed += (speed - approach.past_speed) * TICK / _TREND_SECONDS
        coming = speed + (speed - approach.past_speed) / _TREND_SECONDS * _SPEED_LEAD
        flaps = esper.component_for_entity(entity, Surfaces).flaps
        wanted = self.tuning.approach_margin * stall_speed(airframe, flaps)
        approach.power = _asked(approach.power, wanted - coming, _SPEED_ERROR)
        if approach.power > 0 and controls.engine_on and controls.throttle < 1 - _IDLE:
            return (Message("more_power", speed=round(wanted)),)
        if airframe.wing.has_flaps and controls.flap_notch < len(FLAP_NOTCHES) - 1:
            return (Message("lower_flaps"),)
        if approach.power < 0 and controls.throttle > _IDLE:
            return (Message("less_power", speed=round(wanted)),)
        return ()

    def _flare(self, entity: int, approach: Approach, offset: Offset) -> Message:
        pitch = attitude_of(esper.component_for_entity(entity, Pose).orientation).pitch
        height = offset.above - standing_height(esper.component_for_entity(entity, Airframe).shape, pitch)
        speed = max(esper.component_for_entity(entity, Velocity).linear.length(), 1)
        _bend_to(
            entity, approach, -math.degrees((_TOUCH_SINK + _SINK_PER_METRE * height) / speed), _PATH_ERROR / 2
        )
        if approach.pitch > 0:
            return Message("flare")
        is_rising = esper.component_for_entity(entity, Velocity).linear.y > -_TOUCH_SINK / 2
        return Message("nose_down" if approach.pitch and is_rising else "hold_flare")


def _bend_to(entity: int, approach: Approach, wanted: float, limit: float) -> None:
    """Asks for the nose to go up or down, toward a path of so many degrees."""
    velocity = esper.component_for_entity(entity, Velocity)
    motion = velocity.linear
    path = math.degrees(math.atan2(motion.y, math.hypot(motion.x, motion.z)))
    approach.pitch_rate += (velocity.angular.x - approach.pitch_rate) * TICK / _TREND_SECONDS
    approach.pitch = _asked(approach.pitch, wanted - path - approach.pitch_rate * _PITCH_LEAD, limit)

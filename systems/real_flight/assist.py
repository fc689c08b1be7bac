"""The assist: a second pilot, who takes the stick as a wish and works the same controls to grant it.

Sideways it asks for an angle of bank, so a centred stick levels the wings. Fore and aft it bends the
flight path, and a centred stick holds it. Rudder and trim are seen to, and the wing is kept from stalling.
"""

import math

import esper

from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe, Assist, Controls, Surfaces, Wheels
from components.space import GRAVITY, TICK, Vector, attitude_of, clamp, wrapped
from components.terrain import HeightField
from components.tuning.real_flight import AssistTuning
from systems.real_flight.cockpit import MOST_TRIM
from systems.real_flight.moments import elevator_for, response_about
from systems.real_flight.wing import attack_for, lift_and_drag, stall_speed
from systems.remote import local
from systems.resources import resource

#: How briskly each error is closed, for each second.
_PATH_GAIN = 1.0
_BANK_GAIN = 2.0
_RATE_GAIN = 4.0
_ANGLE_GAIN = 7.0
_FASTEST_ROLL = 45
#: Shares of the stall angle: the most that it uses by itself, and when low or with the stick right back.
_OWN_ATTACK = 0.62
_PULLED_ATTACK = 0.85
#: Below this height it banks less, so as not to catch a wing; above it, nearly level becomes level.
_LOW = 25
_NEARLY_LEVEL = 1.5
_LEVELLING = 0.4
#: It climbs only on speed above this many times the stall's: so many degrees for each metre a second.
_CLIMB_MARGIN = 1.1
_CLIMB_PER_SPEED = 1.3
_LEAST_ROOM = 0.25
_CENTRED = 0.05
#: Degrees: how far its aim may lead the path, and the climb that it takes up after a take-off.
_LEAD = 6
_CLIMB_OUT = 5
_TRIM_SECONDS = 2
#: For take-off, it pulls so far at so many times the stall speed.
_ROTATE_PULL = 0.35
_ROTATE_MARGIN = 1.2
#: It dives only on speed below this share of the limit: so many degrees for each metre a second.
_DIVE_MARGIN = 0.9
_DIVE_PER_SPEED = 4


def path_angle(air: Airflow) -> float:
    """Degrees above the horizon, through the air."""
    return math.degrees(math.atan2(air.motion.y, math.hypot(air.motion.x, air.motion.z)))


def steepest_dive(airframe: Airframe, air: Airflow) -> float:
    """The lowest path that keeps the aircraft short of its top speed."""
    return (air.indicated - _DIVE_MARGIN * airframe.limits.top_speed) * _DIVE_PER_SPEED


class Assisting(esper.Processor):
    def __init__(self, tuning: AssistTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (assist, airframe, air, controls) in local(
            esper.get_components(Assist, Airframe, Airflow, Controls)
        ):
            path = path_angle(air)
            on_ground = esper.component_for_entity(entity, Wheels).on_ground
            if not assist.on or on_ground or controls.automatic:
                assist.path = _CLIMB_OUT if on_ground and controls.throttle > 0.5 else path
                if assist.on and not controls.automatic:
                    controls.trim -= controls.trim * TICK / _TRIM_SECONDS
                    _rotate(airframe, air, controls)
                continue
            if airframe.assist.aerobatic:
                continue
            pose = esper.component_for_entity(entity, Pose)
            rates = esper.component_for_entity(entity, Velocity).angular
            place = pose.position
            roll = attitude_of(pose.orientation).roll
            room = clamp(resource(HeightField).height_of(place) / _LOW, _LEAST_ROOM, 1)
            flaps = esper.component_for_entity(entity, Surfaces).flaps
            spare_speed = max(air.indicated - _CLIMB_MARGIN * stall_speed(airframe, flaps), 0)
            bend = min(
                self._bend(assist, controls.pull, path, room),
                (spare_speed * _CLIMB_PER_SPEED - path) * _PATH_GAIN,
            )
            bend = max(bend, (steepest_dive(airframe, air) - path) * _PATH_GAIN)
            urgency = max(controls.pull, (1 - room) / (1 - _LEAST_ROOM))  # A flare needs all the wing has.
            elevator = _elevator(airframe, air, flaps, urgency, path, bend, roll, rates.x)
            controls.trim += (clamp(elevator, -MOST_TRIM, MOST_TRIM) - controls.trim) * TICK / _TRIM_SECONDS
            controls.pull = elevator - controls.trim
            bank = -controls.right * self.tuning.steepest_bank * room
            controls.right = _aileron(airframe, air, wrapped(bank - roll), rates)
            if abs(controls.pedal) < _CENTRED:
                controls.pedal = _rudder(airframe, air, roll, rates)

    def _bend(self, assist: Assist, pull: float, path: float, room: float) -> float:
        """The degrees a second by which the flight path should rise."""
        rate = self.tuning.path_rate
        steepest = self.tuning.steepest_path
        if abs(pull) < _CENTRED and abs(assist.path) < _NEARLY_LEVEL and room == 1:
            assist.path -= clamp(assist.path, -_LEVELLING * TICK, _LEVELLING * TICK)
        # It never aims far from where it is going, so a climb that the engine cannot keep up is given up.
        reach = clamp(assist.path + pull * rate * TICK, min(path - _LEAD, 0), max(path + _LEAD, 0))
        before = assist.path
        assist.path = clamp(reach, -steepest, steepest)
        moving = pull * rate if abs(before) < steepest else 0
        return clamp(moving + (assist.path - path) * _PATH_GAIN, -1.5 * rate, 1.5 * rate)


def _rotate(airframe: Airframe, air: Airflow, controls: Controls) -> None:
    hands_off = airframe.assist.rotates and controls.throttle > 0.5 and abs(controls.pull) < _CENTRED
    if hands_off and air.indicated > _ROTATE_MARGIN * stall_speed(airframe):
        controls.pull = _ROTATE_PULL


def _elevator(
    airframe: Airframe,
    air: Airflow,
    flaps: float,
    urgency: float,
    path: float,
    bend: float,
    roll: float,
    rate: float,
) -> float:
    """Works back from the wanted bend to the lift, to the angle of attack, to the elevator."""
    path, bend, roll = map(math.radians, (path, bend, roll))
    wing = airframe.wing
    speed = max(air.speed, 1)
    lift_per_g = airframe.mass * GRAVITY / (air.density * speed**2 / 2 * wing.area)
    load = (math.cos(path) + speed * bend / GRAVITY) / max(math.cos(roll), 0.4)
    most = wing.stall_angle * (_OWN_ATTACK + (_PULLED_ATTACK - _OWN_ATTACK) * urgency)
    attack = clamp(attack_for(wing, load * lift_per_g, flaps), -most / 2, most)
    load = lift_and_drag(wing, attack, flaps)[0] / lift_per_g
    wanted_rate = math.degrees((load - math.cos(path) * math.cos(roll)) * GRAVITY / speed)
    acceleration, resistance = response_about(airframe, air, airframe.pitch, wing.area / wing.span)
    correction = _ANGLE_GAIN * (attack - air.attack) + _RATE_GAIN * (wanted_rate - rate)
    moment = resistance * wanted_rate + correction / acceleration
    return clamp(elevator_for(airframe, attack) + moment / airframe.pitch.control, -1, 1)


def _aileron(airframe: Airframe, air: Airflow, bank_error: float, rates: Vector) -> float:
    acceleration, resistance = response_about(airframe, air, airframe.roll, airframe.wing.span)
    wanted = clamp(_BANK_GAIN * bank_error, -_FASTEST_ROLL, _FASTEST_ROLL)
    moment = resistance * wanted + _RATE_GAIN * (wanted - rates.z) / acceleration
    from_slip = airframe.roll.stability * math.sin(math.radians(air.slip))
    return clamp((from_slip - moment) / airframe.roll.control, -1, 1)


def _rudder(airframe: Airframe, air: Airflow, roll: float, rates: Vector) -> float:
    """Keeps the nose in the airflow, through the turn that the bank is making."""
    acceleration, resistance = response_about(airframe, air, airframe.yaw, airframe.wing.span)
    wanted = math.degrees(GRAVITY * math.sin(math.radians(roll)) / max(air.speed, 1))
    correction = _RATE_GAIN * (wanted - rates.y) - _ANGLE_GAIN * air.slip
    moment = resistance * wanted + correction / acceleration
    return clamp(-moment / airframe.yaw.control, -1, 1)

"""The assist of an aerobatic aircraft, which has no favourite way up.

Fore and aft, the stick bends the flight path, right round a loop; centred, it holds the line. Part of the
way sideways it asks for a bank, and at its stop for a roll. The wing is kept from stalling or breaking.
"""

import math
from typing import NamedTuple

import esper

from components.motion import Pose, Velocity
from components.real_flight import AerobaticAssist, Airflow, Airframe, Assist, Controls, Surfaces, Wheels
from components.space import GRAVITY, RIGHT, TICK, Vector, clamp, wrapped
from components.terrain import HeightField
from components.tuning.real_flight import AerobaticAssistTuning
from systems.real_flight.assist import path_angle, steepest_dive
from systems.real_flight.forces import slip_for
from systems.real_flight.steering import Aim, attack_for_load, steer
from systems.real_flight.wing import stall_speed
from systems.remote import local
from systems.resources import resource

#: Shares of the stick's travel: its centre, its stop, and how far a pulling finger strays sideways.
_CENTRED = 0.05
_STOP = 0.95
_STRAY = 0.25
#: With the stick this far back, its stop to the side is a hard turn and not a roll.
_TURNING = 0.4
#: How briskly each error is closed, for each second.
_PATH_GAIN = 1.5
_BANK_GAIN = 5.0
#: The seconds for which the path goes on bending after the stick is let go.
_LAG = 0.25
#: Degrees: a roll that has come this far is finished; a smaller bank is levelled for a loop.
_COMMITTED = 110
_SLIGHT_BANK = 25
#: Degrees of path: on a steeper line either way up will do; beyond the second, a pull is a loop.
_STEEP = 60
_LOOPING = 45
#: Below this share of its top speed, a loop may go on downward.
_LOOPING_SPEED = 0.75
#: A steeper climb than this is a vertical line, which it holds down to the stall speed.
_VERTICAL = 75
#: A line within this many degrees of level becomes level, at so many degrees a second.
_NEARLY_LEVEL = 2
_LEVELLING = 1
#: Below this height it banks and pushes less.
_LOW = 18
_LEAST_ROOM = 0.15
#: The least height for a roll; and at a landing's speed, so that a key held in the circuit is only a turn.
_ROLL_HEIGHT = 30
_SLOW_ROLL_HEIGHT = 150
#: The share of the wing's most lift that a level turn may take.
_TURNING_LIFT = 0.75
#: It climbs only on speed above this many times the stall's: so many degrees for each metre a second.
_CLIMB_MARGIN = 1.3
_CLIMB_PER_SPEED = 6
_GLIDE = -8
#: Low down, and below this many times the stall speed, it is landing: the stick is gentle, and it flares.
_LANDING_SPEED = 1.7
_GENTLE = 0.25
#: The flare's most sink, in metres a second: at the ground, and more for each metre above it.
_TOUCHDOWN_SINK = 0.9
_SINK_PER_METRE = 0.5
#: With the stick centred, it keeps this many seconds from this height above the ground.
_PULL_OUT_SECONDS = 4
_FLOOR = 8
#: On its wheels the stick moves the elevator, but only by this share.
_GROUND_PULL = 0.4
#: The share of the aircraft's load limits that it uses, and the degrees of slip at full rudder.
_LOAD_MARGIN = 0.8
_PEDAL_SLIP = 15


class Situation(NamedTuple):
    """Angles are those of the flight path, in degrees."""

    path: float
    #: To the left, about the path: 0 upright, and 180 inverted.
    bank: float
    height: float
    #: From `_LEAST_ROOM` on the ground to 1 when well clear of it.
    room: float
    landing: bool
    may_roll: bool
    #: The most in which the wing can hold the aircraft up at this speed.
    steepest_bank: float


def _situation(airframe: Airframe, air: Airflow, pose: Pose) -> Situation:
    right = pose.orientation.xform(RIGHT)
    along = air.motion.normalized()
    lift = right.cross(along)
    place = pose.position
    height = resource(HeightField).height_of(place)
    margin = air.indicated / stall_speed(airframe)
    slow = margin < _LANDING_SPEED
    return Situation(
        path_angle(air),
        math.degrees(math.atan2(along.cross(lift).y, lift.y)),
        height,
        clamp(height / _LOW, _LEAST_ROOM, 1),
        landing=slow and height < _LOW,
        may_roll=height > (_SLOW_ROLL_HEIGHT if slow else _ROLL_HEIGHT),
        steepest_bank=math.degrees(math.acos(1 / max(_TURNING_LIFT * margin**2, 1.1))),
    )


class AerobaticAssisting(esper.Processor):
    def __init__(self, tuning: AerobaticAssistTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (wish, assist, controls, wheels) in local(
            esper.get_components(AerobaticAssist, Assist, Controls, Wheels)
        ):
            helping = assist.on and not controls.automatic
            if not helping or wheels.on_ground:
                wish.inverted = None
                if helping:
                    controls.pull = clamp(controls.pull, -_GROUND_PULL, _GROUND_PULL)
                continue
            airframe = esper.component_for_entity(entity, Airframe)
            air = esper.component_for_entity(entity, Airflow)
            pose = esper.component_for_entity(entity, Pose)
            surfaces = esper.component_for_entity(entity, Surfaces)
            rates = esper.component_for_entity(entity, Velocity).angular
            now = _situation(airframe, air, pose)
            if wish.inverted is None:
                _take_over(wish, now)
            roll_rate = self._roll_rate(wish, controls, now, rates)
            bend = self._bend(wish, controls.pull, now, air.speed)
            load = self._load(airframe, air, wish, assist, now, bend)
            slip = -controls.pedal * _PEDAL_SLIP + (_slip_in_roll(airframe, air, now) if wish.rolling else 0)
            aim = Aim(attack_for_load(airframe, air, surfaces.flaps, load), slip, roll_rate)
            needed = steer(airframe, air, pose, rates, surfaces, controls.throttle, aim)
            controls.pull = needed.elevator - controls.trim
            controls.right = needed.aileron
            controls.pedal = needed.rudder

    def _roll_rate(self, wish: AerobaticAssist, controls: Controls, now: Situation, rates: Vector) -> float:
        """Degrees a second to the left."""
        tuning = self.tuning
        stick = controls.right
        level = 180 if wish.inverted else 0
        turning_hard = abs(controls.pull) > _TURNING and abs(now.path) < _STEEP
        begun = abs(wish.bank) > _COMMITTED
        if abs(stick) >= _STOP and (begun or (now.may_roll and not turning_hard)):
            wish.bank = wish.bank + rates.z * TICK if wish.rolling else wrapped(now.bank - level)
            wish.rolling = True
            wish.banking = False
            beyond = clamp(-math.copysign(1, stick) * wish.bank / tuning.steepest_bank - 0.8, 0, 1)
            rate = tuning.banking_rate + (tuning.roll_rate - tuning.banking_rate) * beyond
            return -math.copysign(rate, stick)
        if begun:
            wish.bank = 0
            wish.inverted = abs(wrapped(now.bank + rates.z / _BANK_GAIN)) > 90
        elif abs(now.path) > _STEEP:
            wish.inverted = abs(now.bank) > 90
        wish.rolling = False
        self._choose_bank(wish, stick, abs(controls.pull), now)
        error = wrapped(wish.bank + (180 if wish.inverted else 0) - now.bank)
        # Straight up or down, bank has no meaning.
        rate = error * _BANK_GAIN * math.cos(math.radians(now.path)) ** 2
        return clamp(rate, -tuning.roll_rate, tuning.roll_rate)

    def _choose_bank(self, wish: AerobaticAssist, stick: float, pull: float, now: Situation) -> None:
        """A bank that a key has left stays for a while, and for as long as the pilot pulls round the turn."""
        steepest = self.tuning.steepest_bank * now.room
        banking = _CENTRED < abs(stick) < _STOP
        if abs(stick) >= _STOP:
            wish.bank -= math.copysign(self.tuning.banking_rate * TICK, stick)
        elif banking or wish.banking:
            stray = _STRAY * pull
            meant = max(abs(stick) - stray, 0) / (_STOP - stray)
            wish.bank = -math.copysign(meant, stick) * steepest if banking else 0
        elif abs(now.path) > _STEEP or (abs(wish.pull) > _STOP and abs(wish.bank) < _SLIGHT_BANK):
            wish.bank = 0
        elif pull < _CENTRED or abs(wish.bank) < _SLIGHT_BANK:
            step = self.tuning.levelling_rate * TICK
            wish.bank -= clamp(wish.bank, -step, step)
        wish.banking = banking
        most = min(steepest, now.steepest_bank)
        wish.bank = clamp(wish.bank, -most, most)

    def _bend(self, wish: AerobaticAssist, stick: float, now: Situation, speed: float) -> float:
        """The degrees a second by which the path should bend towards the canopy. Letting go acts at once."""
        step = TICK / self.tuning.pull_seconds
        wish.pull = clamp(stick, min(wish.pull, 0) - step, max(wish.pull, 0) + step)
        fastest = max(math.degrees(speed / self.tuning.loop_radius), self.tuning.least_path_rate)
        bend = wish.pull * (1 + 2 * abs(wish.pull)) / 3 * fastest
        downward = (bend < 0) == (abs(now.bank) < 90)
        return bend * (_GENTLE if now.landing else 1) * (now.room if downward else 1)

    def _load(
        self,
        airframe: Airframe,
        air: Airflow,
        wish: AerobaticAssist,
        assist: Assist,
        now: Situation,
        bend: float,
    ) -> float:
        """The g that carries the weight, holds the line, and bends it as far as the speed allows."""
        pulling = abs(wish.pull) > _CENTRED
        upright = math.cos(math.radians(now.bank))
        per_degree = math.radians(max(air.speed, 1)) / GRAVITY
        if pulling:
            rising = (air.load * upright - math.cos(math.radians(now.path))) / per_degree
            assist.path = clamp(now.path + rising * _LAG, -90, 90)
        elif abs(assist.path) < _NEARLY_LEVEL and now.room == 1:
            assist.path -= clamp(assist.path, -_LEVELLING * TICK, _LEVELLING * TICK)
        lowest, highest = _safe_paths(airframe, air, now, pulling)
        assist.path = clamp(assist.path, lowest, highest)
        rise = 0 if pulling else (assist.path - now.path) * _PATH_GAIN
        # In a bank the wing must lift more, but on its side it cannot help.
        edge = 1 if wish.rolling else math.cos(math.radians(self.tuning.steepest_bank))
        share = upright / max(upright**2, edge**2)
        bend += rise * share
        side = math.copysign(1, upright)
        if abs(upright) > edge / 2 or not wish.rolling:
            bend = side * clamp(
                side * bend, (lowest - now.path) * _PATH_GAIN, (highest - now.path) * _PATH_GAIN
            )
        load = math.cos(math.radians(now.path)) * share + bend * per_degree
        least = max(-self.tuning.hardest_push, _LOAD_MARGIN * airframe.limits.least_load)
        most = min(self.tuning.hardest_pull, _LOAD_MARGIN * airframe.limits.most_load)
        return clamp(load, least, most)


def _take_over(wish: AerobaticAssist, now: Situation) -> None:
    wish.inverted = abs(now.bank) > _COMMITTED
    wish.bank = wish.pull = 0
    wish.rolling = wish.banking = False


def _safe_paths(airframe: Airframe, air: Airflow, now: Situation, pulling: bool) -> tuple[float, float]:
    """The lowest and highest path that the speed and the ground allow."""
    looping = pulling and abs(now.path) > _LOOPING
    unhurried = air.indicated < _LOOPING_SPEED * airframe.limits.top_speed
    lowest = -math.inf if looping and unhurried else steepest_dive(airframe, air)
    sink = math.inf
    if now.landing:
        sink = _TOUCHDOWN_SINK + _SINK_PER_METRE * max(now.height - airframe.shape.wheels_below, 0)
    elif not pulling:
        sink = max(now.height - _FLOOR, 0) / _PULL_OUT_SECONDS
    if sink < air.speed:
        lowest = max(lowest, -math.degrees(math.asin(sink / air.speed)))
    stall = stall_speed(airframe)
    spare = air.indicated - _CLIMB_MARGIN * stall
    vertical = now.path > _VERTICAL and air.indicated > stall
    highest = math.inf if looping or vertical else max(spare * _CLIMB_PER_SPEED, _GLIDE * now.room)
    return lowest, max(highest, lowest)


def _slip_in_roll(airframe: Airframe, air: Airflow, now: Situation) -> float:
    """Top rudder, so that the fuselage carries some of the weight while the wing is on edge."""
    sideways = math.cos(math.radians(now.path)) * math.sin(math.radians(now.bank))
    return clamp(slip_for(airframe, air, sideways * airframe.mass * GRAVITY / 2), -_PEDAL_SLIP, _PEDAL_SLIP)

"""How each kind of unit gets about."""

import math

import esper

from components.combat import Guns, Wreck
from components.heli import Cabin, Rotorcraft
from components.missions import MissionState, Placement, Unit
from components.motion import Clock, Pose, Velocity
from components.pilots import Actor
from components.space import TICK, Vector, clamp, rotation_between
from components.terrain import HeightField
from systems.heli.forces import side_on
from systems.resources import resource

ARRIVED = 3
#: A unit decides ten times a second, and its velocity carries it in between.
_EVERY_TICKS = 6
_STEP = _EVERY_TICKS * TICK
_SWING_RATE = 400
#: People run to a helicopter that has landed within this many metres.
_HAILING_RANGE = 45
_STAND_OFF = 52
_HUNTING_RANGE = 420
_LOWEST_FLIGHT = 20


def _face(unit: Unit, way: float, lean: float, pose: Pose, velocity: Velocity) -> None:
    if way:
        unit.yaw += clamp(-180 + math.copysign(90, way) - unit.yaw, -_SWING_RATE * _STEP, _SWING_RATE * _STEP)
    velocity.angular = rotation_between(pose.orientation, side_on(unit.yaw, lean), _STEP)


def is_due(actor: Actor, ticks: int) -> bool:
    """Units take turns to decide, so that no tick has all the work."""
    return (ticks + actor.serial) % _EVERY_TICKS == 0


def _nearest_helicopter(x: float) -> tuple[int, Vector]:
    """Of the pilots' helicopters: its entity, and where it is."""
    helicopters = esper.get_components(Rotorcraft, Pose)
    if len(helicopters) > 1:
        helicopters = sorted(helicopters, key=lambda found: (abs(found[1][1].position.x - x), found[0]))
    entity, (_, pose) = helicopters[0]
    return entity, pose.position


class SurfaceMovement(esper.Processor):
    def process(self) -> None:
        terrain = resource(HeightField)
        ticks = resource(Clock).ticks
        due = [
            (entity, unit, pose, velocity)
            for entity, (unit, actor, pose, velocity) in esper.get_components(Unit, Actor, Pose, Velocity)
            if unit.tuning.speed and is_due(actor, ticks) and not unit.tuning.flies
        ]
        for entity, unit, pose, velocity in sorted(due):  # Oldest first, as two may unload squads at once.
            if esper.has_component(entity, Wreck):
                continue
            x = pose.position.x
            way = self._way(entity, unit, x)
            if way and terrain.is_wet(x + way * 6, 0) != unit.tuning.floats:
                way = 0
                _turn_back(unit)
            if not way and not velocity.linear.x and not velocity.angular.length_squared():
                continue
            along = way * unit.tuning.speed
            upward = (
                terrain.surface_at(x + along * _STEP, 0) + unit.tuning.height / 2 - pose.position.y
            ) / _STEP
            velocity.linear = Vector(along, upward if way else 0, 0)
            slope = (terrain.surface_at(x + 3, 0) - terrain.surface_at(x - 3, 0)) / 6
            _face(unit, way, -math.degrees(math.atan(slope)) * (unit.tuning.length > 3), pose, velocity)

    def _way(self, entity: int, unit: Unit, x: float) -> float:
        """-1, 0 or 1."""
        tuning = unit.tuning
        guns = esper.try_component(entity, Guns)
        pilot, helicopter = _nearest_helicopter(x)
        if tuning.seats:
            landed = esper.component_for_entity(pilot, Rotorcraft).landed
            welcome = landed and esper.component_for_entity(pilot, Cabin).free_seats >= tuning.seats
            hailed = welcome and abs(helicopter.x - x) < _HAILING_RANGE
            return math.copysign(1, helicopter.x - x) if hailed else 0
        if abs(helicopter.x - x) < tuning.shy_range:
            return math.copysign(1, x - helicopter.x)
        if unit.goal_x is None or (guns and guns.mounted[0].target and not tuning.floats):
            return 0  # It halts to shoot; a boat fires under way.
        if abs(unit.goal_x - x) > ARRIVED:
            return math.copysign(1, unit.goal_x - x)
        _turn_back(unit)
        if tuning.passengers and not unit.target:
            squad = (
                Placement("infantry", x + 5 * seat, 0, resource(Clock).seconds)
                for seat in range(tuning.passengers)
            )
            resource(MissionState).waiting[:0] = squad
            unit.goal_x = None
        return 0


def _turn_back(unit: Unit) -> None:
    """A boat patrols between its start and its goal."""
    if unit.tuning.floats and unit.goal_x is not None:
        unit.start_x, unit.goal_x = unit.goal_x, unit.start_x


class AirMovement(esper.Processor):
    """An enemy helicopter hunts the nearest pilot, and weaves at a stand-off once there."""

    def process(self) -> None:
        terrain = resource(HeightField)
        ticks = resource(Clock).ticks
        for entity, (unit, _, actor, pose) in esper.get_components(Unit, Guns, Actor, Pose):
            if not (unit.tuning.flies and is_due(actor, ticks)):
                continue
            velocity = esper.component_for_entity(entity, Velocity)
            _, prey = _nearest_helicopter(pose.position.x)
            x, y, _ = pose.position
            speed = unit.tuning.speed
            weave = math.sin(ticks * TICK * 1.1 + actor.serial * 2.3)
            wanted_x = unit.start_x if unit.goal_x is None else unit.goal_x
            if abs(prey.x - x) < _HUNTING_RANGE:
                wanted_x = prey.x + math.copysign(_STAND_OFF + 14 * math.cos(actor.serial * 2.3), x - prey.x)
            floor = max(terrain.surface_at(x + ahead, 0) for ahead in (-40, 0, 40)) + _LOWEST_FLIGHT
            wanted = Vector(
                clamp(wanted_x - x, -speed, speed), clamp(max(prey.y + 8, floor) + 9 * weave - y, -9, 12), 0
            )
            velocity.linear += (wanted - velocity.linear) * (2 * _STEP)
            _face(unit, prey.x - x, velocity.linear.x * 1.1, pose, velocity)

"""How each kind of unit gets about."""

import math

import esper

from components.combat import Guns, Wreck
from components.mission import Placement, Progress, Unit
from components.motion import Clock, Pose, Velocity
from components.rotor import Cabin, Rotorcraft
from components.space import TICK, Vector, clamp, rotation_between
from components.terrain import HeightField
from systems.queries import player_place, the
from systems.rotor.forces import side_on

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


class SurfaceMovement(esper.Processor):
    def process(self) -> None:
        terrain, player, ticks = the(HeightField), player_place(), the(Clock).ticks
        for entity, (unit, pose, velocity) in esper.get_components(Unit, Pose, Velocity):
            if (
                (ticks + entity) % _EVERY_TICKS
                or not unit.tuning.speed
                or unit.tuning.flies
                or esper.has_component(entity, Wreck)
            ):
                continue
            x = pose.position.x
            way = self._way(entity, unit, x, player)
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

    def _way(self, entity: int, unit: Unit, x: float, player: Vector) -> float:
        """-1, 0 or 1."""
        tuning, guns = unit.tuning, esper.try_component(entity, Guns)
        if tuning.seats:
            welcome = the(Rotorcraft).landed and the(Cabin).free_seats >= tuning.seats
            return math.copysign(1, player.x - x) if welcome and abs(player.x - x) < _HAILING_RANGE else 0
        if abs(player.x - x) < tuning.shy_range:
            return math.copysign(1, x - player.x)
        if unit.goal_x is None or (guns and guns.mounted[0].target and not tuning.floats):
            return 0  # It halts to shoot; a boat fires under way.
        if abs(unit.goal_x - x) > ARRIVED:
            return math.copysign(1, unit.goal_x - x)
        _turn_back(unit)
        if tuning.passengers and not unit.target:
            squad = (
                Placement("infantry", x + 5 * seat, 0, the(Clock).seconds)
                for seat in range(tuning.passengers)
            )
            the(Progress).waiting[:0] = squad
            unit.goal_x = None
        return 0


def _turn_back(unit: Unit) -> None:
    """A boat patrols between its start and its goal."""
    if unit.tuning.floats and unit.goal_x is not None:
        unit.start_x, unit.goal_x = unit.goal_x, unit.start_x


class AirMovement(esper.Processor):
    """An enemy helicopter hunts the player, and weaves at a stand-off once there."""

    def process(self) -> None:
        terrain, player, ticks = the(HeightField), player_place(), the(Clock).ticks
        for entity, (unit, _, pose, velocity) in esper.get_components(Unit, Guns, Pose, Velocity):
            if (ticks + entity) % _EVERY_TICKS or not unit.tuning.flies:
                continue
            (x, y, _), speed = pose.position, unit.tuning.speed
            weave = math.sin(ticks * TICK * 1.1 + entity * 2.3)
            wanted_x = unit.start_x if unit.goal_x is None else unit.goal_x
            if abs(player.x - x) < _HUNTING_RANGE:
                wanted_x = player.x + math.copysign(_STAND_OFF + 14 * math.cos(entity * 2.3), x - player.x)
            floor = max(terrain.surface_at(x + ahead, 0) for ahead in (-40, 0, 40)) + _LOWEST_FLIGHT
            wanted = Vector(
                clamp(wanted_x - x, -speed, speed), clamp(max(player.y + 8, floor) + 9 * weave - y, -9, 12), 0
            )
            velocity.linear += (wanted - velocity.linear) * (2 * _STEP)
            _face(unit, player.x - x, velocity.linear.x * 1.1, pose, velocity)

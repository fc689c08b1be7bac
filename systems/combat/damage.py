"""Hits wear down health, and what has none left falls and explodes."""

import esper

from components.aerobatics import Maneuver
from components.combat import BurnsInPieces, Destroyed, Gun, Guns, Health, Hit, Hull, Wreck
from components.crashes import Crash, Crashed
from components.hud import Message
from components.motion import Clock, Pose, Velocity
from components.pilots import Pilot
from components.respawn import Respawn, Spawned
from components.space import GRAVITY, TICK, Vector
from components.terrain import HeightField
from components.wreckage import Broke
from systems.crashes import is_on_water
from systems.effects import add_effect
from systems.events import events, send
from systems.pilots import equip
from systems.resources import resource
from systems.respawn import end_flight

_WRECK_DRAG = 0.3
#: Heavier than life, so that the wait for the explosion is short.
_WRECK_FALL = 1.6 * GRAVITY
_FALLEN_SPEED = 6
_TUMBLE = Vector(-22, 8, 130)
_SMOKE_EVERY_TICKS = 2
#: The hull radius, in metres, of something whose explosion has size 1.
_USUAL_RADIUS = 6


class Damage(esper.Processor):
    def process(self) -> None:
        for hit in events(Hit):
            # Losing `Health` is what makes a kill count once, however many shells arrive together.
            if health := esper.try_component(hit.target, Health):
                health.points = max(health.points - hit.damage, 0)
                if not health.points:
                    destroy(hit.target, by_itself=hit.shooter == hit.target)
                    send(Destroyed(hit.target, hit.shooter))


def wreck_size(entity: int) -> float:
    return esper.component_for_entity(entity, Hull).radius / _USUAL_RADIUS


def destroy(entity: int, by_itself: bool = False) -> None:
    """It explodes, unless it has flown itself into the water."""
    size = wreck_size(entity)
    place = esper.component_for_entity(entity, Pose).position
    ditched = by_itself and is_on_water(resource(HeightField), place)
    add_effect("splash" if ditched else "explosion", place, size)
    motion = Vector(esper.component_for_entity(entity, Velocity).linear)
    send(Broke(entity, motion, "crash" if ditched else "shot"))
    lost = (esper.try_remove_component(entity, kind) for kind in (Health, Guns))
    esper.add_component(entity, Wreck(size, tuple(filter(None, lost))))
    if esper.has_component(entity, Respawn):
        esper.add_component(entity, Crashed())
        send(Crash(entity))
        end_flight(entity, Message("shot_down"))
    elif not esper.has_component(entity, Pilot):
        esper.try_remove_component(entity, Maneuver)


class Repairs(esper.Processor):
    """Whatever respawns is whole again, and has full guns."""

    def process(self) -> None:
        for spawned in events(Spawned):
            if wreck := esper.try_remove_component(spawned.entity, Wreck):
                equip(spawned.entity, *wreck.lost)
            if not esper.has_component(spawned.entity, Respawn):
                continue
            if health := esper.try_component(spawned.entity, Health):
                health.points = health.most
            if guns := esper.try_component(spawned.entity, Guns):
                guns.mounted = [Gun(gun.weapon, gun.weapon.magazine) for gun in guns.mounted]


class Wrecks(esper.Processor):
    """A pilot's wreck stays, as a seat may still be looking from it."""

    def process(self) -> None:
        terrain = resource(HeightField)
        for entity, (wreck, pose, velocity) in esper.get_components(Wreck, Pose, Velocity):
            place = pose.position
            falling = terrain.height_of(place) > wreck.size * _USUAL_RADIUS
            smoking = falling or not esper.has_component(entity, BurnsInPieces)
            if smoking and resource(Clock).ticks % _SMOKE_EVERY_TICKS == 0:
                add_effect("burning", place, wreck.size)
            if falling:
                east, up, south = velocity.linear
                slowing = 1 - _WRECK_DRAG * TICK
                velocity.linear = Vector(east * slowing, up - _WRECK_FALL * TICK, south * slowing)
                velocity.angular = _TUMBLE
                continue
            if velocity.linear.y < -_FALLEN_SPEED:
                add_effect(
                    "splash" if terrain.is_wet(place.x, place.z) else "explosion", place, wreck.size * 1.5
                )
            velocity.linear = Vector(0)
            velocity.angular = Vector(0)
            if not esper.has_component(entity, Pilot):
                esper.delete_entity(entity, immediate=True)

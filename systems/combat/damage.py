"""Hits wear down health, and what has none left falls and explodes."""

import esper

from components.combat import Casualties, Guns, Health, Hull, Wreck
from components.hud import Player
from components.maneuver import Maneuver
from components.motion import Clock, Pose, Velocity
from components.space import GRAVITY, TICK, Vector
from components.terrain import HeightField
from systems.combat.effects import emit
from systems.queries import the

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
        casualties = the(Casualties)
        casualties.landed, casualties.hits, casualties.kills = casualties.hits, [], []
        for hit in casualties.landed:
            # Losing `Health` is what makes a kill count once, however many shells arrive together.
            if health := esper.try_component(hit.target, Health):
                health.points = max(health.points - hit.damage, 0)
                if not health.points:
                    destroy(hit.target)
                    casualties.kills.append(hit)


def destroy(entity: int) -> None:
    size = esper.component_for_entity(entity, Hull).radius / _USUAL_RADIUS
    emit("explosion", esper.component_for_entity(entity, Pose).position, size)
    for component_type in (Health, Guns, Maneuver):
        esper.try_remove_component(entity, component_type)
    esper.add_component(entity, Wreck(size))


class Wrecks(esper.Processor):
    """The player's wreck stays, as the round still looks through its eyes."""

    def process(self) -> None:
        terrain = the(HeightField)
        for entity, (wreck, pose, velocity) in esper.get_components(Wreck, Pose, Velocity):
            place = pose.position
            if the(Clock).ticks % _SMOKE_EVERY_TICKS == 0:
                emit("burning", place, wreck.size)
            if place.y - terrain.surface_at(place.x, place.z) > wreck.size * _USUAL_RADIUS:
                east, up, south = velocity.linear
                slowing = 1 - _WRECK_DRAG * TICK
                velocity.linear = Vector(east * slowing, up - _WRECK_FALL * TICK, south * slowing)
                velocity.angular = _TUMBLE
                continue
            if velocity.linear.y < -_FALLEN_SPEED:
                emit("splash" if terrain.is_wet(place.x, place.z) else "explosion", place, wreck.size * 1.5)
            velocity.linear, velocity.angular = Vector(0), Vector(0)
            if not esper.has_component(entity, Player):
                esper.delete_entity(entity, immediate=True)

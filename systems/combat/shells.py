"""Flies every shell, and finds the first thing that each one meets."""

import math
from bisect import bisect
from collections.abc import Iterator

import esper

from components.combat import Health, Hit, Hull, Shell, Shells
from components.motion import LastPose, Pose
from components.network import Rulings, Strike
from components.obstacles import Obstacle, Obstacles
from components.pilots import Team
from components.space import GRAVITY, TICK, Triple, Vector, clamp, rotation
from components.terrain import HeightField
from systems.combat.geometry import hull_contact
from systems.crashes import ground_contact
from systems.effects import add_effect
from systems.events import send
from systems.obstacles.grid import top_of_fixed
from systems.obstacles.queries import first_hit
from systems.resources import optional_resource, resource

#: In place of an entity, for what takes no damage.
_GROUND = 0
_SCENERY = -1
#: Further than anything that can be shot moves in a tick, in metres.
_TARGET_STEP = 6
#: More than gravity adds to a shell's step, in metres.
_STEP_SLACK = 0.1
_HALF_TICK = TICK / 2

#: A shell's number, the share of its step at which it meets something, and that thing's entity.
type _Contact = tuple[int, float, int]


class ShellFlight(esper.Processor):
    def process(self) -> None:
        shells = resource(Shells)
        if not (flying := shells.flying):
            return
        longest_step = max(map(_fly, flying)) * TICK + _STEP_SLACK
        first: dict[int, tuple[float, int]] = {}
        contacts = (*_on_ground(flying, longest_step), *_on_scenery(flying), *_on_hulls(flying, longest_step))
        for at, share, target in contacts:
            first[at] = min(first.get(at, (math.inf, 0)), (share, target))
        for at, (share, target) in sorted(first.items()):
            _strike(flying[at], share, target)
        shells.flying = [shell for shell in flying if shell.seconds > _HALF_TICK]


def _fly(shell: Shell) -> float:
    """Moves it on by a tick, and returns its speed."""
    if shell.steering:
        _steer(shell)
    x, y, z = shell.last_place = shell.place
    east, up, south = shell.motion
    speed = math.sqrt(east * east + up * up + south * south)
    slowing = 1 + shell.drag * speed * TICK
    new_east = east / slowing
    new_up = up / slowing - shell.fall * GRAVITY * TICK
    new_south = south / slowing
    shell.motion = new_east, new_up, new_south
    shell.place = (  # The mean of the two velocities makes a drop exact.
        x + (east + new_east) * _HALF_TICK,
        y + (up + new_up) * _HALF_TICK,
        z + (south + new_south) * _HALF_TICK,
    )
    shell.seconds -= TICK
    return speed


def _steer(shell: Shell) -> None:
    place = Vector(*shell.place)
    motion = Vector(*shell.motion)
    add_effect("rocket smoke", place)
    if esper.entity_exists(shell.target) and esper.has_component(shell.target, Health):
        wanted = (esper.component_for_entity(shell.target, Pose).position - place).normalized()
        off = math.degrees(math.acos(clamp(wanted.dot(motion.normalized()), -1, 1)))
        turned = rotation(motion.cross(wanted).normalized(), min(off, shell.steering * TICK)).xform(motion)
        shell.motion = turned.x, turned.y, turned.z


def _on_ground(shells: list[Shell], longest_step: float) -> Iterator[_Contact]:
    terrain = resource(HeightField)
    ceiling = terrain.ceiling + longest_step
    for at, shell in enumerate(shells):
        x, y, z = shell.place
        if y > ceiling:
            continue
        # Within a step, the shell and the ground cannot close by more than this.
        reach = math.dist(shell.last_place, shell.place) * (1 + terrain.steepest)
        if y - terrain.surface_at(x, z) <= reach:
            share = ground_contact(terrain, Vector(*shell.last_place), Vector(x, y, z))
            if share is not None:
                yield at, share, _GROUND


def _on_scenery(shells: list[Shell]) -> Iterator[_Contact]:
    obstacles = optional_resource(Obstacles)
    if obstacles is None or not obstacles.solid:
        return
    top = top_of_fixed(obstacles)
    for obstacle in filter(_is_scenery, obstacles.moving):
        top = max(top, obstacle.place[1] + obstacle.solid.radius)
    for at, shell in enumerate(shells):
        low = shell.place[1] < top or shell.last_place[1] < top
        if low and (contact := first_hit(obstacles, shell.last_place, shell.place, _is_scenery)):
            yield at, contact.share, _SCENERY


def _is_scenery(obstacle: Obstacle) -> bool:
    """What has a hull is a target, which its own side's shells pass through."""
    return obstacle.entity is None or not esper.has_component(obstacle.entity, Hull)


def _on_hulls(shells: list[Shell], longest_step: float) -> Iterator[_Contact]:
    """The targets are sorted from west to east, so that each shell looks only at those abreast of it."""
    for team in {shell.team for shell in shells}:
        targets = sorted(
            (pose.position.x, entity, hull, pose)
            for entity, (_, hull, side, pose) in esper.get_components(Health, Hull, Team, Pose)
            if side != team
        )
        eastings = [target[0] for target in targets]
        reach = max([target[2].radius for target in targets], default=0) + longest_step + _TARGET_STEP
        for at, shell in enumerate(shells):
            if shell.team != team:
                continue
            x, y, z = shell.place
            for _, entity, hull, pose in targets[bisect(eastings, x - reach) : bisect(eastings, x + reach)]:
                near = abs(pose.position.y - y) < reach and abs(pose.position.z - z) < reach
                if near and (share := _contact(shell, entity, hull, pose)) is not None:
                    yield at, share, entity


def _contact(shell: Shell, entity: int, hull: Hull, pose: Pose) -> float | None:
    """Each end of the step is taken as the target saw it then, so that its own motion is swept too."""
    last = esper.component_for_entity(entity, LastPose)
    start = Vector(*shell.last_place) - last.position
    end = Vector(*shell.place) - pose.position
    if end.length() > hull.radius + (end - start).length():
        return None
    entry = last.orientation.conjugate().xform(start)
    leaving = pose.orientation.conjugate().xform(end)
    return hull_contact(hull, entry, leaving) if _passes_within(entry, leaving, hull.radius) else None


def _passes_within(start: Vector, end: Vector, radius: float) -> bool:
    step = end - start
    return (start + step * clamp(-start.dot(step) / (step.length_squared() or 1), 0, 1)).length() <= radius


def _on_target(place: Vector, share: float, target: int) -> Triple:
    pose = esper.component_for_entity(target, Pose)
    last = esper.component_for_entity(target, LastPose).position
    x, y, z = pose.orientation.conjugate().xform(place - last - (pose.position - last) * share)
    return x, y, z


def _strike(shell: Shell, share: float, target: int) -> None:
    start = Vector(*shell.last_place)
    shell.seconds = 0
    place = start + (Vector(*shell.place) - start) * share
    harmless = target in (_GROUND, _SCENERY)
    if not harmless:
        kind = Strike if optional_resource(Rulings) else Hit
        send(kind(target, shell.shooter, shell.damage, _on_target(place, share, target)))
    wet = target == _GROUND and resource(HeightField).is_wet(place.x, place.z)
    if shell.steering and not wet:
        add_effect("explosion", place, 0.3)
    elif harmless:
        add_effect("spray" if wet else "dust", place)
    else:
        add_effect("spark", place, esper.component_for_entity(target, Hull).sparks)

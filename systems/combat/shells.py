"""Flies every shell, and finds the first thing that each one meets."""

import math
from bisect import bisect
from collections.abc import Iterator
from typing import Any

import esper
import numpy as np
from numpy.typing import NDArray

from components.combat import Casualties, Health, Hit, Hull, Shells, Team
from components.motion import LastPose, Pose
from components.space import GRAVITY, TICK, Vector, clamp, rotation
from components.terrain import Floats, HeightField
from systems.combat.effects import emit
from systems.combat.geometry import hull_contact
from systems.flight.impact import ground_contact
from systems.phases import the

_GROUND = 0
#: Further than anything that can be shot moves in a tick, in metres.
_TARGET_STEP = 6
#: More than gravity adds to a shell's step, in metres.
_STEP_SLACK = 0.1
_TEAMS = tuple(Team)


class ShellFlight(esper.Processor):
    def process(self) -> None:
        shells, casualties = the(Shells), the(Casualties)
        rows = shells.rows
        if not len(rows):
            return
        _steer(rows)
        start, end, motion = rows["place"].copy(), rows["place"], rows["motion"]
        before = motion.copy()
        speeds = np.sqrt((before * before).sum(axis=1))
        motion /= (1 + rows["drag"] * speeds * TICK)[:, None]
        motion[:, 1] -= rows["fall"] * GRAVITY * TICK
        end += (before + motion) * (TICK / 2)  # The mean makes a drop exact.
        rows["seconds"] -= TICK
        first: dict[int, tuple[float, int]] = {}
        steps = speeds * TICK + _STEP_SLACK
        for at, share, target in (*_on_ground(start, end, steps), *_on_hulls(start, rows, steps.max())):
            first[at] = min(first.get(at, (math.inf, 0)), (share, target))
        for at, (share, target) in sorted(first.items()):
            _strike(rows[at], _vector(start[at] + (end[at] - start[at]) * share), target, casualties)
            rows["seconds"][at] = 0
        if rows["seconds"].min() <= TICK / 2:
            shells.rows = rows.compress(rows["seconds"] > TICK / 2)


def _vector(row: Floats) -> Vector:
    return Vector(*row.tolist())  # Several times quicker than unpacking the row itself.


def _steer(rows: NDArray[Any]) -> None:
    for at in rows["steering"].nonzero()[0].tolist():
        place, motion, target = (
            _vector(rows["place"][at]),
            _vector(rows["motion"][at]),
            rows["target"].item(at),
        )
        emit("rocket smoke", place)
        if esper.entity_exists(target) and esper.has_component(target, Health):
            wanted = (esper.component_for_entity(target, Pose).position - place).normalized()
            off = math.degrees(math.acos(clamp(wanted.dot(motion.normalized()), -1, 1)))
            turn = motion.cross(wanted).normalized() * min(off, rows["steering"].item(at) * TICK)
            turned = rotation(turn).xform(motion)
            rows["motion"][at] = turned.x, turned.y, turned.z


def _on_ground(start: Floats, end: Floats, steps: Floats) -> Iterator[tuple[int, float, int]]:
    terrain, lowest = the(HeightField), np.minimum(start[:, 1], end[:, 1])
    if lowest.min() > max(terrain.highest, terrain.water_level):
        return
    # The most that the ground can rise between the nearest grid point and any point of a step.
    rise = (steps + terrain.cell) * terrain.steepest
    for at in (lowest <= terrain.rough_heights(end[:, 0], end[:, 2]) + rise).nonzero()[0].tolist():
        last = _vector(end[at])
        if lowest[at] > terrain.surface_at(last.x, last.z) + steps[at] * terrain.steepest:
            continue
        if (share := ground_contact(terrain, _vector(start[at]), last)) is not None:
            yield at, share, _GROUND


def _on_hulls(start: Floats, rows: NDArray[Any], longest_step: float) -> Iterator[tuple[int, float, int]]:
    """The shells are sorted from west to east, so that each target looks only at those abreast of it."""
    ends, teams = rows["place"].tolist(), rows["team"].tolist()
    in_order, margin = rows["place"][:, 0].argsort().tolist(), float(longest_step) + _TARGET_STEP
    hostile = {team: [at for at in in_order if teams[at] != team] for team in _TEAMS}
    eastings = {team: [ends[at][0] for at in shells] for team, shells in hostile.items()}
    for entity, (hull, health, pose, last) in esper.get_components(Hull, Health, Pose, LastPose):
        if not (xs := eastings[health.team]):
            continue
        centre, reach = pose.position, hull.radius + margin
        x = centre.x
        for at in hostile[health.team][bisect(xs, x - reach) : bisect(xs, x + reach)]:
            if math.dist(ends[at], (x, centre.y, centre.z)) > reach:
                continue
            # Each end of the step as the target saw it then, so that its own motion is swept too.
            entry = last.orientation.conjugate().xform(_vector(start[at]) - last.position)
            leaving = pose.orientation.conjugate().xform(Vector(*ends[at]) - centre)
            if (
                _passes_within(entry, leaving, hull.radius)
                and (share := hull_contact(hull, entry, leaving)) is not None
            ):
                yield at, share, entity


def _passes_within(start: Vector, end: Vector, radius: float) -> bool:
    step = end - start
    return (start + step * clamp(-start.dot(step) / (step.length_squared() or 1), 0, 1)).length() <= radius


def _strike(shell: Any, place: Vector, target: int, casualties: Casualties) -> None:
    terrain = the(HeightField)
    if target != _GROUND:
        casualties.hits.append(Hit(target, int(shell["shooter"]), float(shell["damage"])))
    wet = target == _GROUND and terrain.is_wet(place.x, place.z)
    if shell["steering"] and not wet:
        emit("explosion", place, 0.3)
    else:
        emit("spray" if wet else "dust" if target == _GROUND else "spark", place)

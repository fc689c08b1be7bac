"""Flies every shell, and finds the first thing that each one meets."""

import math
from collections.abc import Iterator
from typing import Any

import esper
import numpy as np
from numpy.typing import NDArray

from components.combat import Casualties, Health, Hit, Hull, Shells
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


class ShellFlight(esper.Processor):
    def process(self) -> None:
        shells, casualties = the(Shells), the(Casualties)
        rows = shells.rows
        if not len(rows):
            return
        _steer(rows)
        start, before = rows["place"].copy(), rows["motion"].copy()
        rows["motion"] /= 1 + (rows["drag"] * np.linalg.norm(before, axis=1) * TICK)[:, None]
        rows["motion"][:, 1] -= rows["fall"] * GRAVITY * TICK
        rows["place"] += (before + rows["motion"]) * (TICK / 2)  # The mean makes a drop exact.
        rows["seconds"] -= TICK
        first: dict[int, tuple[float, int]] = {}
        for at, share, target in (*_on_ground(start, rows["place"]), *_on_hulls(start, rows)):
            first[at] = min(first.get(at, (math.inf, 0)), (share, target))
        for at, (share, target) in sorted(first.items()):
            _strike(
                rows[at], Vector(*(start[at] + (rows["place"][at] - start[at]) * share)), target, casualties
            )
            rows["seconds"][at] = 0
        shells.rows = rows[rows["seconds"] > TICK / 2]


def _steer(rows: NDArray[Any]) -> None:
    for at in np.nonzero(rows["steering"])[0]:
        place, motion, target = (
            Vector(*rows["place"][at]),
            Vector(*rows["motion"][at]),
            int(rows["target"][at]),
        )
        emit("rocket smoke", place)
        if esper.entity_exists(target) and esper.has_component(target, Health):
            wanted = (esper.component_for_entity(target, Pose).position - place).normalized()
            off = math.degrees(math.acos(clamp(wanted.dot(motion.normalized()), -1, 1)))
            turn = motion.cross(wanted).normalized() * min(off, rows["steering"][at] * TICK)
            rows["motion"][at] = tuple(rotation(turn).xform(motion))


def _on_ground(start: Floats, end: Floats) -> Iterator[tuple[int, float, int]]:
    terrain = the(HeightField)
    clearance = end[:, 1] - terrain.rough_heights(end[:, 0], end[:, 2])
    for at in np.nonzero(
        clearance < np.abs(end - start).sum(axis=1) * (1 + terrain.steepest) + terrain.cell * terrain.steepest
    )[0]:
        if (
            share := ground_contact(terrain, Vector(*start[at].tolist()), Vector(*end[at].tolist()))
        ) is not None:
            yield at, share, _GROUND


def _on_hulls(start: Floats, rows: NDArray[Any]) -> Iterator[tuple[int, float, int]]:
    targets = sorted(esper.get_components(Hull, Health, Pose, LastPose), key=lambda found: found[0])
    if not targets:
        return
    facts = np.array(
        [
            (pose.position.x, pose.position.y, pose.position.z, hull.radius, health.team)
            for _, (hull, health, pose, _) in targets
        ]
    )
    step, offsets = (rows["place"] - start)[:, None], facts[None, :, :3] - start[:, None]
    along = np.clip((offsets * step).sum(axis=-1) / np.maximum((step * step).sum(axis=-1), 1e-12), 0, 1)
    near = np.linalg.norm(offsets - step * along[..., None], axis=-1) < facts[:, 3] + _TARGET_STEP
    for at, which in np.argwhere(near & (rows["team"][:, None] != facts[:, 4])).tolist():
        entity, (hull, _, pose, last) = targets[which]
        # Each end of the step as the target saw it then, so that its own motion is swept too.
        entry = last.orientation.conjugate().xform(Vector(*start[at]) - last.position)
        leaving = pose.orientation.conjugate().xform(Vector(*rows["place"][at]) - pose.position)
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

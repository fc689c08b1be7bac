"""Notes how each machine breaks, in a round; and finds those notes again in its replay."""

from bisect import bisect_right
from typing import Any

import esper

from components.cameras import Camera
from components.motion import Clock, Pose
from components.pilots import Actor, Pilot
from components.replays import SAMPLE_TICKS, Replayed
from components.respawn import Spawned
from components.space import TICKS_PER_SECOND, Quaternion, Vector, clamp
from components.terrain import HeightField
from components.wreckage import Breakup, Broke, PackedPose, Wreckage
from systems.crashes import SURFACE_REACH, is_on_water, surface_normal
from systems.events import events
from systems.replays.tracks import note_at
from systems.resources import resource

CHANNEL = "wreckage"
MOST_BREAKUPS = 16
#: The parts of a machine that is no pilot's lie for this long. A pilot's lie until it respawns.
LASTING_TICKS = 9 * TICKS_PER_SECOND
#: The shares of its speed that are left along the surface, away from it, and after an obstacle.
_SKID = 0.34
_BOUNCE = 0.1
_GLANCE = 0.33
#: In metres a second: the fastest skid, and the impact that throws parts as far as any does.
_FASTEST_SKID = 17
_HARDEST = 45
_LEAST_FORCE = 0.3
#: The force of an explosion, which is the greatest.
BLAST = 2
_PILOT = "pilot "


def machine_name(entity: int) -> str:
    """What a view files the model under. Each pilot's may be different; others go by their sort."""
    if pilot := esper.try_component(entity, Pilot):
        return f"{_PILOT}{pilot.number}"
    actor = esper.component_for_entity(entity, Actor)
    return actor.sort or actor.role


def part_name(entity: int, part: str) -> str:
    return f"{part} of {machine_name(entity)}" if part else machine_name(entity)


def breakup_of(entity: int) -> Breakup | None:
    """For a pilot whose machine lies in pieces."""
    breakups = resource(Wreckage).breakups
    name = machine_name(entity) if breakups else ""
    return next((breakup for breakup in breakups if breakup.machine == name), None)


def is_lasting(breakup: Breakup) -> bool:
    return breakup.machine.startswith(_PILOT)


def is_ditched(breakup: Breakup, terrain: HeightField) -> bool:
    """It broke on the water, and so never catches fire."""
    return breakup.force < BLAST and is_on_water(terrain, Vector(*breakup.pose[:3]))


def unpacked(pose: PackedPose) -> Pose:
    turn = Quaternion(*pose[3:])
    return Pose(Vector(*pose[:3]), turn if turn.normalize() else Quaternion(1, 0, 0, 0))


class BreakupKeeping(esper.Processor):
    def process(self) -> None:
        wreckage = resource(Wreckage)
        wreckage.now = now = resource(Clock).ticks + 1
        if wreckage.breakups:
            whole = {machine_name(spawned.entity) for spawned in events(Spawned)}
            wreckage.breakups = [
                each for each in wreckage.breakups if each.machine not in whole and not _is_over(each, now)
            ]
        for broke in events(Broke):
            if esper.entity_exists(broke.entity):
                wreckage.breakups = [*wreckage.breakups, _noted(broke, now)][-MOST_BREAKUPS:]


class BreakupPlayback(esper.Processor):
    """A note is taken up to a sample late, so the next one is read too."""

    def process(self) -> None:
        wreckage = resource(Wreckage)
        wreckage.now = now = resource(Clock).ticks
        tracks = {
            machine_name(each): played.track for each, (_, played) in esper.get_components(Pilot, Replayed)
        }
        notes = (note_at(tracks[f"{_PILOT}0"], CHANNEL, tick, ()) for tick in (now, now + SAMPLE_TICKS - 1))
        wreckage.breakups = []
        for breakup in dict.fromkeys(_read(row) for note in notes for row in note):
            cuts = tracks[breakup.machine].cuts if breakup.machine in tracks else ()
            respawned = bisect_right(cuts, breakup.tick) < bisect_right(cuts, now)
            if breakup.tick <= now and not respawned and not _is_over(breakup, now):
                wreckage.breakups.append(breakup)


def recorded_breakups(entity: int) -> list[Breakup]:
    """They are kept with the first pilot, as a destroyed machine may be gone before the next sample."""
    return list(resource(Wreckage).breakups) if esper.component_for_entity(entity, Pilot).number == 0 else []


def _read(row: Any) -> Breakup:
    machine, tick, pose, motion, force, eye = row
    return Breakup(machine, tick, tuple(pose), tuple(motion), force, tuple(eye))


def _is_over(breakup: Breakup, now: int) -> bool:
    return not is_lasting(breakup) and now - breakup.tick >= LASTING_TICKS


def _noted(broke: Broke, tick: int) -> Breakup:
    pose = esper.component_for_entity(broke.entity, Pose)
    camera = esper.try_component(broke.entity, Camera)
    east, up, south = (round(part, 3) for part in _motion_left(broke, pose.position))
    force = BLAST if broke.cause == "shot" else clamp(broke.motion.length() / _HARDEST, _LEAST_FORCE, 1)
    eye = _packed(camera.now if camera else pose)
    return Breakup(
        part_name(broke.entity, broke.part), tick, _packed(pose), (east, up, south), round(force, 3), eye
    )


def _motion_left(broke: Broke, place: Vector) -> Vector:
    terrain = resource(HeightField)
    if broke.cause == "obstacle":
        return broke.motion * _GLANCE
    if broke.cause == "shot" or terrain.height_of(place) > SURFACE_REACH:
        return broke.motion
    normal = surface_normal(terrain, place)
    sink = broke.motion.dot(normal)
    skid = (broke.motion - normal * sink) * _SKID
    return skid * min(1, _FASTEST_SKID / max(skid.length(), 1)) + normal * min(abs(sink) * _BOUNCE + 2, 5)


def _packed(pose: Pose) -> PackedPose:
    x, y, z, w, i, j, k = (round(part, 4) for part in (*pose.position, *pose.orientation))
    return x, y, z, w, i, j, k

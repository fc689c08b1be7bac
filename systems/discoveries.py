"""Notes each discovery that a pilot makes and survives."""

import itertools
import math

import esper

from components.discoveries import Circle, Discoveries, Explorer, Follow, Goal, PassUnder, Skim, Stop, Visit
from components.motion import Clock, Pose, Velocity
from components.real_flight import Landing, Wheels
from components.space import TICK, UP, Vector, clamp, wrapped
from components.terrain import HeightField
from systems.remote import local
from systems.resources import resource
from systems.respawn import is_respawning

#: Fewer than any respawn takes, so that none is missed.
_EVERY_TICKS = 6
_SURVIVED_TICKS = 42
_STOPPED = 0.5
#: Upside down is at least 120 degrees from upright.
_INVERTED = -0.5


class Discovering(esper.Processor):
    def process(self) -> None:
        tick = resource(Clock).ticks
        if tick % _EVERY_TICKS:
            return
        for entity, (explorer, pose) in local(esper.get_components(Explorer, Pose)):
            if is_respawning(entity):
                explorer.progress.clear()
                explorer.due.clear()
                explorer.place = None
                continue
            self._follow(entity, explorer, tick)
            explorer.place = Vector(pose.position)

    def _follow(self, entity: int, explorer: Explorer, tick: int) -> None:
        found = dict(explorer.found)
        pose = esper.component_for_entity(entity, Pose)
        before = pose.position if explorer.place is None else explorer.place
        for discovery in resource(Discoveries).listed:
            name = discovery.name
            if name in found:
                continue
            if name not in explorer.due:
                progress = _advanced(discovery.goal, explorer.progress.get(name, 0), entity, before, pose)
                explorer.progress[name] = progress
                if abs(progress) >= 1:
                    explorer.due[name] = tick + _SURVIVED_TICKS
            elif tick >= explorer.due[name]:
                explorer.found.append((name, tick))


def _advanced(goal: Goal, progress: float, entity: int, before: Vector, pose: Pose) -> float:
    """The share that is done. It is negative for a goal that is being done the other way round."""
    place = (pose.position.x, pose.position.y, pose.position.z)
    x, y, z = place
    match goal:
        case Visit():
            return math.dist(place, goal.place) < goal.reach
        case PassUnder():
            passes = y < goal.top and _crosses(goal, before, pose.position)
            return passes and (not goal.inverted or pose.orientation.xform(UP).y < _INVERTED)
        case Circle():
            centre_x, top, centre_z = goal.place
            if y > top or math.hypot(x - centre_x, z - centre_z) > goal.reach:
                return 0
            turn = math.atan2(x - centre_x, z - centre_z) - math.atan2(
                before.x - centre_x, before.z - centre_z
            )
            return progress + wrapped(math.degrees(turn)) / 360
        case Skim():
            terrain = resource(HeightField)
            skims = y < terrain.water_level + goal.height and terrain.is_wet(x, z)
            return progress + _EVERY_TICKS * TICK / goal.seconds if skims else 0
        case Follow():
            return _followed(goal, progress, x, z) if y < goal.top else 0
        case Stop():
            return (
                _has_stopped(entity)
                and math.dist((x, z), goal.place) < goal.reach
                and _ground(x, z) < goal.top
            )


def _crosses(goal: PassUnder, before: Vector, now: Vector) -> bool:
    """As complex numbers, in a frame in which the opening runs from 0 to 1."""
    left = complex(*goal.left)
    start, end = ((complex(at.x, at.z) - left) / (complex(*goal.right) - left) for at in (before, now))
    return (start.imag > 0) != (end.imag > 0) and 0 < end.real < 1


def _followed(goal: Follow, progress: float, x: float, z: float) -> float:
    count = len(goal.places)
    if not progress:
        ends = ((goal.places[0], 1 / count), (goal.places[-1], -1 / count))
        return next((share for end, share in ends if math.dist((x, z), end) < goal.reach), 0)
    if min(_off_leg(complex(x, z), *leg) for leg in itertools.pairwise(goal.places)) > goal.reach:
        return 0
    passed = round(abs(progress) * count)
    following = goal.places[passed if progress > 0 else -1 - passed]
    return math.copysign((passed + (math.dist((x, z), following) < goal.reach)) / count, progress)


def _off_leg(place: complex, start: tuple[float, float], end: tuple[float, float]) -> float:
    offset = place - complex(*start)
    leg = complex(*end) - complex(*start)
    return abs(offset - leg * clamp((offset / leg).real, 0, 1))


def _has_stopped(entity: int) -> bool:
    wheels = esper.try_component(entity, Wheels)
    if wheels is None or not wheels.on_ground or not esper.component_for_entity(entity, Landing).grade:
        return False
    return esper.component_for_entity(entity, Velocity).linear.length() < _STOPPED


def _ground(x: float, z: float) -> float:
    return resource(HeightField).land_at(x, z)

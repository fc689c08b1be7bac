"""Before a figure, the autopilot flies it in its head: in a world of its own, a few ticks in each real one.

So it knows the speed that the figure needs and the height that it takes, in any aircraft, with no second
model of the air to keep in step with the first.
"""

import itertools
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, NoReturn

import esper

from components.aerobatics import Faults, Maneuver, Target
from components.motion import Pose, Spawn, Velocity
from components.real_flight import Assist
from components.space import TICKS_PER_SECOND, Vector, attitude_of, clamp, orientation_of
from components.terrain import HeightField
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.figure import traits_of
from systems.aerobatics.rehearsal import other_world
from systems.aerobatics.sensing import target_of
from systems.aerobatics.system import ManeuverSystem
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.autopilot.figures import fly_motion, guide_for
from systems.autopilot.steering import level_off
from systems.motion import Integration
from systems.phases import Phase, add_systems
from systems.real_flight.air import AirSensing
from systems.real_flight.cockpit import Linkages
from systems.real_flight.dynamics import Aerodynamics
from systems.real_flight.trim import trim_for_start
from systems.resources import add_resource, resource

#: Of the trial, in each real tick. More would be felt as a slow frame.
_TICKS_AT_A_TIME = 20
_LONGEST_TICKS = 240 * TICKS_PER_SECOND
#: A place on the path is kept every so many ticks.
_SAMPLE_TICKS = 10
#: As shares of the cruising speed, the stall speed and the top speed.
_FAST = 1.28
_FASTER = 1.55
_SLOW = 1.7
_SAFE = 0.88

_numbers = itertools.count()


class Plan(NamedTuple):
    speed: float
    #: From the entry, heading north.
    path: list[Vector]


class _CalledError(Exception):
    """A trial ends at another figure, which has a trial of its own when its turn comes."""


def find_plan(cockpit: Cockpit, system: ManeuverSystem, whole: Maneuver) -> Generator[None, None, Plan]:
    """Try each entry speed until one works. If none does, raise what went wrong at a brisk one."""
    failures = []
    for speed in _entry_speeds(cockpit, system):
        if traits_of(system).open_ended:
            return Plan(speed, [])
        try:
            return Plan(speed, (yield from _try(cockpit, system, whole, speed)))
        except CannotFlyError as failure:
            failures.append(failure)
            if failure.reason in ("nose_off_path", "would_not_end"):
                break
    raise failures[min(1, len(failures) - 1)]


def _entry_speeds(cockpit: Cockpit, system: ManeuverSystem) -> list[float]:
    fastest = _SAFE * cockpit.top_speed
    if wanted := traits_of(system).entry_speed:
        if wanted > cockpit.top_speed:
            raise CannotFlyError("cannot_reach_speed", speed=wanted)
        if wanted < 1.1 * cockpit.stall_speed:
            raise CannotFlyError("would_stall")
        return [wanted]
    slow = _SLOW * cockpit.stall_speed
    cruise = max(cockpit.airframe.cruise_speed, slow)
    usual = clamp(cockpit.air.speed, cruise, _FAST * cruise)
    speeds = (min(speed, fastest) for speed in (usual, _FAST * cruise, _FASTER * cruise, slow))
    return list(dict.fromkeys(speeds))


def _try(
    real: Cockpit, system: ManeuverSystem, whole: Maneuver, speed: float
) -> Generator[None, None, list[Vector]]:
    """A fault in the maneuver's code only ends the trial. It is reported if it comes again in the air."""
    world = f"trial {next(_numbers)}"
    start = Spawn(real.pose.position, attitude_of(real.path_frame).yaw, speed)
    cockpit = _copy_into(world, real, start)
    ticks = _ticks(cockpit, system, replace(whole, borrowed=[]), start)
    path: list[Vector] = []
    try:
        while len(path) < _LONGEST_TICKS:
            with other_world(world):
                places = list(itertools.islice(ticks, _TICKS_AT_A_TIME))
            path += places
            if len(places) < _TICKS_AT_A_TIME:
                break
            yield
        else:
            raise CannotFlyError("would_not_end")
    finally:
        esper.delete_world(world)
    northward = orientation_of(-start.yaw)
    return [northward.xform(place - start.position) for place in path[::_SAMPLE_TICKS]]


def _copy_into(world: str, real: Cockpit, start: Spawn) -> Cockpit:
    """The same aircraft, ground and target, in still air."""
    terrain = resource(HeightField)
    catalogue = Catalogue(resource(Catalogue).systems)
    target = target_of(real.entity)
    linkages = esper.get_processor(Linkages)
    assert linkages
    with other_world(world):
        add_resource(terrain, HeightField)
        esper.create_entity(catalogue, Faults())
        entity = esper.create_entity(real.airframe, start, Assist())
        if target:
            seen = esper.create_entity(Pose(target.position), Velocity(target.velocity))
            esper.add_component(entity, Target(seen))
        add_systems(Phase.CONTROL, linkages, Aerodynamics())
        add_systems(Phase.INTEGRATION, Integration())
        add_systems(Phase.SENSING, AirSensing())
        trim_for_start(entity)
        AirSensing().process()
        return Cockpit(entity)


def _ticks(cockpit: Cockpit, system: ManeuverSystem, whole: Maneuver, start: Spawn) -> Iterator[Vector]:
    for _ in _fly(cockpit, system, whole, start):
        esper.process()
        yield cockpit.pose.position


def _fly(cockpit: Cockpit, system: ManeuverSystem, whole: Maneuver, start: Spawn) -> Iterator[None]:
    def call(*_: object) -> NoReturn:
        raise _CalledError

    traits = traits_of(system)
    yield from level_off(cockpit, start.yaw, start.speed, traits.starts_inverted)
    with suppress(_CalledError):
        yield from fly_motion(guide_for(cockpit, system, whole, start.speed), call, lambda: True)
        yield from level_off(cockpit, None, start.speed, traits.ends_inverted)

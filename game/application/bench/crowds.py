"""How the time of a tick grows with ten times the aircraft, shells or enemies."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import esper
import numpy as np

from components.aerobatics import Maneuver
from components.combat import Health, Shell, Shells
from components.formation import Wingman
from components.missions import MissionState, Placement
from components.motion import Pose, Spawn, Velocity
from components.pilots import OURS
from components.space import attitude_of
from game.application.bench.frames import Figures
from game.application.bench.routine import routine, unwatched
from game.application.bench.stopwatch import work_seconds
from game.modes import MODES
from game.rounds.script import tick_at
from game.rounds.session import Session
from systems.formation import slot_offset
from systems.pilots import add_actor, pilots
from systems.resources import resource

_GROWTH = 10
_SECONDS = 3
_TURN_TICKS = 20
_ENEMY_TYPES = ("infantry", "tank", "helicopter")


def _add_aircraft(count: int) -> None:
    leader = pilots()[0]
    pose = esper.component_for_entity(leader, Pose)
    velocity = esper.component_for_entity(leader, Velocity)
    yaw = attitude_of(pose.orientation).yaw
    for number in range(count):
        wingman = Wingman(leader, 11 * (number % 10 - 4.5), 15 * (number // 10 + 1), yaw)
        place = Spawn(pose.position + slot_offset(wingman), yaw, velocity.linear.length())
        add_actor("wingman", place, wingman, Maneuver())


def _add_shells(count: int) -> None:
    """A barrage from the gun, all over the sky."""
    gun = pilots()[0]
    pose = esper.component_for_entity(gun, Pose)
    place = pose.position.x, pose.position.y, pose.position.z
    motions = np.random.default_rng(0).uniform((-500, 20, -500), (500, 400, 500), (count, 3)).tolist()
    resource(Shells).flying = [Shell(place, (x, y, z), OURS, _SECONDS, shooter=gun) for x, y, z in motions]


def _add_enemies(count: int) -> None:
    """Around the player, who is made to outlast them so that they all keep firing."""
    pose = esper.component_for_entity(pilots()[0], Pose)
    health = esper.component_for_entity(pilots()[0], Health)
    health.points = health.most = 1e9
    generator = random.Random(0)
    resource(MissionState).waiting[:0] = (
        Placement(_ENEMY_TYPES[number % len(_ENEMY_TYPES)], pose.position.x + generator.uniform(-300, 300))
        for number in range(count)
    )


@dataclass(frozen=True)
class Crowd:
    """Something to add to a mode's busy scene. `count` is large, so that fixed costs hide little."""

    mode: str
    count: int
    add: Callable[[int], None]


CROWDS = {
    "aircraft": Crowd("simulator", 20, _add_aircraft),
    "shells": Crowd("flak", 500, _add_shells),
    "enemies": Crowd("heli", 30, _add_enemies),
}


def scaling(crowd: Crowd) -> Figures:
    """The two worlds take turns, so that a busy spell on the machine falls on both."""
    seconds = [0.0, 0.0]
    ticks = tick_at(_SECONDS)
    with _crowded(crowd, crowd.count) as few, _crowded(crowd, crowd.count * _GROWTH) as many:
        for _ in range(ticks // _TURN_TICKS):
            for at, session in enumerate((few, many)):
                session.activate()
                began = work_seconds()
                for _ in range(_TURN_TICKS):
                    session.tick()
                seconds[at] += work_seconds() - began
    tick, tenfold = (spent * 1000 / ticks for spent in seconds)
    return {"count": crowd.count, "tick_ms": tick, "tenfold_tick_ms": tenfold, "ratio": tenfold / tick}


def _crowded(crowd: Crowd, count: int) -> Session:
    mode = MODES[crowd.mode]
    session = Session(mode, unwatched(mode), routine(mode, mode.busy.start + _SECONDS))
    for _ in range(tick_at(mode.busy.start)):
        session.tick()
    crowd.add(count)
    return session

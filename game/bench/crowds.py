"""How the time of a tick grows with ten times the aircraft, shells or enemies."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import esper
import numpy as np

from components.combat import Health, Shell, Shells, Team
from components.hud import Player
from components.maneuver import Maneuver, Wingman
from components.mission import Placement, Progress
from components.motion import Pose, Spawn, Velocity
from components.space import attitude_of
from game.bench.frames import Figures
from game.bench.routine import routine, unwatched
from game.bench.stopwatch import work_seconds
from game.files.script import tick_at
from game.modes import MODES
from game.session import Session
from systems.flight.restart import motion_at
from systems.piloting.formation import slot_offset
from systems.queries import the

_GROWTH = 10
_SECONDS, _TURN_TICKS = 3, 20
_ENEMY_TYPES = ("infantry", "tank", "helicopter")


def _add_aircraft(count: int) -> None:
    leader, (_, pose, velocity) = esper.get_components(Player, Pose, Velocity)[0]
    yaw = attitude_of(pose.orientation).yaw
    for number in range(count):
        wingman = Wingman(leader, 11 * (number % 10 - 4.5), 15 * (number // 10 + 1), yaw)
        place = Spawn(pose.position + slot_offset(wingman), yaw, velocity.linear.length())
        esper.create_entity(wingman, place, *motion_at(place), Maneuver())


def _add_shells(count: int) -> None:
    """A barrage from the gun, all over the sky."""
    gun, (_, pose) = esper.get_components(Player, Pose)[0]
    place = pose.position.x, pose.position.y, pose.position.z
    motions = np.random.default_rng(0).uniform((-500, 20, -500), (500, 400, 500), (count, 3)).tolist()
    the(Shells).flying = [Shell(place, tuple(motion), Team.OURS, _SECONDS, shooter=gun) for motion in motions]


def _add_enemies(count: int) -> None:
    """Around the player, who is made to outlast them so that they all keep firing."""
    _, (_, pose, health) = esper.get_components(Player, Pose, Health)[0]
    health.points = health.most = 1e9
    generator = random.Random(0)
    the(Progress).waiting[:0] = (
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
    seconds, ticks = [0.0, 0.0], tick_at(_SECONDS)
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

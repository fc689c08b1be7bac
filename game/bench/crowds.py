"""How the time of a tick grows with ten times the aircraft, shells or enemies."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import esper
import numpy as np

from components.combat import SHELL, Health, Shells, Team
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
from systems.phases import the
from systems.piloting.formation import slot_offset

_GROWTH = 10
_SECONDS = 3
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
    rows = np.zeros(count, SHELL)
    rows["motion"] = np.random.default_rng(0).uniform((-500, 20, -500), (500, 400, 500), (count, 3))
    rows["place"], rows["team"], rows["shooter"] = tuple(pose.position), Team.OURS, gun
    rows["seconds"], rows["fall"] = _SECONDS, 1
    the(Shells).rows = rows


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
    few, many = (_tick_milliseconds(crowd, count) for count in (crowd.count, crowd.count * _GROWTH))
    return {"count": crowd.count, "tick_ms": few, "tenfold_tick_ms": many, "ratio": many / few}


def _tick_milliseconds(crowd: Crowd, count: int) -> float:
    mode, ticks = MODES[crowd.mode], tick_at(_SECONDS)
    with Session(mode, unwatched(mode), routine(mode, mode.bench_from + _SECONDS)) as session:
        for _ in range(tick_at(mode.bench_from)):
            session.tick()
        crowd.add(count)
        began = work_seconds()
        for _ in range(ticks):
            session.tick()
        return (work_seconds() - began) * 1000 / ticks

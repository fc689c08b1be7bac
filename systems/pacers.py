"""Flies a race's rivals, each at the speed that brings it home just inside its medal's time."""

import itertools
import math
from functools import partial

import esper

from components.arcade_flight import ArcadeHandling
from components.autopilot import Task, carries_on
from components.crashes import Crashed
from components.motion import Pose, Spawn
from components.races import Pacer, Race
from components.real_flight import Airframe, Controls
from components.space import TICK, clamp
from components.tuning.arcade_flight import ArcadeTuning
from systems.autopilot.cockpit import Cockpit
from systems.autopilot.racing import circle, race, race_arcade
from systems.autopilot.racing_line import rings_ahead
from systems.real_flight.performance import best_climb
from systems.respawn import has_spawned, put_at_start

#: It aims to finish so many seconds early.
_SPARE_SECONDS = 0.2
#: Its line is longer than the straight legs by about this share.
_CURVES = 1.01
#: In arcade flight: its least and greatest speed as shares of the start's, and its acceleration.
_SPEEDS = (0.6, 1.15)
_ACCELERATION = 5
#: In real air it holds nothing back while the climb ahead would take this share of its time.
_CLIMBING_SHARE = 0.4


def _seconds_left(entity: int) -> float:
    flown = esper.component_for_entity(entity, Race).ticks * TICK
    return max(esper.component_for_entity(entity, Pacer).seconds - _SPARE_SECONDS - flown, TICK)


def _pace(entity: int) -> float:
    """Metres a second, for the rest of the course."""
    places = [
        esper.component_for_entity(entity, Pose).position,
        *(ring.centre for ring in rings_ahead(entity)),
    ]
    metres = _CURVES * sum((end - start).length() for start, end in itertools.pairwise(places))
    return metres / _seconds_left(entity)


def _pace_in_real_air(cockpit: Cockpit) -> float:
    """Speed that is given up before a long climb cannot be had back."""
    height = cockpit.pose.position.y
    to_climb = max(ring.centre.y for ring in rings_ahead(cockpit.entity)) - height
    seconds = to_climb / max(best_climb(cockpit.airframe, cockpit.airframe.cruise_speed, height), 0.1)
    return math.inf if seconds > _CLIMBING_SHARE * _seconds_left(cockpit.entity) else _pace(cockpit.entity)


def _fly_real(entity: int) -> Task:
    cockpit = Cockpit(entity)
    esper.component_for_entity(entity, Controls).automatic = True
    yield from race(cockpit, partial(_pace_in_real_air, cockpit))
    yield from circle(cockpit)


def _fly_arcade(entity: int, tuning: ArcadeTuning) -> Task:
    handling = esper.component_for_entity(entity, ArcadeHandling)
    usual = handling.speed = esper.component_for_entity(entity, Spawn).speed
    for _ in race_arcade(entity, tuning):
        wanted = clamp(_pace(entity), _SPEEDS[0] * usual, _SPEEDS[1] * usual)
        handling.speed += clamp(wanted - handling.speed, -_ACCELERATION * TICK, _ACCELERATION * TICK)
        yield


class Pacing(esper.Processor):
    def __init__(self, arcade: ArcadeTuning) -> None:
        self.arcade = arcade

    def process(self) -> None:
        for entity, pacer in esper.get_component(Pacer):
            if pacer.flight is None:
                is_real = esper.has_component(entity, Airframe)
                pacer.flight = _fly_real(entity) if is_real else _fly_arcade(entity, self.arcade)
            if not esper.has_component(entity, Crashed):
                carries_on(pacer.flight)


class PacerRestart(esper.Processor):
    def process(self) -> None:
        for entity, pacer in esper.get_component(Pacer):
            if has_spawned(pacer.leader):
                put_at_start(entity)
                pacer.flight = None

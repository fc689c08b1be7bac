"""The simulator's picture and sound."""

import itertools
from collections.abc import Iterator

import esper

from components.aerobatics import Maneuver
from game.modes.simulator.scenery import lake_country
from game.rendering.aircraft import show_aircraft
from game.rendering.outdoors import set_outdoors
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.daylight import weather_for
from game.world.land.environment import Environment, environment_from_file, read_terrain
from game.world.land.mountains import surrounded
from game.world.machines.aerobat import LIVERIES, aerobat
from game.world.weather import Weather
from systems.view.sound import EngineSound


def _environment(setup: Setup) -> Environment:
    weather = weather_for(setup.options)
    return environment_from_file(setup.options, weather, setup.seed) or _lake_country(setup.seed, weather)


@cached
def _lake_country(seed: int, weather: Weather) -> Environment:
    return surrounded(lake_country(seed), weather, seed)


def _prepare_ground(setup: Setup) -> Iterator[float]:
    yield from read_terrain(setup.options)
    _environment(setup)


def _prepare_aircraft(setup: Setup) -> Iterator[float]:
    yield 0.9
    for livery in LIVERIES[: len(setup.pilots) + setup.options["wingmen"]]:
        aerobat(livery)


def _show_aircraft(stage: Stage) -> None:
    for (entity, _), livery in zip(sorted(esper.get_component(Maneuver)), itertools.cycle(LIVERIES)):
        show_aircraft(stage, entity, aerobat(livery))


GROUND = View(_prepare_ground, lambda stage: set_outdoors(stage, _environment(stage.setup), near=1.2))
AIRCRAFT = View(
    _prepare_aircraft, _show_aircraft, sound=lambda stage: stage.systems.append(EngineSound(stage.mixer))
)

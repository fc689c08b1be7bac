"""The simulator's ground."""

from collections.abc import Iterator

from game.modes.simulator.scenery import lake_country
from game.rendering.outdoors import set_outdoors
from game.rendering.stage import View
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.daylight import weather_for
from game.world.land.environment import Environment, environment_from_file, read_terrain
from game.world.land.mountains import surrounded
from game.world.weather import Weather


def _environment(setup: Setup) -> Environment:
    weather = weather_for(setup.options)
    return environment_from_file(setup.options, weather, setup.seed) or _lake_country(setup.seed, weather)


@cached
def _lake_country(seed: int, weather: Weather) -> Environment:
    return surrounded(lake_country(seed), weather, seed)


def _prepare_ground(setup: Setup) -> Iterator[float]:
    yield from read_terrain(setup.options)
    _environment(setup)


GROUND = View(_prepare_ground, lambda stage: set_outdoors(stage, _environment(stage.setup), near=1.2))

"""The island's picture."""

from collections.abc import Iterator

from game.features.island import landscape_of
from game.features.island.lights import show_lights
from game.rendering.outdoors import set_outdoors
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.daylight import weather_for
from game.world.land.environment import Environment, environment_from_file, read_terrain
from game.world.land.landscape import Landscape
from game.world.sky import clouds, dome
from game.world.weather import Weather


def _environment(setup: Setup, for_gunnery: bool) -> Environment:
    weather = weather_for(setup.options)
    if for_gunnery:
        weather = weather.for_gunnery()
    return environment_from_file(setup.options, weather, setup.seed) or _island(
        landscape_of(setup), weather, setup.seed
    )


@cached
def _island(land: Landscape, weather: Weather, seed: int) -> Environment:
    return Environment(land, weather, dome(weather), clouds(weather, seed))


def _ground(for_gunnery: bool) -> View:
    def prepare(setup: Setup) -> Iterator[float]:
        yield from read_terrain(setup.options)
        _environment(setup, for_gunnery)

    def show(stage: Stage) -> None:
        set_outdoors(stage, _environment(stage.setup, for_gunnery), near=1.2, build_ahead=stage.setup.intro)
        if stage.weather.darkness and not stage.setup.options.get("terrain"):
            show_lights(stage)

    return View(prepare, show)


GROUND = _ground(for_gunnery=False)
BATTLE_GROUND = _ground(for_gunnery=True)

"""The island's picture."""

from collections.abc import Iterator

from game.features.real_flight.aircraft import aircraft_or_default
from game.features.traffic.view import show_inhabitants
from game.modes.island.ground import landscape_of
from game.modes.island.lights import show_lights
from game.modes.island.traffic import inhabitants_of
from game.rendering.aircraft import show_aircraft
from game.rendering.outdoors import set_outdoors
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.daylight import weather_for
from game.world.land.environment import Environment, environment_from_file, read_terrain
from game.world.land.landscape import Landscape
from game.world.machines.airframe import Aircraft
from game.world.machines.catalogue import model_of
from game.world.sky import clouds, dome
from game.world.weather import Weather


def _environment(setup: Setup) -> Environment:
    weather = weather_for(setup.options)
    return environment_from_file(setup.options, weather, setup.seed) or _island(
        landscape_of(setup), weather, setup.seed
    )


@cached
def _island(land: Landscape, weather: Weather, seed: int) -> Environment:
    return Environment(land, weather, dome(weather), clouds(weather, seed))


def _prepare_ground(setup: Setup) -> Iterator[float]:
    yield from read_terrain(setup.options)
    _environment(setup)


def _show_ground(stage: Stage) -> None:
    set_outdoors(stage, _environment(stage.setup), near=1.2, build_ahead=stage.setup.intro)
    if stage.weather.darkness and not stage.setup.options.get("terrain"):
        show_lights(stage)


def _prepare_traffic(setup: Setup) -> Iterator[float]:
    yield 0.95
    inhabitants_of(setup)


def _chosen_model(setup: Setup) -> Aircraft:
    real = setup.options["flight"] == "real"
    return model_of(aircraft_or_default(setup.options["aircraft"]) if real else None)


def _prepare_aircraft(setup: Setup) -> Iterator[float]:
    yield 0.9
    _chosen_model(setup)


def _show_aircraft(stage: Stage) -> None:
    show_aircraft(stage, stage.seat, _chosen_model(stage.setup).with_flaps_fixed())


GROUND = View(_prepare_ground, _show_ground)
TRAFFIC = View(_prepare_traffic, lambda stage: show_inhabitants(stage, inhabitants_of(stage.setup)))
INTRO_AIRCRAFT = View(_prepare_aircraft, _show_aircraft)

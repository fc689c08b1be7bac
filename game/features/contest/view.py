"""The contest's ground, box and aircraft."""

import itertools
from collections.abc import Iterator

import numpy as np

from components.contest import Programme
from components.judging import BOX_SIDE
from game.features.contest import plan, scenery
from game.features.contest.flight import AIRCRAFT_NAME
from game.features.real_flight import view as real_flight
from game.features.real_flight.aircraft import built_in_aircraft
from game.rendering.engine.nodes import node_of, within_range
from game.rendering.lights import add_lights
from game.rendering.outdoors import overlay, set_outdoors
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.daylight import weather_for
from game.world.land.environment import Environment
from game.world.land.mountains import surrounded
from game.world.lights import WARM, Light
from game.world.machines.catalogue import model_of
from game.world.mesh import Mesh, joined, rgba, rod
from game.world.weather import Weather
from systems.resources import resource

_EDGE = rgba("#ffffff", 0.4)
_FLOOR = rgba("#ff6a1f", 0.6)
_EDGE_RADIUS = 1.6
#: In metres. From further off, the judges are less than a pixel.
_JUDGES_SEEN = 500


@cached
def _environment(seed: int, weather: Weather) -> Environment:
    return surrounded(scenery.surroundings(seed), weather, seed)


def _prepare_ground(setup: Setup) -> Iterator[float]:
    plan.grounds(setup.seed)
    yield 0.3
    _environment(setup.seed, weather_for(setup.options))


def _box_edges(floor: float) -> Mesh:
    corners = np.array(list(itertools.product((-0.5, 0.5), (0, 1), (-0.5, 0.5)))) * BOX_SIDE + (0, floor, 0)
    edges = (pair for pair in itertools.combinations(corners, 2) if np.sum(pair[0] != pair[1]) == 1)
    return joined(rod(a, b, _EDGE_RADIUS, _FLOOR if a[1] == b[1] == floor else _EDGE, 3) for a, b in edges)


def _show_ground(stage: Stage) -> None:
    weather = weather_for(stage.setup.options)
    set_outdoors(stage, _environment(stage.setup.seed, weather), near=1.2)
    overlay(stage, "box", _box_edges(resource(Programme).box.floor), "plain")
    nearby = node_of(weather.baked(joined([scenery.judging_line(), scenery.flight_line()])))
    stage.entity("judges", within_range(nearby, _JUDGES_SEEN, (plan.JUDGES.x, 0, 0)), "land")
    add_lights(stage, [Light((x, 3, z), WARM, 14) for x, z in scenery.marker_places()])


def _prepare_aircraft(setup: Setup) -> Iterator[float]:
    yield 0.9
    model_of(built_in_aircraft(AIRCRAFT_NAME))


GROUND = View(_prepare_ground, _show_ground)
AIRCRAFT = real_flight.VIEW._replace(prepare=_prepare_aircraft, hud=real_flight.show_dials)

"""The airfield's picture and sound."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from panda3d.core import DepthTestAttrib

from game.features.real_flight.view import sock_in_wind
from game.modes.airfield import plan, scenery
from game.modes.airfield.ground import is_flown, stands_of
from game.modes.airfield.lights import floodlights, lights
from game.rendering.engine.draw_order import Layer
from game.rendering.engine.nodes import node_in_parts, node_of
from game.rendering.lights import add_lights
from game.rendering.outdoors import overlay, set_outdoors
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.daylight import weather_for
from game.world.land.environment import Environment
from game.world.land.mountains import surrounded
from game.world.lights import lamplit
from game.world.mesh import Mesh, joined
from game.world.props.aerodrome import cast_shadow, windsock
from game.world.props.prop import shelters_among
from game.world.weather import Weather
from systems.view.windsock import Windsock

#: Paving lies this many metres above the grass, and shadows more, so that the depth test tells them apart.
_LIFT = 0.04
#: The share of its paint's colour that a parked machine shows at night.
_FLOODLIT = 0.6


class _Fixtures(NamedTuple):
    paving: Mesh
    standing: Mesh
    machines: list[Mesh]
    shadows: Mesh


@cached
def _environment(seed: int, weather: Weather) -> Environment:
    return surrounded(scenery.surroundings(seed), weather, seed)


@cached
def _fixtures(seed: int, stands: tuple[plan.Stand, ...], weather: Weather) -> _Fixtures:
    field = plan.grounds(seed)
    generator = np.random.default_rng(seed)
    buildings = [building.mesh for building in scenery.buildings()]
    machines = []
    shadows = [cast_shadow(building, weather.sun) for building in buildings]
    for stand in stands:
        machine, outline = scenery.parked(stand)
        machines.append(machine.moved(y=_LIFT))
        east, _, south = -weather.sun_vector / weather.sun_vector.y * 0.8
        shadows.append(outline.moved(east, 0, south))
    standing = joined(
        [
            weather.baked(joined([*buildings, scenery.fence(field)])),
            weather.tinted(scenery.grass(field, generator)),
        ]
    )
    paving = weather.baked(scenery.paving(stands, generator)).moved(y=_LIFT)
    standing, paving = (lamplit(mesh, floodlights(stands), weather, 0.55) for mesh in (standing, paving))
    return _Fixtures(
        paving, standing, machines, joined(shadows if weather.sunny else []).moved(y=1.5 * _LIFT)
    )


def _prepare(setup: Setup) -> Iterator[float]:
    weather = weather_for(setup.options)
    plan.grounds(setup.seed)
    yield 0.3
    _environment(setup.seed, weather)
    yield 0.7
    _fixtures(setup.seed, stands_of(setup), weather)


def _show(stage: Stage) -> None:
    setup = stage.setup
    weather = weather_for(setup.options)
    set_outdoors(stage, _environment(setup.seed, weather), near=1.2 if is_flown(setup) else 0.25)
    stage.shelters += shelters_among(scenery.buildings())
    fixtures = _fixtures(setup.seed, stands_of(setup), weather)
    stage.entity("buildings", node_in_parts(fixtures.standing.in_sectors()), "land")
    for machine in fixtures.machines:
        stage.entity("exhibit", node_of(machine), "machine").set_shader_input(
            "glow", _FLOODLIT * weather.darkness**2
        )
    paving = stage.entity("paving", node_of(fixtures.paving), "land")
    # First of all, layer over layer. The grass that it hides then costs next to nothing.
    paving.set_bin("background", 0)
    paving.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
    overlay(stage, "shadows", fixtures.shadows, "plain", Layer.SHADOWS).set_depth_offset(1)
    add_lights(stage, lights(stands_of(setup)))
    sock = node_of(sock_in_wind() if is_flown(setup) else windsock())
    stage.entity("windsock", sock, "machine").set_pos(plan.WINDSOCK[0], 7, plan.WINDSOCK[1])
    if not is_flown(setup):  # A walker has no wind, so it only flutters.
        stage.systems.append(Windsock(sock))


VIEW = View(_prepare, _show)

"""The island's picture and sound."""

from collections.abc import Iterator
from functools import lru_cache

import esper

from components.challenge import GateCourse, Score
from components.hud import Player
from components.touch import DragStick
from components.view import Frame
from game.engine.flying import show_aircraft, show_flight_hud, show_gates
from game.engine.outdoors import puff_batch, set_outdoors
from game.engine.stage import Stage
from game.modes.island import plan, real_view, scenery
from game.modes.island.real_flight import is_real
from game.modes.mode import Setup
from game.scenery.biplane import biplane
from game.scenery.landscape import Country
from game.scenery.markers import ring_frame
from game.scenery.mesh import joined
from game.scenery.sky import clouds, dome
from game.scenery.weather import CLEAR, OVERCAST, SUNSET
from game.widgets.guides import DragGuide, RingPointer
from systems.phases import any_of
from systems.view.display import Display
from systems.view.effects import EffectPuffs
from systems.view.machines import ControlSurfaces, GroundShadows, Propellers

_WEATHERS = {"clear": CLEAR, "overcast": OVERCAST, "sunset": SUNSET}


@lru_cache(maxsize=1)
def _country(seed: int, weather_name: str, real: bool) -> Country:
    weather = _WEATHERS[weather_name]
    cloud = clouds(weather, seed) if weather.sunny else joined([])
    return Country(scenery.landscape(seed, real), weather, [], dome(weather), cloud, sea_bed=scenery.SAND)


def prepare(setup: Setup) -> Iterator[float]:
    plan.island(setup.seed, is_real(setup))
    yield 0.4
    _country(setup.seed, setup.options["weather"], is_real(setup))
    yield 0.9
    biplane()


def show_world(stage: Stage, setup: Setup) -> None:
    country = _country(setup.seed, setup.options["weather"], is_real(setup))
    set_outdoors(stage, country, near=1.2, build_ahead=setup.intro)
    player = esper.get_component(Player)[0][0]
    if is_real(setup):
        real_view.show_airframe(stage, player)
        real_view.show_windsock(stage)
    else:
        show_aircraft(stage, player, biplane())
    stage.systems += [
        Propellers(),
        ControlSurfaces(),
        GroundShadows(country.weather.sun_vector),
        EffectPuffs(puff_batch(stage)),
    ]
    if course := any_of(GateCourse):
        show_gates(stage, ring_frame(course.gates[0].width / 2))


def show_hud(stage: Stage, setup: Setup) -> None:
    stage.systems += [
        Display(RingPointer(stage).show, Frame, Score, GateCourse),
        Display(DragGuide(stage).show, DragStick),
    ]
    if is_real(setup):
        real_view.show_cockpit(stage)
    show_flight_hud(stage, scenery.landscape(setup.seed, is_real(setup)))

"""The island's picture and sound."""

from collections.abc import Iterator

from components.challenge import GateCourse, Score
from components.touch import DragStick
from components.view import Frame
from game.modes.island import real_view, scenery
from game.modes.island.real_flight import is_real
from game.modes.mode import Setup
from game.scenery.land.country import Country, read_terrain, real_country
from game.scenery.mesh import joined
from game.scenery.props.markers import ring_frame
from game.scenery.sky import clouds, dome
from game.scenery.store import stored
from game.scenery.weather import CLEAR, OVERCAST, SUNSET
from game.staging.effects import show_effects
from game.staging.flying import show_aircraft, show_flight_hud, show_gates, show_ghosts
from game.staging.outdoors import set_outdoors
from game.staging.stage import Stage
from game.widgets.hud.guides import DragGuide, RingPointer
from systems.queries import any_of, player_entity
from systems.view.display import Display
from systems.view.machines import ControlSurfaces, Propellers
from systems.view.shadows import GroundShadows

_WEATHERS = {"clear": CLEAR, "overcast": OVERCAST, "sunset": SUNSET}


def _country(setup: Setup) -> Country:
    weather = setup.options["weather"]
    return real_country(setup.options, _WEATHERS[weather], setup.seed) or _island(
        setup.seed, weather, is_real(setup)
    )


@stored
def _island(seed: int, weather_name: str, real: bool) -> Country:
    weather = _WEATHERS[weather_name]
    cloud = clouds(weather, seed) if weather.sunny else joined([])
    return Country(scenery.landscape(seed, real), weather, dome(weather), cloud)


def prepare(setup: Setup) -> Iterator[float]:
    yield from read_terrain(setup.options)
    _country(setup)
    yield 0.9
    real_view.model_for(setup.options)


def show_world(stage: Stage, setup: Setup) -> None:
    country = _country(setup)
    set_outdoors(stage, country, near=1.2, build_ahead=setup.intro)
    aircraft = real_view.model_for(setup.options)
    if is_real(setup):
        real_view.show_airframe(stage, player_entity(), aircraft)
        real_view.show_windsock(stage)
    else:
        show_aircraft(stage, player_entity(), aircraft.with_flaps_fixed())
    show_ghosts(stage, aircraft)
    stage.systems += [Propellers(), ControlSurfaces(), GroundShadows(country.weather.sun_vector)]
    show_effects(stage)
    if course := any_of(GateCourse):
        show_gates(stage, ring_frame(course.gates[0].width / 2))


def show_hud(stage: Stage, setup: Setup) -> None:
    stage.systems += [
        Display(RingPointer(stage).show, Frame, Score, GateCourse),
        Display(DragGuide(stage).show, DragStick),
    ]
    if is_real(setup):
        real_view.show_cockpit(stage)
    show_flight_hud(stage, _country(setup).landscape)

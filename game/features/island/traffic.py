"""Who lives on the island, and where they go. Most of them keep to the south, where flights begin."""

import numpy as np

from components.real_flight import Strip
from components.terrain import Floats, HeightField
from game.features.island import course_lane, is_roomy, plan
from game.features.solid import is_solid
from game.features.traffic import Inhabitants, add_traffic
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.conditions import chosen_kind, chosen_time
from game.world.land.obstacles import Lane
from game.world.traffic import roads, vehicles
from game.world.traffic.birds import Flock
from game.world.traffic.boats import FERRY, LAUNCH, TRAWLER, YACHT, under_way
from game.world.traffic.routes import (
    SPACING,
    STEPS,
    Route,
    Traveller,
    circle,
    is_clear_of,
    line_through,
    route_through,
    smoothed,
)

_HULLS = ("#d8362b", "#1b3f86", "#ffb81f", "#12907c", "#e85d9b", "#ff7a1a")
#: Circles in deep water that keep clear of one another: x, z, radius, which boats and how many, and the
#: share of a lap that the first has done at the start.
_SEA_ROUTES = (
    (-270, 1890, 250, FERRY, 1, 0.2),
    (-270, 1890, -150, YACHT, 4, 0.1),
    (140, 1960, -110, LAUNCH, 1, 0.6),
    (80, 1620, 95, YACHT, 3, 0),
    (680, 1890, -150, YACHT, 3, 0),
    (1280, 1300, 170, TRAWLER, 1, 0),
    (-1050, 1600, 170, LAUNCH, 1, 0),
    (-1740, 300, -170, TRAWLER, 1, 0),
    (-1330, -1230, 150, YACHT, 3, 0),
    (150, -1830, 190, TRAWLER, 1, 0),
    (1780, -620, -190, LAUNCH, 2, 0),
)
#: Each drifts round a place: x, y and z, and its colours.
_BALLOONS = (
    ((-190, 105, 1440), ("#e8322a", "#ffd21f")),
    ((190, 190, 1290), ("#1f6fe0", "#ffffff", "#19b8d8", "#ffffff")),
    (
        (-560, 220, 1330),
        ("#e8322a", "#ff8a1a", "#ffd21f", "#3cb44a", "#1f8fe0", "#3a45b8", "#8d3cc0", "#e8509b"),
    ),
    ((1330, 210, 380), ("#ff8a1a", "#ffffff")),
    ((-1500, 190, -620), ("#8d3cc0", "#ffd21f", "#e8509b", "#ffd21f")),
)
_DRIFT_RADIUS = 65
_PAINTS = ("#e8322a", "#ffd21f", "#2f7be0", "#f8f8f4", "#ff8a1a", "#19b8c8")
_CARS = 22
_FLOCKS = (
    Flock((-38, 72, 2030), 42, 14),
    Flock((plan.ARCH[0], 92, plan.ARCH[1]), 70, 22),
    Flock((plan.LIGHTHOUSE[0], 92, plan.LIGHTHOUSE[1]), 75, 20),
    Flock((-60, 55, 1210), 60, 16),
    Flock((plan.VILLAGE[0], 52, plan.VILLAGE[1] - 20), 45, 18, "#3a3f4a"),
    Flock((-1400, 60, -80), 65, 18),
    Flock((1000, 48, -112), 32, 12),
    Flock((-310, 60, -1500), 60, 16),
)
#: The circuit is left-hand, over the sea: the x of its two ends, the z of its downwind leg, and its height.
_CIRCUIT_ENDS = (-980, 950)
_DOWNWIND = 1880
_CIRCUIT_HEIGHT = 125
_CIRCUIT_SPEED = 40
#: How far south of the strip it passes when it leaves that to the player.
_WIDE_OF_STRIP = 210
#: In a touch-and-go: half its run on the wheels, the least slope, and its height over woods and roofs.
_HALF_RUN = 45
_LEAST_SLOPE = 0.09
_OVER_TREES = 19


def inhabitants_of(setup: Setup) -> Inhabitants:
    time = chosen_time(setup.options)
    is_dry = not chosen_kind(setup.options).rain
    return _inhabitants(
        setup.seed, is_roomy(setup), course_lane(setup), is_dry, not time or time.daylight > 0.3
    )


@cached
def _inhabitants(seed: int, real: bool, course: Lane | None, is_dry: bool, is_light: bool) -> Inhabitants:
    """Whoever would cross the course stays at home. Balloons and birds do so in rain, and birds at night."""
    generator = np.random.default_rng([seed, 5])
    ground = plan.island(seed, real)
    travellers = [*_boats(generator), *_cars(ground, generator), _aircraft(ground, real, course, generator)]
    if is_dry:
        travellers += _balloons(generator)
    clear = [traveller for traveller in travellers if is_clear_of(traveller, course)]
    return Inhabitants(clear, _FLOCKS if is_dry and is_light else ())


def _boats(generator: np.random.Generator) -> list[Traveller]:
    boats = []
    for x, z, radius, boat, count, head_start in _SEA_ROUTES:
        route = circle((x, 0, z), radius, boat.speed)
        for number, colour in enumerate(
            generator.choice(_HULLS[:2] if boat is FERRY else _HULLS, count, False)
        ):
            share = head_start + number / 7 + generator.uniform(-0.025, 0.025)
            boats.append(Traveller(under_way(boat, colour, radius), route, share))
    return boats


def _cars(ground: HeightField, generator: np.random.Generator) -> list[Traveller]:
    route = roads.drive(plan.road(), ground)
    models = [*map(vehicles.car, _PAINTS), vehicles.lorry(_PAINTS[2]), vehicles.bus(_PAINTS[0])]
    return [
        Traveller(
            models[generator.integers(len(models))], route, (number + generator.uniform(0, 0.7)) / _CARS
        )
        for number in range(_CARS)
    ]


def _balloons(generator: np.random.Generator) -> list[Traveller]:
    balloons = []
    for centre, colours in _BALLOONS:
        route = circle(centre, _DRIFT_RADIUS, generator.uniform(1.6, 2.4))
        route.lap[:, 1] += 14 * np.sin(np.linspace(0, 4 * np.pi, STEPS + 1))
        balloons.append(
            Traveller(vehicles.balloon(colours, int(generator.integers(2))), route, generator.random())
        )
    return balloons


def _aircraft(
    ground: HeightField, real: bool, course: Lane | None, generator: np.random.Generator
) -> Traveller:
    """It practises landings, unless the strip is wanted for real flight or a race."""
    strip = plan.strip_of(real)
    route = _overhead_circuit(strip) if real or course else _touch_and_go(strip, ground)
    # It crosses ahead of a pilot who has just started.
    crossing = np.argmin(np.hypot(route.lap[:, 0], route.lap[:, 2] - _DOWNWIND)) / STEPS
    return Traveller(vehicles.light_aircraft(), route, crossing - generator.uniform(3.5, 5) / route.seconds)


def _circuit(upwind: float) -> Floats:
    """Rows of x, y and z."""
    west, east = _CIRCUIT_ENDS
    corners = ((0, _DOWNWIND), (east, _DOWNWIND), (east, upwind), (west, upwind), (west, _DOWNWIND))
    return np.insert(line_through(corners, 540, closed=True), 1, _CIRCUIT_HEIGHT, axis=1)


def _overhead_circuit(strip: Strip) -> Route:
    points = _circuit(strip.centre.z + _WIDE_OF_STRIP)
    points[:, 1] += np.interp(points[:, 2], (strip.centre.z + _WIDE_OF_STRIP, _DOWNWIND), (105, 0))
    return route_through(smoothed(points, 20, closed=True), _CIRCUIT_SPEED, banks=True)


def _touch_and_go(strip: Strip, ground: HeightField) -> Route:
    """It comes down and climbs away as steeply as this seed's hills need."""
    points = _circuit(strip.centre.z)
    x, _, z = points.T
    middle = np.argmin(np.hypot(x - strip.centre.x, z - strip.centre.z))
    from_run = np.abs(np.arange(len(points)) - middle) * SPACING - _HALF_RUN
    off_strip = plan.off_strip(x, z, strip)
    floor = np.max([ground.land_under(x, z + side) for side in (-8, 0, 8)], axis=0) + _OVER_TREES
    slope = max(_LEAST_SLOPE, *((floor - strip.centre.y) / np.maximum(from_run, 1))[off_strip > 62])
    points[:, 1] = np.minimum(strip.centre.y + slope * np.maximum(from_run, 0), _CIRCUIT_HEIGHT)
    speeds = np.interp(from_run, (0, 700), (0.7 * _CIRCUIT_SPEED, _CIRCUIT_SPEED))
    return route_through(smoothed(points, 9, closed=True), speeds, banks=True)


def _build(setup: Setup) -> None:
    if is_solid(setup) and not setup.intro:
        add_traffic(inhabitants_of(setup))


ISLAND_TRAFFIC = Feature(
    "island_traffic",
    needs=("island",),
    build=_build,
    when=lambda chosen: not chosen.get("terrain"),
    view=f"{__package__}.traffic_view:VIEW",
)

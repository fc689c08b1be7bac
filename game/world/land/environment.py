"""All that is outdoors, ready to be put on a stage."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.world.cache import cached
from game.world.land.landscape import Landscape
from game.world.land.region import Region, chosen_region
from game.world.lights import Light, window_lights
from game.world.mesh import Mesh
from game.world.sky import RADIUS, clouds, dome
from game.world.terrain.files import elevation_of
from game.world.terrain.options import chosen_file, chosen_survey
from game.world.weather import Weather

#: Real mountains stand far apart, so the air over them is clearer, and the sky further off.
_FAR_HAZE = (7500, 64_000)
_FAR_SKY = 3.6 * RADIUS


@dataclass(frozen=True, eq=False)
class Environment:
    landscape: Landscape | Region
    weather: Weather
    sky: Mesh
    clouds: Mesh
    sky_radius: float = RADIUS
    #: Gives the lit scenery beyond the landscape, with facets that are some times the finest.
    distance: Callable[[int], list[Mesh]] = lambda coarseness: []

    @cached_property
    def lamps(self) -> list[Light]:
        """Those of a landscape's houses. A region's come and go with its tiles."""
        if isinstance(self.landscape, Landscape) and self.weather.darkness:
            return window_lights(self.landscape.prop_mesh)
        return []


def environment_from_file(
    options: Mapping[str, Any], weather: Weather, seed: int, clearing: tuple[float, float] | None = None
) -> Environment | None:
    """None if no terrain file is chosen."""
    region = chosen_region(options, seed, clearing)
    return _region_environment(region, weather) if region else None


def read_terrain(options: Mapping[str, Any]) -> Iterator[float]:
    """The first part of a view's `prepare`."""
    if options.get("terrain"):
        yield 0.1
        elevation_of(chosen_file(options))
        yield 0.5
        if survey := chosen_survey(options):
            _ = survey.steepest  # Slow, and kept.
        yield 0.7


@cached
def _region_environment(region: Region, weather: Weather) -> Environment:
    return Environment(
        region, weather.hazed(_FAR_HAZE), dome(weather), clouds(weather, region.seed), _FAR_SKY
    )

"""The island as the ground, or a terrain file in its place."""

from dataclasses import replace

from components.motion import Spawn
from components.space import Vector
from components.terrain import HeightField, Solids
from components.tuning.common import SeaTuning
from components.tuning.island import IslandTuning
from game.features.island import plan, scenery
from game.features.races import route_of
from game.features.races.courses import chosen_course
from game.features.solid import is_solid
from game.files.tuning import load_tuning
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.land.landscape import Landscape
from game.world.land.obstacles import Lane, cleared, landscape_obstacles, region_obstacles
from game.world.land.region import chosen_region
from game.world.terrain.sites import clear_start
from systems.pilots import line_up
from systems.resources import add_resource

#: The intro's aircraft circles the island at this distance, near enough to see it through fog.
INTRO_RADIUS = 1640
_SPACING = 30
#: A course is kept clear this many metres beyond its rings, for the wings of one who cuts it fine.
_LANE_MARGIN = 7


def is_roomy(setup: Setup) -> bool:
    """Real flight gets a longer strip and a wider sea. So does a mode that offers no other way to fly."""
    return setup.options.get("flight", "real") == "real" and not setup.intro


def sea_of(setup: Setup) -> SeaTuning:
    tuning = load_tuning(IslandTuning, "island")
    return tuning.real_sea if is_roomy(setup) else tuning.sea


def course_lane(setup: Setup) -> Lane | None:
    """The air that the chosen course needs."""
    course = None if setup.intro else chosen_course(setup.options)
    if not course:
        return None
    start, rings = route_of(course, _start_at_sea(), plan.island(setup.seed, is_roomy(setup)))
    places = (start.position, *(ring.centre for ring in rings.gates))
    return Lane(tuple((x, y, z) for x, y, z in places), course.radius + _LANE_MARGIN)


def landscape_of(setup: Setup) -> Landscape:
    """The island, less whatever would stand in the way of the chosen course."""
    return _landscape(setup.seed, is_roomy(setup), course_lane(setup))


@cached
def _landscape(seed: int, for_real_flight: bool, lane: Lane | None) -> Landscape:
    whole = scenery.landscape(seed, for_real_flight)
    return cleared(whole, lane) if lane else whole


def _start_at_sea() -> Spawn:
    start = load_tuning(IslandTuning, "island").start
    return Spawn(Vector(0, start.altitude, start.z), 0, start.speed)


def _add_ground(setup: Setup) -> None:
    start = load_tuning(IslandTuning, "island").start
    if region := chosen_region(setup.options, setup.seed):
        survey = region.field
        place = clear_start(survey, start.altitude, wide=setup.intro)
        room = sea_of(setup).restart_distance + max(abs(place.x), abs(place.z))
        add_resource(replace(survey, least_room=room) if is_roomy(setup) else survey, HeightField)
        add_resource(region_obstacles(region))
    else:
        place = Vector(0, 100, INTRO_RADIUS) if setup.intro else _start_at_sea().position
        island = plan.island(setup.seed, is_roomy(setup))
        add_resource(island)
        add_resource(landscape_obstacles(island, lambda: landscape_of(setup)))
        add_resource(plan.strip_of(is_roomy(setup)))
        if not is_solid(setup):
            rocks = plan.solids()
            add_resource(Solids(rocks, max(centre[1] + radius for centre, radius in rocks)))
    line_up(Spawn(place, 0, start.speed), right=_SPACING)


ISLAND_GROUND = Feature("island", kind="ground", build=_add_ground, view=f"{__name__}.view:GROUND")
BATTLE_GROUND = replace(ISLAND_GROUND, view=f"{__name__}.view:BATTLE_GROUND")

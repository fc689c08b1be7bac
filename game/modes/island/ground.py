"""The ground as entities: the island, or a terrain file."""

from dataclasses import replace

import esper

from components.motion import Spawn
from components.space import Vector
from components.terrain import HeightField, Solids
from components.tuning.island import IslandTuning
from game.modes.island import plan
from game.modes.mode import Setup
from game.terrain.options import chosen_survey
from game.terrain.sites import clear_start
from systems.flight.bounds import EdgeWarning, MapEdge, OpenSea

#: The intro's aircraft circles the island at this distance, near enough to see it through fog.
INTRO_RADIUS = 1640


def add_ground(setup: Setup, tuning: IslandTuning, real: bool) -> tuple[Spawn, list[esper.Processor]]:
    """Returns the usual start over it, and the systems that keep a flight within it."""
    flight, sea = tuning.flight, tuning.real.sea if real else tuning.sea
    if survey := chosen_survey(setup.options):
        start = Spawn(clear_start(survey, flight.start_altitude, wide=setup.intro), 0, flight.speed)
        room = sea.restart_distance + max(abs(start.position.x), abs(start.position.z))
        roomy = replace(survey, least_room=room) if real else survey
        esper.add_component(esper.create_entity(), roomy, type_alias=HeightField)
        edge = [MapEdge(flight), EdgeWarning(sea.restart_distance - sea.warning_distance)]
        return start, [] if setup.intro else edge
    rocks = plan.solids()
    solids = Solids(rocks, max(centre[1] + radius for centre, radius in rocks))
    esper.create_entity(plan.island(setup.seed, real), plan.strip_of(real), solids)
    place = Vector(0, 100, INTRO_RADIUS) if setup.intro else Vector(0, flight.start_altitude, flight.start_z)
    return Spawn(place, 0, flight.speed), [OpenSea(flight, sea)]

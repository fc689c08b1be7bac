"""The airfield as the ground: for a walk among its machines, or for a flight from its runway."""

from dataclasses import replace
from functools import partial

import esper

from components.motion import Pose, Spawn
from components.space import Vector, orientation_of
from components.walking import Barriers
from game.features.bounds import BOUNDS_MESSAGES
from game.features.paint import earned_schemes
from game.files.options import Option
from game.modes.airfield import plan, scenery
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from game.world.land.landscape import Landscape
from game.world.land.obstacles import landscape_obstacles
from game.world.props.prop import Prop
from systems.bounds import EdgeWarning, MapEdge
from systems.phases import Phase
from systems.pilots import line_up
from systems.resources import add_resource

_SPACING = 1.5
#: Metres from the edge of the map.
_EDGE_WARNING = 500


def is_flown(setup: Setup) -> bool:
    return setup.options.get("flight") == "real"


def stands_of(setup: Setup) -> tuple[plan.Stand, ...]:
    if setup.options.get("flight_line") != "on":
        return plan.STANDS
    return (*plan.STANDS, *plan.FLIGHT_LINE, *map(plan.prize_stand, earned_schemes(setup)))


def _solid_land(setup: Setup) -> Landscape:
    land = scenery.surroundings(setup.seed)
    machines = [Prop("parked machine", scenery.parked(stand)[0]) for stand in stands_of(setup)]
    fence = Prop("fence", scenery.fence(land.field))
    return replace(land, props=[*land.props, *scenery.buildings(), *machines, fence])


def _add_grounds(setup: Setup) -> None:
    ground = plan.grounds(setup.seed)
    add_resource(ground)
    x, z = plan.START
    line_up(Spawn(Vector(x, ground.surface_at(x, z), z), 0, 0), right=_SPACING)
    if is_flown(setup):
        add_resource(plan.STRIP)
        add_resource(landscape_obstacles(ground, partial(_solid_land, setup)))
        return
    add_resource(Barriers(plan.barriers(stands_of(setup))))
    for stand in stands_of(setup):
        esper.create_entity(stand.exhibit, Pose(Vector(stand.x, 1, stand.z), orientation_of(stand.yaw)))


GROUNDS = Feature(
    "airfield",
    kind="ground",
    build=_add_grounds,
    options={
        "flight": Option("none", words=("none", "real")),
        # In `sim` it would stand in the way of walks that were scripted without it.
        "flight_line": Option("off", words=("on", "off"), for_player="on"),
    },
    view=f"{__package__}.view:VIEW",
)
AIRFIELD_BOUNDS = Feature(
    "airfield_bounds",
    systems={Phase.BOUNDS: [MapEdge, partial(EdgeWarning, _EDGE_WARNING)]},
    messages=BOUNDS_MESSAGES,
    hud_fields=("warning",),
)

"""The airfield, on foot."""

import esper

from components.commands import Axis
from components.motion import Pose, Spawn
from components.space import Vector, orientation_of
from components.walking import Barriers
from game.features.sky import TIME_OF_DAY, WEATHER
from game.features.walking import WALKING
from game.modes.airfield import plan
from game.rounds.feature import Feature
from game.rounds.mode import Mode, Routine
from game.rounds.setup import Setup
from systems.pilots import line_up
from systems.resources import add_resource

_SPACING = 1.5


def _add_grounds(setup: Setup) -> None:
    ground = plan.grounds(setup.seed)
    add_resource(ground)
    add_resource(Barriers(plan.barriers()))
    x, z = plan.START
    line_up(Spawn(Vector(x, ground.surface_at(x, z), z), 0, 0), right=_SPACING)
    for stand in plan.STANDS:
        esper.create_entity(stand.exhibit, Pose(Vector(stand.x, 1, stand.z), orientation_of(stand.yaw)))


GROUNDS = Feature("airfield", kind="ground", build=_add_grounds, view=f"{__name__}.view:VIEW")

AIRFIELD = Mode(
    "airfield",
    "Airfield",
    "Walk the apron and pick a machine",
    features=(GROUNDS, WALKING, WEATHER, TIME_OF_DAY),
    options_first=False,
    busy=Routine(((0, Axis("stick_y", 1)), (2, Axis("stick_x", 0.5)), (9, Axis("stick_x", 0)))),
)

"""Trees, buildings and boats stop aircraft and shells. The ground says what stands where."""

import esper

from components.arcade_flight import ArcadeHandling
from components.motion import Pose
from components.obstacles import Obstacles, Outline, Solid
from components.real_flight import Airframe, Strip
from components.respawn import Respawn
from game.features.real_flight.windsock import mast, mast_place
from game.features.solid.outlines import OUTLINES, outline_of
from game.files.options import Option
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.obstacles.collisions import Collisions, MovingObstacles
from systems.phases import Phase
from systems.pilots import equip, pilots
from systems.resources import optional_resource, resource


def is_solid(setup: Setup) -> bool:
    return setup.options.get("solid") == "on"


def _outline_for(entity: int) -> Outline:
    if airframe := esper.try_component(entity, Airframe):
        return outline_of(airframe)
    return OUTLINES["biplane" if esper.has_component(entity, ArcadeHandling) else "aerobat"]


def _build(setup: Setup) -> None:
    resource(Obstacles).solid = True
    for entity in sorted({*pilots(), *(entity for entity, _ in esper.get_component(Respawn))}):
        if not esper.has_component(entity, Outline):
            equip(entity, _outline_for(entity))
    strip = optional_resource(Strip)
    if strip and esper.get_component(Airframe):  # Only real flight has a windsock.
        esper.create_entity(Solid("mast", mast().corners), Pose(mast_place(strip)))


#: It goes after the features that make the aircraft, and `respawn()`.
SOLID = Feature(
    "solid",
    needs=("ground",),
    build=_build,
    systems={Phase.INTEGRATION: [MovingObstacles], Phase.RULES: [Collisions]},
    options={"solid": Option("off", words=("on", "off"), for_player="on")},
    when=lambda chosen: chosen["solid"] == "on",
    messages={"collided": "Hit the {kind}"},
)

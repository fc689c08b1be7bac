"""Spectators along the line north from the start, who cheer each task that is done well."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from components.crowd import Applause
from components.obstacles import Area, Obstacle, Obstacles
from components.space import Vector
from components.terrain import HeightField
from game.rounds.feature import Feature
from game.rounds.replays.values import Real
from game.rounds.setup import Setup
from game.world.land.obstacles import standing_in
from game.world.props.showground import ShowGround, show_ground
from systems.crowd import Cheering
from systems.phases import Phase
from systems.pilots import first_start
from systems.replays.channels import field_channel
from systems.resources import add_resource, resource

#: Metres north of the start. One of them is then ahead of an airshow's pilot as most figures end.
_ENCLOSURES = (280, 1450, 2250)


@dataclass(eq=False)
class Crowd:
    """A resource. Its enclosures are not laid out until they are drawn, or something flies low."""

    ground: HeightField
    scenery_in: Callable[[Area], Iterable[Obstacle]]
    start: Vector
    seed: int

    @cached_property
    def enclosures(self) -> list[ShowGround]:
        generator = np.random.default_rng([self.seed, 6])
        places = ((self.start.x, self.start.z - north) for north in _ENCLOSURES)
        return [show_ground(self.ground, self.scenery_in, place, generator) for place in places]

    def obstacles_in(self, area: Area) -> list[Obstacle]:
        props = (prop for enclosure in self.enclosures for prop in enclosure.props)
        return [*self.scenery_in(area), *standing_in(area, np.zeros((0, 5)), props)]


def _build(setup: Setup) -> None:
    obstacles = resource(Obstacles)
    crowd = Crowd(resource(HeightField), obstacles.within, first_start().position, setup.seed)
    obstacles.within = crowd.obstacles_in
    add_resource(crowd)


CROWD = Feature(
    "crowd",
    needs=("ground",),
    pilot_components=(Applause,),
    build=_build,
    systems={Phase.SCORING: [Cheering]},
    view=f"{__name__}.view:VIEW",
    channels=(field_channel("cheer", Applause, "began", Real | None, None),),
)

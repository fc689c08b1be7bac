"""Boats, cars, balloons, aircraft and birds that follow from the seed and the clock alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from components.traffic import Timetable, Traffic
from game.world.traffic.birds import Flock
from game.world.traffic.routes import Traveller, timetable_of
from systems.phases import Phase, add_systems
from systems.resources import add_resource
from systems.traffic import NearbyTraffic


@dataclass(frozen=True, eq=False)
class Inhabitants:
    travellers: Sequence[Traveller] = ()
    flocks: Sequence[Flock] = ()

    @cached_property
    def timetable(self) -> Timetable:
        return timetable_of(self.travellers)


def add_traffic(inhabitants: Inhabitants) -> None:
    """Make them obstacles. It goes before `SOLID`, which then finds them where this tick has put them."""
    solids = tuple(traveller.vehicle.solid for traveller in inhabitants.travellers)
    add_resource(Traffic(inhabitants.timetable, solids))
    add_systems(Phase.INTEGRATION, NearbyTraffic())

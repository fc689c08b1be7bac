"""Boats, cars and the like, which go round and round their routes whatever the pilots do."""

from dataclasses import dataclass, field

from components.obstacles import Solid
from components.terrain import Floats


@dataclass(frozen=True, eq=False)
class Timetable:
    """Where each traveller is at any moment. Nothing else moves them, so none of it need be recorded."""

    #: By traveller, then at even steps of time round its lap, and once more at the end: x, y, z, yaw,
    #: pitch and roll.
    laps: Floats
    #: For each, the seconds that a lap takes, and the share of one that it has done as the round begins.
    lap_seconds: Floats
    head_starts: Floats


@dataclass(slots=True)
class Traffic:
    """A resource, where travellers can be hit."""

    timetable: Timetable
    solids: tuple[Solid, ...]
    #: By traveller, the entity that stands for each one that is near an aircraft.
    entities: dict[int, int] = field(default_factory=dict)

"""Flies one maneuver alone in an empty sky, and keeps the track."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import esper
import numpy as np

from components.aerobatics import Doubts, Faults, Maneuver
from components.motion import Pose, Velocity
from components.space import FORWARD, TICKS_PER_SECOND, Quaternion, Vector
from components.terrain import HeightField
from systems.aerobatics.catalogue import Catalogue, install
from systems.aerobatics.system import REFERENCE_SPEED, ManeuverSystem
from systems.aerobatics.timing import ManeuverEnd, ManeuverStart
from systems.motion import Integration
from systems.phases import Phase, add_systems

#: Metres above level ground at which a maneuver is tried out.
REHEARSAL_HEIGHT = 1000
#: An open-ended maneuver is left after this many seconds, and a routine is given up after this many.
OPEN_SECONDS = 30
LONGEST_ROUTINE = 3600

_WORLD = "rehearsal"


@dataclass(frozen=True)
class Rehearsal:
    #: One pose a tick, from the origin heading north, to the maneuver's end.
    poses: list[Pose]
    #: At the entry.
    speed: float
    faults: list[str]
    doubts: list[str] = field(default_factory=list)
    #: True where it is meant to end upside down; None where it is open-ended, and may be left anyhow.
    ends_inverted: bool | None = False
    has_energy: bool = False
    #: In real air: the aircraft's title, and the height that went in gaining the entry speed.
    aircraft: str = ""
    entry_height: float = 0


@contextmanager
def other_world(name: str) -> Iterator[None]:
    home = esper.current_world
    esper.switch_world(name)
    try:
        yield
    finally:
        esper.switch_world(home)


def flat_ground(altitude: float) -> HeightField:
    return HeightField(np.full((2, 2), float(altitude)), cell=1e7, water_level=altitude - 1)


def rehearse(
    system: ManeuverSystem, speed: float = REFERENCE_SPEED, others: Iterable[ManeuverSystem] = ()
) -> Rehearsal:
    """`others` are the maneuvers that it may call for."""
    try:
        with other_world(_WORLD):
            return _fly(system, speed, others)
    finally:
        esper.delete_world(_WORLD)


def _fly(system: ManeuverSystem, speed: float, others: Iterable[ManeuverSystem]) -> Rehearsal:
    pose = Pose()
    maneuver = Maneuver(requested=system.name)
    faults = Faults()
    doubts = Doubts()
    catalogue = Catalogue()
    esper.create_entity(catalogue, faults, doubts, flat_ground(-REHEARSAL_HEIGHT))
    esper.create_entity(pose, Velocity(FORWARD * speed), maneuver)
    add_systems(Phase.MANEUVER_TIMING, ManeuverStart())
    add_systems(Phase.INTEGRATION, Integration())
    add_systems(Phase.RULES, ManeuverEnd())
    install([system])
    catalogue.systems = {other.name: other for other in (*others, system)}
    poses = [Pose()]
    has_energy = False
    while system.name in (maneuver.requested, maneuver.name):
        esper.process()
        poses.append(Pose(Vector(pose.position), Quaternion(pose.orientation)))
        has_energy |= maneuver.speed is not None
        if maneuver.open_ended and len(poses) > OPEN_SECONDS * TICKS_PER_SECOND:
            break
        if len(poses) > LONGEST_ROUTINE * TICKS_PER_SECOND:
            faults.unreported.append(f"it did not end within {LONGEST_ROUTINE} s")
            break
    ends_inverted = None if maneuver.open_ended else maneuver.inverted
    return Rehearsal(poses, speed, faults.unreported, doubts.found, ends_inverted, has_energy)

"""The esper processor that every maneuver is."""

from functools import partial
from typing import final

import esper

from components.aerobatics import Maneuver
from components.motion import Pose, Velocity
from components.space import TICKS_PER_SECOND, attitude_of
from systems.aerobatics.flight import Flight
from systems.aerobatics.pacing import fly_shares, in_turn, resume, started
from systems.aerobatics.segments import Segment, Segments, flattened
from systems.faults import describe, report, source_of

#: No maneuver keeps the controls for longer than this, in seconds, unless it is open-ended.
LONGEST = 120
#: `height_needed` is stated for this speed, in metres a second, and grows in step with the speed.
REFERENCE_SPEED = 45


class ManeuverSystem(esper.Processor):
    """Declare what the maneuver is, then give `segments` or write `fly`.

    It gains no new attributes, as a user's file may have one of any name. They go in `Figure`.
    """

    #: Its action in scripts: lower-case letters, digits and underscores.
    name: str = ""
    #: Shown on the HUD while it runs, and in the tray.
    message: str = ""
    #: Seconds; None if `fly` calls `flight.finish()`, or if the segments pace themselves.
    duration: float | None = None
    key: str | None = None
    #: Metres above the ground, below which it is refused.
    height_needed: float = 0
    segments: Segments = ()
    #: False for the four on the button row, which stay out of the tray.
    aerobatic: bool = True
    #: Of the user's file that it came from. It is set as the file is loaded, and is 0 for a built-in.
    source_checksum: int = 0

    def fly(self, flight: Flight) -> None:
        """Steer one aircraft for one tick."""
        if self.duration and (shares := _only_shares(self.segments)):
            fly_shares(shares, flight, self.ticks or 1)
            return
        record = flight.record
        if record.steering is None:
            record.steering = started(partial(in_turn, list(flattened(self.segments)), self.duration))
        resume(record.steering, flight)

    @property
    def ticks(self) -> int | None:
        """None where it is not known beforehand."""
        if self.duration is None or (self.segments and not _only_shares(self.segments)):
            return None
        return max(1, round(self.duration * TICKS_PER_SECOND))

    @final
    def process(self) -> None:
        name = self.name
        for _, maneuver in esper.get_component(Maneuver):
            if maneuver.name == name:  # In most ticks nobody is flying it.
                self._steer_all(name)
                break

    def _steer_all(self, name: str) -> None:
        found = esper.get_components(Maneuver, Pose, Velocity)
        flying = [(entity, parts) for entity, parts in found if parts[0].name == name]
        # Oldest first, as a user's `fly` may do what depends on the order.
        for entity, (maneuver, pose, velocity) in sorted(flying):
            if maneuver.finished or maneuver.through_stick:
                continue
            if wanted := steer(self, Flight(entity, pose, maneuver)):
                velocity.linear = wanted.linear
                velocity.angular = wanted.angular


def _only_shares(segments: Segments) -> list[Segment]:
    """Empty unless they are a flat list in which each takes a share."""
    parts = segments if isinstance(segments, list | tuple) else [segments]
    shares = [part for part in parts if isinstance(part, Segment) and part.takes_share]
    return shares if len(shares) == len(parts) else []


def begin(system: ManeuverSystem, maneuver: Maneuver, pose: Pose) -> None:
    maneuver.name = system.name
    maneuver.message = system.message
    maneuver.aerobatic = system.aerobatic
    maneuver.ticks_flown = 0
    maneuver.ticks_lent = 0
    maneuver.ticks_total = system.ticks
    maneuver.finished = False
    maneuver.failed = False
    maneuver.entry_yaw = attitude_of(pose.orientation).yaw


def steer(system: ManeuverSystem, flight: Flight) -> Velocity | None:
    """One tick of a maneuver. A fault in it is reported, and ends it."""
    maneuver = flight.record
    try:
        if (
            maneuver.ticks_flown - maneuver.ticks_lent >= LONGEST * TICKS_PER_SECOND
            and not maneuver.open_ended
        ):
            raise TimeoutError(f"the maneuver did not end within {LONGEST} s")
        if maneuver.parts:
            resume(maneuver.parts, flight)
        else:
            system.fly(flight)
        wanted = flight.velocity()
        if maneuver.energy and not maneuver.through_stick:
            flight.spend_energy(wanted)
    except (Exception, SystemExit) as error:  # A user's mistake must not end the game.
        report(describe(error, *source_of(type(system))))
        maneuver.finished = True
        maneuver.failed = True
        return None
    return wanted

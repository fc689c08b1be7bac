"""The esper processor that every maneuver is."""

from collections.abc import Sequence
from typing import final

import esper

from components.aerobatics import Maneuver
from components.motion import Pose, Velocity
from components.space import TICKS_PER_SECOND
from systems.aerobatics.flight import Flight
from systems.aerobatics.segments import Segment, fly_segments
from systems.faults import describe, report, source_of

#: No maneuver keeps the controls for longer than this, in seconds.
LONGEST = 120
#: `height_needed` is stated for this speed, in metres a second, and grows in step with the speed.
REFERENCE_SPEED = 45


class ManeuverSystem(esper.Processor):
    """Declare what the maneuver is, then give `segments` or write `fly`."""

    #: Its action in scripts: lower-case letters, digits and underscores.
    name: str = ""
    #: Shown on the HUD while it runs, and in the tray.
    message: str = ""
    #: Seconds; None if `fly` calls `flight.finish()`.
    duration: float | None = None
    key: str | None = None
    #: Metres above the ground, below which it is refused.
    height_needed: float = 0
    segments: Sequence[Segment] = ()
    #: False for the four on the button row, which stay out of the tray.
    aerobatic: bool = True
    #: Of the user's file that it came from. It is set as the file is loaded, and is 0 for a built-in.
    source_checksum: int = 0

    def fly(self, flight: Flight) -> None:
        """Steer one aircraft for one tick."""
        fly_segments(self.segments, flight, self.ticks or 1)

    @property
    def ticks(self) -> int | None:
        return None if self.duration is None else max(1, round(self.duration * TICKS_PER_SECOND))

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
            if not maneuver.finished:
                self._steer(entity, maneuver, pose, velocity)

    def _steer(self, entity: int, maneuver: Maneuver, pose: Pose, velocity: Velocity) -> None:
        try:
            if maneuver.ticks_flown >= LONGEST * TICKS_PER_SECOND:
                raise TimeoutError(f"the maneuver did not end within {LONGEST} s")
            flight = Flight(entity, pose, maneuver)
            self.fly(flight)
            wanted = flight.velocity()
        except (Exception, SystemExit) as error:  # A user's mistake must not end the game.
            report(describe(error, *source_of(type(self))))
            maneuver.finished = True
        else:
            velocity.linear = wanted.linear
            velocity.angular = wanted.angular

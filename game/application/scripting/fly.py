"""`wingover.fly`: one maneuver, flown as `wingover maneuver check` flies it."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from components.real_flight import Airframe
from components.space import TICK, attitude_of
from game.application.maneuver_trials import aircraft_named, one_maneuver, try_out
from game.application.scripting.maneuvers import GivenManeuver, add_maneuver
from game.application.scripting.start import is_a_path
from game.features.aerobatics.inspection import Findings
from game.features.aerobatics.library import Library
from game.features.real_flight.aircraft import AIRCRAFT
from systems.aerobatics.rehearsal import Rehearsal


@dataclass(frozen=True, kw_only=True)
class FlightReport(Findings):
    """What `maneuver check` finds, and the path that was flown."""

    #: A line for the start and for each tick: `t`, `x`, `y`, `z`, `yaw`, `pitch`, `roll` and `speed`.
    trace: list[dict[str, float]] = field(repr=False)

    @property
    def ok(self) -> bool:
        """True if `maneuver check` would pass it."""
        return not self.problems


def fly(maneuver: GivenManeuver | str, aircraft: str | os.PathLike[str] | None = None) -> FlightReport:
    """Fly a maneuver in an empty sky. Give its class, an instance, or the name of an installed one.

    With the name or the file of an `aircraft`, the autopilot flies it in real air.
    """
    if isinstance(maneuver, str):
        library, system = one_maneuver(maneuver)
    else:
        library = Library()
        system = add_maneuver(library, maneuver)
    track, findings = try_out(library, system, _airframe(aircraft))
    return FlightReport(**vars(findings), trace=_trace(track))


def _airframe(given: str | os.PathLike[str] | None) -> Airframe | None:
    if given is None:
        return None
    return AIRCRAFT.read(Path(given).expanduser()) if is_a_path(given) else aircraft_named(str(given))


def _trace(track: Rehearsal) -> list[dict[str, float]]:
    lines = []
    for tick, pose in enumerate(track.poses):
        x, y, z = pose.position
        speed = (pose.position - track.poses[tick - 1].position).length() / TICK if tick else track.speed
        attitude = attitude_of(pose.orientation)._asdict()
        lines.append({"t": tick * TICK, "x": x, "y": y, "z": z, **attitude, "speed": float(speed)})
    return lines

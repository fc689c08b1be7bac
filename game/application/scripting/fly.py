"""`wingover.fly`: one maneuver, flown as `wingover maneuver check` flies it."""

from dataclasses import dataclass, field

from components.space import TICK, attitude_of
from game.application.scripting.maneuvers import GivenManeuver, add_maneuver
from game.errors import UserError, choose
from game.features.aerobatics.inspection import Findings, inspect_track
from game.features.aerobatics.library import Library
from systems.aerobatics.rehearsal import Track, rehearse
from systems.aerobatics.system import ManeuverSystem


@dataclass(frozen=True, kw_only=True)
class FlightReport(Findings):
    """What `maneuver check` finds, and the path that was flown."""

    #: A line for the start and for each tick: `t`, `x`, `y`, `z`, `yaw`, `pitch`, `roll` and `speed`.
    trace: list[dict[str, float]] = field(repr=False)

    @property
    def ok(self) -> bool:
        """True if `maneuver check` would pass it."""
        return not self.problems


def fly(maneuver: GivenManeuver | str) -> FlightReport:
    """Fly a maneuver in an empty sky. Give its class, an instance, or the name of an installed one."""
    library = Library()
    system = _named(library, maneuver) if isinstance(maneuver, str) else add_maneuver(library, maneuver)
    track = rehearse(system)
    return FlightReport(**vars(inspect_track(track)), trace=_trace(track))


def _named(library: Library, typed: str) -> ManeuverSystem:
    name = choose(typed, [*library.systems, *library.broken], "maneuver")
    if name not in library.systems:
        raise UserError(library.broken[name][0])
    return library.systems[name]


def _trace(track: Track) -> list[dict[str, float]]:
    lines = []
    for tick, pose in enumerate(track.poses):
        x, y, z = pose.position
        speed = (pose.position - track.poses[tick - 1].position).length() / TICK if tick else track.speed
        attitude = attitude_of(pose.orientation)._asdict()
        lines.append({"t": tick * TICK, "x": x, "y": y, "z": z, **attitude, "speed": float(speed)})
    return lines

"""Finds the maneuver that a user names, flies it exactly or in real air, and judges it."""

from pathlib import Path

from components.real_flight import Airframe
from game.errors import UserError, choose, quoted
from game.features.aerobatics.inspection import Findings, inspect_track
from game.features.aerobatics.library import Library
from game.features.aerobatics.lint import lint_warnings
from game.features.autopilot.rehearsal import rehearse_in_air
from game.features.real_flight.aircraft import aircraft_or_default, find_aircraft
from game.files.folders import maneuver_folder
from systems.aerobatics.figure import Tactic, traits_of
from systems.aerobatics.rehearsal import Rehearsal, rehearse
from systems.aerobatics.system import REFERENCE_SPEED, ManeuverSystem


def aircraft_named(typed: str | None) -> Airframe | None:
    return None if typed is None else aircraft_or_default(find_aircraft(typed))


def try_out(
    library: Library, system: ManeuverSystem, airframe: Airframe | None
) -> tuple[Rehearsal, Findings]:
    if isinstance(system, Tactic):
        raise UserError(
            f"{system.name} is a tactic, and needs an enemy; try it with `maneuver check` or `duel`"
        )
    others = library.maneuvers
    speed = traits_of(system).entry_speed or REFERENCE_SPEED
    track = rehearse_in_air(system, airframe, others) if airframe else rehearse(system, speed, others)
    return track, inspect_track(track, lint_warnings(system))


def look_up(typed: str) -> tuple[Library, list[ManeuverSystem], list[str]]:
    """The maneuvers that a name or a file stands for, and the faults that keep any of them from loading."""
    if not typed.lower().endswith(".py"):
        library = Library()
        name = choose(typed, [*library.systems, *library.broken], "maneuver")
        systems = [library.systems[name]] if name in library.systems else []
        return library, systems, library.broken.get(name, [])
    given = Path(typed).expanduser()
    path = next((place for place in (given, maneuver_folder() / given) if place.is_file()), None)
    if path is None:
        raise UserError(f"there is no file {quoted(typed)}, here or in {maneuver_folder()}")
    library = Library(path.absolute())
    return library, *library.found_in(path.absolute())


def one_maneuver(typed: str) -> tuple[Library, ManeuverSystem]:
    library, systems, faults = look_up(typed)
    if not systems:
        raise UserError(faults[0])
    if len(systems) > 1:
        raise UserError(
            f"{typed} has several maneuvers; name one of {', '.join(one.name for one in systems)}"
        )
    return library, systems[0]

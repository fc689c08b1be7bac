"""`wingover maneuver`: list, new, check and plot."""

import sys
from argparse import Namespace
from string import Template

from game.application.maneuver_trials import aircraft_named, look_up, one_maneuver, try_out
from game.errors import UserError, quoted
from game.features.aerobatics.declaration import FIRST_BUILT_INS, NAME_RULE, RESERVED_NAMES
from game.features.aerobatics.inspection import Findings
from game.features.aerobatics.library import BUILT_IN, Library
from game.features.aerobatics.lint import lint_warnings
from game.files.folders import ASSETS, maneuver_folder
from game.files.saved import write_new
from game.files.user_code import NAME, name_from
from systems.aerobatics.figure import Tactic, says_its_worth, traits_of
from systems.aerobatics.rehearsal import Rehearsal
from systems.aerobatics.system import ManeuverSystem

_KEYS_FOR_NEW_FILES = "0klnmbvxz"


def run(options: Namespace) -> int:
    tool = {"list": _list, "new": _new, "check": _check, "plot": _plot}[options.tool]
    return tool(options)


def _list(options: Namespace) -> int:
    library = Library()
    width = max(map(len, library.systems))
    print(f"{'NAME':{width}}  KEY  SECONDS  HEIGHT  ORIGIN")
    for name, system in library.systems.items():
        seconds = _seconds(system)
        height = f"{system.height_needed:g} m"
        print(f"{name:{width}}  {system.key or '-':3}  {seconds:>7}  {height:>6}  {library.origins[name]}")
    for fault in library.faults:
        print(fault, file=sys.stderr)
    return 0


def _seconds(system: ManeuverSystem) -> str:
    if isinstance(system, Tactic):
        return "tactic"
    if system.duration is not None:
        return f"{system.duration:g}"
    return "paced" if system.segments and not traits_of(system).open_ended else "open"


def _new(options: Namespace) -> int:
    library = Library()
    name = name_from(options.name)
    if not NAME.fullmatch(name):
        raise UserError(f"a maneuver's name must be {NAME_RULE}, not {quoted(options.name)}")
    path = maneuver_folder() / f"{name}.py"
    if path.exists():
        raise UserError(f"{path} already exists, and is left as it is")
    if name in FIRST_BUILT_INS | RESERVED_NAMES or library.origins.get(name, BUILT_IN) != BUILT_IN:
        raise UserError(f"the name {name!r} is already taken ({library.origins.get(name, 'an action')})")
    taken = {system.key for system in library.maneuvers}
    key = next((f'"{key}"' for key in _KEYS_FOR_NEW_FILES if key not in taken), "None")
    text = Template((ASSETS / "maneuver_template.txt").read_text(encoding="utf-8")).substitute(
        name=name,
        class_name=f"{name.title().replace('_', '')}Figure",
        message=name.replace("_", " ").capitalize(),
        key=key,
    )
    write_new(path, text)
    print(path)
    return 0


def _check(options: Namespace) -> int:
    airframe = aircraft_named(options.aircraft)
    if options.name:
        library, systems, faults = look_up(options.name)
    else:
        library = Library()
        # The game's own tactics would take a duel each, and have nothing to do with the user's files.
        systems = [
            system for system in library.maneuvers if system.source_checksum or not isinstance(system, Tactic)
        ]
        faults = library.faults
    faults = list(faults)
    for system in systems:
        if isinstance(system, Tactic):
            faults += _check_in_fight(library, system, options.strict, lint_warnings(system))
            continue
        track, found = try_out(library, system, airframe)
        failures = found.problems + found.warnings if options.strict else found.problems
        print(f"{system.name}: {'FAILED' if failures else 'ok'}")
        # A fault in the first tick leaves nothing to measure.
        if len(track.poses) > 2 or not found.problems:
            print(_report(found, track))
        has_own_height = system.aerobatic and not airframe and not traits_of(system).open_ended
        if has_own_height and -found.lowest > system.height_needed + 1:
            print(f"  note: it sinks {-found.lowest:.0f} m, but height_needed is {system.height_needed:g}")
        for warning in () if options.strict else found.warnings:
            print(f"  warning: {warning}")
        faults += [f"{system.name}: {failure}" for failure in failures]
        if says_its_worth(system) and not failures:
            faults += _check_in_fight(library, system, options.strict, [])
    sys.stdout.flush()
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


def _check_in_fight(library: Library, system: ManeuverSystem, strict: bool, slips: list[str]) -> list[str]:
    """Returns its failures."""
    from game.application.tactic_trials import DUELS, try_tactic

    flown, seconds, faults = try_tactic(library, system)
    unused = (
        "it was never chosen; a pilot flies what is worth the most, and lead_pursuit is worth 0.5 or more"
    )
    if not says_its_worth(system):
        unused = "it has no method worth(self, fight), so no pilot will choose it"
    warnings = [slip.replace("flight.state", "fight.state") for slip in slips]
    if not flown and not faults:
        warnings.append(unused)
    failures = faults + warnings if strict else faults
    print(f"{system.name}, in a fight: {'FAILED' if failures else 'ok'}")
    print(f"  in {DUELS} duels between veterans it was flown for {flown} s of the two pilots' {seconds} s")
    for warning in () if strict else warnings:
        print(f"  warning: {warning}")
    return [f"{system.name}: {failure}" for failure in failures]


def _report(found: Findings, track: Rehearsal) -> str:
    pitch, yaw, roll = found.peak_rates
    lines = [
        f"{found.seconds:.1f} s, heading change {found.heading_change:+z.1f} deg, "
        f"height change {found.height_change:+z.1f} m (from {found.lowest:+z.0f} to {found.highest:+z.0f})",
        f"peak rates: roll {roll:.0f}, pitch {pitch:.0f}, yaw {yaw:.0f} deg/s; "
        f"load factor {found.peak_load:.1f} g",
        f"speed {found.entry_speed:.0f} m/s at the entry (from {found.slowest:.0f} to {found.fastest:.0f}); "
        f"load from {found.least_load:+z.1f} to {found.most_load:+z.1f} g; "
        f"height lost {-found.lowest:z.0f} m",
    ]
    if track.aircraft:
        dive = (
            f", after a dive of {-track.entry_height:.0f} m for its speed" if track.entry_height < -5 else ""
        )
        lines.append(f"flown by the autopilot in the {track.aircraft}{dive}")
    if track.ends_inverted is None:
        lines.append("it is open-ended, and was left there")
    return "\n".join(f"  {line}" for line in lines)


def _plot(options: Namespace) -> int:
    from game.features.aerobatics.plot import plot_track
    from game.files.pictures import save_picture

    library, system = one_maneuver(options.name)
    track, found = try_out(library, system, aircraft_named(options.aircraft))
    if len(track.poses) > 1:
        save_picture(plot_track(system.message, track, found), options.output)
    for remark in (*found.problems, *(f"warning: {warning}" for warning in found.warnings)):
        print(f"{system.name}: {remark}", file=sys.stderr)
    return 1 if found.problems else 0

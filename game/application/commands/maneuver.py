"""`wingover maneuver`: list, new, check and plot."""

import sys
from argparse import Namespace
from string import Template

from game.errors import UserError, choose, quoted
from game.features.aerobatics.declaration import NAME, NAME_RULE, RESERVED_NAMES
from game.features.aerobatics.inspection import Findings, inspect_track
from game.features.aerobatics.library import Library
from game.files.folders import ASSETS, maneuver_folder
from systems.aerobatics.rehearsal import rehearse

_KEYS_FOR_NEW_FILES = "0klnmbvxz"


def run(options: Namespace) -> int:
    tool = {"list": _list, "new": _new, "check": _check, "plot": _plot}[options.tool]
    return tool(Library(), options)


def _list(library: Library, options: Namespace) -> int:
    width = max(map(len, library.systems))
    print(f"{'NAME':{width}}  KEY  SECONDS  HEIGHT  ORIGIN")
    for name, system in library.systems.items():
        seconds = "open" if system.duration is None else f"{system.duration:g}"
        height = f"{system.height_needed:g} m"
        print(f"{name:{width}}  {system.key or '-':3}  {seconds:>7}  {height:>6}  {library.origins[name]}")
    for fault in library.faults:
        print(fault, file=sys.stderr)
    return 0


def _new(library: Library, options: Namespace) -> int:
    name = options.name.strip().lower().removesuffix(".py").replace("-", "_").replace(" ", "_")
    if not NAME.fullmatch(name):
        raise UserError(f"a maneuver's name must be {NAME_RULE}, not {quoted(options.name)}")
    path = maneuver_folder() / f"{name}.py"
    if path.exists():
        raise UserError(f"{path} already exists, and is left as it is")
    if name in library.systems or name in RESERVED_NAMES:
        raise UserError(f"the name {name!r} is already taken ({library.origins.get(name, 'an action')})")
    taken = {system.key for system in library.systems.values()}
    key = next((f'"{key}"' for key in _KEYS_FOR_NEW_FILES if key not in taken), "None")
    text = Template((ASSETS / "maneuver_template.txt").read_text(encoding="utf-8")).substitute(
        name=name,
        class_name=f"{name.title().replace('_', '')}Figure",
        message=name.replace("_", " ").capitalize(),
        key=key,
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from error
    print(path)
    return 0


def _check(library: Library, options: Namespace) -> int:
    names = list(library.systems)
    faults = library.faults
    if options.name:
        name = choose(options.name, [*library.systems, *library.broken], "maneuver")
        names = [name] if name in library.systems else []
        faults = library.broken.get(name, [])
    faults = list(faults)
    for name in names:
        system = library.systems[name]
        findings = inspect_track(rehearse(system))
        print(f"{name}: {'FAILED' if findings.problems else 'ok'}\n{_report(findings)}")
        if system.aerobatic and -findings.lowest > system.height_needed + 1:
            print(f"  note: it sinks {-findings.lowest:.0f} m, but height_needed is {system.height_needed:g}")
        faults += [f"{name}: {problem}" for problem in findings.problems]
    sys.stdout.flush()
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


def _report(found: Findings) -> str:
    pitch, yaw, roll = found.peak_rates
    return (
        f"  {found.seconds:.1f} s, heading change {found.heading_change:+z.1f} deg, "
        f"height change {found.height_change:+z.1f} m (from {found.lowest:+z.0f} to {found.highest:+z.0f})\n"
        f"  peak rates: roll {roll:.0f}, pitch {pitch:.0f}, yaw {yaw:.0f} deg/s; "
        f"load factor {found.peak_load:.1f} g"
    )


def _plot(library: Library, options: Namespace) -> int:
    from game.features.aerobatics.plot import plot_track
    from game.files.pictures import save_picture

    name = choose(options.name, [*library.systems, *library.broken], "maneuver")
    if name not in library.systems:
        raise UserError(library.broken[name][0])
    track = rehearse(library.systems[name])
    findings = inspect_track(track)
    save_picture(plot_track(library.systems[name].message, track, findings), options.output)
    for problem in findings.problems:
        print(f"{name}: {problem}", file=sys.stderr)
    return 1 if findings.problems else 0

"""`wingover mod`: list, new and check."""

import sys
from argparse import Namespace
from contextlib import redirect_stdout
from pathlib import Path
from string import Template

import game.modes  # noqa: F401 (it registers the modes that mods are added to)
from game.application.mod_trials import try_mod
from game.errors import UserError, choose, quoted
from game.features.aerobatics.library import Library
from game.files.folders import ASSETS, mod_folder
from game.files.saved import write_new
from game.files.user_code import NAME, name_from
from game.mods.composition import RESERVED_MODES
from game.mods.declarations import NAME_RULE
from game.mods.library import Entry, Mods

_KEYS_FOR_NEW_FILES = "juiopy"


def run(options: Namespace) -> int:
    return {"list": _list, "new": _new, "check": _check}[options.tool](options)


def _loaded(library: Library, *choice: str) -> Mods:
    with redirect_stdout(sys.stderr):  # Whatever a mod prints is no part of the answer.
        return Mods(choice or None, library.maneuvers)


def _list(options: Namespace) -> int:
    mods = _loaded(Library())
    if not mods.entries:
        print(f"No mods yet. They go in {mod_folder()}; `wingover mod new NAME` writes one.")
        return 0
    lines = [("NAME", "STATE", "MODES", "ORIGIN")]
    for name, entry in sorted(mods.entries.items()):
        state = "faulty" if entry.mod.fault else "on" if entry.is_on else "off"
        lines.append((name, state, ",".join(_modes_with(mods, entry)) or "-", entry.found.origin))
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
    sys.stdout.flush()
    mods.tell_faults_to(lambda fault: print(fault, file=sys.stderr))
    return 0


def _modes_with(mods: Mods, entry: Entry) -> list[str]:
    return [
        name
        for name, mode in mods.modes.items()
        if entry.mod in (mode.mod, *(feature.mod for feature in mode.features))
    ]


def _new(options: Namespace) -> int:
    name = name_from(options.name)
    if not NAME.fullmatch(name):
        raise UserError(f"a mod's name must be {NAME_RULE}, not {quoted(options.name)}")
    path = mod_folder() / f"{name}.py"
    library = Library()
    mods = _loaded(library)
    if entry := mods.entries.get(name):
        raise UserError(
            f"there is already a mod named {name!r}, in {entry.found.origin}; it is left as it is"
        )
    modes = {each.name for each in mods.modes.values() if each.mod or each.name in RESERVED_MODES}
    if name in ("all", "none") or (options.kind == "mode" and name in modes):
        raise UserError(f"the name {name!r} is already taken")
    source = _free_key(mods, library)
    text = Template((ASSETS / f"mod_{options.kind}_template.txt").read_text(encoding="utf-8")).substitute(
        name=name,
        action=f"{name[:34]}_boost",
        title=name.replace("_", " ").capitalize(),
        sources=f'"{source}"' if source else "",
    )
    write_new(path, text)
    print(path)
    return 0


def _free_key(mods: Mods, library: Library) -> str | None:
    features = (feature for mode in mods.modes.values() for feature in mode.features)
    taken = {source for feature in features for control in feature.controls for source in control.sources}
    taken |= {f"key:{system.key}" for system in library.maneuvers}
    return next((f"key:{key}" for key in _KEYS_FOR_NEW_FILES if f"key:{key}" not in taken), None)


def _check(options: Namespace) -> int:
    """Those that are switched off too."""
    library = Library()
    is_path = options.name and options.name.lower().endswith(".py")
    mods = _loaded(library, "all", *([options.name] if is_path else []))
    names = sorted(mods.entries)
    if options.name:
        names = [choose(Path(options.name).stem if is_path else options.name, names, "mod")]
    elif not names:
        print(f"No mods yet. They go in {mod_folder()}")
    for name in names:
        entry = mods.entries[name]
        with redirect_stdout(sys.stderr):
            lines = list(try_mod(mods, entry, library))
        print(f"{name}: {'FAILED' if entry.mod.fault else 'ok'}", *lines, sep="\n  ")
    sys.stdout.flush()
    faults = [fault for name in names if (fault := mods.entries[name].mod.fault)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0

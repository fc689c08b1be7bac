"""What `play`, `sim` and `shot` share: from the command line to a round."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.errors import UserError, choose
from game.features.aerobatics.library import Library
from game.files.options import parse_options
from game.modes import MODES
from game.mods.library import Mods
from game.rounds.mode import Mode
from game.rounds.script import Script, has_touches, read_script
from game.rounds.session import Session
from game.rounds.setup import DEFAULT_SEED, Setup
from game.rounds.together import PERSONAL_OPTIONS
from game.world.terrain.options import terrain_notes


def chosen_seed(options: Namespace) -> int:
    return DEFAULT_SEED if options.seed is None else int(options.seed)


def chosen_mods(options: Namespace, library: Library | None = None) -> Mods:
    return Mods(getattr(options, "mods", None), library.maneuvers if library else ())


def print_fault(fault: str) -> None:
    print(fault, file=sys.stderr)


def assignments(options: Namespace, mode: Mode) -> list[str]:
    """`--terrain` is one more option, for the modes that have it."""
    if (terrain := getattr(options, "terrain", None)) is None:
        return list(options.set)
    if "terrain" not in mode.options:
        others = ", ".join(name for name, other in MODES.items() if "terrain" in other.options)
        raise UserError(f"{mode.name} has ground of its own; --terrain is for {others}")
    return [*options.set, f"terrain={terrain}"]


def personal_options(typed: Sequence[str]) -> dict[str, Any]:
    """Those that one who joins a game may set."""
    options = {
        key: option
        for mode in MODES.values()
        for key, option in mode.options.items()
        if mode.together and key in PERSONAL_OPTIONS
    }
    given = {choose(each.partition("=")[0], options, "personal option") for each in typed}
    cameras = dict.fromkeys(
        word for mode in MODES.values() if mode.together for word in mode.options["camera"].words
    )
    options["camera"] = replace(options["camera"], words=tuple(cameras))
    return {key: value for key, value in parse_options(options, "personal", typed).items() if key in given}


def script_for(path: Path | None, library: Library, mods: Mods, mode: Mode | None = None) -> Script:
    # The action of a broken maneuver or mod is no mistake in the script: the rest flies on.
    names = library.systems.keys() | library.broken.keys()
    names |= {name for entry in mods.idle for name in entry.found.names_given_to("Control")}
    return read_script(path, sorted(names), mode) if path else {}


def scripted_session(options: Namespace, watched: bool) -> Session:
    library = Library()
    mods = chosen_mods(options, library)
    mode = mods.mode_named(options.mode)
    mods.tell_faults_to(print_fault)
    chosen = mode.parse_options(assignments(options, mode))
    script = script_for(options.script, library, mods, mode)
    maneuvers = library.maneuvers
    setup = Setup(chosen_seed(options), chosen, maneuvers, watched, touchable=watched or has_touches(script))
    session = Session(mode, setup, script)
    session.faults.unreported += library.faults
    for note in terrain_notes(setup.options):
        print(note, file=sys.stderr)
    return session

"""What `play`, `sim` and `shot` share: from the command line to a round."""

import sys
from argparse import Namespace

from game.errors import UserError, choose
from game.features.aerobatics.library import Library
from game.modes import MODES
from game.rounds.mode import Mode
from game.rounds.script import has_touches, read_script
from game.rounds.session import Session
from game.rounds.setup import DEFAULT_SEED, Setup
from game.world.terrain.options import terrain_notes


def chosen_seed(options: Namespace) -> int:
    return DEFAULT_SEED if options.seed is None else int(options.seed)


def chosen_mode(options: Namespace) -> Mode:
    return MODES[choose(options.mode, MODES, "mode")]


def assignments(options: Namespace, mode: Mode) -> list[str]:
    """`--terrain` is one more option, for the modes that have it."""
    if (terrain := getattr(options, "terrain", None)) is None:
        return list(options.set)
    if "terrain" not in mode.options:
        others = ", ".join(name for name, other in MODES.items() if "terrain" in other.options)
        raise UserError(f"{mode.name} has ground of its own; --terrain is for {others}")
    return [*options.set, f"terrain={terrain}"]


def scripted_session(options: Namespace, watched: bool) -> Session:
    mode = chosen_mode(options)
    library = Library()
    chosen = mode.parse_options(assignments(options, mode))
    # A broken maneuver's name is no mistake in the script: its fault is reported, and the rest flies on.
    names = library.systems.keys() | library.broken.keys()
    script = read_script(options.script, sorted(names), mode) if options.script else {}
    maneuvers = tuple(library.systems.values())
    setup = Setup(chosen_seed(options), chosen, maneuvers, watched, touchable=watched or has_touches(script))
    session = Session(mode, setup, script)
    session.faults.unreported += library.faults
    for note in terrain_notes(setup.options):
        print(note, file=sys.stderr)
    return session
